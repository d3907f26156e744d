#include "cli/printer.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/words.h"

#define QUIET_SECONDS 0.5 // a quick run shows no progress
enum { ROWS_ALIGNED_TOGETHER = 1000, WIDEST_PADDED_CELL = 60, LONGEST_VALUE = 100 };

static void add_word(fc_buffer *list, const char *word, size_t length) {
    fc_buffer_append(list, word, length);
    fc_buffer_add_char(list, '\0');
}

static bool has_word(const fc_buffer *list, const char *wanted) {
    FC_FOR_EACH_WORD (word, list)
        if (strcmp(word, wanted) == 0)
            return true;
    return false;
}

// With a result, only the keys that it has.
static void split_keys(const char *commas, const fc_result *result, fc_buffer *keys) {
    while (*(commas += strspn(commas, ", "))) {
        size_t length = strcspn(commas, ", "), start = keys->size;
        add_word(keys, commas, length);
        if (result && !keys->failed && !fc_record_get(result, keys->data + start).key)
            fc_buffer_truncate(keys, start);
        commas += length;
    }
}

static void choose_keys(const printer *out, const fc_result *result, fc_buffer *keys) {
    fc_buffer_clear(keys);
    if (out->fields) {
        split_keys(out->fields, NULL, keys);
        return;
    }
    if (out->format == FORMAT_TABLE && out->table_keys)
        split_keys(out->table_keys, result, keys);
    if (keys->size) {
        if (!has_word(keys, "reason"))
            split_keys("reason", result, keys);
        return;
    }
    for (size_t index = 0; index < fc_record_size(result); index++) {
        fc_field field = fc_record_at(result, index);
        if (fc_field_is_printed(field))
            add_word(keys, field.key, strlen(field.key));
    }
}

static fc_field field_in(const printer *out, const fc_result *result, size_t column) {
    const size_t *places = (const void *)out->places.data;
    bool exists =
        column < out->places.size / sizeof *places && places[column] < fc_record_size(result);
    return exists ? fc_record_at(result, places[column]) : (fc_field){0};
}

// A control character would break the row, or command the terminal.
static void add_cell(fc_buffer *line, fc_field field) {
    if (field.type != FC_TEXT && field.type != FC_JSON) {
        fc_field_print(field, line);
        return;
    }
    for (const unsigned char *c = field.bytes.data; *c;) {
        size_t plain = 0;
        while (c[plain] >= ' ' && c[plain] != 0x7f)
            plain++;
        if (plain)
            fc_buffer_append(line, c, plain);
        else
            fc_buffer_printf(line, *c == '\t' ? "\\t" : *c == '\n' ? "\\n" : "\\x%02x", *c);
        c += plain ? plain : 1;
    }
}

static void clear_progress(printer *out) {
    if (out->shows_progress)
        fputs("\r\033[K", stderr);
    out->shows_progress = false;
}

static void print_line(printer *out) {
    clear_progress(out);
    fc_buffer_add_char(&out->line, '\n');
    fwrite(fc_buffer_text(&out->line), 1, out->line.size, stdout);
    fc_buffer_truncate(&out->line, 0);
    out->printed_rows = true;
}

static size_t width_of(const char *text) {
    size_t width = 0;
    for (; *text; text++)
        width += (*text & 0xc0) != 0x80;
    return width;
}

// Returns the cells of the next row.
static const char *print_aligned(printer *out, const char *cell) {
    const size_t *widths = (const void *)out->widths.data;
    size_t padding = 0;
    for (size_t column = 0; column < out->widths.size / sizeof *widths; column++) {
        const char *shown = *cell ? cell : "-";
        if (widths[column]) {
            fc_buffer_printf(&out->line, "%*s%s", (int)padding, "", shown);
            padding = 2 + (width_of(shown) < widths[column] ? widths[column] - width_of(shown) : 0);
        }
        cell += strlen(cell) + 1;
    }
    print_line(out);
    return cell;
}

