// The calls into nauty. Internal to graphs/. The graph has at least one vertex.
#pragma once

#include "graphs/isomorphism.h"

// Sets order[i] to the vertex with canonical number i.
void fc_nauty_order(const fc_coloured_graph *source, uint8_t *order);

// Writes generators of the automorphism group, fewer than FC_MAX_VERTICES, and returns how many.
int fc_nauty_generators(const fc_coloured_graph *source, fc_permutation *generators);
