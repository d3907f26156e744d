// Connected positions and their keys. Define SET_BITS first, and POSITION_SETS as 1 for an
// impartial game or 2 for a partisan one.
//
// A key is an exact image of its position. It need not be the same for all isomorphic positions:
// how hard to try is only a matter of speed.
#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "games/colouring/prepared/query.h"
#include "search/set.inc"

enum { LAST_SET = POSITION_SETS - 1, KEY_WORDS = 1 + POSITION_SETS * SET_WORDS };

typedef struct {
    set sets[POSITION_SETS];
} position;

typedef struct {
    uint64_t words[KEY_WORDS]; // a serial, then the image's sets
    uint64_t hash;
    bool small;   // it belongs in the thread's cache, not in the shared table
    bool swapped; // the image has the players exchanged
} memo_key;

FC_INLINE set neighbours(const fc_prepared_search *search, int vertex) {
    return set_load(search->prepared->neighbours[vertex].words);
}

FC_INLINE set neighbourhood(const fc_prepared_search *search, int vertex) {
    return neighbours(search, vertex) | set_of(vertex);
}

FC_INLINE set vertices_of(position p) {
    return p.sets[0] | p.sets[LAST_SET];
}

FC_INLINE position position_of(const fc_vertex_set *sets) {
    position p;
    for (int i = 0; i < POSITION_SETS; i++)
        p.sets[i] = set_load(sets[i].words);
    return p;
}

FC_INLINE fc_query query_of(position p, int64_t number) {
    fc_query query = {.number = number};
    for (int i = 0; i < POSITION_SETS; i++)
        query.sets[i] = set_widen(p.sets[i]);
    return query;
}

FC_INLINE position swap_players(position p) {
    position swapped;
    for (int i = 0; i < POSITION_SETS; i++)
        swapped.sets[i] = p.sets[LAST_SET - i];
    return swapped;
}

FC_INLINE bool position_precedes(position a, position b) {
    int deciding = set_equal(a.sets[0], b.sets[0]) ? LAST_SET : 0;
    return set_precedes(a.sets[deciding], b.sets[deciding]);
}

// No member of `s` may be `end` or above.
FC_INLINE set image_of(const fc_symmetry *symmetry, set s, int end) {
    typedef uint64_t words __attribute__((vector_size(sizeof(set)), aligned(8), may_alias));
    words image = {0};
    const uint64_t *table = symmetry->images;
    for (int first = 0; first < end; first += 32) {
        uint64_t half = set_word(s, first / 64) >> first % 64;
#pragma GCC unroll 4
        for (int byte = 0; byte < 4; byte++, table += 256 * SET_WORDS)
            image |= *(const words *)(table + (half >> 8 * byte & 255) * SET_WORDS);
    }
    return (set)image;
}

// Needs 0 <= places < order.
FC_INLINE set rotate_down(set s, int places, int order) {
    set on_top = set_shift_up(set_shift_up(s, 1), SET_BITS - 1 - places);
    return set_shift_down(s, places) | set_shift_down(on_top, SET_BITS - order);
}

// The blocks of `s` that follow a gap of four empty blocks or, failing that, of two, one or none.
FC_INLINE set blocks_after_gaps(const fc_prepared_graph *prepared, set s) {
    set blocks = set_load(prepared->block_starts.words), used = s;
    for (int i = 1; i < prepared->period; i++)
        used |= set_shift_down(s, i);
    int order = prepared->order, back = order - prepared->period;
    set starts = blocks & used, near = rotate_down(starts, back, order);
#pragma GCC unroll 3
    for (int doubling = 0; doubling < 3; doubling++) {
        starts &= ~set_if(set_any(starts & ~near), near);
        near |= rotate_down(near, back, order);
        back = 2 * back - (2 * back >= order ? order : 0);
    }
    return starts;
}

FC_INLINE int best_rotation(const fc_prepared_graph *prepared, set s) {
    set starts = blocks_after_gaps(prepared, s), least = ~NO_VERTICES;
    int best = set_first(starts);
    if (!set_any(set_without_first(starts)))
        return best;
    FOR_EACH (places, starts) {
        set rotated = rotate_down(s, places, prepared->order);
        best = set_precedes(rotated, least) ? places : best;
        least = set_precedes(rotated, least) ? rotated : least;
    }
    return best;
}

// Only a position at both ends of the numbering can have an edge between them.
FC_INLINE bool may_wrap(const fc_prepared_graph *prepared, set s) {
    return set_first(s) < prepared->bandwidth &&
           set_last(s) >= prepared->order - prepared->bandwidth;
}

FC_INLINE position shifted_home(const fc_prepared_graph *prepared, position p) {
    if (prepared->cyclic && may_wrap(prepared, vertices_of(p))) {
        int places = best_rotation(prepared, vertices_of(p));
        for (int i = 0; i < POSITION_SETS; i++)
            p.sets[i] = rotate_down(p.sets[i], places, prepared->order);
    } else if (prepared->period) {
        int places = prepared->block_of[set_first(vertices_of(p))];
        for (int i = 0; i < POSITION_SETS; i++)
            p.sets[i] = set_shift_down(p.sets[i], places);
    }
    return p;
}

FC_INLINE position players_in_order(position p, bool *swapped) {
    *swapped = set_precedes(p.sets[LAST_SET], p.sets[0]);
    return *swapped ? swap_players(p) : p;
}

// The first of the position's images under shifts, a swap, and the first `symmetries` symmetries.
FC_INLINE position least_image(const fc_prepared_graph *prepared, position p, int symmetries,
                               bool *swapped) {
    position home = shifted_home(prepared, p), least = players_in_order(home, swapped);
    p = prepared->keeps_blocks ? home : p; // which needs less of the symmetries' tables
    int end = set_last(vertices_of(p)) + 1;
    for (int i = 0; i < symmetries; i++) {
        position image;
        for (int j = 0; j < POSITION_SETS; j++)
            image.sets[j] = image_of(&prepared->symmetries[i], p.sets[j], end);
        bool image_swapped;
        image = players_in_order(shifted_home(prepared, image), &image_swapped);
        if (position_precedes(image, least)) {
            least = image;
            *swapped = image_swapped;
        }
    }
    return least;
}

// Not inlined, so that its room is off the stack while the search goes deeper.
__attribute__((noinline)) static uint64_t serial_by_isomorphism(fc_prepared_search *search,
                                                                const fc_vertex_set sets[2]) {
    uint8_t key[FC_MAX_KEY_BYTES];
    return fc_isomorphism_serial(search->caller,
                                 (fc_bytes){key, fc_isomorphism_key(search, sets, key)});
}

// `symmetric` says whether the graph's symmetries are worth trying on a position of this size.
FC_INLINE memo_key key_of(fc_prepared_search *search, position p, int size, bool symmetric) {
    const fc_prepared_graph *prepared = search->prepared;
    memo_key key = {.words = {search->serial}, .small = size <= search->settings.small};
    if (prepared->by_isomorphism && !key.small) {
        key.swapped = set_count(p.sets[0]) < set_count(p.sets[LAST_SET]);
        fc_query query = query_of(key.swapped ? swap_players(p) : p, 0);
        key.words[0] = serial_by_isomorphism(search, query.sets);
    } else {
        int symmetries = symmetric ? prepared->symmetry_count : 0;
        position image = least_image(prepared, p, symmetries, &key.swapped);
        memcpy(key.words + 1, image.sets, sizeof image.sets);
    }
    key.hash = XXH3_64bits(key.words, sizeof key.words);
    return key;
}
