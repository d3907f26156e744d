// A Col position with its entry in the table.
#pragma once

#include "games/colouring/col/tints.inc"

// A connected position of two or more vertices, with what is known about it.
typedef struct {
    position p;
    int size;
    memo_key key;
    bounds known;
} node;

static fc_verdict sum_wins(fc_prepared_search *search, position p, score rest);
static fc_verdict node_wins(fc_prepared_search *search, node *n, fc_dyadic q);
static bool add_component(fc_prepared_search *search, position p, score *sum);

FC_INLINE void identify(fc_prepared_search *search, position p, node *n) {
    n->p = p;
    n->size = set_count(vertices_of(p));
    // Few positions have an image that play can reach, once two thirds of the graph are gone.
    n->key = key_of(search, p, n->size, 3 * n->size >= search->prepared->order);
}

FC_INLINE bounds known_of(fc_prepared_search *search, const memo_key *key) {
    return bounds_swap_if(key->swapped, bounds_unpack(memo_get(search, key)));
}

FC_INLINE void recall(fc_prepared_search *search, position p, node *n) {
    identify(search, p, n);
    n->known = known_of(search, &n->key);
}

FC_INLINE uint64_t facts_of(const node *n) {
    return bounds_pack(bounds_swap_if(n->key.swapped, n->known));
}

FC_INLINE void remember(fc_prepared_search *search, const node *n) {
    memo_put(search, &n->key, facts_of(n));
}

FC_INLINE void pass_turn(node *n) {
    n->p = swap_players(n->p);
    n->key.swapped = !n->key.swapped;
    n->known = bounds_swap_if(true, n->known);
}
