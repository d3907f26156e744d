#include "table/reserve.h"

#include <assert.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "table/census.h"

enum { NO_WAY = -1 };

static int ways_for(unsigned key_words) {
    return (int)(FC_RESERVE_WORDS / (key_words + 1));
}

static unsigned mark_at(fc_reserve_bucket *bucket, int way) {
    return atomic_load_explicit(&bucket->marks[way], memory_order_acquire);
}

static unsigned mark_for(uint64_t hash, unsigned work) {
    return (unsigned)(hash >> 48 & ~(uint64_t)FC_MOST_WORK) | work;
}

static _Atomic uint64_t *entry_at(fc_reserve_bucket *bucket, unsigned key_words, int way) {
    return &bucket->words[(size_t)way * (key_words + 1)];
}

static double fill(void *shown) {
    fc_reserve_bucket *bucket = shown;
    int used = 0;
    for (int way = 0; way < FC_RESERVE_MOST_WAYS; way++)
        used += mark_at(bucket, way) != 0;
    return (double)used / ways_for(bucket->key_words);
}

bool fc_reserve_init(fc_reserve *reserve, size_t bytes) {
    if (!fc_buckets_init(&reserve->buckets, bytes, sizeof(fc_reserve_bucket), 0))
        return false;
    fc_table_census_add(&reserve->buckets, fill);
    return true;
}

static bool has_key(_Atomic uint64_t *entry, fc_reserve_key key) {
    for (unsigned index = 0; index < key.count; index++)
        if (atomic_load_explicit(&entry[index], memory_order_acquire) != key.words[index])
            return false;
    return true;
}

static int way_of(fc_reserve_bucket *bucket, fc_reserve_key key) {
    if (atomic_load_explicit(&bucket->key_words, memory_order_acquire) != key.count)
        return NO_WAY;
    unsigned before_work = mark_for(key.hash, 1);
    for (int way = 0, ways = ways_for(key.count); way < ways; way++)
        if (mark_at(bucket, way) - before_work < FC_MOST_WORK &&
            has_key(entry_at(bucket, key.count, way), key))
            return way;
    return NO_WAY;
}

uint64_t fc_reserve_probe(const fc_reserve *reserve, fc_reserve_key key) {
    fc_reserve_bucket *bucket = fc_reserve_bucket_of(reserve, key.hash);
    uint32_t sequence = atomic_load_explicit(&bucket->sequence, memory_order_acquire);
    int way = way_of(bucket, key);
    if (way == NO_WAY)
        return 0;
    uint64_t value =
        atomic_load_explicit(entry_at(bucket, key.count, way) + key.count, memory_order_acquire);
    bool is_whole = sequence % 2 == 0 &&
                    sequence == atomic_load_explicit(&bucket->sequence, memory_order_relaxed);
    return is_whole ? value : 0;
}

// An empty way, or else a full one, at random: twice the work halves its chance.
static int victim_in(fc_reserve_bucket *bucket, fc_reserve_key key) {
    uint32_t below[FC_RESERVE_MOST_WAYS], total = 0;
    for (int way = 0, ways = ways_for(key.count); way < ways; way++) {
        unsigned work = mark_at(bucket, way) & FC_MOST_WORK;
        if (work == 0)
            return way;
        below[way] = total += (UINT32_C(1) << 27 >> work) + 1;
    }
    uint32_t drawn = (uint32_t)((key.hash * 0x9e3779b97f4a7c15 >> 32) * total >> 32);
    int victim = 0;
    for (int way = 0, ways = ways_for(key.count); way < ways; way++)
        victim += below[way] <= drawn;
    return victim;
}

static void empty_for(fc_reserve_bucket *bucket, unsigned key_words) {
    for (int way = 0; way < FC_RESERVE_MOST_WAYS; way++)
        atomic_store_explicit(&bucket->marks[way], 0, memory_order_release);
    atomic_store_explicit(&bucket->key_words, key_words, memory_order_release);
}

// Returns whether an entry was lost.
static bool put(fc_reserve *reserve, fc_reserve_key key, uint64_t value, unsigned work) {
    fc_reserve_bucket *bucket = fc_reserve_bucket_of(reserve, key.hash);
    if (!fc_sequence_try_lock(&bucket->sequence))
        return false;
    bool held_others = bucket->key_words != key.count && bucket->key_words != 0;
    if (bucket->key_words != key.count)
        empty_for(bucket, key.count);
    int own = way_of(bucket, key), way = own != NO_WAY ? own : victim_in(bucket, key);
    unsigned old_work = mark_at(bucket, way) & FC_MOST_WORK;
    work = own != NO_WAY && old_work > work ? old_work : work;
    _Atomic uint64_t *entry = entry_at(bucket, key.count, way);
    for (unsigned index = 0; index <= key.count; index++)
        atomic_store_explicit(&entry[index], index < key.count ? key.words[index] : value,
                              memory_order_release);
    atomic_store_explicit(&bucket->marks[way], (uint16_t)mark_for(key.hash, work),
                          memory_order_release);
    fc_sequence_unlock(&bucket->sequence);
    return held_others || (own == NO_WAY && old_work != 0);
}

static void move_bucket(void *table, uint64_t index) {
    fc_reserve *reserve = table;
    fc_reserve_bucket *bucket = (fc_reserve_bucket *)reserve->buckets.memory + index;
    if (!fc_sequence_try_lock(&bucket->sequence))
        return;
    uint64_t words[FC_RESERVE_WORDS];
    fc_reserve_key key = {words, bucket->key_words};
    for (int way = 0; way < FC_RESERVE_MOST_WAYS; way++) {
        unsigned work = mark_at(bucket, way) & FC_MOST_WORK;
        if (work == 0)
            continue;
        for (unsigned word = 0; word <= key.count; word++)
            words[word] = entry_at(bucket, key.count, way)[word];
        key.hash = XXH3_64bits(words, key.count * sizeof *words);
        if (fc_reserve_bucket_of(reserve, key.hash) != bucket) {
            put(reserve, key, words[key.count], work);
            atomic_store_explicit(&bucket->marks[way], 0, memory_order_release);
        }
    }
    fc_sequence_unlock(&bucket->sequence);
}

void fc_reserve_store(fc_reserve *reserve, fc_reserve_key key, uint64_t value, unsigned work) {
    assert(key.count >= 1 && key.count < FC_RESERVE_WORDS && work >= 1 && work <= FC_MOST_WORK);
    if (put(reserve, key, value, work) && fc_buckets_wants_sample(&reserve->buckets, key.hash))
        fc_buckets_sample_eviction(&reserve->buckets, move_bucket, reserve);
}
