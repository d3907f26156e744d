// The Col search, compiled once per width of set. Its one query is whether the mover wins G + q,
// for a connected position G and a number q. A value is found by asking that for a few numbers.
#pragma once

#include "games/colouring/col/learned.inc"
#include "games/colouring/col/tabulate.inc"
#include "games/colouring/prepared/shared_keys.inc"

// Whether the other player wins G + q by moving first. As ever, q counts for the mover.
static fc_verdict other_wins(fc_prepared_search *search, node *n, fc_dyadic q) {
    pass_turn(n);
    fc_verdict verdict = node_wins(search, n, -q);
    pass_turn(n);
    return verdict;
}

// An outside order's goal is q in units of 2^-20.
static fc_query as_shown_outside(position p, fc_dyadic q) {
    return query_of(p, q / (FC_DYADIC_ONE >> 20));
}

static fc_verdict some_move_wins(fc_prepared_search *search, position p, set candidates,
                                 fc_dyadic q) {
    uint64_t start = fc_worker_nodes(search->worker);
    fc_move_list moves;
    if (order_moves(search, p, candidates, q, &moves))
        return FC_YES;
    if (fc_has_outside_order(search->worker))
        fc_move_list_reorder(search, as_shown_outside(p, q), &moves);
    fc_verdict any = FC_NO;
    for (int i = 0; i < moves.count; i++) {
        int vertex = fc_move_list_vertex(&moves, i);
        fc_verdict reply = sum_wins(search, after_move(search, p, vertex), (score){-q});
        if (reply == FC_NO && fc_has_outside_order(search->worker))
            fc_move_report_cutoff(search, as_shown_outside(p, q), vertex, start);
        if (!fc_keep_trying(search->caller, &any, i, fc_verdict_not(reply)))
            break;
    }
    return any;
}

static set private_moves(const fc_prepared_search *search, position p) {
    set own = p.sets[MOVER], candidates = own & ~p.sets[OTHER];
    // A player alone wants a largest independent set, and each meets every neighbourhood.
    if (search->settings.rules & FC_COL_DOMINANCE && !set_any(p.sets[OTHER]))
        candidates &= neighbourhood(search, loosest_vertex(search, own, own));
    return candidates;
}

static fc_verdict some_private_move_wins(fc_prepared_search *search, position p, fc_dyadic q) {
    return some_move_wins(search, p, private_moves(search, p), q);
}

// A private move costs its player at least 1: they could as well give up the vertex's neighbours
// and keep it as a spare move. So once the shared moves have failed, the mover wins just if
// G + q - 1 >= 0. A shared move of the other player usually refutes that. If none does, only one of
// the two has a move in the integer, and the private moves of the one who has not decide.
static fc_verdict wins_by_waiting(fc_prepared_search *search, const node *n, fc_dyadic q) {
    position turned = swap_players(n->p);
    fc_dyadic their_q = FC_DYADIC_ONE - q;
    if (bound_implies(n->known.other, winning_bound(their_q)))
        return FC_NO;
    fc_verdict refuted =
        some_move_wins(search, turned, turned.sets[MOVER] & turned.sets[OTHER], their_q);
    if (refuted != FC_NO)
        return fc_verdict_not(refuted);
    return q <= 0 ? some_private_move_wins(search, n->p, q)
                  : fc_verdict_not(some_private_move_wins(search, turned, their_q));
}

static fc_verdict try_moves(fc_prepared_search *search, node *n, fc_dyadic q) {
    bool shared_first = search->settings.rules & FC_COL_SHARED_FIRST;
    set own = n->p.sets[MOVER];
    fc_verdict verdict =
        some_move_wins(search, n->p, shared_first ? own & n->p.sets[OTHER] : own, q);
    if (verdict != FC_NO)
        return verdict;
    if (fc_dyadic_is_integer(q) && shared_first)
        return wins_by_waiting(search, n, q);
    if (fc_dyadic_is_integer(q) && q <= 0)
        return FC_NO;
    // The move in q. In a fraction it costs less than any private move.
    return fc_verdict_not(other_wins(search, n, q - fc_dyadic_grain(q)));
}

// Adds the cut bounds, one at a time, until the query is answered.
FC_INLINE fc_verdict verdict_by_bounds(const fc_prepared_search *search, node *n, fc_dyadic q) {
    fc_verdict verdict = bounds_verdict(n->known, q);
    if (!(search->settings.rules & FC_COL_BOUNDS))
        return verdict;
    set own = n->p.sets[MOVER], theirs = n->p.sets[OTHER];
    if (verdict == FC_OPEN && n->known.other == NO_BOUND) {
        n->known.other = cut_bound(search, theirs, own, q);
        verdict = bounds_verdict(n->known, q);
    }
    if (verdict == FC_OPEN && n->known.mover == NO_BOUND) {
        n->known.mover = cut_bound(search, own, theirs, -q);
        verdict = bounds_verdict(n->known, q);
    }
    return verdict;
}

FC_INLINE fc_verdict record(fc_prepared_search *search, node *n, fc_dyadic q, fc_verdict verdict) {
    if (verdict != FC_OPEN) {
        n->known = bounds_with_verdict(n->known, q, verdict == FC_YES);
        remember(search, n);
    }
    return verdict;
}

