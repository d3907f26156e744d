// Exact canonical keys and automorphisms of vertex-coloured graphs. Safe on any thread.
#pragma once

#include <stddef.h>

#include "kernels/vertex_set.h"

enum { FC_MAX_RELATIONS = 3 };

// The subgraph induced on `vertices`. Rows and colours are indexed by the original vertex numbers;
// those of other vertices are never read, and a row's bits outside `vertices` are ignored.
typedef struct {
    fc_vertex_set vertices;
    int relation_count;                               // 1 to FC_MAX_RELATIONS
    const fc_vertex_set *relations[FC_MAX_RELATIONS]; // each symmetric, with no loops
    const uint32_t *colours;                          // NULL if all are 0; small ones key shorter
} fc_coloured_graph;

// No key is longer. One has about two bytes, the colours' bits, and a bit a pair in each relation.
enum { FC_MAX_KEY_BYTES = 8 + 4 * FC_MAX_VERTICES + FC_MAX_RELATIONS * 4096 };

// Writes a key that two graphs with the same number of relations share exactly when they are
// isomorphic, colour for colour and relation for relation, and returns its length. The graph need
// not be connected. `key` has room for FC_MAX_KEY_BYTES. Unless NULL, order[i] receives the vertex
// with canonical number i. Keys may change between releases: never store one in a file.
size_t fc_canonical_key(const fc_coloured_graph *graph, uint8_t *key, uint8_t *order);

// The same key for a graph with one relation whose vertices are all below 64, as one word a row.
size_t fc_canonical_key64(const uint64_t *neighbours, uint64_t vertices, const uint32_t *colours,
                          uint8_t *key, uint8_t *order);

// Vertices outside the graph's `vertices` map to themselves.
typedef struct {
    uint8_t image[FC_MAX_VERTICES];
} fc_permutation;

static inline fc_permutation fc_identity(void) {
    fc_permutation identity;
    for (int vertex = 0; vertex < FC_MAX_VERTICES; vertex++)
        identity.image[vertex] = (uint8_t)vertex;
    return identity;
}

// Lists distinct automorphisms, the identity first, and returns how many. They are the whole group
// if that has at most `capacity` elements; otherwise they are some `capacity` of them.
int fc_automorphisms(const fc_coloured_graph *graph, fc_permutation *list, int capacity);

// What a mirror strategy asks of its pairing, besides being an automorphism of order at most 2.
typedef struct {
    // The image of v must have colour image_colours[v], such as v's with the players exchanged.
    // NULL asks for v's own colour.
    const uint32_t *image_colours;
    int max_fixed;       // at most this many vertices are their own image
    bool allow_adjacent; // whether a vertex may be related to its image
} fc_mirror_rules;

// Lists up to `capacity` such pairings and returns how many. The search has a bounded effort, so
// 0 does not prove that there is none; whatever is listed is right.
int fc_involutions(const fc_coloured_graph *graph, const fc_mirror_rules *rules,
                   fc_permutation *list, int capacity);
