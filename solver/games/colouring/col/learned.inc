// Col's learned order. It rearranges the first few moves of the order in order.inc.
#pragma once

#include "games/colouring/col/features.inc"
#include "games/colouring/col/node.inc"
#include "games/colouring/col/order.inc"

// With fewer shared vertices, the features cost more than the search that they would save.
enum { LEAST_SHARED = 14, LEARNED_MOVES = 6, NO_WINNER = -1 };

// Adds the scores of the components that never become jobs to `sum`, and returns the others.
FC_INLINE position without_small_components(fc_prepared_search *search, position p, score *sum) {
    set large = NO_VERTICES;
    for (set rest = add_lone_vertices(search, p, sum); set_any(rest);) {
        set part = some_component(search, p, rest);
        rest &= ~part;
        if (set_count(part) > search->settings.small ||
            !add_component(search, restricted(p, part), sum))
            large |= part;
    }
    return restricted(p, large);
}

// A star passes the turn, as in sum_wins.
FC_INLINE bool is_known_to_lose(bounds known, score rest) {
    return rest.star ? bounds_verdict(bounds_swap_if(true, known), -rest.number) == FC_YES
                     : bounds_verdict(known, rest.number) == FC_NO;
}

// Describes the first moves, unless it finds the index of one that wins. The features owe nothing
// to the table, so an expansion into jobs orders moves as the recursion does.
static int describe_moves(fc_prepared_search *search, position p, fc_dyadic q,
                          const fc_move_list *moves, fc_lesson *lesson) {
    sequel sequels[LEARNED_MOVES];
    node nodes[LEARNED_MOVES];
    lesson->count = moves->count < LEARNED_MOVES ? moves->count : LEARNED_MOVES;
    for (int i = 0; i < lesson->count; i++) {
        sequel *after = &sequels[i];
        position whole = simplified(search, after_move(search, p, fc_move_list_vertex(moves, i)));
        after->rest = (score){-q};
        after->p = without_small_components(search, whole, &after->rest);
        if (set_any(vertices_of(after->p))) {
            identify(search, after->p, &nodes[i]);
            memo_prefetch(search, &nodes[i].key);
        }
    }
    for (int i = 0; i < lesson->count; i++) {
        bounds known = set_any(vertices_of(sequels[i].p))
                           ? known_of(search, &nodes[i].key)
                           : (bounds){at_least((score){0}), at_least((score){0})};
        if (is_known_to_lose(known, sequels[i].rest))
            return i;
    }
    outset from = outset_of(search, p, q);
    for (int i = 0; i < lesson->count; i++) {
        sequel *after = &sequels[i];
        set theirs = after->p.sets[MOVER], own = after->p.sets[OTHER];
        after->cut = (bounds){cut_bound(search, theirs, own, NO_BOUND),
                              cut_bound(search, own, theirs, NO_BOUND)};
        if (search->settings.rules & FC_COL_BOUNDS && is_known_to_lose(after->cut, after->rest))
            return i;
        describe_move(search, &from, fc_move_list_vertex(moves, i), fc_move_list_cost(moves, i),
                      after, &lesson->features[i]);
    }
    return NO_WINNER;
}

typedef struct {
    const fc_prepared_search *search;
    position p;
    fc_dyadic q;
    const fc_move_list *moves;
} study;

static fc_verdict try_move(void *state, int index, fc_search *alone) {
    const study *s = state;
    fc_prepared_search trial = fc_trial_search(s->search, alone);
    position after = after_move(&trial, s->p, fc_move_list_vertex(s->moves, index));
    return fc_verdict_not(sum_wins(&trial, after, (score){-s->q}));
}

// Not inlined, so that the features leave the stack before the recursion goes on.
__attribute__((noinline)) static bool apply_learned_order(fc_prepared_search *search, position p,
                                                          fc_dyadic q, fc_move_list *moves) {
    const fc_learned_order *order = search->settings.order;
    fc_lesson lesson = {0};
    int winner = describe_moves(search, p, q, moves, &lesson);
    if (winner != NO_WINNER) {
        moves->entries[0] = moves->entries[winner];
        return true;
    }
    int level = set_count(p.sets[MOVER] & p.sets[OTHER]) / 4;
    if (fc_wants_lesson(order, level))
        fc_give_lesson(order, search->worker, level, &lesson, try_move,
                       &(study){search, p, q, moves});
    fc_move_list_rerank(moves, order, &lesson);
    return false;
}

// Lists the moves, best first. True if the first is known to win, and the list may then lack
// others.
FC_INLINE bool order_moves(fc_prepared_search *search, position p, set candidates, fc_dyadic q,
                           fc_move_list *moves) {
    list_moves(search, p, candidates, moves);
    return search->settings.order->is_on && moves->count > 1 &&
           set_count(p.sets[MOVER] & p.sets[OTHER]) >= LEAST_SHARED &&
           apply_learned_order(search, p, q, moves);
}
