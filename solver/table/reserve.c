#include "table/reserve.h"

#include <assert.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "table/census.h"

// From the top, a mark has some bits of a hash, the entry's cost as a work class, and its credit in
// nodes. An empty way's is 0.
enum {
    CREDIT_BITS = 18,
    COST_BITS = 4,
    HASH_SHIFT = CREDIT_BITS + COST_BITS,
    MOST_CREDIT = (1 << CREDIT_BITS) - 1,
    MOST_COST = (1 << COST_BITS) - 1,
    NO_WAY = -1
};

// An entry with credit for so many uses gets no more, so that threads only read the most popular.
enum { MOST_USES = 8 };
static_assert((MOST_USES + 1) << (MOST_COST - 1) <= MOST_CREDIT, "a reward always fits");

static int ways_for(unsigned key_words) {
    return (int)(2 * FC_RESERVE_WORDS / (2 * (key_words + 1) + 1));
}

static uint32_t mark_at(fc_reserve_bucket *bucket, int way) {
    return atomic_load_explicit(&bucket->marks[way], memory_order_acquire);
}

static void set_mark(fc_reserve_bucket *bucket, int way, uint32_t mark) {
    atomic_store_explicit(&bucket->marks[way], mark, memory_order_release);
}

static uint32_t hash_bits(uint64_t hash) {
    return (uint32_t)(hash >> 32) >> HASH_SHIFT;
}

static uint32_t credit_of(uint32_t mark) {
    return mark & MOST_CREDIT;
}

static uint32_t cost_of(uint32_t mark) {
    return UINT32_C(1) << (mark >> CREDIT_BITS & MOST_COST) >> 1;
}

static uint32_t mark_for(uint64_t hash, uint64_t cost, uint64_t credit) {
    uint32_t work = fc_work_class(cost) < MOST_COST ? fc_work_class(cost) : MOST_COST;
    return hash_bits(hash) << HASH_SHIFT | work << CREDIT_BITS |
           (credit < MOST_CREDIT ? (uint32_t)credit : MOST_CREDIT);
}

static _Atomic uint64_t *entry_at(fc_reserve_bucket *bucket, unsigned key_words, int way) {
    return &bucket->words[FC_RESERVE_WORDS - (size_t)(way + 1) * (key_words + 1)];
}

static double fill(void *shown) {
    fc_reserve_bucket *bucket = shown;
    int used = 0, ways = ways_for(bucket->key_words);
    for (int way = 0; way < ways; way++)
        used += mark_at(bucket, way) != 0;
    return (double)used / ways;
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
    for (int way = 0, ways = ways_for(key.count); way < ways; way++)
        if (mark_at(bucket, way) >> HASH_SHIFT == hash_bits(key.hash) && mark_at(bucket, way) &&
            has_key(entry_at(bucket, key.count, way), key))
            return way;
    return NO_WAY;
}

// Unless the bucket has changed since it had this sequence number.
static void reward(fc_reserve_bucket *bucket, int way, uint32_t sequence) {
    uint32_t mark = mark_at(bucket, way), cost = cost_of(mark);
    if (credit_of(mark) < MOST_USES * cost &&
        atomic_compare_exchange_strong(&bucket->sequence, &sequence, sequence + 1)) {
        set_mark(bucket, way, mark + cost);
        fc_sequence_unlock(&bucket->sequence);
    }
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
    if (is_whole)
        reward(bucket, way, sequence);
    return is_whole ? value : 0;
}

// An empty way, or else the one with the least credit, which the others then pay too.
static int make_room(fc_reserve_bucket *bucket, int ways) {
    int victim = 0;
    uint32_t rent = UINT32_MAX;
    for (int way = 0; way < ways; way++) {
        uint32_t mark = mark_at(bucket, way);
        if (mark == 0)
            return way;
        victim = credit_of(mark) < rent ? way : victim;
        rent = credit_of(mark) < rent ? credit_of(mark) : rent;
    }
    for (int way = 0; way < ways; way++)
        set_mark(bucket, way, mark_at(bucket, way) - rent);
    return victim;
}

static void empty_for(fc_reserve_bucket *bucket, unsigned key_words) {
    for (int way = 0; way < ways_for(key_words); way++)
        set_mark(bucket, way, 0);
    atomic_store_explicit(&bucket->key_words, key_words, memory_order_release);
}

// Returns whether an entry was lost.
static bool put(fc_reserve *reserve, fc_reserve_key key, uint64_t value, uint64_t cost,
                uint64_t credit) {
    fc_reserve_bucket *bucket = fc_reserve_bucket_of(reserve, key.hash);
    if (!fc_sequence_try_lock(&bucket->sequence))
        return false;
    bool held_others = bucket->key_words != key.count && bucket->key_words != 0;
    if (bucket->key_words != key.count)
        empty_for(bucket, key.count);
    int own = way_of(bucket, key),
        way = own != NO_WAY ? own : make_room(bucket, ways_for(key.count));
    uint32_t old = mark_at(bucket, way), kept = own != NO_WAY ? old : 0;
    _Atomic uint64_t *entry = entry_at(bucket, key.count, way);
    for (unsigned index = 0; index <= key.count; index++)
        atomic_store_explicit(&entry[index], index < key.count ? key.words[index] : value,
                              memory_order_release);
    set_mark(bucket, way, mark_for(key.hash, cost_of(kept) + cost, credit_of(kept) + credit));
    fc_sequence_unlock(&bucket->sequence);
    return held_others || old != kept;
}

static void move_bucket(void *table, uint64_t index) {
    fc_reserve *reserve = table;
    fc_reserve_bucket *bucket = (fc_reserve_bucket *)reserve->buckets.memory + index;
    if (!fc_sequence_try_lock(&bucket->sequence))
        return;
    uint64_t words[FC_RESERVE_WORDS];
    fc_reserve_key key = {words, bucket->key_words};
    for (int way = 0; way < ways_for(key.count); way++) {
        uint32_t mark = mark_at(bucket, way);
        if (mark == 0)
            continue;
        for (unsigned word = 0; word <= key.count; word++)
            words[word] = entry_at(bucket, key.count, way)[word];
        key.hash = XXH3_64bits(words, key.count * sizeof *words);
        if (fc_reserve_bucket_of(reserve, key.hash) != bucket) {
            put(reserve, key, words[key.count], cost_of(mark), credit_of(mark));
            set_mark(bucket, way, 0);
        }
    }
    fc_sequence_unlock(&bucket->sequence);
}

void fc_reserve_store(fc_reserve *reserve, fc_reserve_key key, uint64_t value, uint64_t nodes) {
    assert(key.count >= 1 && key.count < FC_RESERVE_WORDS - 1);
    if (put(reserve, key, value, nodes, nodes) &&
        fc_buckets_wants_sample(&reserve->buckets, key.hash))
        fc_buckets_sample_eviction(&reserve->buckets, move_bucket, reserve);
}
