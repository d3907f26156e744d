// Reads diagrams. Whatever is read is then played out, so only two things here bear on soundness:
// a strip, having edges, takes no rotated or mirrored target, and a line is at most CK_MAX_LINE.
#include "diagrams.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAME = 32, TILE_NAMES = 27 * 27 };

// Where the cells of each tile are, while its diagram is read.
typedef struct {
    unsigned char count[TILE_NAMES], column[TILE_NAMES], row[TILE_NAMES];
} tiles;

ck_cell ck_cell_at(const ck_diagrams *diagrams, const ck_diagram *diagram, int column, int row) {
    return row < diagram->rows ? diagram->cells[row * diagrams->width + column]
                               : (ck_cell){'.', 0, 0};
}

static char lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

// A number for one or two letters, or -1 for any other word.
static int tile_number(ck_word word) {
    int number = 0;
    for (size_t i = 0; i < word.size; i++) {
        if (i == 2 || lower(word.text[i]) < 'a' || lower(word.text[i]) > 'z')
            return -1;
        number = 27 * number + lower(word.text[i]) - 'a' + 1;
    }
    return word.size > 0 ? number : -1;
}

// Numbers a diagram when it is first named.
static bool read_name(ck_reader *reader, ck_diagrams *diagrams, long *number) {
    ck_word word = ck_take(reader);
    char name[MAX_NAME];
    bool plain = word.size > 0 && word.size <= MAX_NAME;
    for (size_t i = 0; plain && i < word.size; i++) {
        name[i] = lower(word.text[i]);
        plain = name[i] != '\0' && strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", name[i]);
    }
    if (!plain)
        return ck_unexpected(reader, "a name of up to 32 letters, digits, '-' and '_'", word);
    *number = ck_set_find(&diagrams->names, name, word.size);
    if (*number >= 0)
        return true;
    *number = (long)diagrams->names.count;
    ck_diagram *items = ck_grow(diagrams->items, &diagrams->capacity, *number + 1, sizeof *items);
    if (!items)
        return ck_no_memory(reader->verdict);
    diagrams->items = items;
    items[*number] = (ck_diagram){0};
    return ck_set_add(&diagrams->names, name, word.size) || ck_no_memory(reader->verdict);
}

static bool read_cell(ck_reader *reader, int width, ck_diagram *d, tiles *t, int column, int row) {
    ck_word word = ck_take(reader);
    ck_cell *cell = &d->cells[row * width + column];
    *cell = (ck_cell){ck_is(word, "b")   ? 'B'
                      : ck_is(word, "w") ? 'W'
                      : ck_is(word, "f") ? 'F'
                      : ck_is(word, ".") ? '.'
                                         : 'T',
                      0, 0};
    int tile = tile_number(word);
    if (cell->mark == 'T' && tile < 0)
        return ck_unexpected(reader, "a cell: B, W, F, '.' or a tile's one or two letters", word);
    if ((cell->mark == 'T' || cell->mark == 'F') && row >= d->line[column])
        return ck_malformed(reader, "column %d has a tile or free cell above the line", column + 1);
    d->discs += cell->mark == 'B' || cell->mark == 'W';
    if (cell->mark != 'T')
        return true;
    if (t->count[tile] == 2)
        return ck_malformed(reader, "tile %.*s has a third cell", (int)word.size, word.text);
    if (t->count[tile]++ == 1) {
        *cell = (ck_cell){'T', t->column[tile], t->row[tile]};
        d->cells[t->row[tile] * width + t->column[tile]] =
            (ck_cell){'T', (unsigned char)column, (unsigned char)row};
    }
    t->column[tile] = (unsigned char)column;
    t->row[tile] = (unsigned char)row;
    return true;
}

static bool at_row(const ck_reader *reader) {
    ck_word first = ck_peek(reader);
    return ck_in_certificate(reader) && !ck_is(first, "except") && !ck_is(first, "diagram") &&
           !ck_is(first, "strip");
}

// The rows are written from the top down, so they are counted first.
static bool read_rows(ck_reader *reader, int width, ck_diagram *d, tiles *t) {
    for (ck_reader ahead = *reader; at_row(&ahead); ck_skip_line(&ahead))
        if (++d->rows > CK_MAX_LINE)
            return ck_malformed(reader, "a diagram has at most %d rows", CK_MAX_LINE);
    d->cells = calloc((size_t)(d->rows * width) + 1, sizeof *d->cells);
    if (!d->cells)
        return ck_no_memory(reader->verdict);
    for (int row = d->rows - 1; row >= 0; row--) {
        for (int column = 0; column < width; column++)
            if (!read_cell(reader, width, d, t, column, row))
                return false;
        for (int tile = 0; row == 0 && tile < TILE_NAMES; tile++)
            if (t->count[tile] == 1)
                return ck_malformed(reader, "the tile at column %d, row %d has no second cell",
                                    t->column[tile] + 1, t->row[tile] + 1);
        if (!ck_end_line(reader))
            return false;
    }
    return true;
}

