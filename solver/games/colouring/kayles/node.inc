// A Node Kayles position with its entry in the table.
#pragma once

#include "games/colouring/kayles/facts.h"
#include "games/colouring/kayles/parts.inc"

enum { TINY = 8 };

typedef struct {
    set vertices;
    int size;
    memo_key key;
    facts known;
    struct survey *survey; // of its options, while it is searched
} node;

FC_INLINE int open_nimbers_below(facts known, int k) {
    return k < EXCLUSION_BITS ? k - fc_count_64(known & (((facts)1 << k) - 1)) : k;
}

// The second player answers each move with its image, which the move has neither taken nor barred.
FC_INLINE bool is_mirrored(const fc_prepared_graph *prepared, set s) {
    for (int i = 0; i < prepared->symmetry_count; i++) {
        const fc_symmetry *symmetry = &prepared->symmetries[i];
        if (symmetry->is_involution && !set_any(s & set_load(symmetry->unpaired.words)) &&
            set_equal(image_of(symmetry, s, prepared->order), s))
            return true;
    }
    return false;
}

// On a dense graph, only the first few moves lead to images of each other. Elsewhere only tiny
// positions are cheaper to solve again.
FC_INLINE bool is_worth_reflecting(const fc_prepared_graph *prepared, int size) {
    return prepared->dense ? 4 * size >= prepared->order : size > TINY;
}

// Sets all but what is known.
FC_INLINE void identify(fc_prepared_search *search, set s, int size, node *n) {
    n->vertices = s;
    n->size = size;
    n->survey = NULL;
    n->key = key_of(search, (position){{s}}, size, is_worth_reflecting(search->prepared, size));
}

// Needs `s` connected, or else of more than two vertices.
FC_INLINE void recall(fc_prepared_search *search, set s, int size, node *n) {
    if (size <= 2) {
        *n = (node){s, size, .known = with_verdict(0, size > 0, true)}; // any move takes all
        return;
    }
    identify(search, s, size, n);
    n->known = memo_get(search, &n->key);
    const fc_prepared_graph *prepared = search->prepared;
    if (!n->known && search->settings.rules & FC_KAYLES_MIRROR && prepared->dense &&
        size % 2 == 0 && is_worth_reflecting(prepared, size) && is_mirrored(prepared, s))
        n->known = with_verdict(0, 0, true);
}

FC_INLINE fc_verdict record(fc_prepared_search *search, node *n, int k, fc_verdict verdict) {
    if (verdict != FC_OPEN) {
        n->known = with_verdict(n->known, k, verdict == FC_YES);
        memo_put(search, &n->key, n->known);
    }
    return verdict;
}
