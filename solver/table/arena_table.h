// The table for keys of any length, such as graphs. Keys are stored and compared whole.
//
// Entries are appended to rings, and a word table maps part of a key's hash to its place. A full
// ring overwrites its oldest entries, but one that is still being found moves to the front first.
// Nobody waits: a writer that meets another in the same ring drops its entry.
#pragma once

#include "base/buffer.h"
#include "table/replacement.h"
#include "table/word_table.h"

enum { FC_ARENA_LONGEST_KEY = 16000, FC_ARENA_MOST_RINGS = 64 };

typedef struct {
    _Atomic uint64_t head; // words ever reserved
    atomic_flag writing;
    char padding[FC_CACHE_LINE];
} fc_arena_ring;

typedef struct {
    _Atomic uint64_t *words;
    uint64_t ring_count, chunks_per_ring;
    atomic_bool has_overwritten; // some ring has been full
    fc_replacement replacement;  // for the index, whose own rule drops any entry
    fc_word_table index;
    fc_arena_ring rings[FC_ARENA_MOST_RINGS];
} fc_arena_table;

// False without memory. It takes at least about 40 kB.
bool fc_arena_table_init(fc_arena_table *table, size_t bytes);
void fc_arena_table_free(fc_arena_table *table);
// No other thread may be using the table.
void fc_arena_table_clear(fc_arena_table *table);

// The hash only picks the place, so any function of the key will do.
uint64_t fc_arena_hash(fc_bytes key);
void fc_arena_table_prefetch(const fc_arena_table *table, uint64_t hash);
// The second step, once the first has had time to arrive.
void fc_arena_table_prefetch_entry(const fc_arena_table *table, uint64_t hash);
bool fc_arena_table_probe(fc_arena_table *table, fc_bytes key, uint64_t hash, uint64_t *value);
// Replaces any earlier value. A key over FC_ARENA_LONGEST_KEY bytes is not stored.
void fc_arena_table_store(fc_arena_table *table, fc_bytes key, uint64_t hash, uint64_t value);
