// Winning moves for certificates. They are tried as the search tried them, so its table answers.
#pragma once

#include "games/colouring/col/search.inc"
#include "games/colouring/position.h"

static int first_winning_move(fc_prepared_search *search, position p, set candidates, fc_dyadic x) {
    fc_move_list moves;
    if (order_moves(search, p, candidates, -x, &moves))
        return fc_move_list_vertex(&moves, 0);
    for (int i = 0; i < moves.count; i++) {
        int vertex = fc_move_list_vertex(&moves, i);
        if (sum_wins(search, after_move(search, p, vertex), (score){x}) != FC_YES)
            return vertex;
    }
    return FC_NO_VERTEX;
}

// A private move is needed only where the mover has no move in -x, since that costs at most 1.
static int winning_move(fc_prepared_search *search, const fc_vertex_set sets[2], fc_dyadic x) {
    position p = position_of(sets);
    int move = first_winning_move(search, p, p.sets[MOVER] & p.sets[OTHER], x);
    if (move != FC_NO_VERTEX || x < 0 || !fc_dyadic_is_integer(x))
        return move;
    return first_winning_move(search, p, private_moves(search, p), x);
}

#define COL_SEARCH_COPY                                                                            \
    { answer_query, learn_query, position_wins, position_value, winning_move, put_key }
