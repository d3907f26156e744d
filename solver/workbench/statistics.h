#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    double ratio, low, high;
} fc_interval;

// Sorts the values, of which there is at least one.
double fc_median(double *values, size_t count);

// The geometric mean of per-instance ratios, given as logarithms, with the middle 95% of that mean
// over resamplings of the instances. Each ratio pairs one instance's two runs, so this is a paired
// bootstrap. One instance gives no interval: its ends are NaN.
fc_interval fc_paired_bootstrap(const double *log_ratios, size_t count, uint64_t seed);
