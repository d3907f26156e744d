// What the table knows about the nimber of a connected position.
#pragma once

#include "kernels/variant.h"
#include "search/verdict.h"

// From the top: the nimber plus 1, or 0 if that is unknown; then a bit for each that it is not.
typedef uint64_t facts;
enum { EXCLUSION_BITS = 55, UNKNOWN_NIMBER = -1 };

FC_INLINE int known_nimber(facts known) {
    return (int)(known >> EXCLUSION_BITS) - 1;
}

FC_INLINE facts with_verdict(facts known, int k, bool is) {
    return is                   ? (facts)(k + 1) << EXCLUSION_BITS
           : k < EXCLUSION_BITS ? known | (facts)1 << k
                                : known;
}

FC_INLINE fc_verdict known_verdict(facts known, int k) {
    if (known_nimber(known) != UNKNOWN_NIMBER)
        return known_nimber(known) == k ? FC_YES : FC_NO;
    return k < EXCLUSION_BITS && known >> k & 1 ? FC_NO : FC_OPEN;
}

FC_INLINE facts merge_facts(facts a, facts b) {
    return known_nimber(a) != UNKNOWN_NIMBER ? a : known_nimber(b) != UNKNOWN_NIMBER ? b : a | b;
}