static fc_verdict search_node(fc_prepared_search *search, node *n, fc_dyadic q) {
    attempt a;
    begin_attempt(search, &a, n->p, &n->key, q);
    fc_verdict verdict = fc_worker_tick(search->worker) ? try_moves(search, n, q) : FC_OPEN;
    verdict = record(search, n, q, end_attempt(search, &a, verdict));
    pass_on_attempt(search, &a, n->p, &n->key, q, verdict, facts_of(n));
    return verdict;
}

static fc_verdict node_wins(fc_prepared_search *search, node *n, fc_dyadic q) {
    fc_verdict verdict = verdict_by_bounds(search, n, q);
    if (verdict != FC_OPEN)
        return verdict;
    if (fc_search_delegates(search, n->size))
        return record(search, n, q, delegate(search, n->p, q));
    return search_node(search, n, q);
}

// Walks down the tree of numbers from 0. G - x is 0 if neither player wins by starting, * if both
// do, and otherwise favours the one who does.
static bool bisect(fc_prepared_search *search, node *n, score *exact) {
    fc_dyadic x = 0, step = FC_DYADIC_ONE;
    for (int direction = 0;;) {
        fc_verdict first = node_wins(search, n, -x), second = first;
        if (first != FC_OPEN && (x != 0 || !set_equal(n->p.sets[MOVER], n->p.sets[OTHER])))
            second = other_wins(search, n, -x);
        if (first == FC_OPEN || second == FC_OPEN)
            return false;
        *exact = (score){x, first == FC_YES};
        if (first == second)
            return true;
        int towards = first == FC_YES ? 1 : -1;
        if (step < FC_DYADIC_ONE || towards == -direction)
            step /= 2;
        direction = towards;
        x += direction * step;
        if (!fc_dyadic_is_valid(x)) {
            if (!search->trial)
                fc_worker_out_of_memory(search->worker);
            return false;
        }
    }
}

// Adds the score of a component of two or more vertices to `sum`. False if that is open.
static bool add_component(fc_prepared_search *search, position p, score *sum) {
    score exact;
    node n;
    recall(search, p, &n);
    if (!bounds_meet(n.known, &exact)) {
        if (!bisect(search, &n, &exact))
            return false;
        n.known = (bounds){at_least(exact), at_least((score){-exact.number, exact.star})};
        remember(search, &n);
    }
    *sum = score_add(*sum, exact);
    return true;
}

// Adds the scores of all components to `sum`, but for the largest, which it leaves in `p`. That is
// empty if no component has two vertices.
FC_INLINE bool add_all_but_largest(fc_prepared_search *search, position *p, score *sum) {
    position whole = simplified(search, *p);
    set largest = NO_VERTICES;
    int largest_size = 1;
    for (set rest = add_lone_vertices(search, whole, sum); set_any(rest);) {
        set part = some_component(search, whole, rest);
        rest &= ~part;
        if (set_count(part) > largest_size) {
            set smaller = largest;
            largest = part;
            largest_size = set_count(part);
            part = smaller;
        }
        if (set_any(part) && !add_component(search, restricted(whole, part), sum))
            return false;
    }
    *p = restricted(whole, largest);
    return true;
}

// Whether the mover wins any position plus a score.
static fc_verdict sum_wins(fc_prepared_search *search, position p, score rest) {
    if (!add_all_but_largest(search, &p, &rest))
        return FC_OPEN;
    if (!set_any(vertices_of(p)))
        return rest.number > 0 || (rest.number == 0 && rest.star) ? FC_YES : FC_NO;
    node n;
    recall(search, p, &n);
    // A star is a pass: for a number or a number plus star, winning G + * first is winning G
    // second.
    return rest.star ? fc_verdict_not(other_wins(search, &n, rest.number))
                     : node_wins(search, &n, rest.number);
}

static fc_verdict answer_query(fc_prepared_search *search, const fc_query *query) {
    node n;
    recall(search, position_of(query->sets), &n);
    fc_verdict verdict = verdict_by_bounds(search, &n, query->number);
    return verdict != FC_OPEN ? verdict : search_node(search, &n, query->number);
}

static void learn_query(fc_prepared_search *search, const fc_query *query, fc_verdict verdict) {
    node n;
    recall(search, position_of(query->sets), &n);
    record(search, &n, query->number, verdict);
}

static void put_key(fc_prepared_search *search, const fc_query *query, fc_buffer *bytes) {
    node n;
    identify(search, position_of(query->sets), &n);
    put_shared_key(search, n.p, &n.key, query->number, bytes);
}

static fc_verdict position_wins(fc_prepared_search *search, const fc_vertex_set sets[2]) {
    position p = position_of(sets);
    return is_tabulated(search) ? wins_by_table(search, p) : sum_wins(search, p, (score){0});
}

static bool position_value(fc_prepared_search *search, const fc_vertex_set sets[2],
                           fc_value *value) {
    position p = position_of(sets);
    // A position that is its own negative is 0 or *.
    if (is_tabulated(search) && set_equal(p.sets[MOVER], p.sets[OTHER])) {
        fc_verdict wins = wins_by_table(search, p);
        *value = fc_value_nimber(wins == FC_YES);
        return wins != FC_OPEN;
    }
    score sum = {0};
    if (!add_all_but_largest(search, &p, &sum) ||
        (set_any(vertices_of(p)) && !add_component(search, p, &sum)))
        return false;
    *value = fc_value_numberish(sum.number, sum.star);
    return true;
}
