// In text, the winning four are in brackets, and the cells just above the bold line are
// underscored.
#include "draw/connect/figure.h"

#include <stdio.h>
#include <string.h>

static int cell_width(const fc_figure *figure) {
    size_t width = figure->columns > 9 ? 2 : 1;
    for (int column = 0; column < figure->columns; column++) {
        for (int i = 0; i < FC_FIGURE_FOOTERS; i++)
            if (strlen(figure->footers[i].words[column]) > width)
                width = strlen(figure->footers[i].words[column]);
        for (int row = 0; row < figure->rows; row++)
            if (!figure->cells[row][column].disc && figure->cells[row][column].label[1])
                width = width > 2 ? width : 2;
    }
    return (int)width;
}

static void add_cell(fc_buffer *text, const fc_figure *figure, int column, int width,
                     const char *word, const char *sides) {
    if (column == figure->columns)
        fc_buffer_add_char(text, '|');
    fc_buffer_printf(text, "%*s%c%s%c", width - (int)strlen(word), "", sides[0], word, sides[1]);
}

static void end_line(fc_buffer *text) {
    while (text->size && text->data[text->size - 1] == ' ')
        fc_buffer_truncate(text, text->size - 1);
    fc_buffer_add_char(text, '\n');
}

static void add_row(fc_buffer *text, const fc_figure *figure, int row, int width) {
    for (int column = 0; column < fc_figure_shown_columns(figure); column++) {
        fc_figure_cell cell = figure->cells[row][column % figure->columns];
        bool on_line = figure->has_line && figure->line[column % figure->columns] == row;
        const char disc[] = {cell.disc, '\0'};
        add_cell(text, figure, column, width,
                 cell.disc     ? disc
                 : *cell.label ? cell.label
                               : ".",
                 cell.highlighted ? "[]"
                 : on_line        ? "__"
                                  : "  ");
    }
    end_line(text);
}

void fc_write_figure(fc_buffer *text, const fc_figure *figure) {
    int width = cell_width(figure);
    if (figure->title.size)
        fc_buffer_printf(text, "%s\n", figure->title.data);
    for (int row = figure->rows - 1; row >= 0; row--)
        add_row(text, figure, row, width);
    for (int column = 0; column < fc_figure_shown_columns(figure); column++) {
        char number[12];
        snprintf(number, sizeof number, "%d", column % figure->columns + 1);
        add_cell(text, figure, column, width, number, "  ");
    }
    end_line(text);
    for (int i = 0; i < FC_FIGURE_FOOTERS && figure->footers[i].name; i++) {
        for (int column = 0; column < figure->columns; column++)
            add_cell(text, figure, column, width, figure->footers[i].words[column], "  ");
        fc_buffer_printf(text, "  %s\n", figure->footers[i].name);
    }
    fc_buffer_add_text(text, fc_buffer_text(&figure->notes));
}
