// The Node Kayles search, compiled once per width of set. Its one query is whether a connected
// position has nimber k, that is, whether it is lost beside a Nim heap of k. One option with that
// nimber refutes it, so most options are never valued (Lemoine and Viennot's method).
#pragma once

#include "colouring/kayles/endgame.h"
#include "colouring/kayles/facts.h"
#include "colouring/layout/moves.h"

#include <stdlib.h>
static int T(int i,int d){static int v[20],ok[20];if(!ok[i]){char b[8]={'T',(char)('0'+i),0};char*e=getenv(b);v[i]=e?atoi(e):d;ok[i]=1;}return v[i];}

static fc_verdict node_is(fc_search *search, node *n, int k);

// UNKNOWN_NIMBER if it is open.
FC_INLINE int node_nimber(fc_search *search, node *n) {
    for (int k = 0; known_nimber(n->known) == UNKNOWN_NIMBER; k++)
        if (node_is(search, n, k) == FC_OPEN)
            break;
    return known_nimber(n->known);
}

static int component_nimber(fc_search *search, set s) {
    node n;
    recall(search, s, set_count(s), &n);
    return node_nimber(search, &n);
}

// Adds the nimbers of all components to `sum`, but for the largest, which it leaves in `s`.
FC_INLINE bool add_all_but_largest(fc_search *search, set *s, int *sum) {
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

FC_INLINE bool is_endgame(const fc_search *search, int size) {
    return search->layout->dense && search->settings.rules & FC_KAYLES_ENDGAME &&
           size <= T(0,ENDGAME_VERTICES);
}

// Whether any position has nimber k.
static fc_verdict sum_is(fc_search *search, set s, int k) {
    if (is_endgame(search, set_count(s)))
        return endgame_verdict(search, s, k);
    if (!add_all_but_largest(search, &s, &k))
        return FC_OPEN;
    node n;
    recall(search, s, set_count(s), &n);
    return node_is(search, &n, k);
}

// What a glance at a child shows.
typedef struct {
    fc_verdict verdict; // whether it has the nimber sought
    int cost;           // a guess at the work of finding that out
} glance;

// Small components are valued on the spot, and the others only looked up.
FC_INLINE glance glance_at_parts(fc_search *search, const slopes *shortcuts, set s, int vertex,
                                 int k) {
    set removed = s & neighbourhood(search, vertex);
    int low = set_first(removed), high = set_last(removed), unknown = 0, cost = 0;
    node open = {.known = with_verdict(0, 0, true)};
    for (set rest = s & ~removed; set_any(rest);) {
        set part = component_by_slopes(search, shortcuts, rest, low, high);
        rest &= ~part;
        node n = {part, set_count(part)};
        if (search->settings.rules & FC_KAYLES_LOOKAHEAD) {
            recall(search, part, n.size, &n);
            if (n.size <= T(1,8) && n.size <= search->settings.small)
                node_nimber(search, &n);
        }
        if (known_nimber(n.known) != UNKNOWN_NIMBER) {
            k ^= known_nimber(n.known);
            continue;
        }
        open.known = n.known;
        open.size = n.size;
        unknown++;
        int its = n.size*8 - T(2,0)*__builtin_popcountll(n.known);
        cost = its > cost ? its : cost;
    }
    return (glance){unknown > 1 ? FC_OPEN : known_verdict(&open, k), cost};
}

// A child on a dense graph is taken to be connected. If it is not, the table has nothing on it.
FC_INLINE glance glance_at_whole(fc_search *search, set s, int vertex, int k) {
    set child = s & ~neighbourhood(search, vertex);
    glance seen = {FC_OPEN, set_count(child)};
    if (search->settings.rules & FC_KAYLES_LOOKAHEAD && seen.cost > T(3,ENDGAME_VERTICES)) {
        node n;
        recall(search, child, seen.cost, &n);
        seen.verdict = known_verdict(&n, k);
    }
    return seen;
}

// Lists the moves that may lead to nimber k. Returns true instead if one is known to.
__attribute__((noinline)) static bool list_moves(fc_search *search, set s, int k,
                                                 fc_move_list *moves) {
    unsigned rules = search->settings.rules;
    bool glances = rules & (FC_KAYLES_ORDER | FC_KAYLES_LOOKAHEAD);
    slopes shortcuts;
    if (glances && !search->layout->dense)
        find_slopes(search, s, &shortcuts);
    moves->count = 0;
    FOR_EACH (vertex, s) {
        glance seen = !glances                ? (glance){FC_OPEN}
                      : search->layout->dense ? glance_at_whole(search, s, vertex, k)
                                              : glance_at_parts(search, &shortcuts, s, vertex, k);
        if (seen.verdict == FC_YES)
            return true;
        if (seen.verdict == FC_NO || (rules & FC_KAYLES_TWINS && has_earlier_twin(search, s, vertex)))
            continue;
        fc_move_list_add(moves, vertex, rules & FC_KAYLES_ORDER ? seen.cost : 0);
    }
    return false;
}

static fc_verdict has_smaller_nimber(fc_search *search, node *n, int k) {
    for (int smaller = 0; smaller < k; smaller++) {
        fc_verdict verdict = node_is(search, n, smaller);
        if (verdict != FC_NO)
            return verdict;
    }
    return FC_NO;
}

// Whether some move, on the graph or in the heap of k, wins.
static fc_verdict some_move_wins(fc_search *search, node *n, int k) {
    fc_move_list moves;
    if (list_moves(search, n->vertices, k, &moves))
        return FC_YES;
    fc_verdict any = FC_NO;
    for (int i = 0; i < moves.count; i++) {
        if (i == T(4,999)) { fc_verdict v = has_smaller_nimber(search, n, k); if (v != FC_NO) return v; }
        set child = n->vertices & ~neighbourhood(search, fc_move_list_vertex(&moves, i));
        if (!fc_keep_trying(search, &any, i, sum_is(search, child, k)))
            break;
    }
    return any != FC_NO ? any : has_smaller_nimber(search, n, k);
}

static fc_verdict search_node(fc_search *search, node *n, int k) {
    uint64_t start = fc_worker_nodes(search->worker);
    if (!fc_worker_tick(search->worker))
        return FC_OPEN;
    fc_verdict verdict = record(search, n, k, fc_verdict_not(some_move_wins(search, n, k)));
    if (verdict != FC_OPEN)
        share_if_costly(search, (position){{n->vertices}}, k, verdict == FC_YES, start);
    return verdict;
}

static fc_verdict node_is(fc_search *search, node *n, int k) {
    fc_verdict verdict = known_verdict(n, k);
    if (verdict != FC_OPEN)
        return verdict;
    if (fc_search_delegates(search, n->size))
        return record(search, n, k, delegate(search, (position){{n->vertices}}, k));
    return search_node(search, n, k);
}

static void recall_query(fc_search *search, const fc_query *query, node *n) {
    set s = set_load(query->sets[0].words);
    recall(search, s, set_count(s), n);
}

static fc_verdict answer_query(fc_search *search, const fc_query *query) {
    node n;
    recall_query(search, query, &n);
    fc_verdict verdict = known_verdict(&n, (int)query->number);
    return verdict != FC_OPEN ? verdict : search_node(search, &n, (int)query->number);
}

static void learn_query(fc_search *search, const fc_query *query, bool yes) {
    node n;
    recall_query(search, query, &n);
    if (known_verdict(&n, (int)query->number) == FC_OPEN)
        record(search, &n, (int)query->number, yes ? FC_YES : FC_NO);
}

static fc_verdict position_wins(fc_search *search, const fc_vertex_set sets[2]) {
    return fc_verdict_not(sum_is(search, set_load(sets[0].words), 0));
}

static bool position_value(fc_search *search, const fc_vertex_set sets[2], fc_value *value) {
    set s = set_load(sets[0].words);
    int sum = 0;
    if (!add_all_but_largest(search, &s, &sum))
        return false;
    int last = component_nimber(search, s);
    *value = fc_value_nimber((unsigned)(sum ^ last));
    return last != UNKNOWN_NIMBER;
}

#define KAYLES_SEARCH_COPY {answer_query, learn_query, position_wins, position_value}
