// A key describes the whole graph, in a canonical order, so equal keys prove isomorphism however
// the order was found.
#include "graphs/isomorphism.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "graphs/bit_writer.h"
#include "graphs/nauty_bridge.h"
#include "graphs/small_key.h"
#include "graphs/twins.h"

enum { LARGE_MARK = 127 }; // where a small graph's key has its number of vertices

typedef struct {
    const uint8_t *key, *order;
    size_t length;
    int count;
} keyed_part;

static int compare_parts(const void *left, const void *right) {
    const keyed_part *a = left, *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->key, b->key, a->length);
}

// nauty can take exponential time on a union of similar parts, so it sees connected graphs only.
// The parts are ordered by their keys, which together are hardly longer than the whole graph's.
static void order_by_parts(const fc_coloured_graph *graph, uint8_t *order) {
    fc_vertex_set related[FC_MAX_VERTICES];
    FC_FOR_EACH_VERTEX (vertex, graph->vertices) {
        related[vertex] = fc_set_none();
        for (int r = 0; r < graph->relation_count; r++)
            related[vertex] = fc_set_or(related[vertex], graph->relations[r][vertex]);
    }
    uint8_t keys[FC_MAX_KEY_BYTES + 4 * FC_MAX_VERTICES], *key = keys;
    uint8_t orders[FC_MAX_VERTICES], *part_order = orders;
    keyed_part parts[FC_MAX_VERTICES];
    size_t part_count = 0;
    for (fc_vertex_set rest = graph->vertices; !fc_set_is_empty(rest); part_count++) {
        fc_coloured_graph part = *graph;
        part.vertices = fc_set_component(related, rest, fc_set_first(rest));
        if (fc_set_equal(part.vertices, graph->vertices)) {
            fc_nauty_order(graph, order);
            return;
        }
        parts[part_count] = (keyed_part){key, part_order, fc_canonical_key(&part, key, part_order),
                                         fc_set_count(part.vertices)};
        key += parts[part_count].length;
        part_order += parts[part_count].count;
        rest = fc_set_minus(rest, part.vertices);
    }
    qsort(parts, part_count, sizeof *parts, compare_parts);
    for (size_t i = 0; i < part_count; order += parts[i++].count)
        memcpy(order, parts[i].order, (size_t)parts[i].count);
}

// Orders the classes of twins as the vertices of a smaller graph, and then each class in any way.
// Returns the number of classes, and leaves the first vertex of each in `firsts`.
static int order_by_twins(const fc_coloured_graph *graph, const fc_twins *twins, uint8_t *firsts,
                          uint8_t *order) {
    fc_coloured_graph classes = *graph;
    classes.vertices = twins->firsts;
    classes.colours = twins->ranks;
    uint8_t unwanted_key[FC_MAX_KEY_BYTES];
    if (fc_set_equal(classes.vertices, graph->vertices))
        order_by_parts(graph, firsts);
    else
        fc_canonical_key(&classes, unwanted_key, firsts);
    int count = fc_set_count(classes.vertices);
    for (int i = 0; i < count; i++)
        FC_FOR_EACH_VERTEX (vertex, twins->members[firsts[i]])
            *order++ = (uint8_t)vertex;
    return count;
}

// Not inlined, to keep its large frame off the common path.
__attribute__((noinline)) static size_t symmetric_key(const fc_small_graph *graph, uint8_t *key,
                                                      uint8_t *order) {
    fc_vertex_set rows[FC_MAX_RELATIONS][FC_SMALL_VERTICES];
    fc_coloured_graph wide = {.vertices = {{graph->vertices}},
                              .relation_count = graph->relation_count,
                              .colours = graph->colours};
    for (int r = 0; r < graph->relation_count; r++) {
        FC_FOR_EACH_VERTEX (vertex, wide.vertices)
            rows[r][vertex] = (fc_vertex_set){{graph->relations[r][vertex]}};
        wide.relations[r] = rows[r];
    }
    order_by_parts(&wide, order);
    return fc_small_key(graph, order, fc_set_count(wide.vertices), key);
}

static size_t small_key(const fc_small_graph *graph, uint8_t *key, uint8_t *order) {
    if (!graph->vertices) {
        key[0] = 0;
        return 1;
    }
    size_t length = fc_small_canonical_key(graph, key, order);
    return length ? length : symmetric_key(graph, key, order);
}

