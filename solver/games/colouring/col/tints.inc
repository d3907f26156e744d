// Col positions as two sets, and what can be read off one without search.
//
// A vertex in both sets is shared, and one in a single set is private. The arguments use one fact:
// a player is never worse off with more vertices, or with fewer edges between their own.
#pragma once

#define POSITION_SETS 2
#include "games/colouring/col/col.h"
#include "games/colouring/col/score.h"
#include "games/colouring/prepared/memo.inc"
#include "games/colouring/prepared/strides.inc"

enum { MOVER, OTHER };

FC_INLINE position restricted(position p, set vertices) {
    return (position){{p.sets[MOVER] & vertices, p.sets[OTHER] & vertices}};
}

// The other player moves next.
FC_INLINE position after_move(const fc_prepared_search *search, position p, int vertex) {
    return (position){
        {p.sets[OTHER] & ~set_of(vertex), p.sets[MOVER] & ~neighbourhood(search, vertex)}};
}

// The vertices that a live edge joins to `s`. An edge matters only to a player who may colour both
// its ends.
FC_INLINE set live_neighbours(const fc_prepared_search *search, position p, set s) {
    set own = p.sets[MOVER], theirs = p.sets[OTHER], found = NO_VERTICES;
    if (has_strides(search))
        return (next_to(search, s & own) & own) | (next_to(search, s & theirs) & theirs);
    FOR_EACH (vertex, s)
        found |= neighbours(search, vertex) &
                 (set_if(set_has(own, vertex), own) | set_if(set_has(theirs, vertex), theirs));
    return found;
}

// `rest` is a union of components. Growing from its middle takes the fewest steps.
FC_INLINE set some_component(const fc_prepared_search *search, position p, set rest) {
    set upper = rest & set_shift_up(~NO_VERTICES, (set_first(rest) + set_last(rest)) / 2);
    set reached = set_of(set_first(upper)), frontier = reached;
    do {
        frontier = live_neighbours(search, p, frontier) & ~reached;
        reached |= frontier;
    } while (set_any(set_if(!set_equal(reached, rest), frontier)));
    return reached;
}

// Adds the vertices without a live edge to `sum`, and returns the others.
FC_INLINE set add_lone_vertices(const fc_prepared_search *search, position p, score *sum) {
    set joined = live_neighbours(search, p, vertices_of(p));
    set own = p.sets[MOVER] & ~joined, theirs = p.sets[OTHER] & ~joined;
    *sum = score_add(*sum, (score){(set_count(own) - set_count(theirs)) * FC_DYADIC_ONE,
                                   set_count(own & theirs) % 2});
    return joined;
}

// Deletes a private vertex if a private neighbour bars nothing that it does not bar too. Its owner
// can take only one of the two, and that neighbour is free whenever it is and is never worse.
FC_INLINE set without_needless(const fc_prepared_search *search, set own, set theirs) {
    set unchecked = own & ~theirs;
    // The better one has a private neighbour, and without triangles no other.
    if (has_strides(search))
        unchecked &= next_to(search, unchecked);
    if (has_strides(search) && !search->prepared->may_have_triangles)
        unchecked &= ~degrees_in(search, own).above[1];
    while (set_any(unchecked)) {
        int better = set_first(unchecked);
        unchecked = set_without_first(unchecked);
        set barred = neighbours(search, better) & own;
        FOR_EACH (worse, barred & ~theirs)
            if (!set_any(barred & own & ~neighbourhood(search, worse))) {
                own &= ~set_of(worse);
                unchecked = (unchecked | (neighbours(search, worse) & ~theirs)) & own;
            }
    }
    return own;
}

FC_INLINE position simplified(const fc_prepared_search *search, position p) {
    if (!(search->settings.rules & FC_COL_SIMPLIFY))
        return p;
    return (position){{without_needless(search, p.sets[MOVER], p.sets[OTHER]),
                       without_needless(search, p.sets[OTHER], p.sets[MOVER])}};
}

// A shared vertex whose neighbours are all next to `vertex` is at least as good a move if the two
// are adjacent: it bars less, and leaves the other player the one that bars more. If they are twins
// the moves are alike, and only the first counts.
FC_INLINE bool is_dominated(const fc_prepared_search *search, position p, int vertex) {
    set live = vertices_of(p), own = neighbours(search, vertex) & live;
    set rivals = own | (neighbours(search, set_first(own)) & neighbours(search, set_last(own)));
    bool dominated = false;
    FOR_EACH (rival, rivals & p.sets[MOVER] & p.sets[OTHER] & ~set_of(vertex)) {
        set its = neighbours(search, rival) & live & ~set_of(vertex);
        bool is_twin = set_equal(its, own & ~set_of(rival));
        bool bars_less = set_has(own, rival) && !set_any(its & ~own);
        dominated |= is_twin ? rival < vertex : bars_less;
    }
    return dominated;
}

