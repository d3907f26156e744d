// A small network that rates a move from counts that a game supplies. It only orders moves.
#pragma once

#include "kernels/variant.h"

enum { FC_FEATURES = 32, FC_UNITS = 32, FC_WEIGHT_SCALE = 512 };

#if defined(__AVX512BW__)
enum { FC_NETWORK_LANES = FC_UNITS };
#else
enum { FC_NETWORK_LANES = FC_UNITS / 2 };
#endif

typedef struct {
    int16_t count[FC_FEATURES];
} fc_features;

// One layer of rectified units. The rating is the sum of the first half less that of the second.
typedef struct {
    int16_t weight[FC_FEATURES][FC_UNITS];
} fc_network;

// Higher is more promising. Overflow wraps, which at worst misplaces a move.
FC_INLINE int fc_network_rate(const fc_network *network, const fc_features *features) {
    enum { LANES = FC_NETWORK_LANES, VECTORS = FC_UNITS / LANES };
    typedef uint16_t sums __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
    typedef int16_t signed_sums __attribute__((vector_size(2 * LANES)));
    union {
        sums vector[VECTORS];
        uint16_t unit[FC_UNITS];
    } sum = {0};
#pragma GCC unroll 32
    for (int feature = 0; feature < FC_FEATURES; feature++)
#pragma GCC unroll 2
        for (int i = 0; i < VECTORS; i++)
            sum.vector[i] +=
                ((const sums *)network->weight[feature])[i] * (uint16_t)features->count[feature];
#pragma GCC unroll 2
    for (int i = 0; i < VECTORS; i++)
        sum.vector[i] &= (sums)((signed_sums)sum.vector[i] > 0);
    uint16_t rating = 0;
    for (int unit = 0; unit < FC_UNITS / 2; unit++)
        rating = (uint16_t)(rating + sum.unit[unit] - sum.unit[unit + FC_UNITS / 2]);
    return (int16_t)rating;
}
