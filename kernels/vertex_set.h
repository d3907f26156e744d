// Sets of up to 256 vertices, passed by value. Vertex v is bit v % 64 of word v / 64, so a graph
// of at most 64 vertices lives wholly in words[0].
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FC_MAX_VERTICES = 256, FC_SET_WORDS = FC_MAX_VERTICES / 64 };

typedef struct {
    uint64_t words[FC_SET_WORDS];
} fc_vertex_set;

static inline fc_vertex_set fc_set_none(void) {
    return (fc_vertex_set){{0}};
}

// The vertices 0 to count - 1.
static inline fc_vertex_set fc_set_below(int count) {
    fc_vertex_set set;
    for (int i = 0; i < FC_SET_WORDS; i++) {
        int bits = count - 64 * i;
        set.words[i] = bits >= 64 ? UINT64_MAX : bits <= 0 ? 0 : (UINT64_C(1) << bits) - 1;
    }
    return set;
}

static inline bool fc_set_has(fc_vertex_set set, int vertex) {
    return set.words[vertex >> 6] >> (vertex & 63) & 1;
}

static inline void fc_set_add(fc_vertex_set *set, int vertex) {
    set->words[vertex >> 6] |= UINT64_C(1) << (vertex & 63);
}

static inline void fc_set_remove(fc_vertex_set *set, int vertex) {
    set->words[vertex >> 6] &= ~(UINT64_C(1) << (vertex & 63));
}

static inline fc_vertex_set fc_set_of(int vertex) {
    fc_vertex_set set = fc_set_none();
    fc_set_add(&set, vertex);
    return set;
}

static inline fc_vertex_set fc_set_or(fc_vertex_set a, fc_vertex_set b) {
    for (int i = 0; i < FC_SET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline fc_vertex_set fc_set_and(fc_vertex_set a, fc_vertex_set b) {
    for (int i = 0; i < FC_SET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline fc_vertex_set fc_set_xor(fc_vertex_set a, fc_vertex_set b) {
    for (int i = 0; i < FC_SET_WORDS; i++)
        a.words[i] ^= b.words[i];
    return a;
}

static inline fc_vertex_set fc_set_minus(fc_vertex_set a, fc_vertex_set b) {
    for (int i = 0; i < FC_SET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool fc_set_is_empty(fc_vertex_set set) {
    uint64_t any = 0;
    for (int i = 0; i < FC_SET_WORDS; i++)
        any |= set.words[i];
    return any == 0;
}

static inline bool fc_set_equal(fc_vertex_set a, fc_vertex_set b) {
    return fc_set_is_empty(fc_set_xor(a, b));
}

static inline bool fc_set_meets(fc_vertex_set a, fc_vertex_set b) {
    return !fc_set_is_empty(fc_set_and(a, b));
}

static inline bool fc_set_is_subset(fc_vertex_set part, fc_vertex_set whole) {
    return fc_set_is_empty(fc_set_minus(part, whole));
}

static inline int fc_set_count(fc_vertex_set set) {
    int count = 0;
    for (int i = 0; i < FC_SET_WORDS; i++)
        count += __builtin_popcountll(set.words[i]);
    return count;
}

// The lowest member, or -1 if there is none.
static inline int fc_set_first(fc_vertex_set set) {
    for (int i = 0; i < FC_SET_WORDS; i++)
        if (set.words[i])
            return 64 * i + __builtin_ctzll(set.words[i]);
    return -1;
}

// Removes and returns the lowest member, or returns -1 if there is none.
static inline int fc_set_pop(fc_vertex_set *set) {
    for (int i = 0; i < FC_SET_WORDS; i++) {
        uint64_t word = set->words[i];
        if (word) {
            set->words[i] = word & (word - 1);
            return 64 * i + __builtin_ctzll(word);
        }
    }
    return -1;
}

// Runs the next statement with `int vertex` set to each member of a copy of `set`, lowest first.
// `break` and `continue` work as in a plain loop.
// NOLINTBEGIN(bugprone-macro-parentheses): `vertex` is declared here
#define FC_FOR_EACH_VERTEX(vertex, set)                                                            \
    for (fc_vertex_set vertex##_rest = (set), *vertex##_once = &vertex##_rest; vertex##_once;      \
         vertex##_once = 0)                                                                        \
        for (int vertex; (vertex = fc_set_pop(&vertex##_rest)) >= 0;)
// NOLINTEND(bugprone-macro-parentheses)

// The union of relation[v] over the members v of `set`.
static inline fc_vertex_set fc_set_image(const fc_vertex_set *relation, fc_vertex_set set) {
    fc_vertex_set image = fc_set_none();
    FC_FOR_EACH_VERTEX (vertex, set)
        image = fc_set_or(image, relation[vertex]);
    return image;
}

// The connected part of `within` that holds `seed`, under a symmetric relation.
static inline fc_vertex_set fc_set_component(const fc_vertex_set *relation, fc_vertex_set within,
                                             int seed) {
    fc_vertex_set reached = fc_set_of(seed);
    for (fc_vertex_set frontier = reached; !fc_set_is_empty(frontier);) {
        frontier = fc_set_minus(fc_set_and(fc_set_image(relation, frontier), within), reached);
        reached = fc_set_or(reached, frontier);
    }
    return reached;
}
