// The functions of an fc_finite_search, which engine.h describes.
#pragma once

#include "games/connect/finite/search.inc"

static searcher searcher_for(fc_finite_engine *engine, fc_worker *worker) {
    const geometry *board = engine->geometry;
    int cells = engine->board.width * engine->board.height;
    // Later in a game, a position seldom meets an image of itself.
    int last_symmetric_ply = FC_GRID_WRAPS ? cells / 2 : cells / 3;
    return (searcher){.grid = board->grid,
                      .geometry = board,
                      .use = engine->switches,
                      .least_empties_for_symmetry =
                          engine->switches.symmetry ? cells - last_symmetric_ply : cells + 1,
                      .plies_beyond_history = cells * 2 / 3,
                      .engine = engine,
                      .worker = worker,
                      .history = &engine->histories[worker->index],
                      .recent = fc_thread_cache_of(&engine->recent, worker)};
}

static node node_of(const searcher *s, const fc_finite_query *query) {
    node n = {.mover = (fc_word)query->mover,
              .waiter = (fc_word)query->waiter,
              .target = query->target,
              .sign = 1};
    fc_word empty = empty_cells(s, &n);
    n.mover_threats = fc_grid_threats(&s->grid, n.mover, empty);
    n.waiter_threats = fc_grid_threats(&s->grid, n.waiter, empty);
    n.empties = fc_word_count(empty);
    n.plies_left = fc_plies_to_deadline(n.empties, n.target);
    return n;
}

// Settles and reduces the branch's node, as far as the rules allow. It has a key unless they give a
// verdict, which is for the player who led here.
static fc_verdict judge(const searcher *s, branch *b) {
    node *n = &b->node;
    if (n->mover_threats & playable_cells(s, n))
        return n->target <= fc_score_of_four(n->empties) ? n->sign : -n->sign;
    fc_verdict verdict = settle(s, n);
    if (verdict != FC_OPEN)
        return verdict;
    reduce(s, b);
    return judge_lines(s, b);
}

static fc_verdict judge_or_recall(const searcher *s, branch *b) {
    fc_verdict verdict = judge(s, b);
    return verdict ? verdict : b->node.sign * recall(s, b);
}

static fc_verdict look_up(fc_finite_engine *engine, fc_worker *worker,
                          const fc_finite_query *query) {
    searcher s = searcher_for(engine, worker);
    return judge_or_recall(&s, &(branch){.node = node_of(&s, query)});
}

static fc_verdict decide(fc_finite_engine *engine, fc_search *caller,
                         const fc_finite_query *query) {
    searcher s = searcher_for(engine, caller->worker);
    s.search = caller;
    branch root = {.node = node_of(&s, query)};
    fc_verdict verdict = judge_or_recall(&s, &root);
    return verdict ? verdict : root.node.sign * search(&s, &root);
}

static void remember(fc_finite_engine *engine, fc_worker *worker, const fc_finite_query *query,
                     fc_verdict verdict, uint64_t nodes) {
    searcher s = searcher_for(engine, worker);
    branch b = {.node = node_of(&s, query)};
    if (judge_or_recall(&s, &b) == FC_OPEN)
        record(&s, &b, b.node.sign * verdict, nodes);
}

static bool key_of(fc_finite_engine *engine, fc_worker *worker, const fc_finite_query *query,
                   fc_wide_key *key) {
    searcher s = searcher_for(engine, worker);
    branch b = {.node = node_of(&s, query)};
    int empties = b.node.empties;
    bool has_key = judge(&s, &b) == FC_OPEN && b.node.empties == empties && !recent_entry(&s, &b);
    *key = b.key;
    return has_key;
}

static bool is_among(const fc_wide_key *key, const fc_wide_key *keys, int count) {
    for (int i = 0; i < count; i++)
        if (keys[i].low == key->low && keys[i].high == key->high && keys[i].tag == key->tag)
            return true;
    return false;
}

static void insert_move(fc_finite_move *moves, int count, const fc_finite_move *move) {
    for (; count > 0 && moves[count - 1].rating < move->rating; count--)
        moves[count] = moves[count - 1];
    moves[count] = *move;
}

static int list_moves(fc_finite_engine *engine, fc_worker *worker, const fc_finite_query *query,
                      fc_finite_move moves[FC_MAX_WIDTH]) {
    searcher s = searcher_for(engine, worker);
    node parent = node_of(&s, query);
    fc_wide_key keys[FC_MAX_WIDTH];
    situation now = situation_of(&s, &parent);
    int count = 0, key_count = 0;
    for (fc_word rest = safe_moves(&s, &parent); rest; rest = fc_without_lowest(rest)) {
        branch b = {.move = fc_lowest_cell(rest)};
        b.node = after_move(&s, &parent, b.move, 1);
        fc_finite_move move = {.column = s.grid.column_of[fc_word_lowest(rest)],
                               .verdict = judge(&s, &b)};
        move.sequel = (fc_finite_query){b.node.mover, b.node.waiter, b.node.target};
        move.sign = b.node.sign;
        move.rating = move.verdict * INT32_MAX;
        if (move.verdict == FC_OPEN) {
            if (is_among(&b.key, keys, key_count))
                continue;
            keys[key_count++] = b.key;
            describe(&s, &b, &move.features);
            move.rating = guess(&s, &parent, &b) + merit_of(&s, &parent, &now, &b);
            move.verdict = move.sign * recall(&s, &b);
        }
        insert_move(moves, count++, &move);
    }
    return count;
}

#define FC_FINITE_ENTRY_POINTS                                                                     \
    { measure, look_up, decide, list_moves, remember, key_of }
