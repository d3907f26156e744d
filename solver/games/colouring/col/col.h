// What the parts of the Col engine share. docs/col.md gives the method.
#pragma once

#include "games/colouring/prepared/query.h"

// Its switches.
enum {
    FC_COL_MIRROR = 1 << 0,
    FC_COL_SIMPLIFY = 1 << 1,
    FC_COL_DOMINANCE = 1 << 2,
    FC_COL_BOUNDS = 1 << 3,
    FC_COL_SHARED_FIRST = 1 << 4,
    FC_COL_ORDER = 1 << 5,
    FC_COL_TABULATE = 1 << 6
};

// A query asks whether the mover wins the position plus a number, given as an fc_dyadic.
FC_DECLARE_WORD_COPIES(const fc_search_copy, fc_col_search);
extern const fc_search_copy fc_col_search_256;
