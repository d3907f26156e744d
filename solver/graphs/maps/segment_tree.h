// Finds the segments near a place without looking at them all. Internal to graphs/.
#pragma once

#include "graphs/maps/outline.h"

typedef struct fc_segment_tree fc_segment_tree;

// Borrows the segments, of which there is at least one. NULL without memory.
fc_segment_tree *fc_segment_tree_new(const fc_segment *segments, size_t count);
void fc_segment_tree_free(fc_segment_tree *tree);

typedef void fc_segment_visitor(void *context, const fc_segment *segment);

// Visits every segment that comes within `margin` of the line from `from` to `to`, and a few more.
void fc_segment_tree_visit(const fc_segment_tree *tree, fc_point from, fc_point to, double margin,
                           fc_segment_visitor *visit, void *context);

// Sets windings[r] to the number of times that region r's segments wind round the point, which is
// 1 inside the region and 0 outside.
void fc_segment_tree_windings(const fc_segment_tree *tree, fc_point point,
                              int windings[FC_MAX_VERTICES]);
