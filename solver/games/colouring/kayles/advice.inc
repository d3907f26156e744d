// Winning moves for certificates. One that leaves small parts makes a small proof.
#pragma once

#include "games/colouring/kayles/search.inc"
#include "games/colouring/position.h"

static void list_by_largest_part(fc_prepared_search *search, const slopes *shortcuts, set s,
                                 fc_move_list *moves) {
    moves->count = 0;
    FOR_EACH (vertex, s) {
        int largest = 0;
        for (remains left = remains_after(search, shortcuts, vertex);
             set_count(left.rest) > largest;) {
            set part = take_component(search, shortcuts, &left);
            largest = set_count(part) > largest ? set_count(part) : largest;
        }
        fc_move_list_add(moves, vertex, largest);
    }
}

// Whether the table has it that the move leaves nimber k. Small parts are valued on the spot.
static bool is_known_to_win(fc_prepared_search *search, const slopes *shortcuts, int vertex,
                            int k) {
    for (remains left = remains_after(search, shortcuts, vertex); set_any(left.rest);) {
        set part = take_component(search, shortcuts, &left);
        node n;
        recall(search, part, set_count(part), &n);
        int nimber =
            n.size <= search->settings.small ? node_nimber(search, &n) : known_nimber(n.known);
        if (nimber == UNKNOWN_NIMBER)
            return false;
        k ^= nimber;
    }
    return k == 0;
}

// Not inlined, so that the slopes leave the stack before any search.
__attribute__((noinline)) static int known_winning_move(fc_prepared_search *search, set s, int k,
                                                        fc_move_list *moves) {
    slopes shortcuts;
    find_slopes(search, s, &shortcuts);
    list_by_largest_part(search, &shortcuts, s, moves);
    for (int i = 0; i < moves->count; i++)
        if (is_known_to_win(search, &shortcuts, fc_move_list_vertex(moves, i), k))
            return fc_move_list_vertex(moves, i);
    return FC_NO_VERTEX;
}

static int winning_move(fc_prepared_search *search, const fc_vertex_set sets[2], fc_dyadic heap) {
    set s = set_load(sets[0].words);
    int k = (int)(heap / FC_DYADIC_ONE);
    fc_move_list moves;
    int move = known_winning_move(search, s, k, &moves);
    node n;
    recall(search, s, set_count(s), &n);
    if (move != FC_NO_VERTEX ||
        (known_nimber(n.known) != UNKNOWN_NIMBER && known_nimber(n.known) < k))
        return move;
    for (int i = 0; i < moves.count; i++)
        if (sum_is(search, s & ~neighbourhood(search, fc_move_list_vertex(&moves, i)), k) != FC_NO)
            return fc_move_list_vertex(&moves, i);
    return FC_NO_VERTEX;
}

#define KAYLES_SEARCH_COPY                                                                         \
    { answer_query, learn_query, position_wins, position_value, winning_move, put_key }
