// Questions about the neighbours of all vertices at once. In a lattice the ends of an edge differ
// by one of a few strides, so a few shifts answer them, with no branch that depends on the
// position.
#pragma once

#include "games/colouring/prepared/keys.inc"

// Entry i has the vertices with more than i neighbours in some set.
typedef struct {
    set above[4];
} degrees;

FC_INLINE void count_once_more(degrees *d, set vertices) {
#pragma GCC unroll 3
    for (int i = 3; i > 0; i--)
        d->above[i] |= d->above[i - 1] & vertices;
    d->above[0] |= vertices;
}

FC_INLINE void count_along(degrees *d, const fc_stride *stride, set s) {
    set lower_ends = set_load(stride->lower_ends.words);
    count_once_more(d, set_shift_up(s & lower_ends, stride->length));
    count_once_more(d, set_shift_down(s, stride->length) & lower_ends);
}

FC_INLINE bool has_strides(const fc_prepared_search *search) {
    return search->prepared->stride_count > 0;
}

// The compiler drops the entries that the caller does not read.
FC_INLINE degrees degrees_in(const fc_prepared_search *search, set s) {
    const fc_prepared_graph *prepared = search->prepared;
    degrees d = {0};
    if (!has_strides(search)) {
        FOR_EACH (vertex, s)
            count_once_more(&d, neighbours(search, vertex));
        return d;
    }
    count_along(&d, &prepared->strides[0], s);
    count_along(&d, &prepared->strides[1], s);
    for (int i = 2; i < prepared->stride_count; i++)
        count_along(&d, &prepared->strides[i], s);
    return d;
}

FC_INLINE set next_to(const fc_prepared_search *search, set s) {
    return degrees_in(search, s).above[0];
}
