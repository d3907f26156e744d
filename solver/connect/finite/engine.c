#include "connect/finite/engine.h"

#include <stdlib.h>
#include <string.h>

FC_DECLARE_WORD_COPIES(fc_finite_search, fc_flat_search);
FC_DECLARE_WORD_COPIES(fc_finite_search, fc_wrapped_search);

bool fc_finite_engine_init(fc_finite_engine *engine, fc_board board, fc_finite_switches switches,
                           fc_kernel kernel, int threads, size_t memory) {
    int bits = board.width * (board.height + 1);
    assert(board.height > 0 && bits <= FC_FINITE_MOST_BITS);
    *engine = (fc_finite_engine){
        .board = board, .switches = switches, .networks = fc_networks, .threads = threads};
    engine->search = board.cylinder ? FC_PICK_WORD_COPY(fc_wrapped_search, kernel, bits > 64)
                                    : FC_PICK_WORD_COPY(fc_flat_search, kernel, bits > 64);
    engine->geometry = engine->search->measure(board);
    engine->histories = aligned_alloc(FC_CACHE_LINE, threads * sizeof(fc_finite_history));
    if (!engine->geometry || !engine->histories)
        return false;
    memset(engine->histories, 0, threads * sizeof(fc_finite_history));
    return fc_wide_table_init(&engine->table, memory);
}

void fc_finite_engine_clear(fc_finite_engine *engine) {
    fc_buckets_free(&engine->table.buckets);
    free(engine->histories);
    free(engine->geometry);
}

void fc_finite_engine_forget(fc_finite_engine *engine) {
    fc_buckets_clear(&engine->table.buckets);
    memset(engine->histories, 0, engine->threads * sizeof(fc_finite_history));
}

fc_question fc_question_after(fc_board board, const fc_moves *moves, int target) {
    fc_u128 discs[2] = {0, 0};
    uint8_t height[FC_MAX_WIDTH] = {0};
    for (int ply = 0; ply < moves->count; ply++) {
        int column = moves->column[ply];
        discs[ply % 2] |= (fc_u128)1 << (column * (board.height + 1) + height[column]++);
    }
    return (fc_question){discs[moves->count % 2], discs[1 - moves->count % 2], target};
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
