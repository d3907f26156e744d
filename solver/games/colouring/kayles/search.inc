// The Node Kayles search, compiled once per width of set. Its one query is whether a connected
// position has nimber k, that is, whether it is lost beside a Nim heap of k. One option with that
// nimber refutes it, so most options are never valued (Lemoine and Viennot's method).
#pragma once

#include "games/colouring/kayles/endgame.inc"
#include "games/colouring/kayles/learned.inc"
#include "games/colouring/prepared/shared_keys.inc"

static fc_verdict node_is(fc_prepared_search *search, node *n, int k);

FC_INLINE int room_for_options(const fc_prepared_search *search, const node *n) {
    return search->prepared->dense ? 1 : n->size;
}

static int node_nimber(fc_prepared_search *search, node *n) {
    if (known_nimber(n->known) != UNKNOWN_NIMBER)
        return known_nimber(n->known);
    option room[room_for_options(search, n)];
    n->survey = &(survey){n->vertices, .options = room};
    for (int k = 0; known_nimber(n->known) == UNKNOWN_NIMBER; k++)
        if (node_is(search, n, k) == FC_OPEN)
            break;
    n->survey = NULL;
    return known_nimber(n->known);
}

static int component_nimber(fc_prepared_search *search, set s) {
    node n;
    recall(search, s, set_count(s), &n);
    return node_nimber(search, &n);
}

// Adds the nimbers of all components to `sum`, but for the largest, which it leaves in `s`.
FC_INLINE bool add_all_but_largest(fc_prepared_search *search, set *s, int *sum) {
    set largest = NO_VERTICES;
    for (set rest = *s; set_any(rest);) {
        set part = component_of(search, rest);
        rest &= ~part;
        if (set_count(part) > set_count(largest)) {
            set smaller = largest;
            largest = part;
            part = smaller;
        }
        int nimber = set_any(part) ? component_nimber(search, part) : 0;
        if (nimber == UNKNOWN_NIMBER)
            return false;
        *sum ^= nimber;
    }
    *s = largest;
    return true;
}

// A larger nimber asks many questions about each position, and then the table is worth its cost.
FC_INLINE bool is_endgame(const fc_prepared_search *search, set s, int k) {
    return search->prepared->dense && search->settings.rules & FC_KAYLES_ENDGAME && k < 2 &&
           set_count(s) <= ENDGAME_VERTICES;
}

// Whether any position has nimber k.
static fc_verdict sum_is(fc_prepared_search *search, set s, int k) {
    fc_verdict verdict = is_endgame(search, s, k) ? endgame_verdict(search, s, k) : FC_OPEN;
    if (verdict != FC_OPEN)
        return verdict;
    if (!add_all_but_largest(search, &s, &k))
        return FC_OPEN;
    node n;
    recall(search, s, set_count(s), &n);
    return node_is(search, &n, k);
}

static fc_verdict has_smaller_nimber(fc_prepared_search *search, node *n, int k) {
    for (int smaller = 0; smaller < k; smaller++) {
        fc_verdict verdict = node_is(search, n, smaller);
        if (verdict != FC_NO)
            return verdict;
    }
    return FC_NO;
}

static fc_query as_shown_outside(const node *n, int k) {
    return (fc_query){{set_widen(n->vertices), set_widen(n->vertices)}, k};
}

FC_INLINE fc_verdict option_is(fc_prepared_search *search, const node *n, int vertex, int k,
                               uint64_t start) {
    fc_verdict verdict = sum_is(search, n->vertices & ~neighbourhood(search, vertex), k);
    if (verdict == FC_YES && fc_has_outside_order(search->worker))
        fc_move_report_cutoff(search, as_shown_outside(n, k), vertex, start);
    return verdict;
}

enum { HEAP_REBATE = 6 * VERTEX_COST };

