// The table that chooses what to keep, under keys of a few words. An entry has *credit*: what it
// cost, and as much again whenever it is found. A full bucket drops the entry with the least, and
// the others all pay that much (Young's Landlord). So the costly and the popular last longest, and
// the rest of an old search still makes room for the next.
//
// A bucket is under a sequence lock, as in wide_table.h. It begins with a mark for each entry, so a
// miss reads no more. It holds keys of one length, and is emptied for another.
#pragma once

#include "kernels/variant.h"
#include "table/buckets.h"

enum { FC_RESERVE_WORDS = 63 };

typedef struct {
    _Atomic uint32_t sequence; // odd while a thread writes
    _Atomic uint32_t key_words;
    union {
        _Atomic uint32_t marks[2 * FC_RESERVE_WORDS]; // from the start
        _Atomic uint64_t words[FC_RESERVE_WORDS];     // from the end: each entry's key and value
    };
} fc_reserve_bucket;

typedef struct {
    fc_buckets buckets;
} fc_reserve;

typedef struct {
    const uint64_t *words;
    unsigned count; // from 1 to FC_RESERVE_WORDS - 2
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
// Replaces the key's own entry, or else an empty one, or a victim. It cost so many `nodes`.
void fc_reserve_store(fc_reserve *reserve, fc_reserve_key key, uint64_t value, uint64_t nodes);
