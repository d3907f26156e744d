// The searches for graphs of up to 64 vertices.
#define SET_BITS 64
#include "colouring/snort/outcome_search.h"

const fc_snort_searches fc_snort_narrow_searches = {
    search_value, value_key, expand_value, search_wins, expand_wins, learn_wins,
};
