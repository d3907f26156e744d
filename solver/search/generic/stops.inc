// Proving that a stop lies a whole tax from the mean, by a strategy that keeps the position simple.
//
// The cooled value of a sum gives its walls at the tax, and each stop is at most the tax further
// out. That settles most claims about a stop. The others need play, in which Right tries every move
// and Left only those that leave a few components, once opposite ones have cancelled. On paths and
// cycles there are only polynomially many such sums. Finding no strategy proves nothing.
#pragma once

#include "search/generic/sum_moves.inc"

// What is known of the right stop of some terms: it is at least minus the first number, and the
// same could not be shown for the second.
typedef struct {
    fc_dyadic holds_from, fails_up_to;
} claim;

typedef struct {
    summands known;
    int most_terms; // that Left may leave
    fc_map sums;    // without their numbers
    fc_buffer claims;
} stop_prover;

FC_INLINE fc_bytes terms_of(const sum *g) {
    return (fc_bytes){g->terms, sizeof g->terms};
}

static fc_verdict recall_claim(const stop_prover *prover, const sum *g) {
    int32_t number = fc_map_find(&prover->sums, terms_of(g));
    if (number == FC_NOT_IN_MAP)
        return FC_OPEN;
    claim known = ((const claim *)(void *)prover->claims.data)[number];
    return g->number >= known.holds_from    ? FC_YES
           : g->number <= known.fails_up_to ? FC_NO
                                            : FC_OPEN;
}

static void note_claim(stop_prover *prover, const sum *g, bool holds) {
    int32_t number = fc_map_add(&prover->sums, terms_of(g));
    if (prover->claims.size < prover->sums.count * sizeof(claim))
        fc_buffer_append(&prover->claims, &(claim){INT64_MAX, INT64_MIN}, sizeof(claim));
    prover->known.failed |= number == FC_NOT_IN_MAP || prover->claims.failed ||
                            fc_map_bytes(&prover->sums) + prover->claims.size >
                                prover->known.searcher->use.spare_bytes / 2;
    if (prover->known.failed)
        return;
    claim *known = (claim *)(void *)prover->claims.data + number;
    *(holds ? &known->holds_from : &known->fails_up_to) = g->number;
}

// Whether that stop of the sum, cooled or not, is at least 0 once `lead` is added.
static bool stop_reaches(const summands *known, const sum *g, bool cooled, fc_player side,
                         fc_dyadic lead) {
    fc_cgt *cgt = known->searcher->cgt;
    fc_value others = fc_value_numberish(g->number + lead, 0);
    for (int i = 1; i < g->count; i++)
        others = fc_reduced_add(cgt, others, value_of_term(known, g->terms[i], cooled));
    fc_value first = g->count ? value_of_term(known, g->terms[0], cooled) : FC_ZERO;
    return fc_stop_of_sum_reaches_zero(cgt, side, others, first);
}

static bool right_stop_holds(stop_prover *prover, const sum *g);

// Few moves leave few terms, and those are the likeliest to be known.
static bool has_move_known_to_hold(stop_prover *prover, const sum *g) {
    for (int most_terms = 2; most_terms <= prover->most_terms; most_terms++)
        for (sum_options each = options_of_sum(g, FC_LEFT, most_terms);
             next_option(&prover->known, &each);)
            if (recall_claim(prover, &each.after) == FC_YES)
                return true;
    return false;
}

// Whether the left stop is shown to be at least 0. It is never below an option's right stop.
static bool left_stop_holds(stop_prover *prover, const sum *g) {
    summands *known = &prover->known;
    if (g->count == TOO_MANY_TERMS)
        return false;
    if (largest_term(known, g) <= SMALL_TERM)
        return stop_reaches(known, g, false, FC_LEFT, 0);
    if (stop_reaches(known, g, true, FC_LEFT, 0))
        return true;
    if (!stop_reaches(known, g, true, FC_LEFT, fc_cooling_tax(known->cooling)))
        return false;
    if (has_move_known_to_hold(prover, g))
        return true;
    size_t first = known->moves.size, count = list_sum_moves(known, g, FC_LEFT, prover->most_terms);
    bool holds = false;
    for (size_t i = 0; i < count && !holds && !known->failed; i++) {
        sum option = play_in_sum(known, g, first, i);
        holds = right_stop_holds(prover, &option);
    }
    fc_buffer_truncate(&known->moves, first);
    return holds;
}

static bool every_reply_holds(stop_prover *prover, const sum *g) {
    summands *known = &prover->known;
    size_t first = known->moves.size, count = list_sum_moves(known, g, FC_RIGHT, TOO_MANY_TERMS);
    bool holds = true;
    for (size_t i = 0; i < count && holds && !known->failed; i++) {
        sum option = play_in_sum(known, g, first, i);
        holds = left_stop_holds(prover, &option);
    }
    fc_buffer_truncate(&known->moves, first);
    return holds;
}

// The same for the right stop. It is the least left stop of Right's options, unless the sum is a
// number. A number is its own wall, and that is checked first.
static bool right_stop_holds(stop_prover *prover, const sum *g) {
    summands *known = &prover->known;
    if (largest_term(known, g) <= SMALL_TERM)
        return stop_reaches(known, g, false, FC_RIGHT, 0);
    fc_verdict verdict = recall_claim(prover, g);
    if (verdict != FC_OPEN)
        return verdict == FC_YES;
    if (!stop_reaches(known, g, true, FC_RIGHT, 0))
        return false;
    known->failed |=
        !fc_worker_tick(known->searcher->worker) || fc_cgt_failed(known->searcher->cgt);
    bool holds = stop_reaches(known, g, true, FC_RIGHT, -fc_cooling_tax(known->cooling)) ||
                 every_reply_holds(prover, g);
    note_claim(prover, g, holds);
    return holds;
}

// Whether it is proved that a stop of the position, whose cooled value is the number `mean`, lies
// at least the tax away from that.
static bool has_far_stop(searcher *s, const position *p, int cooling, fc_dyadic mean) {
    stop_prover prover = {{s, cooling}, .sums = {MOST_TERMS * sizeof(term)}};
    sum whole = sum_for(&prover.known, p);
    whole.number -= mean;
    bool proved = false;
    for (prover.most_terms = 2; prover.most_terms <= 3 && !proved; prover.most_terms++) {
        for (fc_player side = FC_LEFT; side <= FC_RIGHT && !proved && !prover.known.failed;
             side++) {
            sum seen = {-fc_cooling_tax(cooling)};
            add_sum(&prover.known, &seen, &whole, side);
            proved = left_stop_holds(&prover, &seen);
        }
        fc_map_free(&prover.sums);
        fc_buffer_free(&prover.claims);
    }
    proved = proved && !prover.known.failed && fc_values_survived(s->cgt, s->worker);
    free_summands(&prover.known);
    return proved;
}
