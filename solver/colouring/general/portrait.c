#include "colouring/general/portrait.h"

#include <stddef.h>
#include <string.h>

// A caption's flags. The two bits below these hold the convention.
enum { PLAY = 3, ENTAIL = 4, ANTI_ENTAIL = 8, CHANGE_COLOUR = 16, USES_FIRST_RELATION = 32 };

// A label's bits, lowest first: whether Left and Right may play here; whether the previous move
// forbids it; whether it is spoilt for Left and Right; its colours. Unused fields take no room.
enum { SIDE_BITS = 2, WAITING = 1 << SIDE_BITS };

typedef enum { LEFT_ONLY, SHARED, RIGHT_ONLY } holders;

static int spoilt_shift(const fc_terrain *terrain) {
    return SIDE_BITS + (terrain->entail || terrain->anti_entail);
}

static int colour_shift(const fc_terrain *terrain) {
    return spoilt_shift(terrain) + (terrain->play == FC_PLAY_TERRITORY ? 2 : 0);
}

static uint8_t flags_of(const fc_terrain *terrain) {
    unsigned flags = terrain->play | terrain->entail * ENTAIL | terrain->anti_entail * ANTI_ENTAIL |
                     terrain->change_colour * CHANGE_COLOUR;
    for (int tie = 0; tie < FC_RELATION_COUNT; tie++)
        flags |= terrain->uses[tie] * USES_FIRST_RELATION << tie;
    return (uint8_t)flags;
}

// Sums that no renumbering of vertices, colours or sides can change.
typedef struct {
    uint32_t of_colour[FC_MAX_COLOURS], of_side[2];
} weights;

// Fills the rows, leaves each vertex's colours in its label, and weighs the colours and sides.
static weights trace_relations(fc_portrait *portrait, const fc_terrain *terrain,
                               const fc_state *state, const fc_vertex_set reserves[2]) {
    weights total = {0};
    FC_FOR_EACH_VERTEX (vertex, portrait->graph.vertices) {
        fc_ties ties = fc_state_ties(terrain, state, vertex);
        portrait->labels[vertex] = ties.colours;
        portrait->rows[FC_DIFFER][vertex] = ties.differ;
        portrait->rows[FC_SAME][vertex] = ties.same;
        fc_vertex_set near = fc_set_or(ties.differ, ties.same);
        if (terrain->uses[FC_ADJACENT]) {
            portrait->rows[FC_ADJACENT][vertex] =
                fc_set_and(terrain->related[FC_ADJACENT][vertex], portrait->graph.vertices);
            near = fc_set_or(near, portrait->rows[FC_ADJACENT][vertex]);
        }
        uint32_t weight = (uint32_t)(fc_set_count(near) * 32 + __builtin_popcount(ties.colours));
        weight *= 0x9e3779b1U;
        weight = (weight ^ weight >> 15) * 0x85ebca6bU >> 9 | 1;
        for (fc_colour_set rest = ties.colours; rest; rest &= rest - 1)
            total.of_colour[__builtin_ctz(rest)] += weight;
        for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++)
            total.of_side[side] += weight * fc_set_has(reserves[side], vertex);
    }
    return total;
}

// Numbers the colours that are open somewhere, which are those with a weight, and fills the
// caption.
static void number_colours(fc_portrait *portrait, const fc_terrain *terrain, const fc_state *state,
                           const weights *total, bool sort, uint8_t *numbers) {
    enum { INDEX_BITS = 8, HOLDERS_SHIFT = 48, BARRED_SHIFT = 47 };
    uint64_t ranks[FC_MAX_COLOURS];
    int count = 0;
    for (int colour = 0; colour < terrain->colour_count; colour++) {
        if (!total->of_colour[colour])
            continue;
        bool left = terrain->holds[portrait->left] >> colour & 1;
        bool right = terrain->holds[fc_other_player(portrait->left)] >> colour & 1;
        holders group = left && right ? SHARED : left ? LEFT_ONLY : RIGHT_ONLY;
        portrait->caption.colour_counts[group]++;
        uint64_t rank = (uint64_t)group << HOLDERS_SHIFT | (uint64_t)colour;
        if (sort)
            rank |= (uint64_t)(colour == state->barred) << BARRED_SHIFT |
                    (uint64_t)total->of_colour[colour] << INDEX_BITS;
        int place = count++;
        for (; place && ranks[place - 1] > rank; place--)
            ranks[place] = ranks[place - 1];
        ranks[place] = rank;
    }
    for (int place = 0; place < count; place++)
        numbers[(uint8_t)ranks[place]] = (uint8_t)place;
    if (state->barred != FC_NO_COLOUR)
        portrait->caption.barred = (uint8_t)(1 + numbers[state->barred]);
}

