#include "draw/connect/position_picture.h"

#include <stdio.h>

#include "draw/connect/figure.h"

enum { FEWEST_ROWS = 4 };

static void highlight_fours(const fc_position *position, fc_figure *figure, int column, int row) {
    static const int directions[][2] = {{0, 1}, {1, 1}, {1, -1}, {1, 0}};
    fc_side side = fc_position_at(position, column, row);
    // Four distinct discs make a four, so a narrow ring has none across.
    int count = position->board.width < 4 ? 3 : 4;
    for (int d = 0; d < count; d++) {
        int across = directions[d][0], up = directions[d][1], length = 1;
        while (length < 4 &&
               fc_position_at(position, column + length * across, row + length * up) == side)
            length++;
        for (int i = 0; length == 4 && i < 4; i++)
            figure->cells[row + i * up][(column + i * across) % figure->columns].highlighted = true;
    }
}

void fc_draw_moves(fc_canvas *canvas, fc_board board, const fc_moves *moves) {
    fc_position position;
    fc_position_from_moves(&position, board, moves);
    int rows = fc_board_is_infinite(board) ? FEWEST_ROWS : board.height;
    for (int column = 0; fc_board_is_infinite(board) && column < board.width; column++)
        if (position.height[column] >= rows)
            rows = position.height[column] + 1;
    fc_gallery gallery = {canvas};
    fc_figure *figure = fc_gallery_start(&gallery, board.width, rows);
    if (!figure)
        return;
    figure->is_ring = board.cylinder;
    figure->has_top = !fc_board_is_infinite(board);
    int heights[FC_MAX_WIDTH] = {0};
    for (int ply = 0; ply < moves->count; ply++) {
        int column = moves->column[ply], row = heights[column]++;
        fc_figure_cell *cell = &figure->cells[row][column];
        cell->disc = fc_side_to_move(ply) == FC_BLACK ? 'B' : 'W';
        snprintf(cell->label, sizeof cell->label, "%d", ply + 1);
        highlight_fours(&position, figure, column, row);
    }
    fc_gallery_hang(&gallery);
    fc_gallery_free(&gallery);
}
