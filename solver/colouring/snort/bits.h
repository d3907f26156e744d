// Vertex sets of SET_WORDS words, with the operators of an integer. The searches are written once
// over them: narrow.c compiles them for one word, and wide.c for FC_MAX_VERTICES.
#pragma once

#include <string.h>

#include "colouring/snort/searcher.h"

#if SET_WORDS == 1
typedef uint64_t set;
#define WORD_OF(vertices, index) (vertices)
#else
typedef uint64_t set __attribute__((vector_size(8 * SET_WORDS), aligned(8)));
#define WORD_OF(vertices, index) ((vertices)[index])
#endif

enum { SET_VERTICES = 64 * SET_WORDS };

static const set nothing;

FC_INLINE bool any(set vertices) {
    uint64_t bits = 0;
    for (int i = 0; i < SET_WORDS; i++)
        bits |= WORD_OF(vertices, i);
    return bits != 0;
}

FC_INLINE int count_of(set vertices) {
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        count += fc_count_64(WORD_OF(vertices, i));
    return count;
}

FC_INLINE set only(int vertex) {
    set vertices = nothing;
    WORD_OF(vertices, vertex / 64) = UINT64_C(1) << (vertex & 63);
    return vertices;
}

FC_INLINE bool has(set vertices, int vertex) {
    return WORD_OF(vertices, vertex / 64) >> (vertex & 63) & 1;
}

// Removes the lowest member, if there is one.
FC_INLINE bool take_lowest(set *vertices, int *vertex) {
    for (int i = 0; i < SET_WORDS; i++) {
        uint64_t word = WORD_OF(*vertices, i);
        if (word) {
            *vertex = 64 * i + fc_lowest_64(word);
            WORD_OF(*vertices, i) = word & (word - 1);
            return true;
        }
    }
    return false;
}

FC_INLINE set narrowed(const fc_vertex_set *vertices) {
    set narrow;
    memcpy(&narrow, vertices, sizeof narrow);
    return narrow;
}

FC_INLINE fc_vertex_set widened(set vertices) {
    fc_vertex_set wide = fc_set_none();
    memcpy(&wide, &vertices, sizeof vertices);
    return wide;
}

FC_INLINE set neighbours(const fc_snort_searcher *searcher, int vertex) {
#if SET_WORDS == 1
    return searcher->narrow_rows[vertex];
#else
    return narrowed(&searcher->rows[vertex]);
#endif
}

// Runs the next statement with `int vertex` set to each member. `break` acts as `continue`.
#define FOR_EACH(vertex, vertices)                                                                 \
    for (struct {                                                                                  \
             set rest;                                                                             \
             int at;                                                                               \
         } vertex##_walk = {(vertices), 0};                                                        \
         take_lowest(&vertex##_walk.rest, &vertex##_walk.at);)                                     \
        for (int vertex = vertex##_walk.at, vertex##_once = 1; vertex##_once; vertex##_once = 0)
