#include "search/wide_entries.h"

#include <string.h>

static fc_wide_key table_key(fc_bytes position) {
    fc_wide_query_key key;
    memcpy(&key, position.data, offsetof(fc_wide_query_key, goal));
    return fc_wide_key_of((fc_u128)key.high << 64 | key.low, key.tag);
}

void fc_wide_prefetch(fc_search *search, fc_bytes position) {
    fc_wide_key key = table_key(position);
    fc_wide_table_prefetch(search->driver->wide_table, &key);
}

static unsigned bounds_at(const fc_search *search, const fc_wide_key *key) {
    unsigned bounds = 0;
    fc_wide_table_probe(search->driver->wide_table, key, &bounds);
    return bounds;
}

uint64_t fc_wide_recall(fc_search *search, fc_bytes position) {
    fc_wide_key key = table_key(position);
    return bounds_at(search, &key);
}

static unsigned higher_byte(unsigned a, unsigned b, unsigned mask) {
    return (a & mask) > (b & mask) ? a & mask : b & mask;
}

void fc_wide_merge(fc_search *search, fc_bytes position, uint64_t known, uint64_t worth,
                   bool is_owned) {
    (void)is_owned;
    fc_wide_key key = table_key(position);
    unsigned old = bounds_at(search, &key), heard = (unsigned)known;
    fc_wide_table_store(search->driver->wide_table, &key,
                        higher_byte(old, heard, 0xff00) | higher_byte(old, heard, 0xff),
                        fc_work_class(worth));
}
