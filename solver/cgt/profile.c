// Left beats z in a sum if some move leaves at least z, which the opponent's profile of the result
// tells. Where the sum is a number, the game is a translate of the test, and a move in the test's
// hottest switch reaches that number: so the rule holds there too.
#include "cgt/profile.h"

#include <stdlib.h>

enum { GENERATORS = 4, NO_MOVE = INT16_MIN / 2 };

static const fc_dyadic generators[GENERATORS] = {0, FC_DYADIC_ONE / 2, FC_DYADIC_ONE,
                                                 2 * FC_DYADIC_ONE};

fc_profiler fc_profiler_start(void) {
    const fc_half_profile half = (fc_half_profile){0} + NO_MOVE;
    const fc_profile no_moves = {{half, half}};
    return (fc_profiler){{no_moves, no_moves}, true};
}

void fc_profiler_offer(fc_profiler *profiler, int side, fc_dyadic x, fc_profile of_negative) {
    profiler->possible = profiler->possible && fc_has_profile(of_negative) &&
                         fc_profile_can_add(x) && llabs(x) <= FC_PROFILE_REACH * FC_DYADIC_ONE;
    if (!profiler->possible)
        return;
    fc_profile offered =
        fc_profile_add((fc_profile){{1 - of_negative.halves[0], 1 - of_negative.halves[1]}}, x);
    for (int half = 0; half < 2; half++) {
        fc_half_profile *best = &profiler->sides[side].halves[half];
        fc_half_profile better = offered.halves[half] > *best;
        *best = (offered.halves[half] & better) | (*best & ~better);
    }
}

// Test number t holds +-generators[g] if t has bit g, where +-0 is star.
static void add_moves_in_tests(fc_profile sides[2]) {
#pragma GCC unroll 16
    for (int test = 1; test < FC_PROFILE_TESTS; test++) {
#pragma GCC unroll 4
        for (int g = 0; g < GENERATORS; g++) {
            for (int side = 0; side < 2 && test >> g & 1; side++) {
                int gain = (int)(generators[g] >> FC_PROFILE_SHIFT);
                int offered = gain + 1 - sides[!side].lanes[test ^ 1 << g];
                int16_t *best = &sides[side].lanes[test];
                *best = (int16_t)(offered > *best ? offered : *best);
            }
        }
    }
}

void fc_profiler_finish(fc_profiler *profiler, fc_dyadic radius) {
    if (profiler->possible && radius <= FC_PROFILE_REACH * FC_DYADIC_ONE)
        add_moves_in_tests(profiler->sides);
    else
        profiler->sides[0] = profiler->sides[1] = FC_NO_PROFILE;
}

void fc_profile_nimbers(fc_profile nimbers[3]) {
    for (int n = 0; n < 3; n++) {
        fc_profiler profiler = fc_profiler_start();
        for (int side = 0; side < 2; side++) {
            if (n == 0)
                profiler.sides[side].lanes[0] = 0;
            for (int option = 0; option < n; option++)
                fc_profiler_offer(&profiler, side, 0, nimbers[option]);
        }
        fc_profiler_finish(&profiler, 0);
        nimbers[n] = profiler.sides[0];
    }
}
