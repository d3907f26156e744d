// What the parts of the search share: the board's geometry and a position with its query.
#pragma once

#include <stdlib.h>

#include "games/connect/finite/engine.h"
#include "kernels/grid.inc"

typedef struct {
    fc_word cells;
    fc_word support; // its cells and all below them
} line_shape;

typedef struct {
    fc_grid grid;
    line_shape line[FC_DIRECTIONS][FC_WORD_BITS]; // by first cell
    // Entry n has the cells that, if left empty with the cell below, leave at least n empty.
    fc_word leaving_empty[FC_WORD_BITS + 2];
    fc_word surroundings[FC_WORD_BITS]; // a cell's column, and those on either side
} geometry;

// One thread's view of the engine, for one call.
typedef struct {
    fc_grid grid;
    const geometry *geometry;
    fc_finite_switches use;
    int least_empties_for_symmetry, plies_beyond_history;
    fc_finite_engine *engine;
    fc_worker *worker;
    fc_search *search; // only while deciding
    fc_finite_history *history;
    fc_thread_cache recent;
} searcher;

// A threat is an empty cell that would complete a four. The mover has no playable one.
typedef struct {
    fc_word mover, waiter;
    fc_word mover_threats, waiter_threats;
    fc_word moves; // those worth trying
    int empties, target;
    int plies_left; // to the deadline
    int last_cell;  // of the move that led here, if that is known
    int sign;       // turns a verdict here into one for the player who led here
} node;

static void *measure(fc_board board) {
    geometry *made = aligned_alloc(_Alignof(geometry), sizeof *made);
    if (!made)
        return NULL;
    *made = (geometry){0};
    fc_grid *grid = &made->grid;
    fc_grid_init(grid, board.width, board.height);
    fc_by_direction lines = fc_grid_lines_within(grid, grid->cells);
    for (int direction = 0; direction < FC_DIRECTIONS; direction++)
        for (fc_word rest = fc_in_direction(lines, direction); rest;
             rest = fc_without_lowest(rest)) {
            fc_by_direction firsts = fc_in_every_direction(fc_lowest_cell(rest));
            line_shape *line = &made->line[direction][fc_word_lowest(rest)];
            line->cells = fc_in_direction(fc_grid_spread(grid, firsts), direction);
            for (fc_word cells = line->cells; cells; cells = fc_without_lowest(cells))
                line->support |= fc_grid_downwards(grid, fc_word_lowest(cells));
        }
    for (int row = 0; row < board.height; row++)
        for (int count = 0; count <= board.height - row + 1; count++)
            made->leaving_empty[count] |= grid->bottom << row;
    for (fc_word rest = grid->cells; rest; rest &= rest - 1)
        for (fc_word others = grid->cells; others; others &= others - 1) {
            int apart = abs(grid->column_of[fc_word_lowest(rest)] -
                            grid->column_of[fc_word_lowest(others)]);
            if (apart <= 1 || (FC_GRID_WRAPS && apart == board.width - 1))
                made->surroundings[fc_word_lowest(rest)] |= fc_lowest_cell(others);
        }
    return made;
}

FC_INLINE fc_word empty_cells(const searcher *s, const node *n) {
    return s->grid.cells ^ (n->mover | n->waiter);
}

FC_INLINE fc_word playable_cells(const searcher *s, const node *n) {
    return fc_grid_playable(&s->grid, n->mover | n->waiter);
}

// The moves after which the waiter has no four to make.
FC_INLINE fc_word safe_moves(const searcher *s, const node *n) {
    fc_word playable = playable_cells(s, n), blocks = playable & n->waiter_threats;
    fc_word candidates = blocks ? blocks : playable;
    return fc_without_lowest(blocks) ? 0 : candidates & ~(n->waiter_threats >> 1);
}

// `sign` is the parent's, towards whoever is to hear the verdict.
FC_INLINE node after_move(const searcher *s, const node *n, fc_word move, int sign) {
    fc_word discs = n->mover | move;
    return (node){.mover = n->waiter,
                  .waiter = discs,
                  .mover_threats = n->waiter_threats & ~move,
                  .waiter_threats = fc_grid_threats(&s->grid, discs, empty_cells(s, n) ^ move),
                  .empties = n->empties - 1,
                  .target = 1 - n->target,
                  .plies_left = n->plies_left - 1,
                  .last_cell = fc_word_lowest(move),
                  .sign = -sign};
}
