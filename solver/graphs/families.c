#include "graphs/families.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/random.h"

// A number as a size, cut off where it no longer matters, so that sums and products fit an int.
static int size_at(const fc_family_numbers *numbers, int index) {
    int64_t number = numbers->at[index];
    return number < 0 ? 0 : number > FC_MAX_VERTICES ? FC_MAX_VERTICES + 1 : (int)number;
}

static int first_number(const fc_family_numbers *numbers) {
    return size_at(numbers, 0);
}

static int last_number(const fc_family_numbers *numbers) {
    return size_at(numbers, numbers->count - 1);
}

static int sum(const fc_family_numbers *numbers) {
    int total = 0;
    for (int i = 0; i < numbers->count; i++)
        total += size_at(numbers, i);
    return total;
}

static int sum_and_centre(const fc_family_numbers *numbers) {
    return sum(numbers) + 1;
}

static int sum_and_spine(const fc_family_numbers *numbers) {
    return sum(numbers) + numbers->count;
}

static int area(const fc_family_numbers *numbers) {
    return first_number(numbers) * last_number(numbers);
}

static int two_rings(const fc_family_numbers *numbers) {
    return 2 * first_number(numbers);
}

static int power_of_two(const fc_family_numbers *numbers) {
    return first_number(numbers) > 16 ? FC_MAX_VERTICES + 1 : 1 << first_number(numbers);
}

static bool are_joined(fc_shape shape, int a, int b) {
    int down = abs(a / shape.columns - b / shape.columns);
    int across = abs(a % shape.columns - b % shape.columns);
    if (shape.kind == FC_SHAPE_KING)
        return down <= 1 && across <= 1;
    if (shape.kind == FC_SHAPE_QUEENS)
        return down == 0 || across == 0 || down == across;
    if (shape.kind != FC_SHAPE_GRID && down == shape.rows - 1)
        down = 1;
    if (shape.kind == FC_SHAPE_TORUS && across == shape.columns - 1)
        across = 1;
    return down + across == 1;
}

static void lay_board(fc_graph *graph, fc_shape_kind kind, int rows, int columns) {
    if (graph->order > 0)
        graph->shape = (fc_shape){kind, rows, columns};
    for (int a = 0; a < graph->order; a++)
        for (int b = 0; b < a; b++)
            if (are_joined(graph->shape, a, b))
                fc_graph_join(graph, a, b);
}

static const char *lay_rimmed_board(const fc_family_numbers *numbers, fc_graph *graph,
                                    fc_shape_kind kind) {
    int rows = first_number(numbers), columns = last_number(numbers);
    lay_board(graph, kind, rows, columns);
    graph->has_rim = true;
    for (int vertex = 0; vertex < graph->order; vertex++) {
        int row = vertex / columns, column = vertex % columns;
        if (column == 0 || column == columns - 1 ||
            (kind != FC_SHAPE_TUBE && (row == 0 || row == rows - 1)))
            fc_set_add(&graph->rim, vertex);
    }
    return NULL;
}

static const char *empty(const fc_family_numbers *numbers, fc_graph *graph) {
    (void)numbers, (void)graph;
    return NULL;
}

static const char *path(const fc_family_numbers *numbers, fc_graph *graph) {
    lay_board(graph, FC_SHAPE_GRID, 1, first_number(numbers));
    return NULL;
}

static const char *cycle(const fc_family_numbers *numbers, fc_graph *graph) {
    if (graph->order < 3)
        return "at least 3 vertices";
    lay_board(graph, FC_SHAPE_TUBE, first_number(numbers), 1);
    return NULL;
}

static const char *grid(const fc_family_numbers *numbers, fc_graph *graph) {
    return lay_rimmed_board(numbers, graph, FC_SHAPE_GRID);
}

static const char *king(const fc_family_numbers *numbers, fc_graph *graph) {
    return lay_rimmed_board(numbers, graph, FC_SHAPE_KING);
}

static const char *queens(const fc_family_numbers *numbers, fc_graph *graph) {
    return lay_rimmed_board(numbers, graph, FC_SHAPE_QUEENS);
}

static const char *tube(const fc_family_numbers *numbers, fc_graph *graph) {
    if (first_number(numbers) < 3)
        return "a cycle of at least 3";
    return lay_rimmed_board(numbers, graph, FC_SHAPE_TUBE);
}

static const char *torus(const fc_family_numbers *numbers, fc_graph *graph) {
    if (first_number(numbers) < 3 || last_number(numbers) < 3)
        return "cycles of at least 3";
    lay_board(graph, FC_SHAPE_TORUS, first_number(numbers), last_number(numbers));
    return NULL;
}

static const char *star(const fc_family_numbers *numbers, fc_graph *graph) {
    for (int leaf = 1; leaf <= first_number(numbers); leaf++)
        fc_graph_join(graph, 0, leaf);
    return NULL;
}

static const char *wheel(const fc_family_numbers *numbers, fc_graph *graph) {
    int spokes = first_number(numbers);
    if (spokes < 3)
        return "at least 3 vertices on the rim";
    for (int vertex = 1; vertex <= spokes; vertex++)
        fc_graph_join(graph, vertex, vertex % spokes + 1);
    return star(numbers, graph);
}

// One number counts vertices. Several count the parts of a complete multipartite graph.
static const char *complete(const fc_family_numbers *numbers, fc_graph *graph) {
    for (int part = 0, start = 0; part < numbers->count; start += size_at(numbers, part++))
        for (int a = start; a < start + size_at(numbers, part); a++)
            for (int b = 0; b < (numbers->count == 1 ? a : start); b++)
                fc_graph_join(graph, a, b);
    return NULL;
}

