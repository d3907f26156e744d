// Shrinks a strategy by local search. A trial bans one listed position, gives every reply that led
// to it another way to go, and is kept unless more positions are then listed. Trials that change
// nothing are kept too: they let the strategy drift until parts of it meet and merge.
//
// Every choice rests on whether positions hold, and never on what the table happens to know, so the
// result is the same on any number of threads.
#include <stdlib.h>

#include "base/random.h"
#include "connect/ceiling/listing.h"

enum { PASSES = 8, MOST_PARENTS = 6, MOST_FREED = 1000, SLACK = 0 };

// A listed position and an attack on it.
typedef struct {
    fc_link parent;
    int attack;
} edge;

typedef struct {
    int count; // may pass MOST_PARENTS, and then the position is left alone
    edge edges[16];
} parents;

static fc_choice *choice_at(const fc_listing *listing, edge at) {
    return &fc_listing_choices(listing, at.parent)[at.attack];
}

static void find_parents(const fc_listing *listing, parents *all) {
    for (fc_link parent = 0; parent < listing->count; parent++)
        for (int attack = 0; attack < listing->width && listing->references[parent]; attack++) {
            fc_link child = fc_listing_choices(listing, parent)[attack].link;
            if (child >= 0 && all[child].count++ < MOST_PARENTS)
                all[child].edges[all[child].count - 1] = (edge){parent, attack};
        }
}

// Earlier trials may have changed the position's parents since they were found.
static bool refresh_parents(const fc_listing *listing, fc_link position, parents *its) {
    if (its->count > MOST_PARENTS)
        return false;
    int kept = 0;
    for (int i = 0; i < its->count; i++)
        if (listing->references[its->edges[i].parent] &&
            choice_at(listing, its->edges[i])->link == position)
            its->edges[kept++] = its->edges[i];
    its->count = kept;
    return kept > 0 && kept == listing->references[position];
}

// How many positions are listed for the sake of this one alone.
static int32_t count_dependent(fc_listing *listing, fc_link position) {
    int32_t listed = listing->listed, references = listing->references[position];
    listing->references[position] = 1;
    fc_listing_release(listing, position);
    int32_t dependent = listed - listing->listed;
    fc_listing_retain(listing, position);
    listing->references[position] = references;
    return dependent;
}

// Takes the reply at an edge that lists the fewest new positions, other than to `banned`.
static bool take_other_reply(fc_listing *listing, edge at, fc_u128 banned, int32_t most_listed,
                             fc_random *random, fc_choice *choice) {
    fc_survey survey;
    fc_ceiling_job job = {listing->width, listing->ceiling, listing->keys[at.parent]};
    fc_survey_position(listing->solver->kernel, job, &survey);
    const fc_survey_attack *attack = survey.attacks;
    while (attack->column != at.attack)
        attack++;

    const fc_survey_reply *best = NULL;
    int32_t listed = listing->listed, bound = most_listed;
    int first = fc_random_below(random, attack->count);
    for (int i = 0; i < attack->count && bound >= listed; i++) {
        const fc_survey_reply *reply = &attack->replies[(first + i) % attack->count];
        if (reply->key == banned ||
            (bound == listed && reply->verdict > FC_CYLINDER_LEAF &&
             fc_listing_find(listing, reply->key) < 0) ||
            !fc_listing_reply_holds(listing, reply) ||
            !fc_listing_take(listing, reply, bound, choice))
            continue;
        best = reply;
        bound = listing->listed - 1;
        fc_listing_release(listing, choice->link);
    }
    return best && fc_listing_take(listing, best, most_listed, choice);
}

// Puts the first `count` of `others` in place, and hands back the choices that they replace.
static void exchange(fc_listing *listing, const parents *its, fc_choice *others) {
    for (int i = 0; i < its->count; i++) {
        fc_choice replaced = *choice_at(listing, its->edges[i]);
        *choice_at(listing, its->edges[i]) = others[i];
        others[i] = replaced;
    }
}

static void try_without(fc_listing *listing, fc_link position, const parents *its,
                        fc_random *random, int slack) {
    int32_t listed = listing->listed, dependent = count_dependent(listing, position);
    if (dependent > MOST_FREED)
        return;
    fc_choice others[16];
    int taken = 0;
    while (taken < its->count &&
           take_other_reply(listing, its->edges[taken], listing->keys[position],
                            listed + dependent + slack, random, &others[taken]))
        taken++;
    // The new replies may have come to rely on some of what the position needed.
    if (taken == its->count &&
        listing->listed - count_dependent(listing, position) <= listed + slack)
        exchange(listing, its, others);
    for (int i = 0; i < taken; i++)
        fc_listing_release(listing, others[i].link);
}

void fc_listing_shrink(fc_listing *listing) {
    fc_random random = {1};
    for (int pass = 0; pass < PASSES && !fc_listing_stopped(listing); pass++) {
        int32_t count = listing->count;
        parents *all = calloc((size_t)count, sizeof *all);
        if (!all) {
            listing->out_of_memory = true;
            return;
        }
        find_parents(listing, all);
        for (fc_link position = count - 1; position > 0 && !fc_listing_stopped(listing); position--)
            if (refresh_parents(listing, position, &all[position]))
                try_without(listing, position, &all[position], &random,
                            fc_random_below(&random, 100) < SLACK);
        free(all);
    }
}