size_t fc_canonical_key64(const uint64_t *neighbours, uint64_t vertices, const uint32_t *colours,
                          uint8_t *key, uint8_t *order) {
    uint8_t unwanted_order[FC_SMALL_VERTICES];
    fc_small_graph graph = {vertices, 1, {neighbours}, colours};
    return small_key(&graph, key, order ? order : unwanted_order);
}

static size_t first_word_key(const fc_coloured_graph *graph, uint8_t *key, uint8_t *order) {
    uint64_t rows[FC_MAX_RELATIONS][FC_SMALL_VERTICES];
    fc_small_graph small = {graph->vertices.words[0], graph->relation_count, {0}, graph->colours};
    for (int r = 0; r < graph->relation_count; r++) {
        for (uint64_t rest = small.vertices; rest; rest &= rest - 1)
            rows[r][__builtin_ctzll(rest)] = graph->relations[r][__builtin_ctzll(rest)].words[0];
        small.relations[r] = rows[r];
    }
    return small_key(&small, key, order);
}

// For at most 64 vertices, not all of them in the first word.
static size_t renumbered_key(const fc_coloured_graph *graph, uint8_t *key, uint8_t *order) {
    uint8_t original[FC_SMALL_VERTICES], place[FC_MAX_VERTICES];
    uint32_t colours[FC_SMALL_VERTICES];
    int count = 0;
    FC_FOR_EACH_VERTEX (vertex, graph->vertices) {
        colours[count] = graph->colours ? graph->colours[vertex] : 0;
        original[count] = (uint8_t)vertex;
        place[vertex] = (uint8_t)count++;
    }
    uint64_t rows[FC_MAX_RELATIONS][FC_SMALL_VERTICES];
    fc_small_graph small = {fc_set_below(count).words[0], graph->relation_count, {0}, colours};
    for (int r = 0; r < graph->relation_count; r++) {
        for (int i = 0; i < count; i++) {
            rows[r][i] = 0;
            FC_FOR_EACH_VERTEX (other,
                                fc_set_and(graph->relations[r][original[i]], graph->vertices))
                rows[r][i] |= UINT64_C(1) << place[other];
        }
        small.relations[r] = rows[r];
    }
    size_t length = small_key(&small, key, order);
    for (int i = 0; i < count; i++)
        order[i] = original[order[i]];
    return length;
}

// Twins are kept as counts: the key spells out one vertex of each class, with the class's shape.
__attribute__((noinline)) static size_t large_key(const fc_coloured_graph *graph, uint8_t *key,
                                                  uint8_t *order) {
    fc_twins twins;
    uint8_t firsts[FC_MAX_VERTICES];
    fc_find_twins(graph, &twins);
    int count = order_by_twins(graph, &twins, firsts, order);
    fc_bit_writer writer = {.next = key};
    fc_bits_put(&writer, LARGE_MARK, 7);
    fc_bits_put(&writer, (uint64_t)count, 9);
    fc_bits_put_colours(&writer, graph->colours, firsts, count);
    for (int i = 0; i < count; i++) {
        uint32_t shape = twins.shapes[firsts[i]];
        fc_bits_put(&writer, shape != 0, 1);
        if (shape)
            fc_bits_put(&writer, shape, 8 + FC_MAX_RELATIONS);
    }
    for (int r = 0; r < graph->relation_count; r++)
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++)
                fc_bits_put(&writer, fc_set_has(graph->relations[r][firsts[i]], firsts[j]), 1);
    return fc_bits_finish(&writer, key);
}

size_t fc_canonical_key(const fc_coloured_graph *graph, uint8_t *key, uint8_t *order) {
    assert(1 <= graph->relation_count && graph->relation_count <= FC_MAX_RELATIONS);
    uint8_t unwanted_order[FC_MAX_VERTICES];
    if (!order)
        order = unwanted_order;
    if (fc_set_is_subset(graph->vertices, fc_set_below(FC_SMALL_VERTICES)))
        return first_word_key(graph, key, order);
    if (fc_set_count(graph->vertices) <= FC_SMALL_VERTICES)
        return renumbered_key(graph, key, order);
    return large_key(graph, key, order);
}
