// The regions of a map, as shapes.
#pragma once

#include "draw/canvas.h"
#include "graphs/graph_file.h"

// Draws each region in its ink, at a size that leaves room for the dual graph, and sets places[r]
// to a point well inside region r. The outside, if it is a region, is put below the map.
void fc_draw_regions(fc_canvas *canvas, const fc_graph_file *map, const fc_ink *fills,
                     fc_point *places);
