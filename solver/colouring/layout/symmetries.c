// Picks the automorphisms that keys will try, and tabulates them.
#include <stdlib.h>
#include <string.h>

#include "colouring/layout/layout.h"

enum { LARGEST_GROUP = 600 };

// The searches treat twins alike without any help, so exchanges of twins are left out of the group:
// a vertex is coloured by how many twins come before it.
static void colour_twins_apart(const fc_layout *layout, uint32_t *colours) {
    for (int a = 0; a < layout->order; a++) {
        colours[a] = 0;
        for (int b = 0; b < a; b++) {
            fc_vertex_set difference = fc_set_xor(layout->neighbours[a], layout->neighbours[b]);
            colours[a] += fc_set_is_subset(difference, fc_set_or(fc_set_of(a), fc_set_of(b)));
        }
    }
}

// Of automorphisms that differ by a rotation, just one keeps vertex 0 in the first block.
static bool is_worth_trying(const fc_layout *layout, const fc_permutation *automorphism) {
    return !layout->cyclic || automorphism->image[0] < layout->period;
}

static size_t table_words(const fc_layout *layout) {
    return (size_t)((layout->order + 3) / 4 * 16 * layout->words);
}

static fc_symmetry tabulate(const fc_layout *layout, const uint8_t *image, uint64_t *table) {
    fc_symmetry symmetry = {.images = table, .is_involution = true};
    for (int vertex = 0; vertex < layout->order; vertex++) {
        int to = image[vertex];
        for (int nibble = 0; nibble < 16; nibble++)
            if (nibble >> vertex % 4 & 1)
                table[(vertex / 4 * 16 + nibble) * layout->words + to / 64] |= UINT64_C(1)
                                                                               << to % 64;
        symmetry.is_involution &= image[to] == vertex;
        if (to == vertex || fc_set_has(layout->neighbours[vertex], to))
            fc_set_add(&symmetry.unpaired, vertex);
    }
    return symmetry;
}

static bool keep_symmetries(fc_layout *layout, const fc_permutation *list, int count) {
    if (count == 0)
        return true;
    layout->image_words = calloc((size_t)count * table_words(layout), sizeof(uint64_t));
    if (!layout->image_words)
        return false;
    for (int i = 0; i < count; i++)
        layout->symmetries[i] =
            tabulate(layout, list[i].image, layout->image_words + i * table_words(layout));
    layout->symmetry_count = count;
    return true;
}

bool fc_layout_find_symmetries(fc_layout *layout, fc_key_kind keys) {
    fc_permutation *group = malloc(LARGEST_GROUP * sizeof *group);
    if (!group)
        return false;
    uint32_t colours[FC_MAX_VERTICES];
    colour_twins_apart(layout, colours);
    fc_coloured_graph graph = {fc_set_below(layout->order), 1, {layout->neighbours}, colours};
    int found = fc_automorphisms(&graph, group, LARGEST_GROUP), count = 0;
    for (int i = 1; i < found; i++)
        if (is_worth_trying(layout, &group[i]))
            group[count++] = group[i];

    if (keys == FC_KEYS_AUTO && (found == LARGEST_GROUP || count > FC_MOST_SYMMETRIES)) {
        layout->by_isomorphism = true;
        count = 0;
    }
    bool kept =
        keep_symmetries(layout, group, count < FC_MOST_SYMMETRIES ? count : FC_MOST_SYMMETRIES);
    free(group);
    return kept;
}
