#include "games/connect/finite/engine.h"

#include <stdlib.h>
#include <string.h>

FC_DECLARE_WORD_COPIES(fc_finite_search, fc_flat_search);
FC_DECLARE_WORD_COPIES(fc_finite_search, fc_wrapped_search);

enum { MOST_RECENT_ENTRIES = 1 << 15, TABLE_PATIENCE = 3 };

static void forget_histories(fc_finite_engine *engine) {
    memset(engine->histories, 0, engine->recent.threads * sizeof *engine->histories);
}

bool fc_finite_engine_init(fc_finite_engine *engine, fc_board board, fc_finite_switches switches,
                           const fc_learned_order *order, fc_kernel kernel, int threads,
                           size_t memory) {
    int bits = board.width * (board.height + 1);
    assert(board.height > 0 && bits <= FC_FINITE_MOST_BITS);
    *engine = (fc_finite_engine){.board = board, .switches = switches, .order = order};
    engine->search = board.cylinder ? FC_PICK_WORD_COPY(fc_wrapped_search, kernel, bits > 64)
                                    : FC_PICK_WORD_COPY(fc_flat_search, kernel, bits > 64);
    engine->geometry = engine->search->measure(board);
    engine->histories = aligned_alloc(FC_CACHE_LINE, (size_t)threads * sizeof *engine->histories);
    if (!engine->geometry || !engine->histories ||
        !fc_thread_caches_init(&engine->recent, FC_FINITE_ENTRY_WORDS, MOST_RECENT_ENTRIES, threads,
                               memory / 4))
        return false;
    size_t for_caches =
        fc_thread_caches_bytes(&engine->recent) + (size_t)threads * sizeof *engine->histories;
    if (!fc_wide_table_init(&engine->table, memory > for_caches ? memory - for_caches : 0))
        return false;
    forget_histories(engine);
    engine->table.patience = TABLE_PATIENCE;
    return true;
}

void fc_finite_engine_clear(fc_finite_engine *engine) {
    fc_buckets_free(&engine->table.buckets);
    fc_thread_caches_free(&engine->recent);
    free(engine->histories);
    free(engine->geometry);
}

void fc_finite_engine_forget(fc_finite_engine *engine) {
    fc_buckets_clear(&engine->table.buckets);
    fc_thread_caches_clear(&engine->recent);
    forget_histories(engine);
}

typedef struct {
    fc_finite_engine *engine;
    fc_finite_move moves[FC_MAX_WIDTH];
} study;

static fc_verdict try_move(void *state, int index, fc_search *alone) {
    study *s = state;
    fc_finite_engine_forget(s->engine);
    return s->moves[index].sign *
           s->engine->search->decide(s->engine, alone, &s->moves[index].sequel);
}

// Moves that the rules settle come first or last, and teach nothing.
void fc_finite_teach(fc_finite_engine *engine, const fc_worker *worker,
                     const fc_finite_query *query) {
    study s = {engine->for_trials};
    fc_finite_engine_forget(s.engine);
    int count = s.engine->search->list_moves(s.engine, &(fc_worker){0}, query, s.moves);
    int empties =
        engine->board.width * engine->board.height - fc_count_128(query->mover | query->waiter);
    fc_lesson lesson = {fc_network_for(empties, query->target)};
    for (; lesson.count < count && lesson.count < FC_LESSON_MOVES &&
           s.moves[lesson.count].verdict == FC_OPEN;
         lesson.count++)
        lesson.features[lesson.count] = s.moves[lesson.count].features;
    fc_give_lesson(engine->order, worker, fc_level_of(fc_plies_to_deadline(empties, query->target)),
                   &lesson, try_move, &s);
}

fc_finite_query fc_finite_query_after(fc_board board, const fc_moves *moves, int target) {
    fc_u128 discs[2] = {0, 0};
    uint8_t height[FC_MAX_WIDTH] = {0};
    for (int ply = 0; ply < moves->count; ply++) {
        int column = moves->column[ply];
        discs[ply % 2] |= (fc_u128)1 << (column * (board.height + 1) + height[column]++);
    }
    return (fc_finite_query){discs[moves->count % 2], discs[1 - moves->count % 2], target};
}

// Short deadlines are cheap, and find quick wins, so they come first. Otherwise targets move out
// from a draw: each refutation of a win costs more than a proof, and this order needs only one.
int fc_next_target(int empties, int lower, int upper) {
    enum { QUICK_PLIES = 13 };
    int outermost = upper >= -lower ? upper : lower + 1;
    if (fc_plies_to_deadline(empties, outermost) <= QUICK_PLIES)
        return outermost;
    if (lower < 0 && upper > 0)
        return empties % 2 ? 0 : 1;
    return lower >= 0 ? lower + 1 : upper;
}
