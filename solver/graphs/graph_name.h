// A graph as users write it in one word: graph6, sparse6 or a family's name, whose numbers may be
// ranges (grid:3x1..12) and sums of products of variables (caterpillar:n+1,n,2n).
#pragma once

#include "base/error.h"
#include "graphs/graph.h"

enum { FC_MAX_EXPANSION = 10000000, FC_VARIABLE_COUNT = 8 };

// Starts as {0}.
typedef struct {
    int count;
    struct {
        char letter;
        int64_t first, last;
    } at[FC_VARIABLE_COUNT];
} fc_variables;

// Adds a variable, from text such as "n=1..30". A later one varies faster.
fc_status fc_variables_add(fc_variables *variables, const char *text, fc_error *error);

// Builds the one graph that `name` names. `seed` is for a random family that gives none.
fc_status fc_graph_from_name(const char *name, uint64_t seed, fc_graph *graph, fc_error *error);

// Anything but FC_OK ends the expansion, and is passed on.
typedef fc_status fc_name_visitor(void *context, const char *name);

// Visits, one at a time, each single graph's name that `name` stands for; the last range varies
// fastest. More than FC_MAX_EXPANSION names, or one with too many vertices, are refused before the
// first visit. Other faults are left for fc_graph_from_name to find.
fc_status fc_expand_name(const char *name, const fc_variables *variables, fc_name_visitor *visit,
                         void *context, fc_error *error);
