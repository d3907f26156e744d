#define SET_BITS 256
#include "colouring/col/search.h"

const fc_search_copy fc_col_search_256 = COL_SEARCH_COPY;
