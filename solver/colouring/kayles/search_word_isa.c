#define SET_BITS FC_WORD_BITS
#include "colouring/kayles/search.h"

const fc_search_copy FC_WORD_COPY(fc_kayles_search) = KAYLES_SEARCH_COPY;
