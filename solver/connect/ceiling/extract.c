// Walks a position that holds, choosing a reply to every attack: one that lists nothing new if
// there is one, and otherwise the likeliest that holds.
//
// A choice rests on whether positions hold, and never on what the table happens to know. So the
// strategy is the same on any number of threads and with any memory.
#include "connect/ceiling/listing.h"

static fc_ceiling_job job_for(const fc_listing *listing, fc_u128 key) {
    return (fc_ceiling_job){listing->width, listing->ceiling, key};
}

static bool ends_the_walk(const fc_survey_reply *reply) {
    return reply->verdict == FC_CYLINDER_FOUR || reply->verdict == FC_CYLINDER_LEAF;
}

bool fc_listing_reply_holds(fc_listing *listing, const fc_survey_reply *reply) {
    return reply->verdict != FC_CYLINDER_OPEN ||
           fc_ceiling_decide(listing->solver, listing->worker, job_for(listing, reply->key)) ==
               FC_CEILING_HOLDS;
}

bool fc_listing_reply_is_free(const fc_listing *listing, const fc_survey_reply *reply) {
    return ends_the_walk(reply) || fc_listing_find(listing, reply->key) >= 0;
}

void fc_listing_survey(const fc_listing *listing, fc_link position, fc_survey *survey) {
    fc_survey_position(listing->solver->kernel, job_for(listing, listing->keys[position]),
                       FC_SURVEY_FOR_LISTING, survey);
}

static const fc_survey_reply *free_reply(const fc_listing *listing,
                                         const fc_survey_attack *attack) {
    for (int i = 0; i < attack->count; i++)
        if (fc_listing_reply_is_free(listing, &attack->replies[i]))
            return &attack->replies[i];
    return NULL;
}

// How many attacks on a position would need something new listed.
static int count_new_branches(const fc_listing *listing, fc_u128 key) {
    fc_survey survey;
    fc_survey_position(listing->solver->kernel, job_for(listing, key), FC_SURVEY_FOR_LISTING,
                       &survey);
    int branches = 0;
    for (int i = 0; i < survey.count; i++)
        branches += !free_reply(listing, &survey.attacks[i]);
    return branches;
}

// Reorders the best few replies by looking one level further, and a little by chance.
static void reconsider(const fc_listing *listing, fc_survey_attack *attack) {
    enum { CONTENDERS = 3, COST_OF_BRANCH = 1500, CHANCE = 600 };
    fc_survey_reply *replies = attack->replies;
    int count = 1;
    while (count < attack->count && count < CONTENDERS &&
           replies[0].score - replies[count].score < CONTENDERS * COST_OF_BRANCH)
        count++;
    for (int i = 0; i < count && count > 1; i++) {
        fc_survey_reply reply = replies[i];
        reply.score += fc_random_below(listing->care, CHANCE) -
                       COST_OF_BRANCH * count_new_branches(listing, reply.key);
        int place = i;
        for (; place > 0 && replies[place - 1].score < reply.score; place--)
            replies[place] = replies[place - 1];
        replies[place] = reply;
    }
}

// NULL only if the worker halts, since the attacked position holds.
static const fc_survey_reply *choose_reply(fc_listing *listing, fc_survey_attack *attack) {
    const fc_survey_reply *reply = free_reply(listing, attack);
    if (!reply && listing->care)
        reconsider(listing, attack);
    for (int i = 0; i < attack->count && !reply && !fc_listing_stopped(listing); i++)
        if (fc_listing_reply_holds(listing, &attack->replies[i]))
            reply = &attack->replies[i];
    assert(reply || fc_listing_stopped(listing));
    return reply;
}

// Lists a position that is not listed. -1, with nothing changed, in the cases of fc_listing_take.
static fc_link list_position(fc_listing *listing, fc_u128 key, int32_t most_listed) {
    enum { POLL_EVERY = 1024 };
    if (listing->listed >= most_listed ||
        (++listing->steps % POLL_EVERY == 0 && !fc_worker_alive(listing->worker)))
        return -1;
    fc_link position = fc_listing_open(listing, key);
    if (position < 0)
        return -1;
    fc_survey survey;
    fc_listing_survey(listing, position, &survey);
    for (int i = 0; i < survey.count; i++) {
        const fc_survey_reply *reply = choose_reply(listing, &survey.attacks[i]);
        fc_choice choice;
        if (!reply || !fc_listing_take(listing, reply, most_listed, &choice)) {
            fc_listing_release(listing, position);
            return -1;
        }
        fc_listing_choices(listing, position)[survey.attacks[i].column] = choice;
    }
    return position;
}

bool fc_listing_take(fc_listing *listing, const fc_survey_reply *reply, int32_t most_listed,
                     fc_choice *choice) {
    choice->column = (int8_t)reply->column;
    if (ends_the_walk(reply)) {
        choice->link =
            reply->verdict == FC_CYLINDER_FOUR ? FC_CEILING_NEXT_FOUR : FC_CEILING_NEXT_LEAF;
        return true;
    }
    choice->link = fc_listing_find(listing, reply->key);
    if (choice->link >= 0)
        fc_listing_retain(listing, choice->link);
    else
        choice->link = list_position(listing, reply->key, most_listed);
    return choice->link >= 0;
}

void fc_listing_start(fc_listing *listing, fc_u128 key) {
    list_position(listing, key, INT32_MAX);
}
