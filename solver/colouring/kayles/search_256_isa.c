#define SET_BITS 256
#include "colouring/kayles/search.h"

const fc_search_copy FC_ISA_COPY(fc_kayles_search_256) = KAYLES_SEARCH_COPY;