// Reads a number from 1 to `high`, and counts it from 0.
static bool read_index(ck_reader *reader, const char *what, int high, int *index) {
    if (!ck_number(reader, what, 1, high, index))
        return false;
    --*index;
    return true;
}

static bool read_condition(ck_reader *reader, const tiles *t, ck_exception *e) {
    if (!ck_accept(reader, "if"))
        return true;
    e->condition = CK_IF_FIRST;
    if (ck_accept(reader, "first"))
        return true;
    e->condition = CK_IF_SPARE;
    if (ck_accept(reader, "spare"))
        return true;
    ck_word word = ck_take(reader);
    int tile = tile_number(word);
    if (tile < 0 || t->count[tile] == 0)
        return ck_unexpected(reader, "'first', 'spare' or a tile of this diagram", word);
    e->tile_column = t->column[tile];
    e->tile_row = t->row[tile];
    word = ck_take(reader);
    e->condition = ck_is(word, "filled") ? CK_IF_FILLED : CK_IF_OPEN;
    return ck_is(word, "filled") || ck_is(word, "open") ||
           ck_unexpected(reader, "'filled' or 'open'", word);
}

static bool read_target(ck_reader *reader, ck_diagrams *diagrams, ck_exception *e) {
    if (!ck_accept(reader, "then"))
        return true;
    if (!read_name(reader, diagrams, &e->target))
        return false;
    if (diagrams->flat)
        return true;
    if (ck_accept(reader, "at") &&
        !read_index(reader, "a column", diagrams->width, &e->placing.first))
        return false;
    if (ck_accept(reader, "mirrored"))
        e->placing.step = -1;
    return true;
}

// except COLUMN ROW [if first | if spare | if TILE filled | if TILE open] reply COLUMN
//        [then NAME [at COLUMN] [mirrored]]
static bool read_exception(ck_reader *reader, ck_diagrams *diagrams, long number, const tiles *t) {
    ck_exception e = {.target = -1, .placing = {0, 1}, .line = reader->line};
    if (!read_index(reader, "a column", diagrams->width, &e.column) ||
        !read_index(reader, "a row", CK_MAX_LINE, &e.row) || !read_condition(reader, t, &e) ||
        !ck_expect(reader, "reply") || !read_index(reader, "a reply", diagrams->width, &e.reply) ||
        !read_target(reader, diagrams, &e))
        return false;
    ck_diagram *d = &diagrams->items[number];
    if (e.row >= d->line[e.column])
        return ck_malformed(reader, "the exception is for a cell above the line");
    ck_exception *exceptions =
        ck_grow(d->exceptions, &d->exception_capacity, d->exception_count + 1, sizeof e);
    if (!exceptions)
        return ck_no_memory(reader->verdict);
    d->exceptions = exceptions;
    exceptions[d->exception_count++] = e;
    reader->verdict->exceptions++;
    return ck_end_line(reader);
}

static bool read_diagram(ck_reader *reader, ck_diagrams *diagrams) {
    long number = 0;
    if (!ck_expect(reader, "diagram") || !read_name(reader, diagrams, &number))
        return false;
    ck_diagram *d = &diagrams->items[number];
    if (d->cells)
        return ck_malformed(reader, "there is already a diagram of this name");
    if (!ck_end_line(reader) || !ck_expect(reader, "line"))
        return false;
    for (int column = 0, height; column < diagrams->width; column++) {
        if (!ck_number(reader, "a height", 0, CK_MAX_LINE, &height))
            return false;
        d->line[column] = (unsigned char)height;
    }
    tiles t = {0};
    if (!ck_end_line(reader) || !read_rows(reader, diagrams->width, d, &t))
        return false;
    while (ck_accept(reader, "except"))
        if (!read_exception(reader, diagrams, number, &t))
            return false;
    reader->verdict->diagrams++;
    return true;
}

static bool targets_exist(ck_reader *reader, const ck_diagrams *diagrams) {
    for (size_t i = 0; i < diagrams->names.count; i++) {
        for (size_t j = 0; j < diagrams->items[i].exception_count; j++) {
            const ck_exception *e = &diagrams->items[i].exceptions[j];
            if (e->target >= 0 && !diagrams->items[e->target].cells) {
                ck_word name = ck_set_get(&diagrams->names, e->target);
                reader->line = e->line;
                return ck_malformed(reader, "there is no diagram %.*s", (int)name.size, name.text);
            }
        }
    }
    return true;
}

bool ck_read_diagrams(ck_reader *reader, ck_diagrams *diagrams) {
    if (reader->verdict->diagrams < 0)
        reader->verdict->diagrams = reader->verdict->exceptions = 0;
    do {
        if (!read_diagram(reader, diagrams))
            return false;
    } while (ck_in_certificate(reader) && !(diagrams->flat && ck_is(ck_peek(reader), "strip")));
    return targets_exist(reader, diagrams);
}

void ck_diagrams_free(ck_diagrams *diagrams) {
    for (size_t i = 0; i < diagrams->names.count; i++) {
        free(diagrams->items[i].cells);
        free(diagrams->items[i].exceptions);
    }
    free(diagrams->items);
    ck_set_free(&diagrams->names);
}
