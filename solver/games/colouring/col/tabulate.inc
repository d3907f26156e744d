// Who wins on a tiny graph, from a table of all its positions. That takes more nodes than a search,
// but has hardly a branch for the processor to guess.
//
// A position is what each player has coloured: two independent sets with no common vertex. For each
// of the mover's sets, one vector has a bit for every set that the other player may have.
#pragma once

#include "games/colouring/col/tints.inc"

enum { TABULATED_VERTICES = 9, SUBSETS = 1 << TABULATED_VERTICES };

typedef uint64_t subsets __attribute__((vector_size(SUBSETS / 8)));

#define EIGHT_TIMES(word)                                                                          \
    { word, word, word, word, word, word, word, word }
#define FULL UINT64_MAX
static const subsets subsets_with[TABULATED_VERTICES] = {
    EIGHT_TIMES(0xaaaaaaaaaaaaaaaa),      EIGHT_TIMES(0xcccccccccccccccc),
    EIGHT_TIMES(0xf0f0f0f0f0f0f0f0),      EIGHT_TIMES(0xff00ff00ff00ff00),
    EIGHT_TIMES(0xffff0000ffff0000),      EIGHT_TIMES(0xffffffff00000000),
    {0, FULL, 0, FULL, 0, FULL, 0, FULL}, {0, 0, FULL, FULL, 0, 0, FULL, FULL},
    {0, 0, 0, 0, FULL, FULL, FULL, FULL}};
#undef EIGHT_TIMES
#undef FULL

FC_INLINE subsets subsets_meeting(set vertices) {
    subsets meeting = {0};
    FOR_EACH (vertex, vertices)
        meeting |= subsets_with[vertex];
    return meeting;
}

FC_INLINE subsets independent_subsets(const fc_prepared_search *search, set vertices) {
    subsets spoilt = subsets_meeting((set){SUBSETS - 1} & ~vertices);
    FOR_EACH (vertex, vertices)
        spoilt |= subsets_with[vertex] & subsets_meeting(neighbours(search, vertex));
    return ~spoilt;
}

// The sets that lack just one vertex of one of these.
FC_INLINE subsets one_short_of(subsets s) {
    subsets shorter = (subsets){s[1], 0, s[3], 0, s[5], 0, s[7], 0} |
                      (subsets){s[2], s[3], 0, 0, s[6], s[7], 0, 0} |
                      (subsets){s[4], s[5], s[6], s[7], 0, 0, 0, 0};
#pragma GCC unroll 6
    for (int vertex = 0; vertex < 6; vertex++)
        shorter |= (s & subsets_with[vertex]) >> (1 << vertex);
    return shorter;
}

// An order from outside is there to be tried, so it gets a search.
FC_INLINE bool is_tabulated(const fc_prepared_search *search) {
    int order = search->prepared->order;
    return search->settings.rules & FC_COL_TABULATE && order <= TABULATED_VERTICES &&
           order <= search->settings.small && !fc_has_outside_order(search->worker);
}

// A set comes after all that contain it, since those are greater numbers.
__attribute__((noinline)) static fc_verdict wins_by_table(fc_prepared_search *search, position p) {
    subsets own = independent_subsets(search, p.sets[MOVER]);
    subsets theirs = independent_subsets(search, p.sets[OTHER]);
    subsets other_loses[SUBSETS], mover_wins = {0};
    for (int word = SUBSETS / 64 - 1; word >= 0; word--)
        for (uint64_t left = own[word]; left;) {
            int bit = 63 - __builtin_clzll(left), coloured = 64 * word + bit;
            left ^= UINT64_C(1) << bit;
            if (!fc_worker_tick(search->worker))
                return FC_OPEN;
            set moves = p.sets[MOVER];
            subsets possible = theirs;
            FOR_EACH (vertex, (set){(uint64_t)coloured}) {
                moves &= ~neighbourhood(search, vertex);
                possible &= ~subsets_with[vertex];
            }
            mover_wins = (subsets){0};
            FOR_EACH (vertex, moves)
                mover_wins |= other_loses[coloured | 1 << vertex] & ~subsets_with[vertex];
            other_loses[coloured] = ~one_short_of(possible & ~mover_wins);
        }
    return fc_verdict_of(mover_wins[0] & 1);
}
