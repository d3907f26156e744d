#include "draw/connect/figure.h"

#include <math.h>
#include <string.h>

#define SMALL_TEXT 0.36
#define TITLE_TEXT 0.42
#define LINE_SPACING 0.5
#define BOLD 0.13

static void draw_cell(fc_canvas *canvas, fc_figure_cell cell, int column, int row) {
    fc_point centre = {column + 0.5, row + 0.5};
    if (cell.disc) {
        fc_canvas_box(canvas, (fc_box){{column, row}, {column + 1, row + 1}},
                      (fc_pen){cell.highlighted ? FC_INK(0xffd23f) : FC_INK(0xc4c4c4)});
        fc_canvas_circle(
            canvas, centre, 0.37,
            (fc_pen){cell.disc == 'B' ? FC_INK_BLACK : FC_INK_WHITE, FC_INK_BLACK, 0.03});
    }
    // The ring keeps the four visible in print without colour.
    if (cell.highlighted)
        fc_canvas_circle(canvas, centre, 0.45, (fc_pen){0, FC_INK(0xd92b2b), 0.06});
    if (*cell.label)
        fc_canvas_text(
            canvas, centre,
            (fc_font){cell.disc ? SMALL_TEXT : 0.55, .ink = cell.disc == 'B' ? FC_INK_WHITE : 0},
            "%s", cell.label);
}

static double board_height(const fc_figure *figure) {
    return figure->rows + (figure->has_top ? 0 : 0.3);
}

static void draw_lattice(fc_canvas *canvas, const fc_figure *figure) {
    int shown = fc_figure_shown_columns(figure);
    for (int column = 0; column <= shown; column++) {
        fc_canvas_move(canvas, (fc_point){column, 0});
        fc_canvas_extend(canvas, (fc_point){column, board_height(figure)});
    }
    for (int row = 0; row <= figure->rows; row++) {
        fc_canvas_move(canvas, (fc_point){0, row});
        fc_canvas_extend(canvas, (fc_point){shown, row});
    }
    fc_canvas_paint(canvas, (fc_pen){0, FC_INK(0x555555), 0.025});
    if (figure->is_ring) {
        fc_canvas_move(canvas, (fc_point){figure->columns, 0});
        fc_canvas_extend(canvas, (fc_point){figure->columns, board_height(figure)});
    }
    for (int column = 0; figure->has_line && column < shown; column++) {
        int height = figure->line[column % figure->columns];
        if (column == 0 || height != figure->line[(column - 1) % figure->columns])
            (column ? fc_canvas_extend : fc_canvas_move)(canvas, (fc_point){column, height});
        fc_canvas_extend(canvas, (fc_point){column + 1, height});
    }
    fc_canvas_paint(canvas, (fc_pen){0, FC_INK_BLACK, BOLD});
}

// Returns the height of the last line. Without a canvas it only measures.
static double draw_underneath(fc_canvas *canvas, const fc_figure *figure, double *width) {
    double y = -0.35;
    for (int i = 0; i < FC_FIGURE_FOOTERS && figure->footers[i].name; i++) {
        const fc_figure_footer *footer = &figure->footers[i];
        y -= LINE_SPACING;
        for (int column = 0; canvas && column < figure->columns; column++) {
            const char *word = footer->words[column];
            double size = fmin(SMALL_TEXT, 0.78 / fmax(1, fc_text_width(word, 1)));
            fc_canvas_text(canvas, (fc_point){column + 0.5, y}, (fc_font){size}, "%s", word);
        }
        if (canvas)
            fc_canvas_text(canvas, (fc_point){figure->columns + 0.2, y},
                           (fc_font){SMALL_TEXT, FC_ALIGN_LEFT, FC_INK_GREY}, "%s", footer->name);
        *width = fmax(*width, figure->columns + 0.2 + fc_text_width(footer->name, SMALL_TEXT));
    }
    for (const char *note = fc_buffer_text(&figure->notes); *note; note = strchr(note, '\n') + 1) {
        int length = (int)strcspn(note, "\n");
        y -= LINE_SPACING;
        if (canvas)
            fc_canvas_text(canvas, (fc_point){0, y}, (fc_font){SMALL_TEXT, FC_ALIGN_LEFT}, "%.*s",
                           length, note);
        *width = fmax(*width, 0.55 * SMALL_TEXT * length);
    }
    return y;
}

fc_box fc_figure_box(const fc_figure *figure) {
    double width = fmax(fc_figure_shown_columns(figure),
                        fc_text_width(fc_buffer_text(&figure->title), TITLE_TEXT));
    double bottom = draw_underneath(NULL, figure, &width) - LINE_SPACING / 2;
    return (fc_box){{0, bottom}, {width, board_height(figure) + (figure->title.size ? 0.7 : 0)}};
}

void fc_draw_figure(fc_canvas *canvas, const fc_figure *figure) {
    for (int column = 0; column < fc_figure_shown_columns(figure); column++) {
        for (int row = 0; row < figure->rows; row++)
            draw_cell(canvas, figure->cells[row][column % figure->columns], column, row);
        fc_canvas_text(canvas, (fc_point){column + 0.5, -0.35},
                       (fc_font){SMALL_TEXT, .ink = FC_INK_GREY}, "%d",
                       column % figure->columns + 1);
    }
    draw_lattice(canvas, figure);
    if (figure->title.size)
        fc_canvas_text(canvas, (fc_point){0, board_height(figure) + 0.4},
                       (fc_font){TITLE_TEXT, FC_ALIGN_LEFT, .bold = true}, "%s",
                       figure->title.data);
    double width = 0;
    draw_underneath(canvas, figure, &width);
}
