#include "colouring/layout/layout.h"

#include <stdlib.h>

fc_vertex_set fc_layout_map(const uint8_t *permutation, fc_vertex_set vertices) {
    fc_vertex_set image = fc_set_none();
    FC_FOR_EACH_VERTEX (vertex, vertices)
        fc_set_add(&image, permutation[vertex]);
    return image;
}

bool fc_layout_init(fc_layout *layout, const fc_vertex_set *neighbours, int order,
                    fc_key_kind keys) {
    int degrees = 0;
    for (int vertex = 0; vertex < order; vertex++) {
        layout->original[vertex] = layout->renumbered[vertex] = (uint8_t)vertex;
        layout->neighbours[vertex] = neighbours[vertex];
        degrees += fc_set_count(neighbours[vertex]);
    }
    layout->order = order;
    layout->words = order <= 64 ? 1 : order <= 128 ? 2 : 4;
    layout->dense = degrees >= 8 * order && 6 * degrees >= order * order;
    layout->by_isomorphism = keys == FC_KEYS_ISOMORPHISM;
    layout->period = layout->symmetry_count = 0;
    layout->cyclic = false;
    layout->image_words = NULL;
    if (keys == FC_KEYS_LABELS || keys == FC_KEYS_ISOMORPHISM)
        return true;
    fc_layout_renumber(layout, neighbours);
    return fc_layout_find_symmetries(layout, keys);
}

void fc_layout_free(fc_layout *layout) {
    free(layout->image_words);
}
