// Positions as short lists of numbered components, in which a component cancels its negative. Each
// component's options are listed once, so that play in such a sum never looks at the graph.
#pragma once

#include <stdlib.h>

#include "search/generic/value.inc"
#include "table/map.h"

enum { MOST_TERMS = 6, TOO_MANY_TERMS = MOST_TERMS + 1 };

// Up to this size, a component's reduced value is found without cooling too.
enum { SMALL_TERM = 12 };

// Twice a component's number, plus 1 for its negative if that is another game.
typedef int32_t term;

// Equal sums have equal bytes.
typedef struct {
    fc_dyadic number;
    int32_t count, size;    // of the terms, and of their vertices
    term terms[MOST_TERMS]; // falling, and then zeros
} sum;

typedef struct {
    position at; // the game of the even term, or of the odd one if `negated`
    bool negated, self_negative, listed;
    int size;
    fc_value cooled, reduced; // of `at`; the second only if it is small, or 0
    size_t options[3];        // where Left's options of `at` begin, where Right's do, and their end
} component;

typedef struct {
    searcher *searcher;
    int cooling;
    bool failed; // by a halt, or for lack of room; nothing is to be trusted then
    fc_map keys, positions;
    fc_buffer components, terms; // by key, and by position
    fc_buffer options, moves;    // of sums, and a stack of sum_moves
} summands;

static void free_summands(summands *known) {
    fc_map_free(&known->keys);
    fc_map_free(&known->positions);
    fc_buffer *buffers[] = {&known->components, &known->terms, &known->options, &known->moves};
    for (size_t i = 0; i < sizeof buffers / sizeof buffers[0]; i++)
        fc_buffer_free(buffers[i]);
}

FC_INLINE component *component_of(const summands *known, term t) {
    return (component *)(void *)known->components.data + t / 2;
}

FC_INLINE term opposite(const summands *known, term t) {
    return t ^ !component_of(known, t)->self_negative;
}

// The player who sees the component's position as this term.
FC_INLINE fc_player viewer_of(const summands *known, term t) {
    return component_of(known, t)->negated == t % 2 ? FC_LEFT : FC_RIGHT;
}

FC_INLINE fc_value value_of_term(const summands *known, term t, bool cooled) {
    const component *c = component_of(known, t);
    return fc_value_seen_by(cooled ? c->cooled : c->reduced, viewer_of(known, t));
}

// In vertices.
FC_INLINE int largest_term(const summands *known, const sum *g) {
    int largest = g->count == TOO_MANY_TERMS ? SET_BITS : 0;
    for (int i = 0; i < g->count && i < MOST_TERMS; i++) {
        int size = component_of(known, g->terms[i])->size;
        largest = size > largest ? size : largest;
    }
    return largest;
}

static term term_by_key(summands *known, const position *p) {
    searcher *s = known->searcher;
    fc_position_key *key = push_key(s, &(query){FC_ASK_VALUE, p});
    component added = {*p, key->negated, key->self_negative, .size = set_count(live(p))};
    size_t count = known->keys.count;
    int32_t number = fc_map_add(&known->keys, (fc_bytes){key->bytes, key->size});
    pop_to(s, key);
    if ((size_t)number == count) {
        added.cooled = component_value(s, p, known->cooling);
        added.reduced =
            added.size <= SMALL_TERM ? component_value(s, p, FC_REDUCED_VALUES) : FC_NO_VALUE;
        if (added.self_negative && is_mirrored(s, p))
            added.reduced = FC_ZERO;
        fc_buffer_append(&known->components, &added, sizeof added);
        known->failed |= !fc_value_exists(added.cooled) || known->components.failed;
    }
    known->failed |= number == FC_NOT_IN_MAP;
    return 2 * number + (added.negated && !added.self_negative);
}

static term term_for(summands *known, const position *p) {
    uint64_t words[POSITION_WORDS];
    if (!pack(known->searcher, p, NULL, words))
        return term_by_key(known, p);
    int32_t number = fc_map_find(&known->positions, (fc_bytes){words, sizeof words});
    if (number != FC_NOT_IN_MAP)
        return ((const term *)(void *)known->terms.data)[number];
    term t = term_by_key(known, p);
    fc_buffer_append(&known->terms, &t, sizeof t);
    known->failed |=
        fc_map_add(&known->positions, (fc_bytes){words, sizeof words}) == FC_NOT_IN_MAP ||
        known->terms.failed;
    return t;
}

// A sum that has too many terms stays so.
FC_INLINE void add_term(const summands *known, sum *g, term t) {
    if (g->count == TOO_MANY_TERMS)
        return;
    int size = component_of(known, t)->size, place = 0;
    while (place < g->count && g->terms[place] != opposite(known, t))
        place++;
    if (place < g->count) {
        for (g->count--; place < g->count; place++)
            g->terms[place] = g->terms[place + 1];
        g->terms[place] = 0;
        g->size -= size;
    } else if (g->count++ < MOST_TERMS) {
        for (; place > 0 && g->terms[place - 1] < t; place--)
            g->terms[place] = g->terms[place - 1];
        g->terms[place] = t;
        g->size += size;
    }
}

// Infinitesimals are left out, since they move no stop.
static sum sum_for(summands *known, const position *p) {
    components parts;
    split(known->searcher, p, &parts);
    sum g = {parts.lone.centre};
    for (int i = 0; i < parts.count && !known->failed; i++) {
        position part;
        restrict_to(known->searcher, p, parts.others[i], &part);
        term t = term_for(known, &part);
        if (known->failed)
            break;
        fc_value reduced = value_of_term(known, t, false);
        if (fc_value_is_number(reduced))
            g.number += reduced.centre;
        else
            add_term(known, &g, t);
    }
    return g;
}

FC_INLINE void add_sum(const summands *known, sum *g, const sum *other, fc_player seen_by) {
    g->number += seen_by == FC_LEFT ? other->number : -other->number;
    if (other->count == TOO_MANY_TERMS)
        g->count = TOO_MANY_TERMS;
    for (int i = 0; i < other->count && g->count < TOO_MANY_TERMS; i++)
        add_term(known, g, seen_by == FC_LEFT ? other->terms[i] : opposite(known, other->terms[i]));
}

static void list_options(summands *known, term t) {
    searcher *s = known->searcher;
    component listed = *component_of(known, t);
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
        listed.options[side] = known->options.size / sizeof(sum);
        move_list list = push_moves(s, &listed.at, side);
        for (int i = 0; i < list.count && !known->failed; i++) {
            position child;
            play(s, &listed.at, side, list.moves[i], &child);
            sum option = sum_for(known, &child);
            fc_buffer_append(&known->options, &option, sizeof option);
        }
        pop_to(s, list.moves);
    }
    listed.options[2] = known->options.size / sizeof(sum);
    listed.listed = true;
    *component_of(known, t) = listed;
    size_t bytes = known->options.size + known->components.size + fc_map_bytes(&known->keys) +
                   fc_map_bytes(&known->positions);
    known->failed |=
        known->options.failed || bytes > s->use.spare_bytes / 2 || !fc_worker_tick(s->worker);
}
