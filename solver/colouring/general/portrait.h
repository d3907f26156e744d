// A state as a labelled graph that needs no terrain. It says who may put which colour where, so it
// determines the game: states with isomorphic portraits are the same game, whatever their rules.
#pragma once

#include "base/buffer.h"
#include "colouring/general/state.h"
#include "graphs/isomorphism.h"

// What a portrait says of the rules. Colours are renumbered: first those that only Left holds, then
// the shared ones, then Right's. So only colours with the same holders ever change places.
typedef struct {
    uint8_t flags;
    uint8_t colour_counts[3];
    uint8_t barred; // 0 for none, else 1 + the colour
} fc_caption;

typedef struct {
    fc_caption caption;
    fc_player left; // the side that plays Left in the portrait
    fc_coloured_graph graph;
    uint32_t labels[FC_MAX_VERTICES];
    fc_vertex_set rows[FC_RELATION_COUNT][FC_MAX_VERTICES];
} fc_portrait;

typedef enum { FC_FACE_LEFT = FC_LEFT, FC_FACE_RIGHT = FC_RIGHT, FC_FACE_EITHER } fc_facing;

// `facing` is the side that is to play Left. With `sort_colours`, colours are put in an order that
// seldom depends on their numbers, and likewise the sides if either will do. Any order is sound.
void fc_portrait_paint(fc_portrait *portrait, const fc_terrain *terrain, const fc_state *state,
                       fc_facing facing, bool sort_colours);

// Appends the portrait with its vertices in this order, or their own if NULL, as bytes that every
// machine reads.
void fc_portrait_encode(const fc_portrait *portrait, const uint8_t *order, fc_buffer *bytes);

// False if the bytes are damaged.
bool fc_portrait_decode(fc_reader *reader, fc_terrain *terrain, fc_state *state);
