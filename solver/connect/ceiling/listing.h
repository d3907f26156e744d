// A strategy under construction: the positions that it lists, and the reply chosen to each attack.
//
// Each position counts the replies that lead to it, and is listed while that count is positive.
// One that drops out keeps its replies, so that a change can be undone.
#pragma once

#include "base/random.h"
#include "connect/ceiling/survey.h"

// A position's number, or a negative FC_CEILING_NEXT value.
typedef int32_t fc_link;

typedef struct {
    fc_link link;
    int8_t column;
} fc_choice;

// The caller sets the first four fields and zeroes the rest.
typedef struct {
    fc_ceiling_solver *solver;
    fc_worker *worker;
    int width, ceiling;

    fc_u128 *keys;
    int32_t *references;
    fc_choice *choices; // `width` for each position
    int32_t count, capacity;
    int32_t *slots; // open addressing on keys: 2 * capacity numbers, or -1
    int32_t listed;
    fc_random *care; // set while shrinking: choices then look further, and vary
    unsigned steps;
    bool out_of_memory;
} fc_listing;

void fc_listing_free(fc_listing *listing);

// Whether the work must end, for lack of memory or because the worker has halted.
static inline bool fc_listing_stopped(const fc_listing *listing) {
    return listing->out_of_memory || fc_worker_halted(listing->worker);
}

static inline fc_choice *fc_listing_choices(const fc_listing *listing, fc_link position) {
    return &listing->choices[(size_t)position * (size_t)listing->width];
}

// The number of the position with this key if it is listed, else -1.
fc_link fc_listing_find(const fc_listing *listing, fc_u128 key);

// Lists a position with one reference and no replies. -1 if memory ran out.
fc_link fc_listing_open(fc_listing *listing, fc_u128 key);

// Add or remove a reference, and with it whatever the position alone needs.
void fc_listing_retain(fc_listing *listing, fc_link link);
void fc_listing_release(fc_listing *listing, fc_link link);

// Sets the certificate's count and arrays from the strategy that starts at position 0.
void fc_listing_to_certificate(fc_listing *listing, fc_ceiling_certificate *certificate);

// extract.c

// Lists a whole strategy for a position that holds and is no leaf, as position 0.
void fc_listing_start(fc_listing *listing, fc_u128 key);

// The moves of a listed position.
void fc_listing_survey(const fc_listing *listing, fc_link position, fc_survey *survey);

// Whether taking the reply would list nothing new.
bool fc_listing_reply_is_free(const fc_listing *listing, const fc_survey_reply *reply);

// Whether the position after a reply holds. False too if the worker halts.
bool fc_listing_reply_holds(fc_listing *listing, const fc_survey_reply *reply);

// Takes a reference to the position after a reply that holds, listing what that needs. False, with
// nothing changed, if more than `most_listed` positions would then be listed or the work must end.
bool fc_listing_take(fc_listing *listing, const fc_survey_reply *reply, int32_t most_listed,
                     fc_choice *choice);

// shrink.c

// Reroutes replies, in a fixed sequence of trials, so that fewer positions are listed.
void fc_listing_shrink(fc_listing *listing);
