#include "games/colouring/prepared/prepared_graph.h"

#include <stdlib.h>

fc_vertex_set fc_prepared_graph_map(const uint8_t *permutation, fc_vertex_set vertices) {
    // Most graphs need only the first word, which can stay in a register.
    fc_vertex_set image = fc_set_none();
    uint64_t first_word = 0;
    for (int word = 0; word < FC_SET_WORDS; word++)
        for (uint64_t rest = vertices.words[word]; rest; rest &= rest - 1) {
            int vertex = permutation[64 * word + __builtin_ctzll(rest)];
            if (vertex < 64)
                first_word |= UINT64_C(1) << vertex;
            else
                fc_set_add(&image, vertex);
        }
    image.words[0] = first_word;
    return image;
}

static void find_strides(fc_prepared_graph *prepared) {
    int count = 0;
    for (int length = 1; length < prepared->order; length++) {
        fc_stride stride = {.length = length};
        for (int vertex = 0; vertex + length < prepared->order; vertex++)
            if (fc_set_has(prepared->neighbours[vertex], vertex + length))
                fc_set_add(&stride.lower_ends, vertex);
        if (fc_set_is_empty(stride.lower_ends))
            continue;
        if (count == FC_MOST_STRIDES)
            return;
        prepared->strides[count++] = stride;
    }
    while (count < 2)
        prepared->strides[count++] = (fc_stride){0};
    prepared->stride_count = count;
}

static bool has_triangle(const fc_prepared_graph *prepared) {
    for (int a = 0; a < prepared->order; a++)
        FC_FOR_EACH_VERTEX (b, prepared->neighbours[a])
            if (fc_set_meets(prepared->neighbours[a], prepared->neighbours[b]))
                return true;
    return false;
}

bool fc_prepared_graph_init(fc_prepared_graph *prepared, const fc_vertex_set *neighbours, int order,
                            fc_key_kind keys) {
    int degrees = 0;
    for (int vertex = 0; vertex < order; vertex++) {
        prepared->original[vertex] = prepared->renumbered[vertex] = (uint8_t)vertex;
        prepared->neighbours[vertex] = neighbours[vertex];
        degrees += fc_set_count(neighbours[vertex]);
    }
    prepared->order = order;
    prepared->words = order <= 64 ? 1 : order <= 128 ? 2 : 4;
    prepared->dense = degrees >= 8 * order && 6 * degrees >= order * order;
    prepared->by_isomorphism = keys == FC_KEYS_ISOMORPHISM;
    prepared->period = prepared->symmetry_count = prepared->stride_count = 0;
    prepared->may_have_triangles = true;
    prepared->cyclic = prepared->keeps_blocks = false;
    prepared->image_words = NULL;
    if (keys == FC_KEYS_LABELS || keys == FC_KEYS_ISOMORPHISM)
        return true;
    fc_prepared_graph_renumber(prepared, neighbours);
    find_strides(prepared);
    prepared->may_have_triangles = has_triangle(prepared);
    return fc_prepared_graph_find_symmetries(prepared, keys);
}

void fc_prepared_graph_free(fc_prepared_graph *prepared) {
    free(prepared->image_words);
}
