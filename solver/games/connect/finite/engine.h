// The search on one finite board. It answers queries of one kind: does the player to move score
// at least so much?
//
// A query is a race. If its target is positive the mover *attacks*, and must make a four by a
// deadline; otherwise the other player does. Whoever does not attack *defends*.
#pragma once

#include "games/connect/board.h"
#include "search/learned_order.h"
#include "search/thread_cache.h"
#include "table/wide_table.h"

enum { FC_FINITE_MOST_BITS = 128 };

// The discs are laid out as in kernels/grid.inc, and hold no four.
typedef struct {
    fc_u128 mover, waiter;
    int target;
} fc_finite_query;

// A move that does not lose at once, with the forced moves after it.
typedef struct {
    fc_finite_query sequel;
    int sign; // turns a verdict on the sequel into one on the move: 1 or -1
    int column;
    fc_verdict verdict; // whether the move reaches the target, by the rules and the table
    int rating;         // higher is more promising
    fc_features features;
} fc_finite_move;

// None of these changes an answer. finite.c describes them.
typedef struct {
    bool follow_up, odd_threats, aftereven, baseinverse, deadline, vertical_pairs;
    bool dead_cells, dead_columns, symmetry, look_ahead, shallow, recent, history;
} fc_finite_switches;

// How well moves have lately done on one thread, each in a few contexts. A merit's place is a hash.
enum { FC_FINITE_CONTEXTS = 4, FC_FINITE_HISTORY_BITS = 15 };
typedef struct {
    _Alignas(FC_CACHE_LINE) int16_t merit[1 << FC_FINITE_HISTORY_BITS];
} fc_finite_history;

// An entry of a thread's cache is the key's two words, and then its tag above the bounds.
enum { FC_FINITE_ENTRY_WORDS = 3 };

typedef struct fc_finite_engine fc_finite_engine;

// The search, as compiled for one shape of board, word width and instruction set.
typedef const struct {
    // Returns what the others expect in `geometry`, to be freed, or NULL.
    void *(*measure)(fc_board board);
    // Only by the rules and the table.
    fc_verdict (*look_up)(fc_finite_engine *engine, fc_worker *worker,
                          const fc_finite_query *query);
    // Open only if the worker halts.
    fc_verdict (*decide)(fc_finite_engine *engine, fc_search *search, const fc_finite_query *query);
    // Gives the moves best first, without repeating an equivalent one, and returns their number.
    // The mover must not have a four to make.
    int (*list_moves)(fc_finite_engine *engine, fc_worker *worker, const fc_finite_query *query,
                      fc_finite_move moves[FC_MAX_WIDTH]);
    void (*remember)(fc_finite_engine *engine, fc_worker *worker, const fc_finite_query *query,
                     fc_verdict verdict, uint64_t nodes);
    // False if the rules answer the query, or it is too short for the shared table.
    bool (*key_of)(fc_finite_engine *engine, fc_worker *worker, const fc_finite_query *query,
                   fc_wide_key *key);
} fc_finite_search;

struct fc_finite_engine {
    fc_board board;
    fc_finite_switches switches;
    fc_finite_search *search;
    void *geometry;
    const fc_learned_order *order;
    fc_finite_engine *for_trials; // a small one, if the order takes lessons
    fc_finite_history *histories; // one for each thread
    fc_thread_caches recent;
    fc_wide_table table;
};

// width * (height + 1) must be at most FC_FINITE_MOST_BITS. False without memory. Clear the engine
// either way.
bool fc_finite_engine_init(fc_finite_engine *engine, fc_board board, fc_finite_switches switches,
                           const fc_learned_order *order, fc_kernel kernel, int threads,
                           size_t memory);
void fc_finite_engine_clear(fc_finite_engine *engine);
// No other thread may be using the engine.
void fc_finite_engine_forget(fc_finite_engine *engine);

// An entry has a lower and an upper bound on the score, a byte each, so that 0 says nothing.
enum { FC_FINITE_NO_BOUND = 127 };

static inline unsigned fc_finite_bounds(int lower, int upper) {
    return (unsigned)((lower + FC_FINITE_NO_BOUND) << 8 | (FC_FINITE_NO_BOUND - upper));
}

static inline int fc_finite_lower(unsigned bounds) {
    return (int)(bounds >> 8) - FC_FINITE_NO_BOUND;
}

static inline int fc_finite_upper(unsigned bounds) {
    return FC_FINITE_NO_BOUND - (int)(bounds & 0xff);
}

enum { FC_FINITE_NETWORKS = 4 };

// Attack differs from defence, and so does having the last move of the game from not having it.
FC_INLINE int fc_network_for(int empties, int target) {
    return empties % 2 * 2 + (target > 0);
}

FC_INLINE int fc_level_of(int plies_left) {
    return plies_left / 4;
}

// Gives the learned order a lesson on a query that has held.
void fc_finite_teach(fc_finite_engine *engine, const fc_worker *worker,
                     const fc_finite_query *query);

// The moves must be legal and make no four.
fc_finite_query fc_finite_query_after(fc_board board, const fc_moves *moves, int target);

// The score for a four that is made when so many cells are empty, its own included.
static inline int fc_score_of_four(int empties) {
    return (empties + 1) / 2;
}

// The last ply from now on which the attacker's four is in time: odd if the mover attacks.
static inline int fc_plies_to_deadline(int empties, int target) {
    return target > 0 ? 2 * (fc_score_of_four(empties) - target) + 1
                      : 2 * (fc_score_of_four(empties - 1) + target);
}

// The target to ask about next, for a score known to be from `lower` to `upper`, which differ.
int fc_next_target(int empties, int lower, int upper);
