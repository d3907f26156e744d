// Seeded random numbers (Steele, Lea and Flood's SplitMix64): the same on every machine.
#pragma once

#include <stdint.h>

#include "kernels/variant.h"

// Any state is a good seed: fc_random random = {seed};
typedef struct {
    uint64_t state;
} fc_random;

static inline uint64_t fc_random_next(fc_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

// From 0 to bound - 1.
static inline int fc_random_below(fc_random *random, int bound) {
    return (int)((fc_u128)fc_random_next(random) * (uint64_t)bound >> 64);
}
