// Prints a run's results to standard output, and its messages where they belong.
#pragma once

#include "base/record.h"

typedef enum { FORMAT_TABLE, FORMAT_TSV, FORMAT_JSON } output_format;

// Set the first four and `started`, and zero the rest.
typedef struct {
    output_format format;
    const char *fields;     // from --fields, or NULL
    const char *table_keys; // the command's choice for a table, or NULL

    bool shortens_values; // in a table

    fc_buffer keys;   // of the rows being printed, each ending in a zero byte
    fc_buffer shape;  // all of the keys of the row that those were chosen for
    fc_buffer places; // of size_t: where each key is in such a row, or past its end
    fc_buffer cells;  // a table's rows that wait to be aligned, likewise
    fc_buffer widths; // of size_t; 0 for a column that is null so far
    fc_buffer line;
    fc_record seen; // the --fields that some result had
    fc_error known; // the first result's keys, for a message
    size_t waiting_rows;
    bool header_due, printed_rows, shows_progress;
    double started;
} printer;

fc_result_callback print_result;
fc_message_callback print_message;
// Flushes and frees. Reports a field that no result had, or a failed write.
fc_status finish_printing(printer *out, fc_error *error);
