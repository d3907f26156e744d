// Tells titles, headers and counts from the first edges, so that none of them becomes a vertex.
#include "graphs/files/edge_rows.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/options.h"

enum { MOST_LEADING_ROWS = 10, STEM_SIZE = 24 };

// The letters of a column's name, without what tells the two ends apart: "Node_1" gives "node".
static void find_stem(const char *label, char stem[STEM_SIZE]) {
    size_t length = strlen(label), count = 0;
    if (length > 2 && strchr("abAB", label[length - 1]) &&
        (strchr(" _-.", label[length - 2]) || label[length - 1] < 'a'))
        length--;
    for (size_t i = 0; i < length && count + 1 < STEM_SIZE; i++)
        if (isalpha((unsigned char)label[i]))
            stem[count++] = (char)tolower((unsigned char)label[i]);
    stem[count] = '\0';
}

static bool names_an_end(const char *label) {
    static const char *const starts[] = {
        "source", "target",   "from",      "node",   "vertex", "src",     "dst",    "dest",
        "origin", "neighbor", "neighbour", "region", "state",  "country", "county", "border",
        "start",  "end",      "head",      "tail",   "first",  "second",  "parent", "child",
        "name",   "adjacent", "to",        "id",     "left",   "right",   "u",      "v",
    };
    static const char *const ends[] = {"",     "s",      "id",     "name",
                                       "node", "nodeid", "vertex", "ination"};
    char stem[STEM_SIZE];
    find_stem(label, stem);
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        size_t length = strlen(starts[i]), endings = length > 1 ? sizeof ends / sizeof *ends : 1;
        for (size_t j = 0; j < endings && strncmp(stem, starts[i], length) == 0; j++)
            if (strcmp(stem + length, ends[j]) == 0)
                return true;
    }
    return false;
}

static bool same_row(const fc_edge_row *a, const fc_edge_row *b) {
    return strcmp(a->fields[0], b->fields[0]) == 0 && strcmp(a->fields[1], b->fields[1]) == 0;
}

// Whether a row's label also occurs further down, but for copies of that row. If `loosely`, v1 is
// like v2 and any letter is like another.
static bool recurs(const fc_edge_rows *table, size_t row, const char *label, bool loosely) {
    char stem[STEM_SIZE], other_stem[STEM_SIZE];
    find_stem(label, stem);
    for (size_t later = row + 1; later < table->count; later++) {
        for (int end = 0; end < 2 && !same_row(&table->rows[row], &table->rows[later]); end++) {
            const char *other = fc_row_end(table, later, end);
            if (strcmp(label, other) == 0)
                return true;
            if (loosely && (find_stem(other, other_stem), *other_stem) &&
                (strcmp(stem, other_stem) == 0 || (!stem[1] && !other_stem[1])))
                return true;
        }
    }
    return false;
}

// Sets the columns too, which may follow an index or a weight.
static bool is_known_header(fc_edge_rows *table, size_t row) {
    const char *const *fields = table->rows[row].fields;
    int columns[FC_KEPT_FIELDS], found = 0;
    for (int column = 0; column < FC_KEPT_FIELDS; column++)
        if (names_an_end(fields[column]))
            columns[found++] = column;
    const int *ends = columns + (found > 2 && strcasecmp(fields[columns[0]], "id") == 0);
    // In a title such as "Borders from the atlas", the words would not stand side by side.
    if (found < 2 || (table->separator == ' ' && ends[1] != 1) ||
        (row + 1 < table->count && ends[1] >= table->rows[row + 1].field_count && ends[1] != 1))
        return false;
    if (recurs(table, row, fields[ends[0]], true) || recurs(table, row, fields[ends[1]], true) ||
        (table->count == 1 && strlen(fields[ends[0]]) <= 2))
        return false;
    table->columns[0] = ends[0];
    table->columns[1] = ends[1];
    return true;
}

static bool is_number(const char *label) {
    int64_t number;
    return fc_label_number(label, &number);
}

static bool numbers_follow(const fc_edge_rows *table, size_t row) {
    for (size_t later = row + 1; later < table->count; later++) {
        if (same_row(&table->rows[row], &table->rows[later]))
            continue;
        const char *second = fc_row_end(table, later, 1);
        if (!is_number(fc_row_end(table, later, 0)) || (*second && !is_number(second)))
            return false;
    }
    return row + 1 < table->count;
}

static bool is_weight(const char *field) {
    return *field && strchr("0123456789+-.{", *field);
}

// Words above numbers: in the ends' columns, or in that of the weights.
static bool is_unlike_the_rest(const fc_edge_rows *table, size_t row) {
    const char *const *fields = table->rows[row].fields;
    bool has_wordy_third = *fields[2] && !is_weight(fields[2]);
    if (!is_number(fields[0]) && (!is_number(fields[1]) || has_wordy_third) &&
        numbers_follow(table, row))
        return true;
    return has_wordy_third && row + 1 < table->count && is_weight(table->rows[row + 1].fields[2]) &&
           !recurs(table, row, fields[0], false) && !recurs(table, row, fields[1], false);
}

