#include "workbench/statistics.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"

enum { RESAMPLINGS = 2000, TAIL = RESAMPLINGS / 40 };

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double fc_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

fc_interval fc_paired_bootstrap(const double *log_ratios, size_t count, uint64_t seed) {
    double sum = 0, sums[RESAMPLINGS] = {0};
    for (size_t index = 0; index < count; index++)
        sum += log_ratios[index];
    if (count < 2)
        return (fc_interval){count ? exp(sum) : NAN, NAN, NAN};
    fc_random random = {seed};
    for (int round = 0; round < RESAMPLINGS; round++)
        for (size_t draw = 0; draw < count; draw++)
            sums[round] += log_ratios[fc_random_below(&random, (int)count)];
    qsort(sums, RESAMPLINGS, sizeof *sums, ascending);
    double size = (double)count;
    return (fc_interval){exp(sum / size), exp(sums[TAIL] / size),
                         exp(sums[RESAMPLINGS - 1 - TAIL] / size)};
}