static void label_vertices(fc_portrait *portrait, const fc_terrain *terrain, const fc_state *state,
                           const fc_vertex_set reserves[2], const uint8_t *numbers) {
    fc_player left = portrait->left, right = fc_other_player(left);
    fc_vertex_set waiting = fc_set_minus(state->live, state->next);
    int shift = colour_shift(terrain);
    FC_FOR_EACH_VERTEX (vertex, portrait->graph.vertices) {
        uint32_t label = fc_set_has(reserves[left], vertex) |
                         fc_set_has(reserves[right], vertex) << 1 |
                         fc_set_has(waiting, vertex) * WAITING;
        if (terrain->play == FC_PLAY_TERRITORY)
            label |= (fc_set_has(state->spoilt[left], vertex) |
                      fc_set_has(state->spoilt[right], vertex) << 1)
                     << spoilt_shift(terrain);
        for (fc_colour_set rest = portrait->labels[vertex]; rest; rest &= rest - 1)
            label |= UINT32_C(1) << (shift + numbers[__builtin_ctz(rest)]);
        portrait->labels[vertex] = label;
    }
}

void fc_portrait_paint(fc_portrait *portrait, const fc_terrain *terrain, const fc_state *state,
                       fc_facing facing, bool sort_colours) {
    fc_coloured_graph *graph = &portrait->graph;
    graph->vertices = terrain->play == FC_PLAY_TERRITORY ? state->blank : state->live;
    graph->colours = portrait->labels;
    graph->relation_count = 0;
    for (int tie = 0; tie < FC_RELATION_COUNT; tie++)
        if (terrain->uses[tie])
            graph->relations[graph->relation_count++] = portrait->rows[tie];
    if (!graph->relation_count) // a key needs one, and these rows are then empty
        graph->relations[graph->relation_count++] = portrait->rows[FC_DIFFER];

    fc_vertex_set reserves[2] = {fc_state_reserve(terrain, state, FC_LEFT),
                                 fc_state_reserve(terrain, state, FC_RIGHT)};
    weights total = trace_relations(portrait, terrain, state, reserves);
    if (facing == FC_FACE_EITHER)
        facing = sort_colours && total.of_side[FC_RIGHT] > total.of_side[FC_LEFT] ? FC_FACE_RIGHT
                                                                                  : FC_FACE_LEFT;
    portrait->left = (fc_player)facing;
    portrait->caption = (fc_caption){.flags = flags_of(terrain)};
    uint8_t numbers[FC_MAX_COLOURS];
    number_colours(portrait, terrain, state, &total, sort_colours, numbers);
    label_vertices(portrait, terrain, state, reserves, numbers);
}

