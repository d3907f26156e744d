// The children that an expansion waits for. Of those with one fingerprint, such as mirror images,
// only the first becomes a job. The others stay open until it is answered, so a chance collision
// merely delays one.
#pragma once

#include "kernels/vertex_set.h"

// Starts with a count of 0.
typedef struct {
    int count;
    uint64_t fingerprints[2 * FC_MAX_VERTICES];
} fc_awaited;

static inline bool fc_is_awaited(const fc_awaited *awaited, uint64_t fingerprint) {
    for (int i = 0; i < awaited->count; i++)
        if (awaited->fingerprints[i] == fingerprint)
            return true;
    return false;
}

static inline void fc_await(fc_awaited *awaited, uint64_t fingerprint) {
    if (awaited->count < 2 * FC_MAX_VERTICES)
        awaited->fingerprints[awaited->count++] = fingerprint;
}
