// Every opening of the infinite cylinder up to symmetry, with what is known of each.
#pragma once

#include "games/connect/infinite/knowledge.h"
#include "work/worker.h"

typedef struct {
    fc_knowledge known;
    int32_t parent; // -1 for the empty board
    uint8_t ply, last_column;
    bool expanded; // it has children in the list
    fc_halt halt;  // the limit that ended its search, if any
    int64_t nodes;
    double seconds;
    int home; // the rank that searched it last
} fc_opening;

// Sorted by ply, and then by moves. Each opening goes by the least moves that reach any image.
typedef struct {
    fc_board board;
    int plies;
    size_t count;
    fc_opening *items;
    size_t count_at[FC_MAX_MOVES + 1]; // by ply
    fc_buffer item_bytes;
    fc_buffer children; // of int32_t, one per column for each opening before the last ply
} fc_openings;

// FC_BAD_INPUT if they need more than `memory` bytes. Free them whatever the status.
fc_status fc_openings_list(fc_openings *openings, int circumference, int plies, size_t memory,
                           fc_error *error);
void fc_openings_free(fc_openings *openings);

fc_moves fc_openings_moves(const fc_openings *openings, size_t index);

// An opening's moves and what is known of it, as bytes.
void fc_opening_encode(const fc_openings *openings, size_t index, fc_buffer *bytes);
void fc_opening_decode(fc_reader *reader, fc_moves *moves, fc_knowledge *known);

// Passes values between parents and children until nothing more follows.
void fc_openings_propagate(fc_openings *openings);

// Sets the keys of an atlas's row, other than `reason`.
void fc_openings_describe(const fc_openings *openings, size_t index, fc_record *row);

// Whether `row` is an atlas's, and stands for the position that `moves` reaches, in any order and
// any image. Moves that are not legal on its board match nothing.
bool fc_atlas_row_matches(const fc_record *row, const char *moves);
