// What has lately worked in like positions. Choosing alike there makes their subtrees meet in the
// table, which saves more than a better choice for each position alone would.
//
// A move has a merit in each of four contexts: after the same move, with the same threats on the
// board, at the same distance from the deadline, and with the same discs in and beside its column.
#pragma once

#include "games/connect/finite/key.inc"

enum { MERIT_RANGE = 480, MERIT_MEMORY = 4 };

// The contexts that all the moves of a node share.
typedef struct {
    unsigned first_place[FC_FINITE_CONTEXTS - 1];
    bool counts;
} situation;

FC_INLINE uint64_t folded(fc_word cells) {
    return (uint64_t)cells + (uint64_t)((fc_u128)cells >> 64) * 0xd1342543de82ef95;
}

FC_INLINE unsigned place_for(uint64_t context) {
    return (unsigned)(context * 0x9e3779b97f4a7c15 >> (64 - FC_FINITE_HISTORY_BITS));
}

// The longest queries go without history, so that the choices that cost most do not depend on what
// a thread happened to search last.
FC_INLINE situation situation_of(const searcher *s, const node *n) {
    uint64_t side = (uint64_t)n->empties % 2;
    uint64_t threats = folded(n->mover_threats) * 3 + folded(n->waiter_threats);
    return (situation){{place_for((uint64_t)n->last_cell * 8 + 2 + side),
                        place_for(threats * 0xd1342543de82ef95 + side),
                        place_for((uint64_t)n->plies_left * 8 + 4 + side)},
                       n->plies_left < s->plies_beyond_history};
}

// Also notes the branch's places.
FC_INLINE int merit_of(const searcher *s, const node *parent, const situation *now, branch *b) {
    int cell = fc_word_lowest(b->move), sum = 0;
    fc_word around = s->geometry->surroundings[cell];
    uint64_t discs =
        folded(parent->mover & around) * 0xd1342543de82ef95 + folded(parent->waiter & around) * 3;
    unsigned own_place = place_for((discs ^ discs >> 29) + (uint64_t)parent->empties % 2);
#pragma GCC unroll 4
    for (int i = 0; i < FC_FINITE_CONTEXTS; i++) {
        unsigned first = i < FC_FINITE_CONTEXTS - 1 ? now->first_place[i] : own_place;
        b->merits[i] = (uint16_t)((first + (unsigned)cell) % (1U << FC_FINITE_HISTORY_BITS));
        sum += s->history->merit[b->merits[i]];
    }
    return now->counts ? sum : 0;
}

// A merit is a running mean: of success, of failure where a later move succeeded, and of neither.
// The branches must have been rated.
FC_INLINE void note_success(const searcher *s, branch **order, int count, int successful) {
    for (int i = 0; i < count; i++) {
        int outcome = ((i == successful) - (i < successful)) * MERIT_RANGE;
#pragma GCC unroll 4
        for (int context = 0; context < FC_FINITE_CONTEXTS; context++) {
            int16_t *merit = &s->history->merit[order[i]->merits[context]];
            *merit = (int16_t)(*merit + (outcome - *merit) / MERIT_MEMORY);
        }
    }
}
