// Which move to try first: the network's guess, nudged by the history.
#pragma once

#include "games/connect/finite/history.inc"

enum { PLAYER_FEATURES = 12 };

FC_INLINE int16_t tally(fc_word cells) {
    return (int16_t)fc_word_count(cells);
}

// `side` is 0 for the branch's mover and 1 for its waiter.
FC_INLINE void describe_player(const searcher *s, const branch *b, int side, int16_t *count) {
    const fc_grid *grid = &s->grid;
    const node *n = &b->node;
    fc_word empty = empty_cells(s, n), playable = playable_cells(s, n), top = grid->top_rows;
    fc_word threats = side ? n->waiter_threats : n->mover_threats;
    fc_word useful = threats & ~((side ? n->mover_threats : n->waiter_threats) << 1);
    fc_by_direction half_built =
        fc_grid_with_two(grid, b->lines[side], side ? n->waiter : n->mover);
    fc_word threatening = fc_grid_cells_of(grid, half_built) & empty;
    fc_word one_move_away =
        fc_grid_cells_of(grid, fc_grid_with_one(grid, half_built, playable)) & empty & ~playable;
    count[0] = tally(useful & top);
    count[1] = tally(useful & ~top);
    count[2] = tally(useful & threats >> 1);
    count[3] = tally(threats & playable << 1);
    count[4] = tally(threatening & top);
    count[5] = tally(threatening & ~top);
    count[6] = tally(threatening & playable);
    count[7] = tally(threatening & playable << 1);
    count[8] = tally(one_move_away & top);
    count[9] = tally(one_move_away & ~top);
    count[10] = (int16_t)fc_directions_count(b->lines[side]);
    count[11] = (int16_t)fc_directions_count(half_built);
}

// From the view of the player who led to the branch. Any change here needs a new number in
// "solve/1".
FC_INLINE void describe(const searcher *s, const branch *b, fc_features *features) {
    const node *n = &b->node;
    int moves_again = n->sign > 0;
    describe_player(s, b, 0, &features->count[moves_again ? 0 : PLAYER_FEATURES]);
    describe_player(s, b, 1, &features->count[moves_again ? PLAYER_FEATURES : 0]);
    int16_t *count = &features->count[2 * PLAYER_FEATURES];
    count[0] = 1;
    count[1] = (int16_t)moves_again;
    count[2] = (int16_t)n->empties;
    count[3] = (int16_t)n->plies_left;
    count[4] = tally(n->moves);
    count[5] = tally(playable_cells(s, n) & s->grid.top_rows);
    count[6] = tally(b->move & s->grid.top_rows);
    count[7] = tally(fc_grid_upwards(&s->grid, b->move));
}

FC_INLINE int guess(const searcher *s, const node *parent, const branch *b) {
    if (!s->engine->order->is_on) {
        int lead = fc_directions_count(b->lines[0]) - fc_directions_count(b->lines[1]);
        return b->node.sign * lead * FC_WEIGHT_SCALE / 4;
    }
    fc_features features;
    describe(s, b, &features);
    return fc_rate_move(s->engine->order, fc_network_for(parent->empties, parent->target),
                        &features);
}

FC_INLINE void sort_branches(const searcher *s, const node *parent, branch **order, int count) {
    situation now = situation_of(s, parent);
    for (int sorted = 0; sorted < count; sorted++) {
        branch *next = order[sorted];
        next->rating = guess(s, parent, next) + merit_of(s, parent, &now, next);
        int place = sorted;
        for (; place > 0 && order[place - 1]->rating < next->rating; place--)
            order[place] = order[place - 1];
        order[place] = next;
    }
}
