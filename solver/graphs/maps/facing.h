// What lies across each stretch of a region's boundary. Internal to graphs/.
#pragma once

#include "graphs/maps/segment_tree.h"

enum { FC_FACES_NOTHING = -1 };

typedef struct {
    double start, end; // distances along the segment
    double gap;        // the widest, between the two boundaries
    int region;        // or FC_FACES_NOTHING
} fc_stretch;

// Set `tree`, `reach` and `depth`; the rest starts as zeros. Free both buffers afterwards.
typedef struct {
    const fc_segment_tree *tree;
    double reach;          // boundaries further apart do not face each other
    double depth;          // a segment crosses another if it goes further than this to both sides
    fc_buffer stretches;   // of fc_stretch: in order, and covering the segment
    bool has_twin;         // the one stretch is another segment with the same two ends
    fc_vertex_set crossed; // the regions with a segment that crosses it
    fc_buffer candidates;
} fc_facing;

// Cuts a segment into stretches, each with the nearest boundary that runs the other way beside it.
// Only the nearest counts, so a thin region still keeps its neighbours apart. False without memory.
bool fc_find_facing(fc_facing *facing, const fc_segment *segment);
