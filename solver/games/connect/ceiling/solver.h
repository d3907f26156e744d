// Inside the ceiling solver: its state, its table and its jobs.
#pragma once

#include "games/connect/ceiling/ceiling.h"
#include "search/learned_order.h"
#include "table/wide_table.h"

typedef struct {
    bool order_by_lines, history, look_ahead, early_fours, across_ceilings, lower_first;
} fc_ceiling_switches;

// How well a reply on one cell has lately answered an attack on another.
typedef struct {
    int16_t success[128][128];
    int width; // of the game that it is about, or 0
} fc_ceiling_history;

// What worked for the other defender, or under another ceiling, is worse than no history. So a
// thread has one for each ceiling and each parity of the discs, and a third for towers.
typedef fc_ceiling_history fc_ceiling_histories[FC_CYLINDER_MAX_ROWS - 1][3];

struct fc_ceiling_solver {
    fc_wide_table table;
    fc_ceiling_switches use;
    fc_learned_order *order;
    fc_kernel kernel;
    fc_driver driver;
    int threads;
    fc_ceiling_histories *histories;  // for each thread
    _Atomic int64_t extraction_bytes; // that no extraction has taken
};

// Does the defender hold this position, with the attacker to move? It does not say which of them is
// Black, so both players' problems share the table.
typedef struct {
    int width, ceiling;
    fc_u128 key;
    bool towers; // whether the defender may drop spare discs
} fc_ceiling_job;

// A second tower is never better than a pass in the first, so the search builds at most one, and
// turns it to column 0. A game with towers has a row to spare, where its keys carry this mark.
#define FC_TOWER_MARK ((fc_u128)1 << 127)

static inline bool fc_ceiling_has_tower(fc_ceiling_job job) {
    return job.towers && (job.key & FC_TOWER_MARK);
}

static inline fc_cylinder_position fc_ceiling_position(fc_ceiling_job job) {
    return fc_cylinder_from_key(job.width, job.towers ? job.key & ~FC_TOWER_MARK : job.key);
}

static inline fc_cylinder_shape fc_ceiling_shape(fc_ceiling_job job) {
    fc_cylinder_position position = fc_ceiling_position(job);
    if (!job.towers)
        return fc_cylinder_shape_for(job.width, job.ceiling, position);
    fc_cylinder_shape shape = fc_cylinder_shape_for_towers(job.width, job.ceiling, position);
    shape.tower = fc_ceiling_has_tower(job);
    return shape;
}

// A problem's start, with either side to move. Its key is that of the position as it lies.
fc_ceiling_job fc_ceiling_start(const fc_ceiling_problem *problem);

// The same game from another position.
static inline fc_ceiling_job fc_ceiling_job_at(fc_ceiling_job job, fc_u128 key) {
    job.key = key;
    return job;
}

// Holding costs several times as much with each row of the ceiling, and failing costs far less than
// holding. Most attacks are weak and have an answer under a low ceiling, which serves every higher
// one. So where many cells are open, the replies are first tried under each ceiling from this one
// up.
static inline int fc_ceiling_first_to_try(const fc_ceiling_solver *solver, fc_ceiling_job job,
                                          fc_u128 next) {
    int many_cells = job.towers ? 26 : 32, lowest = job.ceiling, cells = 0;
    if (!solver->use.lower_first || job.width * job.ceiling < many_cells)
        return lowest;
    for (; next; next &= next - 1) {
        int row = fc_lowest_128(next) / job.width;
        cells += row < job.ceiling ? job.ceiling - row : 0;
        lowest = row < lowest ? row + 1 : lowest;
    }
    return cells >= many_cells ? lowest : job.ceiling;
}

// The table. An entry bounds the lowest ceiling at which its position holds, since a strategy for
// one ceiling serves every higher one (docs/proof.md). Its high byte is how far that ceiling is
// known to be below FC_CEILING_NO_BOUND, and its low byte how far above 0.

enum { FC_CEILING_BOUND_BITS = 8, FC_CEILING_NO_BOUND = (1 << FC_CEILING_BOUND_BITS) - 1 };

FC_INLINE int fc_ceiling_at_most(unsigned bounds) {
    return FC_CEILING_NO_BOUND - (int)(bounds >> FC_CEILING_BOUND_BITS);
}

FC_INLINE int fc_ceiling_at_least(unsigned bounds) {
    return (int)(bounds & FC_CEILING_NO_BOUND);
}

FC_INLINE fc_verdict fc_ceiling_bounds_verdict(unsigned bounds, int ceiling) {
    return ceiling >= fc_ceiling_at_most(bounds)   ? FC_YES
           : ceiling < fc_ceiling_at_least(bounds) ? FC_NO
                                                   : FC_OPEN;
}

FC_INLINE unsigned fc_ceiling_tag(const fc_ceiling_solver *solver, fc_ceiling_job job) {
    int ceiling = solver->use.across_ceilings ? 0 : job.ceiling;
    return (unsigned)(2 * (job.width + ceiling * FC_CEILING_MAX_WIDTH) + job.towers);
}

FC_INLINE fc_verdict fc_ceiling_probe(const fc_ceiling_solver *solver, const fc_wide_key *key,
                                      int ceiling) {
    unsigned bounds;
    return fc_wide_table_probe(&solver->table, key, &bounds)
               ? fc_ceiling_bounds_verdict(bounds, ceiling)
               : FC_OPEN;
}

fc_verdict fc_ceiling_recall(const fc_ceiling_solver *solver, fc_ceiling_job job);
// The lowest ceiling at which the table knows that the position holds, or FC_CEILING_NO_BOUND.
int fc_ceiling_known_to_hold(const fc_ceiling_solver *solver, fc_ceiling_job job);
// Stores a result that took `nodes`, and returns the bounds that its entry now has.
unsigned fc_ceiling_remember(fc_ceiling_solver *solver, fc_ceiling_job job, fc_verdict holds,
                             uint64_t nodes);

// Extractions on all threads share their memory. This makes `*taken` as large as `needed`, and is
// false if there is not that much left. An extraction ends by needing 0.
bool fc_ceiling_take_memory(fc_ceiling_solver *solver, size_t *taken, size_t needed);

// Jobs.

extern const fc_search_kind fc_ceiling_kind;

// Solves a job with every idle thread and rank. FC_OPEN if the worker has halted.
fc_verdict fc_ceiling_decide(fc_ceiling_solver *solver, fc_worker *worker, fc_ceiling_job job);

// Solves a job on this thread alone.
fc_verdict fc_ceiling_recurse(fc_search *search, fc_ceiling_job job);

// The search of one thread, for a job whose position is neither a leaf nor lost at once.
typedef fc_verdict fc_ceiling_searcher(fc_search *caller, fc_ceiling_job job,
                                       fc_u128 defender_threats);
FC_DECLARE_WORD_COPIES(fc_ceiling_searcher, fc_ceiling_search);
