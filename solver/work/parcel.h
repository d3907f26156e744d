// Facts on their way to a rank. A list of entries goes as a fact that cost nothing, and lists that
// follow each other with one context become one: that is sent once, and looked up once.
#pragma once

#include "work/facts.h"

// Starts as {0}.
typedef struct {
    fc_buffer facts;
    fc_job_kind_id kind; // of the list that is still growing
    fc_buffer context, entries;
} fc_parcel;

void fc_parcel_add(fc_parcel *parcel, fc_fact fact);
// The encoded facts, which last until it next changes. None if memory ran out.
fc_bytes fc_parcel_seal(fc_parcel *parcel);
void fc_parcel_clear(fc_parcel *parcel);
void fc_parcel_free(fc_parcel *parcel);

static inline size_t fc_parcel_size(const fc_parcel *parcel) {
    return parcel->facts.size + parcel->entries.size;
}
