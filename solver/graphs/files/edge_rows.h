// An edge list cut into rows and fields, before anything is taken for a vertex. Internal to
// graphs/.
#pragma once

#include "graphs/files/file_formats.h"

enum { FC_KEPT_FIELDS = 6 };

typedef struct {
    size_t line;
    int field_count;                    // at least 1, up to the last field that is not empty
    const char *fields[FC_KEPT_FIELDS]; // "" where there is none
} fc_edge_row;

typedef struct {
    fc_edge_row *rows;
    size_t count;
    char separator; // a blank stands for any blanks and tabs
    int columns[2]; // those of an edge's ends
} fc_edge_rows;

static inline const char *fc_row_end(const fc_edge_rows *table, size_t row, int end) {
    return table->rows[row].fields[table->columns[end]];
}

// Whether a label is a whole number, which a spreadsheet may have written as 7.0.
bool fc_label_number(const char *label, int64_t *number);

// Such as #N/A or #REF!, which is neither a label nor a comment.
bool fc_is_spreadsheet_error(const char *text);

// Finds the separator and skips blank lines and comments. The rows point into `text` and `storage`.
fc_status fc_split_edge_rows(const fc_graph_file *file, char *text, fc_buffer *storage,
                             fc_edge_rows *table, fc_error *error);

// Drops titles, headers and totals, and finds the columns. Refuses a start that is ambiguous.
fc_status fc_skip_edge_header(fc_graph_file *file, fc_edge_rows *table, fc_error *error);