static const char *hypercube(const fc_family_numbers *numbers, fc_graph *graph) {
    for (int vertex = 0; vertex < graph->order; vertex++)
        for (int axis = 0; axis < first_number(numbers); axis++)
            fc_graph_join(graph, vertex, vertex ^ 1 << axis);
    return NULL;
}

static const char *petersen(const fc_family_numbers *numbers, fc_graph *graph) {
    int ring = first_number(numbers), step = last_number(numbers);
    if (ring < 3 || step < 1 || step >= ring)
        return "N of at least 3, and K from 1 to N - 1";
    graph->shape = (fc_shape){FC_SHAPE_PETERSEN, 2, ring};
    for (int i = 0; i < ring; i++) {
        fc_graph_join(graph, i, (i + 1) % ring);
        fc_graph_join(graph, i, ring + i);
        fc_graph_join(graph, ring + i, ring + (i + step) % ring);
    }
    return NULL;
}

static const char *caterpillar(const fc_family_numbers *numbers, fc_graph *graph) {
    for (int spine = 0, next = numbers->count; spine < numbers->count; spine++) {
        if (spine > 0)
            fc_graph_join(graph, spine - 1, spine);
        for (int leaf = 0; leaf < size_at(numbers, spine); leaf++)
            fc_graph_join(graph, spine, next++);
    }
    return NULL;
}

static const char *spider(const fc_family_numbers *numbers, fc_graph *graph) {
    for (int leg = 0, next = 1; leg < numbers->count; leg++)
        for (int joint = 0; joint < size_at(numbers, leg); joint++, next++)
            fc_graph_join(graph, joint == 0 ? 0 : next - 1, next);
    return NULL;
}

static const char *random_graph(const fc_family_numbers *numbers, fc_graph *graph) {
    if (numbers->at[1] > 100)
        return "a percentage from 0 to 100";
    fc_random random = {numbers->count > 2 ? (uint64_t)numbers->at[2] : numbers->seed};
    for (int b = 1; b < graph->order; b++)
        for (int a = 0; a < b; a++)
            if (fc_random_below(&random, 100) < numbers->at[1])
                fc_graph_join(graph, a, b);
    return NULL;
}

static const fc_family families[] = {
    {"path", "N", 1, 1, sum, path},
    {"cycle", "N", 1, 1, sum, cycle},
    {"star", "LEAVES", 1, 1, sum_and_centre, star},
    {"wheel", "SPOKES", 1, 1, sum_and_centre, wheel},
    {"empty", "N", 1, 1, sum, empty},
    {"complete", "N", 1, FC_MAX_VERTICES, sum, complete},
    {"bipartite", "M,N", 2, 2, sum, complete},
    {"grid", "ROWSxCOLUMNS", 2, 2, area, grid},
    {"tube", "CYCLExPATH", 2, 2, area, tube},
    {"torus", "ROWSxCOLUMNS", 2, 2, area, torus},
    {"king", "ROWSxCOLUMNS", 1, 2, area, king},
    {"queens", "ROWSxCOLUMNS", 1, 2, area, queens},
    {"hypercube", "DIMENSION", 1, 1, power_of_two, hypercube},
    {"petersen", "N,K", 2, 2, two_rings, petersen},
    {"caterpillar", "LEAVES,LEAVES,...", 1, FC_MAX_VERTICES, sum_and_spine, caterpillar},
    {"spider", "LENGTH,LENGTH,...", 1, FC_MAX_VERTICES, sum_and_centre, spider},
    {"random", "N,PERCENT[,SEED]", 2, 3, first_number, random_graph},
};
enum { FAMILY_COUNT = sizeof families / sizeof *families };

fc_status fc_family_find(const char *name, size_t length, const fc_family **family,
                         fc_error *error) {
    for (*family = families; *family < families + FAMILY_COUNT; ++*family)
        if (strncasecmp(name, (*family)->name, length) == 0 && !(*family)->name[length])
            return FC_OK;
    fc_buffer known = {0};
    for (int i = 0; i < FAMILY_COUNT; i++)
        fc_buffer_printf(&known, "%s%s", i ? ", " : "", families[i].name);
    fc_error_set(error, "there is no family '%.*s'; there are %s", length > 40 ? 40 : (int)length,
                 name, fc_buffer_text(&known));
    fc_buffer_free(&known);
    return FC_BAD_INPUT;
}

fc_status fc_family_check_size(const fc_family *family, const fc_family_numbers *numbers,
                               fc_error *error) {
    if (numbers->count < family->fewest || numbers->count > family->most)
        return fc_fail(error, FC_BAD_INPUT, "write it as %s:%s", family->name, family->form);
    if (family->order(numbers) > FC_MAX_VERTICES)
        return fc_fail(error, FC_BAD_INPUT, "too many vertices; the limit is %d", FC_MAX_VERTICES);
    return FC_OK;
}

fc_status fc_family_build(const fc_family *family, const fc_family_numbers *numbers,
                          fc_graph *graph, fc_error *error) {
    FC_TRY(fc_family_check_size(family, numbers, error));
    for (int i = 0; i < numbers->count; i++)
        if (numbers->at[i] < 0)
            return fc_fail(error, FC_BAD_INPUT, "a family's numbers cannot be negative");
    fc_graph_init(graph, family->order(numbers));
    const char *lack = family->build(numbers, graph);
    if (lack)
        return fc_fail(error, FC_BAD_INPUT, "%s:%s needs %s", family->name, family->form, lack);
    return FC_OK;
}
