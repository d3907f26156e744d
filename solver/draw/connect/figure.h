// A Connect-Four board as the papers draw it: played cells are grey, and a ring's first three
// columns are repeated on the right, after a bold line.
#pragma once

#include "draw/canvas.h"

enum { FC_FIGURE_COLUMNS = 64, FC_FIGURE_ROWS = 256, FC_FIGURE_FOOTERS = 2 };

typedef struct {
    char disc;     // 'B', 'W' or 0
    char label[4]; // a move's number, a tile's letters, or F
    bool highlighted;
} fc_figure_cell;

// A row of words under the columns.
typedef struct {
    const char *name; // NULL if the row is unused
    char words[FC_FIGURE_COLUMNS][12];
} fc_figure_footer;

typedef struct {
    int columns, rows;
    bool is_ring, has_top, has_line;
    int line[FC_FIGURE_COLUMNS]; // the number of cells under the bold line
    fc_figure_footer footers[FC_FIGURE_FOOTERS];
    fc_buffer title, notes;                                  // notes are lines, each with its end
    fc_figure_cell cells[FC_FIGURE_ROWS][FC_FIGURE_COLUMNS]; // from the bottom left
} fc_figure;

// Figures and headings in reading order. Set `canvas`; the rest starts as zeros.
typedef struct {
    fc_canvas *canvas;
    fc_point next;     // the top left corner of the next figure
    double row_height; // of the figures to its left
    fc_figure *figure;
} fc_gallery;

// An empty figure, which lasts until the next call. NULL without memory, which fails the canvas.
fc_figure *fc_gallery_start(fc_gallery *gallery, int columns, int rows);
// Draws that figure.
void fc_gallery_hang(fc_gallery *gallery);
void fc_gallery_heading(fc_gallery *gallery, const char *text);
void fc_gallery_free(fc_gallery *gallery);

// The number of columns drawn, with the repeated ones.
static inline int fc_figure_shown_columns(const fc_figure *figure) {
    return figure->columns + (figure->is_ring ? 3 : 0);
}

// The board's bottom left corner is at the canvas's origin.
void fc_draw_figure(fc_canvas *canvas, const fc_figure *figure);
// What that covers.
fc_box fc_figure_box(const fc_figure *figure);
void fc_write_figure(fc_buffer *text, const fc_figure *figure);
