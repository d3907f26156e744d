// The table for costly results under keys of a few words. It keeps an entry for about as long as
// that cost, so a full table holds the best of a long search and still makes room for the next.
//
// A bucket is under a sequence lock, as in wide_table.h. Its first cache line has a mark for each
// entry, so a miss reads no other. It holds keys of one length, and is emptied for another.
#pragma once

#include "kernels/variant.h"
#include "table/buckets.h"

enum { FC_RESERVE_WORDS = 56, FC_RESERVE_MOST_WAYS = FC_RESERVE_WORDS / 2 };

typedef struct {
    _Atomic uint32_t sequence; // odd while a thread writes
    _Atomic uint32_t key_words;
    _Atomic uint16_t marks[FC_RESERVE_MOST_WAYS]; // some bits of a hash, then work; 0 if empty
    _Atomic uint64_t words[FC_RESERVE_WORDS];     // each entry's key and then its value
} fc_reserve_bucket;

typedef struct {
    fc_buckets buckets;
} fc_reserve;

typedef struct {
    const uint64_t *words;
    unsigned count; // from 1 to FC_RESERVE_WORDS - 1
    uint64_t hash;  // XXH3_64bits of those words, which the table repeats when it grows
} fc_reserve_key;

// False without memory. End it with fc_buckets_free(&reserve->buckets).
bool fc_reserve_init(fc_reserve *reserve, size_t bytes);

FC_INLINE fc_reserve_bucket *fc_reserve_bucket_of(const fc_reserve *reserve, uint64_t hash) {
    fc_reserve_bucket *buckets = reserve->buckets.memory;
    return &buckets[fc_buckets_index(&reserve->buckets, hash)];
}

FC_INLINE void fc_reserve_prefetch(const fc_reserve *reserve, uint64_t hash) {
    __builtin_prefetch(fc_reserve_bucket_of(reserve, hash));
}

// 0 if the key is not there.
uint64_t fc_reserve_probe(const fc_reserve *reserve, fc_reserve_key key);
// Replaces the key's own entry, or else an empty one, or a victim. `work` is an fc_work_class.
void fc_reserve_store(fc_reserve *reserve, fc_reserve_key key, uint64_t value, unsigned work);