// Whether the first row could be "VERTICES EDGES", or the number of vertices alone.
static bool may_be_counts(const fc_edge_rows *table) {
    const fc_edge_row *first = &table->rows[0];
    int64_t vertices, edges, label, highest = 0;
    if (first->field_count > 2 || !fc_label_number(first->fields[0], &vertices) ||
        vertices > FC_MAX_VERTICES || !numbers_follow(table, 0))
        return false;
    for (size_t i = 2; i < 2 * table->count; i++)
        if (fc_label_number(fc_row_end(table, i / 2, (int)(i % 2)), &label) && label > highest)
            highest = label;
    if (first->field_count == 1)
        return vertices > highest;
    return vertices >= highest && fc_label_number(first->fields[1], &edges) &&
           edges == (int64_t)table->count - 1 && edges > 1;
}

static fc_status check_first_row(fc_graph_file *file, const fc_edge_rows *table, fc_error *error) {
    const fc_edge_row *first = &table->rows[0];
    if (may_be_counts(table))
        return fc_file_refuse(file, first->line, error,
                              "this line may count the vertices and edges, or be part of the "
                              "graph: start it with '#' if it counts, or else move it down");
    if (table->count < 2 || is_number(first->fields[0]) ||
        recurs(table, 0, first->fields[0], false) || recurs(table, 0, first->fields[1], false))
        return FC_OK;
    if (first->field_count > 1)
        fc_file_warn(file, first->line,
                     "read as an edge from '%.40s' to '%.40s', which occur nowhere else; start a "
                     "header with '#'",
                     first->fields[0], first->fields[1]);
    else if (table->rows[table->count - 1].field_count > 1 && strlen(first->fields[0]) > 2)
        return fc_file_refuse(file, first->line, error,
                              "'%.40s' may be a title or a vertex: start a title with '#', and "
                              "list a vertex without edges last",
                              first->fields[0]);
    return FC_OK;
}

// Files that were joined end to end repeat their header.
static void drop_header(fc_edge_rows *table, size_t row) {
    const fc_edge_row header = table->rows[row];
    size_t kept = 0;
    for (size_t later = row + 1; later < table->count; later++)
        if (!same_row(&header, &table->rows[later]))
            table->rows[kept++] = table->rows[later];
    table->count = kept;
}

// What stands above a header is a title, unless it is plainly part of the graph.
static bool may_be_title(const fc_edge_rows *table, size_t row) {
    const char *const *fields = table->rows[row].fields;
    return !(is_number(fields[0]) && is_number(fields[1])) &&
           (row + 1 == table->count || strlen(fields[0]) > 3 ||
            table->rows[row].field_count != 2) &&
           !(recurs(table, row, fields[0], false) && table->rows[row].field_count <= 3);
}

static void drop_units(fc_graph_file *file, fc_edge_rows *table) {
    if (table->count < 2)
        return;
    const char *first = fc_row_end(table, 0, 0), *second = fc_row_end(table, 0, 1);
    bool has_no_ends = !first[*first == '-'] && !second[*second == '-'];
    bool has_words = *second && !is_number(first) && !is_number(second);
    if (has_no_ends || (has_words && numbers_follow(table, 0))) {
        fc_file_warn(file, table->rows[0].line, "dropped this line, as part of the header");
        drop_header(table, 0);
    }
}

static void drop_total(fc_graph_file *file, fc_edge_rows *table) {
    if (table->count < 2)
        return;
    const fc_edge_row *last = &table->rows[table->count - 1];
    if (strcasecmp(last->fields[0], "total") != 0 && strcasecmp(last->fields[0], "total:") != 0)
        return;
    for (size_t i = 0; i < 2 * (table->count - 1); i++)
        if (strcmp(table->rows[i / 2].fields[i % 2], last->fields[0]) == 0)
            return;
    fc_file_warn(file, last->line, "dropped this line, as a total");
    table->count--;
}

fc_status fc_skip_edge_header(fc_graph_file *file, fc_edge_rows *table, fc_error *error) {
    drop_total(file, table);
    for (size_t row = 0; row < table->count && row < MOST_LEADING_ROWS; row++) {
        bool is_known = is_known_header(table, row);
        if (is_known || is_unlike_the_rest(table, row)) {
            if (!is_known || row > 0)
                fc_file_warn(file, table->rows[row].line,
                             "dropped the lines up to here, as a title or header");
            drop_header(table, row);
            drop_units(file, table);
            return FC_OK;
        }
        if (!may_be_title(table, row))
            break;
    }
    return table->count ? check_first_row(file, table, error) : FC_OK;
}