// The format: the caption, the number of vertices, and for each vertex its label and, in each
// relation that is used, a bitmap of the earlier vertices.
void fc_portrait_encode(const fc_portrait *portrait, const uint8_t *order, fc_buffer *bytes) {
    int count = fc_set_count(portrait->graph.vertices);
    uint8_t place[FC_MAX_VERTICES], own_order[FC_MAX_VERTICES] = {0}, *next = own_order;
    FC_FOR_EACH_VERTEX (vertex, portrait->graph.vertices)
        *next++ = (uint8_t)vertex;
    order = order ? order : own_order;
    for (int i = 0; i < count; i++)
        place[order[i]] = (uint8_t)i;
    fc_buffer_append(bytes, &portrait->caption, sizeof portrait->caption);
    fc_buffer_put_unsigned(bytes, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        fc_buffer_put_unsigned(bytes, portrait->labels[order[i]]);
        for (int tie = 0; tie < FC_RELATION_COUNT; tie++) {
            if (!(portrait->caption.flags & USES_FIRST_RELATION << tie))
                continue;
            uint8_t bitmap[FC_MAX_VERTICES / 8] = {0};
            FC_FOR_EACH_VERTEX (other, portrait->rows[tie][order[i]])
                if (place[other] < i)
                    bitmap[place[other] / 8] |= (uint8_t)(1 << place[other] % 8);
            fc_buffer_append(bytes, bitmap, (size_t)(i + 7) / 8);
        }
    }
}

static bool decode_caption(fc_reader *reader, fc_terrain *terrain, fc_state *state) {
    fc_caption caption;
    fc_read_raw(reader, &caption, sizeof caption);
    uint64_t order = fc_read_unsigned(reader);
    const uint8_t *counts = caption.colour_counts;
    int colour_count = counts[LEFT_ONLY] + counts[SHARED] + counts[RIGHT_ONLY];
    if (order > FC_MAX_VERTICES || colour_count > FC_MAX_COLOURS || caption.barred > colour_count)
        return false;
    memset(terrain, 0, offsetof(fc_terrain, related));
    terrain->order = (int)order;
    terrain->colour_count = colour_count;
    terrain->holds[FC_LEFT] = (1U << (counts[LEFT_ONLY] + counts[SHARED])) - 1;
    terrain->holds[FC_RIGHT] = (1U << colour_count) - (1U << counts[LEFT_ONLY]);
    terrain->play = (fc_convention)(caption.flags & PLAY);
    terrain->entail = caption.flags & ENTAIL;
    terrain->anti_entail = caption.flags & ANTI_ENTAIL;
    terrain->change_colour = caption.flags & CHANGE_COLOUR;
    for (int tie = 0; tie < FC_RELATION_COUNT; tie++)
        terrain->uses[tie] = caption.flags & USES_FIRST_RELATION << tie;
    *state = (fc_state){.barred = caption.barred - 1, .blank = fc_set_below(terrain->order)};
    return true;
}

static void decode_label(uint64_t label, int vertex, fc_terrain *terrain, fc_state *state) {
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
        if (label >> side & 1)
            fc_set_add(&terrain->playable[side], vertex);
        if (terrain->play == FC_PLAY_TERRITORY && label >> (spoilt_shift(terrain) + side) & 1)
            fc_set_add(&state->spoilt[side], vertex);
    }
    for (int colour = 0; colour < terrain->colour_count; colour++)
        if (label >> (colour_shift(terrain) + colour) & 1) {
            fc_set_add(&state->open[colour], vertex);
            fc_set_add(&state->live, vertex);
            if (spoilt_shift(terrain) == SIDE_BITS || !(label & WAITING))
                fc_set_add(&state->next, vertex);
        }
}

static void decode_row(fc_reader *reader, int vertex, fc_vertex_set *rows) {
    uint8_t bitmap[FC_MAX_VERTICES / 8];
    fc_read_raw(reader, bitmap, (size_t)(vertex + 7) / 8);
    rows[vertex] = fc_set_none();
    for (int other = 0; other < vertex; other++)
        if (bitmap[other / 8] >> other % 8 & 1) {
            fc_set_add(&rows[vertex], other);
            fc_set_add(&rows[other], vertex);
        }
}

bool fc_portrait_decode(fc_reader *reader, fc_terrain *terrain, fc_state *state) {
    if (!decode_caption(reader, terrain, state))
        return false;
    for (int vertex = 0; vertex < terrain->order; vertex++) {
        decode_label(fc_read_unsigned(reader), vertex, terrain, state);
        for (int tie = 0; tie < FC_RELATION_COUNT; tie++)
            if (terrain->uses[tie])
                decode_row(reader, vertex, terrain->related[tie]);
    }
    return !reader->failed;
}
