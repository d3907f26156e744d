// A figure for each diagram, with its exceptions in words beneath.
#include "draw/connect/proof_parts.h"

#include <stdio.h>
#include <string.h>

#include "check/diagrams.h"

// From the bottom left, without the letters of discs and free cells.
static void name_tile(int number, char *label) {
    static const char letters[] = "acdeghijklmnopqrstuvxyz";
    const int count = sizeof letters - 1;
    if (number >= count * (count + 1))
        *label++ = '*';
    if (number >= count)
        *label++ = letters[(number / count - 1) % count];
    *label = letters[number % count];
}

static void fill_cells(fc_figure *figure, const ck_diagrams *diagrams, const ck_diagram *diagram) {
    for (int row = 0, tiles = 0; row < diagram->rows; row++) {
        for (int column = 0; column < figure->columns; column++) {
            ck_cell cell = ck_cell_at(diagrams, diagram, column, row);
            fc_figure_cell *drawn = &figure->cells[row][column];
            if (cell.mark == 'B' || cell.mark == 'W') {
                drawn->disc = cell.mark;
            } else if (cell.mark == 'F') {
                drawn->label[0] = 'F';
            } else if (cell.mark == 'T' && !*drawn->label) {
                name_tile(tiles++, drawn->label);
                figure->cells[cell.row][cell.column] = *drawn;
            }
        }
    }
}

static void note_exception(fc_figure *figure, const ck_diagrams *diagrams, const ck_exception *e,
                           char defender) {
    fc_buffer *notes = &figure->notes;
    fc_buffer_printf(notes, "%c%d in row %d", ck_opponent(defender), e->column + 1, e->row + 1);
    if (e->condition == CK_IF_FIRST)
        fc_buffer_add_text(notes, " at once");
    else if (e->condition == CK_IF_SPARE)
        fc_buffer_add_text(notes, ", as a spare move");
    else if (e->condition != CK_ALWAYS)
        fc_buffer_printf(notes, ", tile %s %s", figure->cells[e->tile_row][e->tile_column].label,
                         e->condition == CK_IF_FILLED ? "filled" : "open");
    fc_buffer_printf(notes, ": %c%d", defender, e->reply + 1);
    if (e->target >= 0) {
        ck_word name = ck_set_get(&diagrams->names, (size_t)e->target);
        fc_buffer_printf(notes, ", then diagram %.*s", (int)name.size, name.text);
        if (e->placing.first != 0)
            fc_buffer_printf(notes, " at column %d", e->placing.first + 1);
        fc_buffer_add_text(notes, e->placing.step < 0 ? " mirrored" : "");
    }
    fc_buffer_add_char(notes, '\n');
}

static void draw_diagram(fc_gallery *gallery, const ck_diagrams *diagrams, size_t number,
                         char defender, const char *place) {
    const ck_diagram *diagram = &diagrams->items[number];
    int rows = diagram->rows;
    for (int column = 0; column < diagrams->width; column++)
        rows = diagram->line[column] >= rows ? diagram->line[column] + 1 : rows;
    fc_figure *figure = fc_gallery_start(gallery, diagrams->width, rows);
    if (!figure)
        return;
    ck_word name = ck_set_get(&diagrams->names, number);
    fc_buffer_printf(&figure->title, "%s %.*s", place, (int)name.size, name.text);
    figure->is_ring = !diagrams->flat;
    figure->has_line = true;
    for (int column = 0; column < diagrams->width; column++)
        figure->line[column] = diagram->line[column];
    fill_cells(figure, diagrams, diagram);
    for (size_t i = 0; i < diagram->exception_count; i++)
        note_exception(figure, diagrams, &diagram->exceptions[i], defender);
    fc_gallery_hang(gallery);
}

// The reader numbers a diagram when it is first named, under its name in lower case.
static long number_of(const ck_diagrams *diagrams, ck_word name) {
    char lower[64];
    for (size_t i = 0; i < name.size && i < sizeof lower; i++)
        lower[i] =
            (char)('A' <= name.text[i] && name.text[i] <= 'Z' ? name.text[i] | 32 : name.text[i]);
    return name.size <= sizeof lower ? ck_set_find(&diagrams->names, lower, name.size) : -1;
}

// Draws diagrams in the file's order. `seen` counts the certificate's figures so far. `place` goes
// before each diagram's name.
static bool draw_group(fc_gallery *gallery, ck_reader *reader, ck_diagrams diagrams,
                       const char *place, fc_figure_range range, long *seen) {
    ck_reader again = *reader;
    bool is_read = ck_read_diagrams(reader, &diagrams);
    for (; is_read && again.at < reader->at; ck_skip_line(&again)) {
        long number = ck_accept(&again, "diagram") ? number_of(&diagrams, ck_peek(&again)) : -1;
        if (number >= 0 && ++*seen >= range.first && *seen <= range.last)
            draw_diagram(gallery, &diagrams, (size_t)number, reader->verdict->player, place);
    }
    ck_diagrams_free(&diagrams);
    return is_read;
}

bool fc_draw_diagrams(fc_gallery *gallery, ck_reader *reader, fc_figure_range range) {
    long seen = 0;
    return draw_group(gallery, reader, (ck_diagrams){.width = reader->verdict->width}, "Diagram",
                      range, &seen);
}

bool fc_draw_strips(fc_gallery *gallery, ck_reader *reader, fc_figure_range range) {
    for (long seen = 0; ck_in_certificate(reader);) {
        int width;
        if (!ck_expect(reader, "strip") || !ck_number(reader, "a width", 1, CK_MAX_WIDTH, &width))
            return false;
        char place[64] = "Repeated strip: diagram";
        if (ck_accept(reader, "opening")) {
            ck_word moves = ck_take(reader);
            snprintf(place, sizeof place, "Strip of %d after %.*s: diagram", width, (int)moves.size,
                     moves.text);
        }
        ck_skip_line(reader);
        if (!draw_group(gallery, reader, (ck_diagrams){.width = width, .flat = true}, place, range,
                        &seen))
            return false;
    }
    return true;
}