static void flush_table(printer *out) {
    if (out->waiting_rows == 0 || out->cells.failed || out->keys.failed)
        return;
    if (out->header_due && out->printed_rows)
        print_line(out);
    if (out->header_due)
        print_aligned(out, out->keys.data);
    out->header_due = false;
    for (const char *cell = out->cells.data; out->waiting_rows; out->waiting_rows--)
        cell = print_aligned(out, cell);
    fc_buffer_truncate(&out->cells, 0);
}

static void add_table_row(printer *out, const fc_result *result) {
    size_t column = 0;
    FC_FOR_EACH_WORD (key, &out->keys) {
        if (column * sizeof(size_t) == out->widths.size)
            fc_buffer_append(&out->widths, &(size_t){0}, sizeof(size_t));
        size_t start = out->cells.size;
        add_cell(&out->cells, field_in(out, result, column));
        if (out->shortens_values && out->cells.size - start > LONGEST_VALUE + 3 &&
            strcmp(key, "value") == 0) {
            fc_buffer_truncate(&out->cells, start + LONGEST_VALUE);
            fc_buffer_add_text(&out->cells, "...");
        }
        fc_buffer_add_char(&out->cells, '\0');
        out->cells.failed |= out->widths.failed;
        if (out->cells.failed)
            return;
        size_t *width = (size_t *)(void *)out->widths.data + column++;
        size_t needed = width_of(out->cells.data + start);
        if (!*width && (needed || out->fields)) {
            *width = strlen(key);
            out->header_due = true;
        }
        needed = needed < WIDEST_PADDED_CELL ? needed : WIDEST_PADDED_CELL;
        *width = needed > *width ? needed : *width;
    }
    if (++out->waiting_rows == ROWS_ALIGNED_TOGETHER || out->cells.size > 1 << 20)
        flush_table(out);
}

static void print_tsv_row(printer *out, const fc_result *result) {
    size_t column = 0;
    FC_FOR_EACH_WORD (key, &out->keys) {
        if (key != out->keys.data)
            fc_buffer_add_char(&out->line, '\t');
        if (result)
            add_cell(&out->line, field_in(out, result, column++));
        else
            fc_buffer_add_text(&out->line, key);
    }
    print_line(out);
}

static void print_json_row(printer *out, const fc_result *result) {
    size_t column = 0;
    fc_buffer_add_char(&out->line, '{');
    FC_FOR_EACH_WORD (key, &out->keys) {
        fc_field field = field_in(out, result, column++);
        if (key != out->keys.data)
            fc_buffer_add_char(&out->line, ',');
        fc_buffer_add_json(&out->line, key);
        fc_buffer_add_char(&out->line, ':');
        if (field.type == FC_TEXT)
            fc_buffer_add_json(&out->line, field.bytes.data);
        else if (field.type == FC_NULL || field.type > FC_JSON)
            fc_buffer_add_text(&out->line, "null");
        else
            fc_field_print(field, &out->line);
    }
    fc_buffer_add_char(&out->line, '}');
    print_line(out);
}

static void note_fields(printer *out, const fc_result *result) {
    FC_FOR_EACH_WORD (key, &out->keys)
        if (!fc_record_get(&out->seen, key).key && fc_record_get(result, key).key)
            fc_record_null(&out->seen, key);
    if (*out->known.message)
        return;
    for (size_t index = 0; index < fc_result_size(result); index++)
        fc_error_set(&out->known, "%s%s%s", out->known.message, index ? ", " : "",
                     fc_result_key(result, index));
}

static bool has_same_shape(const printer *out, const fc_result *result) {
    size_t index = 0, size = fc_record_size(result);
    FC_FOR_EACH_WORD (key, &out->shape)
        if (index == size || strcmp(key, fc_record_at(result, index++).key) != 0)
            return false;
    return index == size;
}

static void start_columns(printer *out, const fc_result *result) {
    flush_table(out);
    fc_buffer_truncate(&out->widths, 0);
    choose_keys(out, result, &out->keys);
    if (out->format == FORMAT_TSV && out->printed_rows)
        print_line(out);
    if (out->format == FORMAT_TSV)
        print_tsv_row(out, NULL);
}

