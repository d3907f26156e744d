// Which Col move to try first. Only speed depends on the weights, which were fitted on grids.
#pragma once

#include "games/colouring/col/tints.inc"
#include "games/colouring/prepared/moves.h"

// In thousandths of about a move. A vertex with d neighbours is worth 1 / (d + 1) to its owner.
enum {
    BARS_SHARED = 1350,
    BARS_PRIVATE = 2180,
    BARS_PRIVATE_REBATE = 120,
    TAKES_AWAY = 420,
    FREES_THEIR_PRIVATE = 330,
    DEGREE = 300,
    FREES_OWN_PRIVATE = 120,
    FREES_SHARED = 60
};

// To the owner among whose vertices `d` counts. Degrees above 4 count as 4.
FC_INLINE int worth_of(const degrees *d, set vertices, int weight) {
    int worth = weight * set_count(vertices);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        worth -= (weight / (i + 1) - weight / (i + 2)) * set_count(vertices & d->above[i]);
    return worth;
}

FC_INLINE int move_cost(const fc_prepared_search *search, position p, const degrees *among_own,
                        int vertex) {
    set own = p.sets[MOVER], theirs = p.sets[OTHER], around = neighbours(search, vertex);
    set barred = around & own,
        freed = next_to(search, barred) & own & ~neighbourhood(search, vertex);
    return DEGREE * set_count(around) - TAKES_AWAY / (set_count(around & theirs) + 1) +
           FREES_THEIR_PRIVATE * set_count(around & theirs & ~own) +
           worth_of(among_own, barred & theirs, BARS_SHARED) +
           worth_of(among_own, barred & ~theirs, BARS_PRIVATE) -
           BARS_PRIVATE_REBATE * set_count(barred & ~theirs) -
           FREES_OWN_PRIVATE * set_count(freed & ~theirs) +
           FREES_SHARED * set_count(freed & theirs);
}

// On so few vertices, this orders the moves as well.
enum { ROUGH_VERTICES = 12 };

FC_INLINE int rough_cost(const fc_prepared_search *search, position p, int vertex) {
    set barred = neighbours(search, vertex) & p.sets[MOVER];
    return set_count(barred) + set_count(barred & ~p.sets[OTHER]);
}

static void list_moves(const fc_prepared_search *search, position p, set candidates,
                       fc_move_list *moves) {
    unsigned rules = search->settings.rules;
    bool is_short = set_count(vertices_of(p)) <= ROUGH_VERTICES;
    degrees among_own = is_short ? (degrees){0} : degrees_in(search, p.sets[MOVER]);
    moves->count = 0;
    FOR_EACH (vertex, candidates) {
        if (rules & FC_COL_DOMINANCE && set_has(p.sets[OTHER], vertex) &&
            is_dominated(search, p, vertex))
            continue;
        int cost = !(rules & FC_COL_ORDER) ? 0
                   : is_short              ? rough_cost(search, p, vertex)
                                           : move_cost(search, p, &among_own, vertex);
        fc_move_list_add(moves, vertex, cost);
    }
}
