// What the table layouts share: an array of buckets that starts small and grows in place.
//
// An entry identifies its key at every size, so growing is only a change of mask followed by moving
// entries at leisure. No thread waits for it, and a race can only lose an entry.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FC_CACHE_LINE = 64, FC_WORK_BITS = 5, FC_MOST_WORK = (1 << FC_WORK_BITS) - 1 };

typedef struct {
    void *memory;
    _Atomic uint64_t mask; // a power of two, less one
    uint64_t first_mask;
    _Atomic uint64_t last_mask;
    _Atomic uint64_t count; // of buckets: over half of those that the last mask spans
    size_t bucket_bytes;
    char padding[FC_CACHE_LINE]; // every probe reads the above; stores write the below
    _Atomic uint64_t sampled_evictions;
    atomic_flag growing;
} fc_buckets;

// Reserves `bytes` of buckets, and at least 2^least_bits. An index keeps that many bits of a hash.
bool fc_buckets_init(fc_buckets *buckets, size_t bytes, size_t bucket_bytes, int least_bits);
void fc_buckets_free(fc_buckets *buckets);
// No other thread may be using the table.
void fc_buckets_clear(fc_buckets *buckets);

// Keeps the buckets within `bytes` from now on, unless they have outgrown that. Returns the bytes
// that this frees.
size_t fc_buckets_confine(fc_buckets *buckets, size_t bytes);

typedef void fc_bucket_mover(void *table, uint64_t bucket);
// Counts one eviction in 64. If the table is crowded, enlarges it and calls `move` on each old
// bucket.
void fc_buckets_sample_eviction(fc_buckets *buckets, fc_bucket_mover *move, void *table);

static inline uint64_t fc_buckets_mask(const fc_buckets *buckets) {
    return atomic_load_explicit(&buckets->mask, memory_order_relaxed);
}

// As in linear hashing, an index past the end falls back into the lower half.
static inline uint64_t fc_buckets_index(const fc_buckets *buckets, uint64_t hash) {
    uint64_t mask = fc_buckets_mask(buckets), index = hash & mask;
    uint64_t count = atomic_load_explicit(&buckets->count, memory_order_relaxed);
    return index < count ? index : index & mask >> 1;
}

static inline bool fc_buckets_wants_sample(const fc_buckets *buckets, uint64_t hash) {
    return hash % 64 == 0 && fc_buckets_mask(buckets) !=
                                 atomic_load_explicit(&buckets->last_mask, memory_order_relaxed);
}

// A bucket's sequence number is odd while a thread writes. Writing first spares a fresh page the
// fault of being read as zeros and then copied.
static inline bool fc_sequence_try_lock(_Atomic uint32_t *sequence) {
    return (atomic_fetch_or_explicit(sequence, 1, memory_order_acquire) & 1) == 0;
}

static inline void fc_sequence_unlock(_Atomic uint32_t *sequence) {
    uint32_t odd = atomic_load_explicit(sequence, memory_order_relaxed);
    atomic_store_explicit(sequence, odd + 1, memory_order_release);
}

// An entry's claim to its slot, from 1 to FC_MOST_WORK: the bit length of the nodes that it cost.
static inline unsigned fc_work_class(uint64_t nodes) {
    unsigned length = 64 - (unsigned)__builtin_clzll(nodes | 1);
    return length < FC_MOST_WORK ? length : FC_MOST_WORK;
}
