// A graph as the Col and Node Kayles searches see it: renumbered so that its shifts are shifts of
// bits, with its other symmetries as lookup tables. All of it is found from the edges alone.
#pragma once

#include "graphs/isomorphism.h"

// How positions are identified in the table.
typedef enum {
    FC_KEYS_AUTO,       // by symmetry, or by isomorphism if there are too many symmetries to try
    FC_KEYS_LABELS,     // by their vertices
    FC_KEYS_SYMMETRY,   // up to the graph's shifts and automorphisms
    FC_KEYS_ISOMORPHISM // by canonical labels, which different graphs share
} fc_key_kind;

enum { FC_MOST_SYMMETRIES = 48, FC_MOST_STRIDES = 6 };

// The edges whose ends differ by one number.
typedef struct {
    fc_vertex_set lower_ends;
    int length;
} fc_stride;

typedef struct {
    // The image of the vertices 8 * i + b, for the bits b of n, is at word (256 * i + n) * words.
    // words.
    const uint64_t *images;
    bool is_involution;
    fc_vertex_set unpaired; // the vertices that are their own image or next to it
} fc_symmetry;

typedef struct {
    int order;
    int words;  // 1, 2 or 4: the width of a set in the search
    bool dense; // so many edges that a game is short, and hardly ever falls apart
    bool by_isomorphism;
    bool may_have_triangles;
    uint8_t original[FC_MAX_VERTICES], renumbered[FC_MAX_VERTICES]; // inverse permutations
    fc_vertex_set neighbours[FC_MAX_VERTICES];

    // Adding `period` to two vertices keeps them joined or apart; 0 if no number does.
    int period;
    bool cyclic;                       // also when the sums are taken modulo the order
    int bandwidth;                     // of a cyclic graph: no edge spans more, the short way round
    fc_vertex_set block_starts;        // the multiples of the period
    uint8_t block_of[FC_MAX_VERTICES]; // the greatest of them that is not above a vertex

    // All edges, in two or more strides, of which one may be empty; or none if it takes too many.
    int stride_count;
    fc_stride strides[FC_MOST_STRIDES];

    // Automorphisms other than the identity, no two of which differ by a rotation.
    int symmetry_count;
    fc_symmetry symmetries[FC_MOST_SYMMETRIES];
    bool keeps_blocks; // each maps blocks to blocks, and so shifts to shifts
    uint64_t *image_words;
} fc_prepared_graph;

// False without memory. With FC_KEYS_LABELS nothing is allocated or renumbered.
bool fc_prepared_graph_init(fc_prepared_graph *prepared, const fc_vertex_set *neighbours, int order,
                            fc_key_kind keys);
void fc_prepared_graph_free(fc_prepared_graph *prepared);

// Maps a set by `original` or `renumbered`.
fc_vertex_set fc_prepared_graph_map(const uint8_t *permutation, fc_vertex_set vertices);

// The steps of fc_prepared_graph_init.
void fc_prepared_graph_renumber(fc_prepared_graph *prepared, const fc_vertex_set *neighbours);
bool fc_prepared_graph_find_symmetries(fc_prepared_graph *prepared, fc_key_kind keys);
