// Vertices as users name them in an option.
#pragma once

#include "base/error.h"
#include "graphs/graph.h"

// One name, with or without quotes.
fc_status fc_read_region(const fc_graph *graph, const char *text, int *vertex, fc_error *error);

// Names separated by commas and quoted as in CSV. 3..7 stands for the vertices named 3 to 7.
fc_status fc_read_regions(const fc_graph *graph, const char *text, fc_vertex_set *vertices,
                          fc_error *error);
