// Twins are vertices whose exchange, and nothing else, is an automorphism. A class of them can be
// kept as one vertex and a count. Internal to graphs/.
#pragma once

#include "graphs/isomorphism.h"

// The arrays are indexed by the first vertex of each class.
typedef struct {
    fc_vertex_set firsts;
    fc_vertex_set members[FC_MAX_VERTICES];
    // The class's size less one, and above those 8 bits, a bit for each relation that joins it up.
    uint32_t shapes[FC_MAX_VERTICES];
    // Classes of one colour and shape have equal ranks, which isomorphic graphs agree on.
    uint32_t ranks[FC_MAX_VERTICES];
} fc_twins;

void fc_find_twins(const fc_coloured_graph *graph, fc_twins *twins);