// The first of `candidates` with at most one neighbour `among`, or else the one with the fewest.
FC_INLINE int loosest_vertex(const fc_prepared_search *search, set candidates, set among) {
    set loose =
        has_strides(search) ? candidates & ~degrees_in(search, among).above[1] : NO_VERTICES;
    if (set_any(loose))
        return set_first(loose);
    int least = FC_MAX_VERTICES * FC_MAX_VERTICES;
    FOR_EACH (vertex, candidates) {
        int degree = set_count(neighbours(search, vertex) & among);
        if (degree < 2)
            return vertex;
        int entry = degree * FC_MAX_VERTICES + vertex;
        least = entry < least ? entry : least;
    }
    return least % FC_MAX_VERTICES;
}

// The first private vertex that bars little, where private neighbours count twice; or else the one
// that bars the least.
FC_INLINE int cheapest_spare(const fc_prepared_search *search, set spares, set own) {
    if (has_strides(search)) {
        degrees d = degrees_in(search, own);
        set cheap = spares & (~d.above[1] | ~(d.above[2] | next_to(search, spares)));
        if (set_any(cheap))
            return set_first(cheap);
    }
    int least = FC_MAX_VERTICES * FC_MAX_VERTICES * 2;
    FOR_EACH (vertex, spares) {
        set barred = neighbours(search, vertex) & own;
        int loss = set_count(barred) + set_count(barred & spares);
        if (loss < 3)
            return vertex;
        int entry = loss * FC_MAX_VERTICES + vertex;
        least = entry < least ? entry : least;
    }
    return least % FC_MAX_VERTICES;
}

// Sets aside private vertices that are not adjacent, each worth a move, by giving up their
// neighbours in `own`. Returns how many.
FC_INLINE int reserve_private(const fc_prepared_search *search, set *own, set theirs) {
    int count = 0;
    for (; set_any(*own & ~theirs); count++)
        *own &= ~neighbourhood(search, cheapest_spare(search, *own & ~theirs, *own));
    return count;
}

// A clique among `vertices` that is cheap to cut out, with members of `liked` where it can.
FC_INLINE set loose_clique(const fc_prepared_search *search, set vertices, set liked) {
    int first = loosest_vertex(search, vertices, vertices);
    set clique = set_of(first), common = neighbours(search, first) & vertices;
    while (set_any(set_without_first(common))) {
        int least = FC_MAX_VERTICES * FC_MAX_VERTICES * 2;
        FOR_EACH (vertex, common) {
            int loss =
                set_count(neighbours(search, vertex) & vertices) + 2 * !set_has(liked, vertex);
            int entry = loss * FC_MAX_VERTICES + vertex;
            least = entry < least ? entry : least;
        }
        clique |= set_of(least % FC_MAX_VERTICES);
        common &= neighbours(search, least % FC_MAX_VERTICES);
    }
    return clique | common;
}

// A lower bound for the owner of `own`. The opponent's vertices are cut into cliques, and the
// owner gives up vertices until none of their edges crosses a cut. Both steps favour the opponent,
// and leave a sum of pieces whose scores are plain: a clique is -1 if the owner has none of it,
// * if it is one shared vertex, -1/2 if they have one vertex of several, and 0 if they have two.
//
// No clique adds to the sum, so this gives up, with NO_BOUND, once that is below `wanted`.
static lower_bound cut_bound(const fc_prepared_search *search, set own, set theirs,
                             fc_dyadic wanted) {
    if (set_count(own & ~theirs) * FC_DYADIC_ONE < wanted)
        return NO_BOUND;
    score sum = {reserve_private(search, &own, theirs) * FC_DYADIC_ONE};
    while (set_any(theirs) && sum.number >= wanted) {
        set clique = loose_clique(search, theirs, own), kept = clique & own;
        theirs &= ~clique;
        bool has_one = set_any(kept), has_two = set_any(set_without_first(kept));
        bool is_single = !set_any(set_without_first(clique)), is_star = has_one & is_single;
        set ends = kept | set_if(!has_one, clique);
        own &= ~set_if(has_one, neighbourhood(search, set_first(ends)) |
                                    neighbourhood(search, set_last(ends)));
        sum.number -= (2 - has_one - has_two - is_star) * (FC_DYADIC_ONE / 2);
        sum.star ^= is_star;
    }
    return sum.number >= wanted ? at_least(sum) : NO_BOUND;
}
