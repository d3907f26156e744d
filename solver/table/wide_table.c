#include "table/wide_table.h"

#include "table/census.h"

static_assert(sizeof(fc_wide_bucket) == FC_CACHE_LINE, "a bucket is one cache line");

enum { TAG_SHIFT = FC_WIDE_VALUE_BITS + FC_WORK_BITS };

static double fill(void *bucket) {
    int used = 0;
    for (int way = 0; way < FC_WIDE_WAYS; way++)
        used += ((fc_wide_bucket *)bucket)->data[way] != 0;
    return (double)used / FC_WIDE_WAYS;
}

bool fc_wide_table_init(fc_wide_table *table, size_t bytes) {
    table->beneath = NULL;
    table->patience = 0;
    table->replacement = (fc_replacement){0};
    if (!fc_buckets_init(&table->buckets, bytes, sizeof(fc_wide_bucket), 0))
        return false;
    fc_table_census_add(&table->buckets, fill);
    return true;
}

bool fc_wide_table_cover(fc_wide_table *table, fc_wide_table *beneath) {
    enum { COVER_BYTES = 1 << 20 };
    fc_wide_table cover = {beneath};
    if (!fc_buckets_init(&cover.buckets, COVER_BYTES, sizeof(fc_wide_bucket), 0))
        return false;
    *beneath = *table;
    *table = cover;
    return true;
}

void fc_wide_table_uncover(fc_wide_table *table) {
    fc_wide_table cover = *table;
    *table = *cover.beneath;
    fc_buckets_free(&cover.buckets);
}

bool fc_wide_table_probe_beneath(const fc_wide_table *table, fc_wide_key key, unsigned *value) {
    return fc_wide_table_probe(table->beneath, &key, value);
}

static uint32_t data_at(fc_wide_bucket *bucket, int way) {
    return atomic_load_explicit(&bucket->data[way], memory_order_relaxed);
}

static int next_way(int way) {
    return way ? way - 1 : FC_WIDE_WAYS - 1;
}

// The way that a policy drops from a full bucket, or -1 for the new entry.
static __attribute__((noinline)) int ask_policy(const fc_wide_table *table, fc_wide_bucket *bucket,
                                                int way, unsigned work) {
    fc_plugin_entry entries[FC_WIDE_WAYS + 1] = {[FC_WIDE_WAYS] = {(int)work}};
    int ways[FC_WIDE_WAYS + 1] = {[FC_WIDE_WAYS] = -1};
    for (int index = 0; index < FC_WIDE_WAYS; index++, way = next_way(way)) {
        entries[index].work = (int)(data_at(bucket, way) & FC_MOST_WORK);
        ways[index] = way;
    }
    return ways[fc_choose_victim(table->replacement, entries, FC_WIDE_WAYS)];
}

// Returns whether the bucket was full, so that an entry was lost.
static bool put(const fc_wide_table *table, const fc_wide_key *key, unsigned value, unsigned work) {
    fc_wide_bucket *bucket = fc_wide_table_bucket(table, key);
    if (!fc_sequence_try_lock(&bucket->sequence))
        return false;
    int victim = 0;
    unsigned least_work = FC_MOST_WORK + 1;
    // Among entries of equal work, the hash picks the victim.
    int way = (int)((key->hash >> 48) * FC_WIDE_WAYS >> 16);
    for (int left = FC_WIDE_WAYS; left > 0; left--, way = next_way(way)) {
        unsigned its_work = data_at(bucket, way) & FC_MOST_WORK;
        if (fc_wide_match(bucket, way, key)) {
            victim = way;
            least_work = 0;
            work = work > its_work ? work : its_work;
            break;
        }
        victim = its_work < least_work ? way : victim;
        least_work = its_work < least_work ? its_work : least_work;
    }
    // If the bucket is full, `way` has come round to where it began.
    if (__builtin_expect(table->replacement.policy != NULL, 0) && least_work &&
        (victim = ask_policy(table, bucket, way, work)) < 0) {
        fc_sequence_unlock(&bucket->sequence);
        return true;
    }
    uint32_t data = key->tag << TAG_SHIFT | value << FC_WORK_BITS | work;
    atomic_store_explicit(&bucket->low[victim], key->low, memory_order_release);
    atomic_store_explicit(&bucket->high[victim], key->high, memory_order_release);
    atomic_store_explicit(&bucket->data[victim], data, memory_order_release);
    fc_sequence_unlock(&bucket->sequence);
    return least_work != 0;
}

static void move_bucket(void *table, uint64_t index) {
    fc_wide_bucket *buckets = ((fc_wide_table *)table)->buckets.memory, *bucket = &buckets[index];
    if (!fc_sequence_try_lock(&bucket->sequence))
        return;
    for (int way = 0; way < FC_WIDE_WAYS; way++) {
        uint32_t data = data_at(bucket, way);
        fc_wide_key key =
            fc_wide_key_of((fc_u128)bucket->high[way] << 64 | bucket->low[way], data >> TAG_SHIFT);
        if (data && fc_wide_table_bucket(table, &key) != bucket) {
            put(table, &key, (uint16_t)(data >> FC_WORK_BITS), data & FC_MOST_WORK);
            atomic_store_explicit(&bucket->data[way], 0, memory_order_release);
        }
    }
    fc_sequence_unlock(&bucket->sequence);
}

void fc_wide_table_store(fc_wide_table *table, const fc_wide_key *key, unsigned value,
                         unsigned work) {
    assert(value >> FC_WIDE_VALUE_BITS == 0 && work >= 1 && work <= FC_MOST_WORK);
    if (put(table, key, value, work) && fc_buckets_wants_sample(&table->buckets, key->hash) &&
        (key->hash >> 40) % ((uint64_t)1 << table->patience) == 0)
        fc_buckets_sample_eviction(&table->buckets, move_bucket, table);
}
