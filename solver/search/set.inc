// Vertex sets in the fewest words that hold a graph. Define SET_BITS as 64, 128 or 256 first.
// The operators &, |, ^ and ~ work at every width; all else goes through these functions.
#pragma once

#include <string.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

#include "kernels/variant.h"
#include "kernels/vertex_set.h"

enum { SET_WORDS = SET_BITS / 64 };

#if SET_BITS <= 128

#if SET_BITS == 64
typedef uint64_t set;
#else
typedef fc_u128 set;
#endif

FC_INLINE uint64_t set_word(set s, int index) {
    return (uint64_t)(s >> 64 * index);
}

FC_INLINE set set_of(int vertex) {
    return (set)1 << vertex;
}

FC_INLINE bool set_has(set s, int vertex) {
    return s >> vertex & 1;
}

FC_INLINE set set_shift_down(set s, int places) {
    return s >> places;
}

FC_INLINE set set_shift_up(set s, int places) {
    return s << places;
}

FC_INLINE set set_without_first(set s) {
    return s & (s - 1);
}

// Any fixed total order would do.
FC_INLINE bool set_precedes(set a, set b) {
    return a < b;
}

#else

typedef uint64_t set __attribute__((vector_size(32), aligned(8)));

FC_INLINE uint64_t set_word(set s, int index) {
    return s[index];
}

FC_INLINE set set_of(int vertex) {
    return (set)((set){0, 64, 128, 192} == (uint64_t)(vertex & 192)) & UINT64_C(1) << (vertex & 63);
}

FC_INLINE bool set_has(set s, int vertex) {
    return s[vertex >> 6] >> (vertex & 63) & 1;
}

FC_INLINE set set_shift_down(set s, int places) {
    for (; places >= 64; places -= 64)
        s = (set){s[1], s[2], s[3], 0};
    return s >> places | (set){s[1], s[2], s[3], 0} << 1 << (63 - places);
}

FC_INLINE set set_shift_up(set s, int places) {
    for (; places >= 64; places -= 64)
        s = (set){0, s[0], s[1], s[2]};
    return s << places | (set){0, s[0], s[1], s[2]} >> 1 >> (63 - places);
}

FC_INLINE set set_without_first(set s) {
    uint64_t borrow1 = !s[0], borrow2 = borrow1 & !s[1], borrow3 = borrow2 & !s[2];
    return s & (s - (set){1, borrow1, borrow2, borrow3});
}

FC_INLINE bool set_precedes(set a, set b) {
    for (int i = SET_WORDS - 1; i > 0; i--)
        if (a[i] != b[i])
            return a[i] < b[i];
    return a[0] < b[0];
}

#endif

#define NO_VERTICES ((set){0})

FC_INLINE set set_load(const uint64_t *words) {
    set s;
    memcpy(&s, words, sizeof s);
    return s;
}

FC_INLINE fc_vertex_set set_widen(set s) {
    fc_vertex_set wide = fc_set_none();
    memcpy(wide.words, &s, sizeof s);
    return wide;
}

FC_INLINE bool set_any(set s) {
    uint64_t any = 0;
#pragma GCC unroll 4
    for (int i = 0; i < SET_WORDS; i++)
        any |= set_word(s, i);
    return any != 0;
}

FC_INLINE bool set_equal(set a, set b) {
    return !set_any(a ^ b);
}

FC_INLINE int set_count(set s) {
    int count = 0;
#pragma GCC unroll 4
    for (int i = 0; i < SET_WORDS; i++)
        count += fc_count_64(set_word(s, i));
    return count;
}

// The lowest member, which must exist.
FC_INLINE int set_first(set s) {
#pragma GCC unroll 4
    for (int i = 0; i < SET_WORDS - 1; i++)
        if (set_word(s, i))
            return 64 * i + fc_lowest_64(set_word(s, i));
    return SET_BITS - 64 + fc_lowest_64(set_word(s, SET_WORDS - 1));
}

// The highest member, which must exist.
FC_INLINE int set_last(set s) {
#pragma GCC unroll 4
    for (int i = SET_WORDS - 1; i > 0; i--)
        if (set_word(s, i))
            return 64 * i + 63 - __builtin_clzll(set_word(s, i));
    return 63 - __builtin_clzll(set_word(s, 0));
}

// `s` if the condition holds, else no vertices, without a branch.
FC_INLINE set set_if(bool condition, set s) {
    return s & (NO_VERTICES - (uint64_t)condition);
}

// Runs the next statement with `int vertex` set to each member of a copy of `s`, lowest first.
// NOLINTBEGIN(bugprone-macro-parentheses): `vertex` is declared here
#define FOR_EACH(vertex, s)                                                                        \
    for (set vertex##_rest = (s), *vertex##_once = &vertex##_rest; vertex##_once;                  \
         vertex##_once = 0)                                                                        \
        for (int vertex; set_any(vertex##_rest) && (vertex = set_first(vertex##_rest), true);      \
             vertex##_rest = set_without_first(vertex##_rest))
// NOLINTEND(bugprone-macro-parentheses)

// The members of `s`, numbered by their places in `within`, which has at most 64.
FC_INLINE uint64_t set_packed(set s, set within) {
    uint64_t packed = 0;
#ifdef __BMI2__
#pragma GCC unroll 4
    for (int i = SET_WORDS - 1; i >= 0; i--)
        packed = packed << fc_count_64(set_word(within, i)) % 64 |
                 _pext_u64(set_word(s, i), set_word(within, i));
#else
    FOR_EACH (vertex, s & within)
        packed |= UINT64_C(1) << set_count(within & ~set_shift_up(~NO_VERTICES, vertex));
#endif
    return packed;
}

// Its inverse.
FC_INLINE set set_unpacked(uint64_t packed, set within) {
    uint64_t words[SET_WORDS];
#pragma GCC unroll 4
    for (int i = 0; i < SET_WORDS; i++) {
#ifdef __BMI2__
        words[i] = _pdep_u64(packed, set_word(within, i));
        packed >>= fc_count_64(set_word(within, i)) % 64;
#else
        words[i] = 0;
        for (uint64_t rest = set_word(within, i); rest; rest &= rest - 1, packed >>= 1)
            words[i] |= rest & -rest & -(packed & 1);
#endif
    }
    return set_load(words);
}
