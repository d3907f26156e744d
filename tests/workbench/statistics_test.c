#include <math.h>

#include "base/random.h"
#include "support/test.h"
#include "workbench/statistics.h"

static void medians_and_constant_ratios_are_exact(void **state) {
    (void)state;
    assert_true(fc_median((double[]){9, 1, 4}, 3) == 4);
    assert_true(fc_median((double[]){9, 1, 4, 2}, 4) == 3);
    fc_interval twice = fc_paired_bootstrap((double[]){log(2), log(2), log(2)}, 3, 1);
    assert_true(fabs(twice.ratio - 2) + fabs(twice.low - 2) + fabs(twice.high - 2) < 1e-9);
    assert_true(isnan(fc_paired_bootstrap((double[]){1}, 1, 1).low));
}

static void the_interval_covers_the_truth_about_95_times_in_100(void **state) {
    (void)state;
    enum { TRIALS = 300, INSTANCES = 30 };
    fc_random random = {3};
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double logs[INSTANCES];
        for (int index = 0; index < INSTANCES; index++)
            logs[index] = log(3) + (fc_random_below(&random, 2001) - 1000) / 1000.0;
        fc_interval interval = fc_paired_bootstrap(logs, INSTANCES, (uint64_t)trial);
        covered += interval.low <= 3 && 3 <= interval.high;
    }
    assert_in_range(covered, TRIALS * 90 / 100, TRIALS * 98 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medians_and_constant_ratios_are_exact),
        cmocka_unit_test(the_interval_covers_the_truth_about_95_times_in_100)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
