// Alpha-beta with a null window: a query holds if some move leads to one that fails.
#pragma once

#include "games/connect/finite/bounds.inc"
#include "games/connect/finite/follow_up.inc"
#include "games/connect/finite/order.inc"
#include "search/move_order.h"
#include "search/wide_entries.h"

// With so few plies left, a key and a rating cost more than the search that they would save.
enum { SHALLOW_PLIES = 4 };

// Plays forced moves until the rules give a verdict, for the player who led here, or there is a
// choice.
FC_INLINE fc_verdict settle(const searcher *s, node *n) {
    for (;;) {
        // The mover has no four to make now, and after a safe move neither has the waiter.
        n->moves = safe_moves(s, n);
        if (n->plies_left < 3)
            return n->target <= 0 && (n->moves || n->plies_left < 2) ? n->sign : -n->sign;
        if (!n->moves)
            return -n->sign;
        if (fc_without_lowest(n->moves))
            return s->use.follow_up && follow_up_refutes(s, n) ? -n->sign : FC_OPEN;
        *n = after_move(s, n, n->moves, n->sign);
    }
}

FC_INLINE fc_verdict try_move(const searcher *s, const node *parent, fc_word move, node *child) {
    node next = after_move(s, parent, move, 1);
    fc_verdict verdict = settle(s, &next);
    *child = next;
    return verdict;
}

// An attacker who has only vertical lines makes one threat at a time, and each is blocked at once.
FC_INLINE fc_verdict judge_lines(const searcher *s, const branch *b) {
    const node *n = &b->node;
    bool mover_attacks = n->target > 0;
    fc_word chances = fc_grid_sideways(&s->grid, b->lines[!mover_attacks]) |
                      (mover_attacks ? n->mover_threats : n->waiter_threats);
    return chances || !s->use.vertical_pairs ? FC_OPEN : mover_attacks ? -n->sign : n->sign;
}

// Tries first the cells where either player would make a threat.
static fc_verdict search_shallow(const searcher *s, const node *n) {
    if (!fc_worker_tick(s->worker))
        return FC_OPEN;
    const fc_grid *grid = &s->grid;
    fc_by_direction mine = fc_grid_lines_within(grid, grid->cells ^ n->waiter);
    fc_by_direction theirs = fc_grid_lines_within(grid, grid->cells ^ n->mover);
    fc_word urgent = fc_grid_cells_of(grid, fc_either(fc_grid_with_two(grid, mine, n->mover),
                                                      fc_grid_with_two(grid, theirs, n->waiter)));
    for (fc_word untried = n->moves; untried;) {
        fc_word move = fc_lowest_cell(untried & urgent ? untried & urgent : untried);
        untried ^= move;
        node child;
        fc_verdict verdict = try_move(s, n, move, &child);
        if (verdict == FC_OPEN)
            verdict = child.sign * search_shallow(s, &child);
        if (verdict != FC_NO)
            return verdict;
    }
    return FC_NO;
}

// Each step below goes through the branches, at a greater cost than the one before. It keeps in
// `open` those that are still unsettled, or stops with true at one that succeeds.

FC_INLINE bool sift_by_rules(const searcher *s, const node *n, branch *room, branch **open,
                             int *count) {
    for (fc_word moves = n->moves; moves; moves = fc_without_lowest(moves)) {
        branch *b = open[*count] = &room[*count];
        b->move = fc_lowest_cell(moves);
        fc_verdict verdict = try_move(s, n, b->move, &b->node);
        if (verdict == FC_YES)
            return true;
        *count += verdict == FC_OPEN;
    }
    return false;
}

// Also starts to fetch their entries, so that all wait for memory at once.
FC_INLINE bool sift_by_lines(const searcher *s, branch **open, int *count) {
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        branch *b = open[kept] = open[i];
        fc_verdict verdict = FC_OPEN;
        if (s->use.shallow && b->node.plies_left <= SHALLOW_PLIES)
            verdict = b->node.sign * search_shallow(s, &b->node);
        if (verdict == FC_OPEN) {
            reduce(s, b);
            prefetch(s, b);
            verdict = judge_lines(s, b);
        }
        if (verdict == FC_YES)
            return true;
        kept += verdict == FC_OPEN;
    }
    *count = kept;
    return false;
}