// Most runs come here once, so that their other rows need no search for keys.
static void adopt_shape(printer *out, const fc_result *result) {
    fc_buffer fresh = {0};
    choose_keys(out, result, &fresh);
    if (!fc_bytes_equal(fc_buffer_bytes(&fresh), fc_buffer_bytes(&out->keys)))
        start_columns(out, result);
    fc_buffer_free(&fresh);
    size_t size = fc_record_size(result);
    fc_buffer_clear(&out->shape);
    for (size_t index = 0; index < size; index++)
        fc_words_add(&out->shape, fc_record_at(result, index).key);
    fc_buffer_truncate(&out->places, 0);
    FC_FOR_EACH_WORD (key, &out->keys) {
        size_t place = 0;
        while (place < size && strcmp(key, fc_record_at(result, place).key) != 0)
            place++;
        fc_buffer_append(&out->places, &place, sizeof place);
    }
    if (out->fields)
        note_fields(out, result);
}

void print_result(void *user, const fc_result *result) {
    printer *out = user;
    if (!has_same_shape(out, result))
        adopt_shape(out, result);
    if (out->format == FORMAT_TABLE)
        add_table_row(out, result);
    else if (out->format == FORMAT_TSV)
        print_tsv_row(out, result);
    else
        print_json_row(out, result);
}

static void print_progress(printer *out, const char *text) {
    struct winsize terminal;
    if (fc_now() - out->started < QUIET_SECONDS || ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) != 0)
        return;
    fprintf(stderr, "\r%.*s\033[K", terminal.ws_col ? terminal.ws_col - 1 : 79, text);
    out->shows_progress = true;
}

void print_message(void *user, fc_message_kind kind, const char *text) {
    printer *out = user;
    // Progress comes often, so rows never wait long; but a quick run aligns all of its rows.
    if (kind != FC_MESSAGE_PROGRESS || fc_now() - out->started >= QUIET_SECONDS)
        flush_table(out);
    fflush(stdout);
    if (kind == FC_MESSAGE_PROGRESS) {
        print_progress(out, text);
        return;
    }
    clear_progress(out);
    // Rows after a summary are a table of their own.
    if (kind == FC_MESSAGE_SUMMARY && out->format == FORMAT_TABLE)
        fc_buffer_truncate(&out->widths, 0);
    if (kind == FC_MESSAGE_OUTPUT)
        fputs(text, stdout);
    else if (kind == FC_MESSAGE_SUMMARY)
        fprintf(out->format == FORMAT_TABLE ? stdout : stderr, "%s\n", text);
    else
        fprintf(stderr, "fourcol: %s%s\n", kind == FC_MESSAGE_WARNING ? "warning: " : "", text);
    fflush(stdout);
}

fc_status finish_printing(printer *out, fc_error *error) {
    flush_table(out);
    clear_progress(out);
    fc_status status = FC_OK;
    FC_FOR_EACH_WORD (key, &out->keys)
        if (out->fields && !fc_record_get(&out->seen, key).key)
            status = fc_fail(error, FC_BAD_INPUT, "--fields: no result has '%s'; the keys are %s",
                             key, out->known.message);
    if (out->line.failed || out->cells.failed || out->places.failed)
        status = fc_fail(error, FC_IO_ERROR, "out of memory while printing");
    if (fflush(stdout) != 0 || ferror(stdout))
        status = fc_fail(error, FC_IO_ERROR, "cannot write standard output: %s",
                         strerror(errno ? errno : EIO));
    fc_buffer *buffers[] = {&out->keys,  &out->shape,  &out->places,
                            &out->cells, &out->widths, &out->line};
    for (size_t index = 0; index < sizeof buffers / sizeof(fc_buffer *); index++)
        fc_buffer_free(buffers[index]);
    fc_record_free(&out->seen);
    return status;
}
