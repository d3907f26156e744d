// Picks the automorphisms that keys will try, and tabulates them.
#include <stdlib.h>
#include <string.h>

#include "games/colouring/prepared/prepared_graph.h"

enum { LARGEST_GROUP = 600, MOST_TABLE_WORDS = 1 << 18 };

// The searches treat twins alike without any help, so exchanges of twins are left out of the group:
// a vertex is coloured by how many twins come before it.
static void colour_twins_apart(const fc_prepared_graph *prepared, uint32_t *colours) {
    for (int a = 0; a < prepared->order; a++) {
        colours[a] = 0;
        for (int b = 0; b < a; b++) {
            fc_vertex_set difference = fc_set_xor(prepared->neighbours[a], prepared->neighbours[b]);
            colours[a] += fc_set_is_subset(difference, fc_set_or(fc_set_of(a), fc_set_of(b)));
        }
    }
}

// Of automorphisms that differ by a rotation, just one takes vertex 0 to a given block. If they
// turn the ring round, the last block is best: then a position that does not wrap has an image that
// does not.
static bool is_worth_trying(const fc_prepared_graph *prepared, const fc_permutation *automorphism) {
    if (!prepared->cyclic)
        return true;
    int first = prepared->block_of[automorphism->image[0]];
    int second = prepared->block_of[automorphism->image[prepared->period]];
    bool turns = (second + prepared->period) % prepared->order == first;
    return first == (turns ? prepared->order - prepared->period : 0);
}

static size_t table_words(const fc_prepared_graph *prepared) {
    return ((size_t)prepared->order + 31) / 32 * 4 * 256 * prepared->words;
}

static fc_symmetry tabulate(const fc_prepared_graph *prepared, const uint8_t *image,
                            uint64_t *table) {
    fc_symmetry symmetry = {.images = table, .is_involution = true};
    for (int vertex = 0; vertex < prepared->order; vertex++) {
        int to = image[vertex];
        // The bytes whose highest bit is this vertex's extend those below them.
        size_t count = (size_t)prepared->words << vertex % 8;
        uint64_t *below = table + vertex / 8 * 256 * prepared->words, *with = below + count;
        memcpy(with, below, count * sizeof *with);
        for (size_t word = (size_t)to / 64; word < count; word += (size_t)prepared->words)
            with[word] |= UINT64_C(1) << to % 64;
        symmetry.is_involution &= image[to] == vertex;
        if (to == vertex || fc_set_has(prepared->neighbours[vertex], to))
            fc_set_add(&symmetry.unpaired, vertex);
    }
    return symmetry;
}

static bool keeps_blocks(const fc_prepared_graph *prepared, const fc_permutation *list, int count) {
    const uint8_t *block_of = prepared->block_of;
    for (const fc_permutation *each = list; each < list + count; each++)
        for (int vertex = 0; vertex < prepared->order; vertex++)
            if (block_of[each->image[vertex]] != block_of[each->image[block_of[vertex]]])
                return false;
    return true;
}

static bool keep_symmetries(fc_prepared_graph *prepared, const fc_permutation *list, int count) {
    if (count == 0)
        return true;
    prepared->image_words = calloc((size_t)count * table_words(prepared), sizeof(uint64_t));
    if (!prepared->image_words)
        return false;
    for (int i = 0; i < count; i++)
        prepared->symmetries[i] =
            tabulate(prepared, list[i].image, prepared->image_words + i * table_words(prepared));
    prepared->symmetry_count = count;
    prepared->keeps_blocks = prepared->period && keeps_blocks(prepared, list, count);
    return true;
}

bool fc_prepared_graph_find_symmetries(fc_prepared_graph *prepared, fc_key_kind keys) {
    if (prepared->order == 0)
        return true;
    fc_permutation *group = malloc(LARGEST_GROUP * sizeof *group);
    if (!group)
        return false;
    uint32_t colours[FC_MAX_VERTICES];
    colour_twins_apart(prepared, colours);
    fc_coloured_graph graph = {fc_set_below(prepared->order), 1, {prepared->neighbours}, colours};
    int found = fc_automorphisms(&graph, group, LARGEST_GROUP), count = 0;
    for (int i = 1; i < found; i++)
        if (is_worth_trying(prepared, &group[i]))
            group[count++] = group[i];

    int most = (int)(MOST_TABLE_WORDS / table_words(prepared));
    most = most < FC_MOST_SYMMETRIES ? most : FC_MOST_SYMMETRIES;
    prepared->by_isomorphism = keys == FC_KEYS_AUTO && (found == LARGEST_GROUP || count > most);
    bool kept =
        prepared->by_isomorphism || keep_symmetries(prepared, group, count < most ? count : most);
    free(group);
    return kept;
}