FC_INLINE bool sift_by_table(const searcher *s, branch **open, int *count) {
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        branch *b = open[kept] = open[i];
        fc_verdict verdict = b->node.sign * recall(s, b);
        if (verdict == FC_YES)
            return true;
        kept += verdict == FC_OPEN;
    }
    *count = kept;
    return false;
}

static void show(const void *state, const void *shown, const void *moves, int count,
                 fc_view *view) {
    const fc_grid *grid = &((const searcher *)state)->grid;
    const node *n = shown;
    const branch *const *branches = moves;
    fc_word discs = n->mover | n->waiter;
    int stride = grid->height + 1;
    fc_view_board(view, grid->width, grid->height, FC_GRID_WRAPS, fc_word_count(discs), n->target);
    for (; discs; discs = fc_without_lowest(discs)) {
        int bit = fc_word_lowest(discs);
        fc_view_disc(view, bit / stride, bit % stride, n->mover >> bit & 1);
    }
    for (int i = 0; i < count; i++) {
        int bit = fc_word_lowest(branches[i]->move);
        view->moves[i] = fc_view_drop(view, bit / stride, bit % stride);
    }
}

static fc_verdict search(const searcher *s, const branch *here);

FC_INLINE fc_verdict search_branches(const searcher *s, const node *n, branch **order, int count) {
    uint64_t nodes_before = fc_worker_nodes(s->worker) - 1;
    fc_order_outside(s->worker, show, s, n, order, sizeof(branch *), count);
    for (int i = 0; i < count; i++) {
        // An elder's subtree, or another thread, may have settled it meanwhile.
        fc_verdict verdict = i > 0 || !s->use.look_ahead ? recall(s, order[i]) : FC_OPEN;
        verdict = order[i]->node.sign * (verdict ? verdict : search(s, order[i]));
        if (verdict == FC_YES) {
            s->worker->counters.cutoffs++;
            s->worker->counters.first_move_cutoffs += i == 0;
            if (s->use.history && count > 1)
                note_success(s, order, count, i);
            fc_report_cutoff(s->worker, show, s, n, &order[i], nodes_before);
        }
        if (verdict != FC_NO)
            return verdict;
    }
    return FC_NO;
}

FC_INLINE fc_verdict search_moves(const searcher *s, const node *n) {
    branch room[fc_word_count(n->moves)], *open[FC_WORD_BITS / 2];
    int count = 0;
    if (sift_by_rules(s, n, room, open, &count) || sift_by_lines(s, open, &count))
        return FC_YES;
    if (count > 1)
        sort_branches(s, n, open, count); // while their entries arrive
    if (s->use.look_ahead && sift_by_table(s, open, &count))
        return FC_YES;
    return search_branches(s, n, open, count);
}

// The verdict for the branch's own mover, which is unsettled only if the worker halts.
static fc_verdict search(const searcher *s, const branch *here) {
    const node *n = &here->node;
    uint64_t nodes_before = fc_worker_nodes(s->worker);
    fc_wide_query_key key;
    fc_open_query open;
    bool is_on_line = fc_keeps_line(s->search) && !recent_entry(s, here);
    if (is_on_line) {
        key = fc_wide_query_key_of(&here->key, n->target);
        fc_open(s->search, &open, (fc_bytes){&key, sizeof key}, NULL);
    }
    fc_verdict verdict = fc_worker_tick(s->worker) ? search_moves(s, n) : FC_OPEN;
    if (is_on_line)
        verdict = fc_close(s->search, verdict);
    if (verdict == FC_OPEN)
        return verdict;
    uint64_t nodes = fc_worker_nodes(s->worker) - nodes_before;
    unsigned bounds = record(s, here, verdict, nodes);
    if (is_on_line)
        fc_enter(s->search, &open, bounds);
    if (verdict == FC_YES && fc_wants_lesson(s->engine->order, fc_level_of(n->plies_left)))
        fc_finite_teach(s->engine, s->worker, &(fc_finite_query){n->mover, n->waiter, n->target});
    if (fc_wants_result(s->search, nodes))
        fc_solved(s->search, &(fc_finite_query){n->mover, n->waiter, n->target}, verdict, NULL,
                  nodes);
    return verdict;
}
