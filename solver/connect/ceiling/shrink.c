// Shrinks a strategy by local search. A trial bans one listed position, gives every reply that led
// to it another way to go, and is kept unless more positions are then listed. Trials that gain
// nothing are kept too, and in early passes some that lose one position: they let the strategy
// drift until parts of it meet and merge.
//
// The trials follow a fixed seed, so the result depends on the problem alone.
#include <stdlib.h>

#include "connect/ceiling/listing.h"

enum { PASSES = 10, DRIFTING_PASSES = 8, PERCENT_THAT_MAY_LOSE = 40 };

// Banning a position with more parents or dependants than this hardly ever pays.
enum { MOST_PARENTS = 12, MOST_DEPENDANTS = 1000 };

// A listed position and an attack on it.
typedef struct {
    fc_link parent;
    int attack;
} edge;

typedef struct {
    int count;
    edge edges[MOST_PARENTS];
} parents;

static fc_choice *choice_at(const fc_listing *listing, edge at) {
    return &fc_listing_choices(listing, at.parent)[at.attack];
}

// Fills `all`, which is zeroed, at each listed position's place.
static void find_parents(const fc_listing *listing, const int32_t *places, parents *all) {
    for (fc_link parent = 0; parent < listing->count; parent++)
        for (int attack = 0; attack < listing->width && listing->references[parent]; attack++) {
            fc_link child = fc_listing_choices(listing, parent)[attack].link;
            parents *its = child >= 0 ? &all[places[child]] : NULL;
            if (its && its->count < MOST_PARENTS)
                its->edges[its->count++] = (edge){parent, attack};
        }
}

// Earlier trials may have changed the position's parents. True if these are still all of them.
static bool refresh_parents(const fc_listing *listing, fc_link position, parents *its) {
    int kept = 0;
    for (int i = 0; i < its->count; i++)
        if (listing->references[its->edges[i].parent] &&
            choice_at(listing, its->edges[i])->link == position)
            its->edges[kept++] = its->edges[i];
    its->count = kept;
    return kept > 0 && kept == listing->references[position];
}

// How many positions are listed for the sake of this one alone, itself included.
static int32_t count_dependants(fc_listing *listing, fc_link position) {
    int32_t listed = listing->listed, references = listing->references[position];
    listing->references[position] = 1;
    fc_listing_release(listing, position);
    int32_t dependants = listed - listing->listed;
    fc_listing_retain(listing, position);
    listing->references[position] = references;
    return dependants;
}

// Takes a reply at the edge that does not lead to `banned`: a free one, or any that fits.
static bool take_other_reply(fc_listing *listing, edge at, fc_u128 banned, int32_t most_listed,
                             fc_choice *choice) {
    fc_survey survey;
    fc_listing_survey(listing, at.parent, &survey);
    const fc_survey_attack *attack = survey.attacks;
    while (attack->column != at.attack)
        attack++;

    int first = fc_random_below(listing->care, attack->count);
    for (int i = 0; i < 2 * attack->count; i++) {
        const fc_survey_reply *reply = &attack->replies[(first + i) % attack->count];
        bool first_round = i < attack->count;
        if (reply->key != banned && fc_listing_reply_is_free(listing, reply) == first_round &&
            fc_listing_reply_holds(listing, reply) &&
            fc_listing_take(listing, reply, most_listed, choice))
            return true;
    }
    return false;
}

// Puts `others` in place, and hands back the choices that they replace.
static void exchange(fc_listing *listing, const parents *its, fc_choice *others) {
    for (int i = 0; i < its->count; i++) {
        fc_choice replaced = *choice_at(listing, its->edges[i]);
        *choice_at(listing, its->edges[i]) = others[i];
        others[i] = replaced;
    }
}

static void try_without(fc_listing *listing, fc_link position, const parents *its, int may_lose) {
    int32_t allowed = listing->listed + may_lose, dependants = count_dependants(listing, position);
    if (dependants > MOST_DEPENDANTS)
        return;
    fc_choice others[MOST_PARENTS];
    int taken = 0;
    while (taken < its->count &&
           take_other_reply(listing, its->edges[taken], listing->keys[position],
                            allowed + dependants, &others[taken]))
        taken++;
    // The new replies may have come to share some of the dependants.
    if (taken == its->count && listing->listed - count_dependants(listing, position) <= allowed)
        exchange(listing, its, others);
    for (int i = 0; i < taken; i++)
        fc_listing_release(listing, others[i].link);
}

// Tries every listed position but the start, latest first.
static void run_pass(fc_listing *listing, int percent_that_may_lose) {
    int32_t count = listing->count, placed = 0;
    int32_t *places = calloc((size_t)count, sizeof *places);
    parents *all = calloc((size_t)listing->listed, sizeof *all);
    if (!places || !all) {
        listing->out_of_memory = true;
        free(places);
        free(all);
        return;
    }
    for (fc_link position = 0; position < count; position++)
        places[position] = listing->references[position] ? placed++ : -1;
    find_parents(listing, places, all);
    for (fc_link position = count - 1; position > 0 && !fc_listing_stopped(listing); position--)
        if (places[position] >= 0 && refresh_parents(listing, position, &all[places[position]]))
            try_without(listing, position, &all[places[position]],
                        fc_random_below(listing->care, 100) < percent_that_may_lose);
    free(places);
    free(all);
}

void fc_listing_shrink(fc_listing *listing) {
    fc_random random = {1};
    listing->care = &random;
    for (int pass = 0; pass < PASSES && !fc_listing_stopped(listing); pass++)
        run_pass(listing, PERCENT_THAT_MAY_LOSE * (DRIFTING_PASSES - pass) / DRIFTING_PASSES);
    listing->care = NULL;
}
