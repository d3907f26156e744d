// What the tests of game values share. A test's state is an fc_cgt.
#pragma once

#include "base/random.h"
#include "cgt/notation.h"
#include "support/test.h"

int open_values(void **state);
int close_values(void **state);

// The text must be a value.
fc_value parsed(fc_cgt *cgt, const char *text);

// A value at most `depth` moves above its numbers and nimbers. An all-small one has no numbers.
fc_value random_value(fc_cgt *cgt, fc_random *random, int depth, bool all_small);

#define assert_same_value(a, b) assert_true(same_value(a, b))

static inline bool same_value(fc_value a, fc_value b) {
    return fc_value_exists(a) && fc_value_equal(a, b);
}
