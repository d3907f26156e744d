// Canonical keys of graphs that fit one word a row, by partition refinement. Internal to graphs/.
#pragma once

#include "graphs/isomorphism.h"

enum { FC_SMALL_VERTICES = 64 };

// As fc_coloured_graph, with at least one vertex and all of them below 64.
typedef struct {
    uint64_t vertices;
    int relation_count;
    const uint64_t *relations[FC_MAX_RELATIONS];
    const uint32_t *colours;
} fc_small_graph;

// Writes the canonical key and order, and returns the key's length. Returns 0 instead if the graph
// has so many equally good orders that nauty is quicker, which isomorphic graphs agree on.
size_t fc_small_canonical_key(const fc_small_graph *graph, uint8_t *key, uint8_t *order);

// Spells out the graph with its `count` vertices in this order, and returns the length.
size_t fc_small_key(const fc_small_graph *graph, const uint8_t *order, int count, uint8_t *key);
