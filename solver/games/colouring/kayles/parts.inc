// The connected parts of a Node Kayles position, and of each position one move away.
#pragma once

#define POSITION_SETS 1
#include "games/colouring/kayles/kayles.h"
#include "games/colouring/prepared/memo.inc"

FC_INLINE set component_of(const fc_prepared_search *search, set s) {
    set reached = set_of(set_first(s)), unvisited = ~NO_VERTICES;
    for (set frontier = reached; set_any(frontier); frontier = reached & unvisited) {
        unvisited = ~reached;
        FOR_EACH (vertex, frontier)
            reached |= neighbours(search, vertex) & s;
        if (set_equal(reached, s))
            break;
    }
    return reached;
}

// Vertices that paths reach from one vertex by only falling, or only rising, in number.
typedef struct {
    uint64_t reached;
    uint64_t bordered; // those, and their neighbours
} slope;

enum { FALLING, FLAT, RISING, SLOPE_VERTICES = 64 };

// Shortcuts for splitting all the children of one position. A move removes vertices from a narrow
// window of the numbering, and leaves whole every slope that leads away from that window.
//
// They are in single words, which number the vertices by their places in the position. A larger
// position, which is rare, goes without.
typedef struct {
    set vertices;
    bool has_slopes;
    slope from[3][SLOPE_VERTICES];
} slopes;

FC_INLINE uint64_t in_one_word(set s, set within) {
    return SET_WORDS == 1 ? set_word(s, 0) : set_packed(s, within);
}

FC_INLINE set from_one_word(uint64_t word, set within) {
    return SET_WORDS == 1 ? (set){word} : set_unpacked(word, within);
}

FC_INLINE int highest_bit(uint64_t word) {
    return 63 - __builtin_clzll(word);
}

// Following just two of the neighbours that are done loses little, and needs no branch.
FC_INLINE void find_slope(slope *from, slope flat, uint64_t done, int vertex) {
    from[vertex] = flat;
    uint64_t next = flat.bordered & done ? flat.bordered & done : flat.reached;
    slope first = from[fc_lowest_64(next)], last = from[highest_bit(next)];
    from[vertex] = (slope){flat.reached | first.reached | last.reached,
                           flat.bordered | first.bordered | last.bordered};
}

FC_INLINE void find_slopes(const fc_prepared_search *search, set s, slopes *found) {
    found->vertices = s;
    found->has_slopes = set_count(s) <= SLOPE_VERTICES;
    if (!found->has_slopes)
        return;
    uint64_t all = in_one_word(s, s), up = all;
    slope *flat = found->from[FLAT];
    FOR_EACH (vertex, s) {
        int low = fc_lowest_64(up);
        flat[low] = (slope){up & -up, in_one_word(neighbours(search, vertex), s) | (up & -up)};
        find_slope(found->from[FALLING], flat[low], all & ~up, low);
        up &= up - 1;
    }
    for (uint64_t down = all; down; down &= ~flat[highest_bit(down)].reached)
        find_slope(found->from[RISING], flat[highest_bit(down)], all & ~down, highest_bit(down));
}

// What is left of a position after one move, less the components that were taken from it.
typedef struct {
    set rest;
    uint64_t word; // the same
    int low, high; // the move removed no vertex outside this window
} remains;

FC_INLINE remains remains_after(const fc_prepared_search *search, const slopes *shortcuts,
                                int vertex) {
    set s = shortcuts->vertices, removed = s & neighbourhood(search, vertex);
    if (!shortcuts->has_slopes)
        return (remains){s & ~removed};
    uint64_t gone = in_one_word(removed, s);
    return (remains){s & ~removed, in_one_word(s, s) & ~gone, fc_lowest_64(gone),
                     highest_bit(gone)};
}

// Vertices nearest the window have the longest slopes.
FC_INLINE uint64_t component_by_slopes(const slopes *shortcuts, const remains *left) {
    uint64_t from_low = UINT64_MAX << left->low, reached = 0, done = 0, waiting = left->word;
    do {
        int vertex = waiting & from_low ? fc_lowest_64(waiting & from_low) : highest_bit(waiting);
        const slope *step =
            &shortcuts->from[FALLING + (vertex >= left->low) + (vertex > left->high)][vertex];
        done |= step->reached;
        reached |= step->bordered & left->word;
        waiting = reached != left->word ? reached & ~done : 0;
    } while (waiting);
    return reached;
}

FC_INLINE set take_component(const fc_prepared_search *search, const slopes *shortcuts,
                             remains *left) {
    set part;
    if (shortcuts->has_slopes) {
        uint64_t word = component_by_slopes(shortcuts, left);
        left->word &= ~word;
        part = from_one_word(word, shortcuts->vertices);
    } else {
        part = component_of(search, left->rest);
    }
    left->rest &= ~part;
    return part;
}
