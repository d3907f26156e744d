// The table for keys of up to 64 bits. An entry is one word, so it is read and written whole.
//
// A key's bits must be evenly spread. Its low `index_bits` are implied by the bucket and the rest
// are stored, so a match is exact. From the top, an entry holds: that remainder, value, work.
#pragma once

#include <assert.h>

#include "kernels/variant.h"
#include "table/buckets.h"

enum { FC_WORD_WAYS = 4 };

typedef struct {
    uint64_t key_mask;
    int fold, index_bits, remainder_shift;
    fc_buckets buckets;
} fc_word_table;

// Wide keys and values need a table of some least size.
bool fc_word_table_fits(size_t bytes, int key_bits, int value_bits);
// False if it does not fit, or without memory. End it with fc_buckets_free(&table->buckets).
bool fc_word_table_init(fc_word_table *table, size_t bytes, int key_bits, int value_bits);
void fc_word_table_move(void *table, uint64_t bucket);

FC_INLINE _Atomic uint64_t *fc_word_table_bucket(const fc_word_table *table, uint64_t key) {
    _Atomic uint64_t *entries = table->buckets.memory;
    return entries + fc_buckets_index(&table->buckets, key) * FC_WORD_WAYS;
}

FC_INLINE void fc_word_table_prefetch(const fc_word_table *table, uint64_t key) {
    __builtin_prefetch((const void *)fc_word_table_bucket(table, key));
}

FC_INLINE bool fc_word_table_probe(const fc_word_table *table, uint64_t key, uint64_t *value) {
    _Atomic uint64_t *bucket = fc_word_table_bucket(table, key);
    uint64_t remainder = key >> table->index_bits << table->remainder_shift;
    for (int way = 0; way < FC_WORD_WAYS; way++) {
        uint64_t entry = atomic_load_explicit(&bucket[way], memory_order_relaxed);
        if ((entry ^ remainder) >> table->remainder_shift == 0 && entry) {
            *value = (entry ^ remainder) >> FC_WORK_BITS;
            return true;
        }
    }
    return false;
}

// Replaces the key's own entry, or else the one with the least work. `work` is an fc_work_class.
FC_INLINE void fc_word_table_store(fc_word_table *table, uint64_t key, uint64_t value,
                                   unsigned work) {
    assert(value >> (table->remainder_shift - FC_WORK_BITS) == 0);
    assert(work >= 1 && work <= FC_MOST_WORK);
    _Atomic uint64_t *bucket = fc_word_table_bucket(table, key);
    uint64_t remainder = key >> table->index_bits << table->remainder_shift;
    unsigned victim = 0, least_work = FC_MOST_WORK + 1;
    for (unsigned step = 0; step < FC_WORD_WAYS; step++) {
        // Keys start at different ways, so that ties do not always fall on the same entry.
        unsigned way = (step + (unsigned)(key >> table->fold)) % FC_WORD_WAYS;
        uint64_t entry = atomic_load_explicit(&bucket[way], memory_order_relaxed);
        unsigned its_work = entry & FC_MOST_WORK;
        if ((entry ^ remainder) >> table->remainder_shift == 0 && entry) {
            victim = way;
            least_work = 0;
            work = work > its_work ? work : its_work;
            break;
        }
        victim = its_work < least_work ? way : victim;
        least_work = its_work < least_work ? its_work : least_work;
    }
    atomic_store_explicit(&bucket[victim], remainder | value << FC_WORK_BITS | work,
                          memory_order_relaxed);
    if (fc_buckets_wants_sample(&table->buckets, key) && least_work)
        fc_buckets_sample_eviction(&table->buckets, fc_word_table_move, table);
}
