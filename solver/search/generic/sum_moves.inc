// Moves in a sum of numbered components, simplest first.
#pragma once

#include "search/generic/summands.inc"

typedef struct {
    int terms, size, largest; // of the sum that it leaves
    int term;                 // its place in the sum
    size_t option;
} sum_move;

FC_INLINE sum after_move(const summands *known, sum g, sum_move move) {
    term moved = g.terms[move.term];
    add_term(known, &g, opposite(known, moved));
    add_sum(known, &g, (const sum *)(void *)known->options.data + move.option,
            viewer_of(known, moved));
    return g;
}

// Fewest terms, and then fewest vertices. A strategy that needs three terms is usually close to a
// mirror, so there the most even split comes next.
static int simplest_first(const void *a, const void *b) {
    const sum_move *x = a, *y = b;
    return x->terms != y->terms       ? x->terms - y->terms
           : x->size != y->size       ? x->size - y->size
           : x->largest != y->largest ? x->largest - y->largest
                                      : (x->option > y->option) - (x->option < y->option);
}

// The sums that a player's moves leave, as far as those have at most so many terms, or only small
// ones.
typedef struct {
    const sum *from;
    fc_player side;
    int most_terms;
    sum_move move;
    size_t end;          // of the moved term's options
    uint64_t cancelling; // a bit for each term that would cancel one that stays
    bool others_are_small;
    sum after;
} sum_options;

static sum_options options_of_sum(const sum *g, fc_player side, int most_terms) {
    return (sum_options){g, side, most_terms, .move.term = -1};
}

// Other terms may have the same bit, and a term's negative has.
FC_INLINE uint64_t bit_of(term t) {
    return UINT64_C(1) << t / 2 % 64;
}

static bool move_to_next_term(summands *known, sum_options *each) {
    const sum *g = each->from;
    if (++each->move.term >= g->count)
        return false;
    term moved = g->terms[each->move.term];
    if (!component_of(known, moved)->listed)
        list_options(known, moved);
    const size_t *range =
        component_of(known, moved)->options + (each->side != viewer_of(known, moved));
    each->move.option = range[0];
    each->end = range[1];
    each->cancelling = 0;
    each->others_are_small = true;
    for (int i = 0; i < g->count; i++) {
        if (i == each->move.term)
            continue;
        each->cancelling |= bit_of(g->terms[i]);
        each->others_are_small &= component_of(known, g->terms[i])->size <= SMALL_TERM;
    }
    return !known->failed;
}

// Most options fail this, which spares working out what they leave.
FC_INLINE bool may_leave_few(const summands *known, const sum_options *each) {
    const sum *option = (const sum *)(void *)known->options.data + each->move.option;
    if (each->from->count - 1 + option->count <= each->most_terms || each->others_are_small ||
        option->count > MOST_TERMS)
        return true;
    uint64_t bits = 0;
    for (int i = 0; i < option->count; i++)
        bits |= bit_of(option->terms[i]);
    return bits & each->cancelling;
}

static bool next_option(summands *known, sum_options *each) {
    sum_move *move = &each->move;
    for (move->option++; !known->failed; move->option++) {
        while (move->option >= each->end)
            if (!move_to_next_term(known, each))
                return false;
        if (!may_leave_few(known, each))
            continue;
        each->after = after_move(known, *each->from, *move);
        int largest = largest_term(known, &each->after);
        move->terms = largest <= SMALL_TERM ? 0 : each->after.count;
        move->size = each->after.size;
        move->largest = each->most_terms > 2 ? largest : 0;
        if (move->terms <= each->most_terms)
            return true;
    }
    return false;
}

// Pushes their moves, simplest first, and returns how many.
static size_t list_sum_moves(summands *known, const sum *g, fc_player side, int most_terms) {
    size_t first = known->moves.size;
    for (sum_options each = options_of_sum(g, side, most_terms); next_option(known, &each);)
        fc_buffer_append(&known->moves, &each.move, sizeof each.move);
    known->failed |= known->moves.failed;
    size_t count = known->failed ? 0 : (known->moves.size - first) / sizeof(sum_move);
    if (count)
        qsort(known->moves.data + first, count, sizeof(sum_move), simplest_first);
    return count;
}

// Plays a move of the list that begins at byte `first`.
FC_INLINE sum play_in_sum(const summands *known, const sum *g, size_t first, size_t index) {
    return after_move(known, *g, ((const sum_move *)(void *)(known->moves.data + first))[index]);
}
