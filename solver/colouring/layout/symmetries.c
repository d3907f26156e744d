// Picks the automorphisms that keys will try, and tabulates them.
#include <stdlib.h>
#include <string.h>

#include "colouring/layout/layout.h"

enum { LARGEST_GROUP = 600, MOST_TABLE_WORDS = 1 << 18 };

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
    return ((size_t)layout->order + 31) / 32 * 4 * 256 * layout->words;
}

static fc_symmetry tabulate(const fc_layout *layout, const uint8_t *image, uint64_t *table) {
    fc_symmetry symmetry = {.images = table, .is_involution = true};
    for (int vertex = 0; vertex < layout->order; vertex++) {
        int to = image[vertex];
        // The bytes whose highest bit is this vertex's extend those below them.
        size_t count = (size_t)layout->words << vertex % 8;
        uint64_t *below = table + vertex / 8 * 256 * layout->words, *with = below + count;
        memcpy(with, below, count * sizeof *with);
        for (size_t word = (size_t)to / 64; word < count; word += (size_t)layout->words)
            with[word] |= UINT64_C(1) << to % 64;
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
    if (layout->order == 0)
        return true;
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

    int most = (int)(MOST_TABLE_WORDS / table_words(layout));
    most = most < FC_MOST_SYMMETRIES ? most : FC_MOST_SYMMETRIES;
    layout->by_isomorphism = keys == FC_KEYS_AUTO && (found == LARGEST_GROUP || count > most);
    bool kept =
        layout->by_isomorphism || keep_symmetries(layout, group, count < most ? count : most);
    free(group);
    return kept;
}
