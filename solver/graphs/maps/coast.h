// Which shores face the outside, and which only a lake. Internal to graphs/.
#pragma once

#include "graphs/maps/outline.h"

// `shores` are the parts of the boundaries that face no region, in the outline's order, each
// starting exactly where the last one ends if they are one run. Sets `rim` to the regions with a
// shore on the outside. False without memory.
bool fc_find_rim(const fc_segment *shores, size_t count, double tolerance, fc_vertex_set *rim);
