// Reduces a position to what can still matter, so that equivalent ones share a table entry.
#pragma once

#include "games/connect/finite/node.inc"

// An unsettled node: the mover has a choice, and nobody has a playable threat.
typedef struct {
    fc_by_direction lines[2]; // the live lines of the mover and the waiter
    node node;
    fc_word move; // the parent's, which led here
    fc_wide_key key;
    int lower, upper; // on the score, as last seen in the table
    int rating;
    uint16_t merits[FC_FINITE_CONTEXTS]; // its places in the history
} branch;

// Two bitboards that are moved by symmetries together.
typedef struct {
    fc_word first, second;
} picture;

FC_INLINE picture lesser(picture a, picture b) {
    return a.first < b.first || (a.first == b.first && a.second < b.second) ? a : b;
}

static picture least_image(const fc_grid *grid, picture a) {
    picture b = {fc_grid_mirrored(grid, a.first), fc_grid_mirrored(grid, a.second)};
    picture least = lesser(a, b);
    for (int turn = 1; FC_GRID_WRAPS && turn < grid->width; turn++) {
        a = (picture){fc_grid_turned(grid, a.first), fc_grid_turned(grid, a.second)};
        b = (picture){fc_grid_turned(grid, b.first), fc_grid_turned(grid, b.second)};
        least = lesser(least, lesser(a, b));
    }
    return least;
}

// Play stops at a threat of both players, and at the upper of one player's two stacked threats.
FC_INLINE fc_word reachable_cells(const searcher *s, const node *n) {
    fc_word mine = n->mover_threats, theirs = n->waiter_threats;
    fc_word stops = (mine & theirs) | (mine & mine << 1) | (theirs & theirs << 1);
    return empty_cells(s, n) & ~(fc_grid_upwards(&s->grid, stops) << 1);
}

// Finds the live lines and the key, and leaves one move among those in dead columns.
//
// A player's line is live if it holds only their discs and reachable cells that are not their
// threats: a line through a threat adds nothing to the threat. The reachable threats and the live
// lines decide every future four. So a disc on no live line is dead, and its colour is forgotten.
// A column with no threat or live line is dead too: a move there merely passes, so the column
// counts as full, and only the number of empty cells is kept, as the key's tag.
//
// The key has one word per player, with their live discs and threats. The lowest cell of a column
// that is in both words is its first empty one. Where two words do not fit, it is the mover's discs
// under one bit that marks each column's height.
FC_INLINE void reduce(const searcher *s, branch *b) {
    const fc_grid *grid = &s->grid;
    node *n = &b->node;
    fc_word reachable = reachable_cells(s, n), filled = n->mover | n->waiter;
    b->lines[0] = fc_grid_lines_within(grid, n->mover | (reachable & ~n->mover_threats));
    b->lines[1] = fc_grid_lines_within(grid, n->waiter | (reachable & ~n->waiter_threats));
    picture live = {fc_grid_cells_of(grid, b->lines[0]) | n->mover_threats,
                    fc_grid_cells_of(grid, b->lines[1]) | n->waiter_threats};
    picture kept = {n->mover, n->waiter};
    bool merging = FC_WORD_BITS == 64 && s->use.dead_cells;
    if (merging)
        kept = (picture){(n->mover & live.first) | (n->mover_threats & reachable),
                         (n->waiter & live.second) | (n->waiter_threats & reachable)};
    if (s->use.dead_columns) {
        fc_word dead = grid->cells ^ fc_grid_columns(grid, (live.first | live.second) & reachable);
        n->moves ^= fc_without_lowest(n->moves & dead);
        filled |= merging ? dead : 0;
    }
    fc_word heights = filled + grid->bottom;
    kept = (picture){kept.first | heights, FC_WORD_BITS == 64 ? kept.second | heights : 0};
    if (n->empties >= s->least_empties_for_symmetry)
        kept = least_image(grid, kept);
    b->key = fc_wide_key_of((fc_u128)kept.second << 64 | kept.first, (unsigned)n->empties);
}
