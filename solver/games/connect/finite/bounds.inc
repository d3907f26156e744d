// The bounds that the tables hold on a branch's score.
#pragma once

#include <string.h>

#include "games/connect/finite/key.inc"

// Queries this short are most of all, and are soon asked again or never. They are not worth a
// trip to main memory.
enum { RECENT_PLIES = 10 };

// NULL if the branch belongs in the shared table.
FC_INLINE uint64_t *recent_entry(const searcher *s, const branch *b) {
    return s->use.recent && b->node.plies_left <= RECENT_PLIES
               ? fc_thread_cache_entry(s->recent, b->key.hash, FC_FINITE_ENTRY_WORDS)
               : NULL;
}

FC_INLINE void prefetch(const searcher *s, const branch *b) {
    const void *entry = recent_entry(s, b);
    __builtin_prefetch(entry ? entry : fc_wide_table_bucket(&s->engine->table, &b->key));
}

// The verdict for the branch's own mover.
FC_INLINE fc_verdict recall(const searcher *s, branch *b) {
    const uint64_t *entry = recent_entry(s, b);
    unsigned bounds = 0;
    if (entry) {
        uint64_t differences =
            (entry[0] ^ b->key.low) | (entry[1] ^ b->key.high) | (entry[2] >> 32 ^ b->key.tag);
        bounds = (unsigned)entry[2] * (differences == 0);
    } else {
        fc_wide_table_probe(&s->engine->table, &b->key, &bounds);
    }
    s->worker->counters.probes++;
    s->worker->counters.hits += bounds != 0;
    b->lower = fc_finite_lower(bounds);
    b->upper = fc_finite_upper(bounds);
    return (b->lower >= b->node.target) - (b->upper < b->node.target);
}

// The branch must have been recalled. Returns its new bounds.
FC_INLINE unsigned record(const searcher *s, const branch *b, fc_verdict verdict, uint64_t nodes) {
    int lower = verdict == FC_YES ? b->node.target : b->lower;
    int upper = verdict == FC_NO ? b->node.target - 1 : b->upper;
    unsigned bounds = fc_finite_bounds(lower, upper);
    uint64_t *entry = recent_entry(s, b);
    if (entry)
        memcpy(entry, (uint64_t[]){b->key.low, b->key.high, (uint64_t)b->key.tag << 32 | bounds},
               FC_FINITE_ENTRY_WORDS * sizeof *entry);
    else
        fc_wide_table_store(&s->engine->table, &b->key, bounds, fc_work_class(nodes));
    return bounds;
}