// Whether some move, on the graph or in the heap of k, wins. The heap comes last on dense graphs,
// late on rings, and on others as soon as no move is left that breaks off a good piece.
static fc_verdict some_move_wins(fc_prepared_search *search, node *n, int k, uint64_t start) {
    fc_move_list moves;
    if (list_moves(search, n, k, &moves))
        return FC_YES;
    int heap = moves.count;
    if (search->settings.rules & FC_KAYLES_ORDER && !search->prepared->dense)
        heap = fc_move_list_cheaper(&moves, n->size * VERTEX_COST -
                                                (search->prepared->cyclic ? 0 : HEAP_REBATE));
    if (search->settings.order->is_on && n->size >= LEAST_RATED_VERTICES && heap > 1)
        apply_learned_order(search, n, k, &moves, heap);
    if (fc_has_outside_order(search->worker))
        fc_move_list_reorder(search, as_shown_outside(n, k), &moves);
    fc_verdict any = FC_NO;
    for (int i = 0; i <= moves.count; i++) {
        fc_verdict move =
            i == heap ? has_smaller_nimber(search, n, k)
                      : option_is(search, n, fc_move_list_vertex(&moves, i - (i > heap)), k, start);
        if (!fc_keep_trying(search->caller, &any, i, move))
            break;
    }
    return any;
}

static fc_verdict search_node(fc_prepared_search *search, node *n, int k) {
    survey *shared = n->survey;
    option room[shared ? 1 : room_for_options(search, n)];
    survey own = {n->vertices, .options = room};
    n->survey = shared ? shared : &own;
    attempt a;
    begin_attempt(search, &a, (position){{n->vertices}}, &n->key, k);
    fc_verdict wins =
        fc_worker_tick(search->worker) ? some_move_wins(search, n, k, a.start) : FC_OPEN;
    fc_verdict verdict = end_attempt(search, &a, fc_verdict_not(wins));
    if (a.is_on_line) // an owner may have known more than was asked
        n->known = merge_facts(n->known, a.open.overtaken_by);
    record(search, n, k, verdict);
    pass_on_attempt(search, &a, (position){{n->vertices}}, &n->key, k, verdict, n->known);
    n->survey = shared;
    return verdict;
}

static fc_verdict node_is(fc_prepared_search *search, node *n, int k) {
    // No nimber exceeds the length of the longest game, and so the number of vertices.
    fc_verdict verdict = k > n->size ? FC_NO : known_verdict(n->known, k);
    if (verdict != FC_OPEN)
        return verdict;
    if (fc_search_delegates(search, n->size))
        return record(search, n, k, delegate(search, (position){{n->vertices}}, k));
    return search_node(search, n, k);
}

static void recall_query(fc_prepared_search *search, const fc_query *query, node *n) {
    set s = set_load(query->sets[0].words);
    recall(search, s, set_count(s), n);
}

static fc_verdict answer_query(fc_prepared_search *search, const fc_query *query) {
    node n;
    recall_query(search, query, &n);
    fc_verdict verdict = known_verdict(n.known, (int)query->number);
    return verdict != FC_OPEN ? verdict : search_node(search, &n, (int)query->number);
}

static void learn_query(fc_prepared_search *search, const fc_query *query, fc_verdict verdict) {
    node n;
    recall_query(search, query, &n);
    if (known_verdict(n.known, (int)query->number) == FC_OPEN)
        record(search, &n, (int)query->number, verdict);
}

static void put_key(fc_prepared_search *search, const fc_query *query, fc_buffer *bytes) {
    set s = set_load(query->sets[0].words);
    node n;
    identify(search, s, set_count(s), &n);
    put_shared_key(search, (position){{s}}, &n.key, query->number, bytes);
}

static fc_verdict position_wins(fc_prepared_search *search, const fc_vertex_set sets[2]) {
    return fc_verdict_not(sum_is(search, set_load(sets[0].words), 0));
}

static bool position_value(fc_prepared_search *search, const fc_vertex_set sets[2],
                           fc_value *value) {
    set s = set_load(sets[0].words);
    int sum = 0;
    if (!add_all_but_largest(search, &s, &sum))
        return false;
    int last = component_nimber(search, s);
    *value = fc_value_nimber((unsigned)(sum ^ last));
    return last != UNKNOWN_NIMBER;
}
