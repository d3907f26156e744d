// The last moves on a dense graph. Few vertices are left and they seldom recur, so they are copied
// into one short word each and searched with no table and no splitting.
#pragma once

#include "colouring/kayles/parts.h"

// A dense graph may hold a sparse position, which needs splitting: hence the limit on nodes.
enum { ENDGAME_VERTICES = 24, ENDGAME_NODES = 600 };

typedef struct {
    uint32_t spared[32]; // what a move at each vertex leaves
    fc_worker *worker;
    int nodes_left; // negative once the search has given up
} endgame;

// Three vertices with 0 to 3 edges have the nimbers 1, 0, 2 and 1.
FC_INLINE int nimber_of_three(const endgame *game, uint32_t s, int count) {
    if (count < 2)
        return count;
    int apart = __builtin_popcount(s & game->spared[__builtin_ctz(s)]);
    if (count == 2)
        return !apart;
    s &= s - 1;
    apart += (s & game->spared[__builtin_ctz(s)]) != 0;
    return (int[]){1, 2, 0, 1}[apart];
}

static bool endgame_has_option(endgame *game, uint32_t s, int k);

// The nimber is k if the options have every smaller nimber and not k. Meaningless on giving up.
FC_INLINE bool endgame_is(endgame *game, uint32_t s, int k) {
    if (endgame_has_option(game, s, k))
        return false;
    for (int smaller = 0; smaller < k; smaller++)
        if (!endgame_has_option(game, s, smaller))
            return false;
    return true;
}

static bool endgame_has_option(endgame *game, uint32_t s, int k) {
    if (--game->nodes_left < 0 || !fc_worker_tick(game->worker))
        return true;
    uint32_t by_count[32], counts = 0;
    for (uint32_t left = s; left; left &= left - 1) {
        uint32_t child = s & game->spared[__builtin_ctz(left)];
        int count = __builtin_popcount(child);
        if (count > 3) {
            by_count[count] = (counts >> count & 1 ? by_count[count] : 0) | (left & -left);
            counts |= 1U << count;
        } else if (nimber_of_three(game, child, count) == k) {
            return true;
        }
    }
    for (; counts; counts &= counts - 1)
        for (uint32_t left = by_count[__builtin_ctz(counts)]; left; left &= left - 1)
            if (endgame_is(game, s & game->spared[__builtin_ctz(left)], k))
                return true;
    return false;
}

// The members of `s`, numbered by their places in `within`.
FC_INLINE uint32_t packed_within(set s, set within) {
    uint32_t packed = 0;
#ifdef __BMI2__
#pragma GCC unroll 4
    for (int i = SET_WORDS - 1; i >= 0; i--)
        packed = packed << fc_count_64(set_word(within, i)) |
                 (uint32_t)__builtin_ia32_pext_di(set_word(s, i), set_word(within, i));
#else
    int place = 0;
    FOR_EACH(vertex, within)
    packed |= (uint32_t)set_has(s, vertex) << place++;
#endif
    return packed;
}

// Whether `s`, connected or not, has nimber k. Open if the worker halts or `s` proves too sparse.
static fc_verdict endgame_verdict(const fc_search *search, set s, int k) {
    endgame game;
    game.worker = search->worker;
    game.nodes_left = ENDGAME_NODES;
    int count = 0, removals = 0;
    FOR_EACH(vertex, s) {
        uint32_t removed = packed_within(neighbours(search, vertex), s) | 1U << count;
        removals += __builtin_popcount(removed);
        game.spared[count++] = ~removed;
    }
    if (6 * removals < count * count)
        return FC_OPEN;
    bool is = endgame_is(&game, (1U << count) - 1, k);
    return game.nodes_left < 0 || fc_worker_halted(search->worker) ? FC_OPEN : is ? FC_YES : FC_NO;
}
