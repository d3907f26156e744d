// The connected parts of a Node Kayles position, and of each position one move away.
#pragma once

#define POSITION_SETS 1
#include "colouring/kayles/kayles.h"
#include "colouring/layout/memo.h"

FC_INLINE set component_of(const fc_search *search, set s) {
    set reached = set_of(set_first(s)), unvisited = ~NO_VERTICES;
    for (set frontier = reached; set_any(frontier); frontier = reached & unvisited) {
        unvisited = ~reached;
        FOR_EACH(vertex, frontier)
        reached |= neighbours(search, vertex) & s;
        if (set_equal(reached, s))
            break;
    }
    return reached;
}

// Whether an earlier vertex has the same neighbours, the two themselves apart. Exchanging them is
// then an automorphism, so their moves are alike.
FC_INLINE bool has_earlier_twin(const fc_search *search, set s, int vertex) {
    set own = neighbours(search, vertex) & s;
    set rivals = neighbourhood(search, set_first(own)) & neighbourhood(search, set_last(own));
    FOR_EACH(rival, rivals & s) {
        if (rival >= vertex)
            break;
        if (set_equal(neighbours(search, rival) & s & ~set_of(vertex), own & ~set_of(rival)))
            return true;
    }
    return false;
}

// The vertices that paths reach from one vertex by only falling, or only rising, in number.
typedef struct {
    set reached;
    set bordered; // those, and their neighbours
} slope;

// Shortcuts for splitting all the children of one position. A move removes vertices from a narrow
// window of the numbering, and leaves whole every slope that leads away from that window.
typedef struct {
    slope falling[SET_BITS], rising[SET_BITS];
} slopes;

FC_INLINE void find_slope(const fc_search *search, slope *all, set done, int vertex) {
    slope own = {set_of(vertex), neighbourhood(search, vertex)};
    FOR_EACH(next, neighbours(search, vertex) & done) {
        own.reached |= all[next].reached;
        own.bordered |= all[next].bordered;
    }
    all[vertex] = own;
}

FC_INLINE void find_slopes(const fc_search *search, set s, slopes *found) {
    for (set left = s; set_any(left); left = set_without_first(left))
        find_slope(search, found->falling, s & ~left, set_first(left));
    for (set left = s; set_any(left); left &= ~set_of(set_last(left)))
        find_slope(search, found->rising, s & ~left, set_last(left));
}

// A component of `rest`, which is a union of components of what a move left. The move removed no
// vertex below `low` or above `high`.
FC_INLINE set component_by_slopes(const fc_search *search, const slopes *shortcuts, set rest,
                                  int low, int high) {
    set from_low = set_shift_up(~NO_VERTICES, low), reached = NO_VERTICES, done = NO_VERTICES;
    for (set waiting = rest; set_any(waiting); waiting = reached & ~done) {
        int vertex =
            set_any(waiting & from_low) ? set_first(waiting & from_low) : set_last(waiting);
        slope step = vertex < low    ? shortcuts->falling[vertex]
                     : vertex > high ? shortcuts->rising[vertex]
                                     : (slope){set_of(vertex), neighbourhood(search, vertex)};
        done |= step.reached;
        reached |= step.bordered & rest;
        if (set_equal(reached, rest))
            break;
    }
    return reached;
}
