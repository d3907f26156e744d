// McKay's graph6 and sparse6: a graph as one printable word.
#pragma once

#include "base/buffer.h"
#include "graphs/graph.h"

// Reads either format, with or without its ">>graph6<<" or ">>sparse6<<" header. Loops and repeated
// edges, which sparse6 can hold, are dropped.
fc_status fc_graph6_read(const char *text, fc_graph *graph, fc_error *error);

enum { FC_GRAPH6_SIZE = 6 + FC_MAX_VERTICES * (FC_MAX_VERTICES - 1) / 12 };

// Returns `text`.
char *fc_graph6_format(const fc_graph *graph, char text[FC_GRAPH6_SIZE]);
// Appends the same.
void fc_graph6_write(const fc_graph *graph, fc_buffer *text);

// The text after its header, if it has one.
const char *fc_graph6_skip_header(const char *text);
