// The last moves on a dense graph. Few vertices are left and they seldom recur, so they are copied
// into one short word each and searched with no table and no splitting.
#pragma once

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "games/colouring/kayles/parts.inc"

// A dense graph may hold a sparse position, which needs splitting: hence the limit on nodes.
enum { ENDGAME_BYTES = 3, ENDGAME_VERTICES = 8 * ENDGAME_BYTES, ENDGAME_NODES = 600 };

// A byte for each vertex, and the same bits as words.
typedef uint8_t byte_lanes __attribute__((vector_size(32)));
typedef uint64_t word_lanes __attribute__((vector_size(32)));

typedef struct {
    byte_lanes spared_bytes[ENDGAME_BYTES]; // `spared`, byte by byte
    uint32_t spared[ENDGAME_VERTICES];      // what a move at each vertex leaves
    fc_worker *worker;
    int nodes_left; // negative once the search has given up
} endgame;

// How many vertices of `s` each move leaves.
FC_INLINE byte_lanes child_sizes(const endgame *game, uint32_t s) {
    const uint64_t each_byte = 0x0101010101010101;
    word_lanes nibbles = {0};
#pragma GCC unroll 3
    for (int i = 0; i < ENDGAME_BYTES; i++) {
        word_lanes bits = (word_lanes)(game->spared_bytes[i] & (uint8_t)(s >> 8 * i));
        word_lanes pairs = bits - (bits >> 1 & 0x55 * each_byte);
        nibbles += (pairs & 0x33 * each_byte) + (pairs >> 2 & 0x33 * each_byte);
    }
    return (byte_lanes)((nibbles & 0x0f * each_byte) + (nibbles >> 4 & 0x0f * each_byte));
}

FC_INLINE uint32_t lanes_equal_to(byte_lanes lanes, uint8_t number) {
#ifdef __AVX2__
    return (uint32_t)_mm256_movemask_epi8((__m256i)(lanes == number));
#else
    word_lanes words = (word_lanes)(lanes == number);
    uint32_t mask = 0;
    for (int i = 0; i < ENDGAME_BYTES; i++)
        mask |= (uint32_t)((words[i] & 0x0101010101010101) * 0x0102040810204080 >> 56) << 8 * i;
    return mask;
#endif
}

// Two or three vertices have nimber 0 if they make two components, and else 1 unless they are a
// path of two edges, which has 2.
FC_INLINE int nimber_of_few(const endgame *game, uint32_t s) {
    static const uint8_t by_pairs_apart[2][4] = {{1, 0}, {1, 2, 0, 1}};
    uint32_t others = s & (s - 1);
    int apart = __builtin_popcount(s & game->spared[__builtin_ctz(s)]) +
                __builtin_popcount(others & game->spared[__builtin_ctz(others)]);
    return by_pairs_apart[(others & (others - 1)) != 0][apart];
}

static bool endgame_has_option(endgame *game, uint32_t s, int k);

// The nimber is k if the options have every smaller nimber and not k. Meaningless on giving up.
FC_INLINE bool endgame_is(endgame *game, uint32_t s, int k) {
    if (endgame_has_option(game, s, k))
        return false;
    return k == 0 || endgame_has_option(game, s, 0);
}

static bool endgame_has_option(endgame *game, uint32_t s, int k) {
    if (--game->nodes_left < 0 || !fc_worker_tick(game->worker))
        return true;
    byte_lanes sizes = child_sizes(game, s);
    // No vertices have nimber 0, and one has nimber 1.
    if (s & lanes_equal_to(sizes, (uint8_t)k))
        return true;
    uint32_t untried = s & ~lanes_equal_to(sizes & 0xfc, 0);
    for (uint32_t left = s & lanes_equal_to(sizes & 0xfe, 2); left; left &= left - 1)
        if (nimber_of_few(game, s & game->spared[__builtin_ctz(left)]) == k)
            return true;
    for (uint8_t size = 4; untried; size++) {
        uint32_t left = untried & lanes_equal_to(sizes, size);
        for (untried &= ~left; left; left &= left - 1)
            if (endgame_is(game, s & game->spared[__builtin_ctz(left)], k))
                return true;
    }
    return false;
}

// Whether `s`, connected or not, has nimber k, for k of 0 or 1. Open if the worker halts or `s`
// proves too sparse.
static fc_verdict endgame_verdict(const fc_prepared_search *search, set s, int k) {
    endgame game;
    game.worker = search->worker;
    game.nodes_left = ENDGAME_NODES;
    memset(game.spared_bytes, 0, sizeof game.spared_bytes);
    int count = 0, removals = 0;
    FOR_EACH (vertex, s) {
        uint32_t removed = (uint32_t)set_packed(neighbours(search, vertex), s) | 1U << count;
        removals += __builtin_popcount(removed);
        for (int i = 0; i < ENDGAME_BYTES; i++)
            game.spared_bytes[i][count] = (uint8_t)(~removed >> 8 * i);
        game.spared[count++] = ~removed;
    }
    if (6 * removals < count * count)
        return FC_OPEN;
    bool is = endgame_is(&game, (1U << count) - 1, k);
    return game.nodes_left < 0 || fc_worker_halted(search->worker) ? FC_OPEN : is ? FC_YES : FC_NO;
}
