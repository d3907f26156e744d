// Configurations compared over a suite. The first configuration is the baseline.
#pragma once

#include "base/record.h"
#include "workbench/statistics.h"
#include "workbench/trial.h"

enum { FC_MOST_CONFIGURATIONS = 64, FC_MOST_REPEATS = 99 };

typedef struct {
    fc_suite suite;
    fc_configuration configurations[FC_MOST_CONFIGURATIONS];
    size_t configuration_count;
    int repeats;
    uint64_t seed;
    fc_buffer measurements; // one per configuration, for each instance measured so far
} fc_experiment;

void fc_experiment_free(fc_experiment *experiment);

// Runs the configurations in turn, `repeats` times over, so that drift in the machine's speed falls
// on all alike, and keeps the medians. If they disagree it is FC_REFUTED, and is still kept.
fc_status fc_experiment_measure(fc_experiment *experiment, const char *instance, fc_error *error);

size_t fc_experiment_instances(const fc_experiment *experiment);
const fc_measurement *fc_experiment_at(const fc_experiment *experiment, size_t instance,
                                       size_t configuration);

// Sets a row's keys from `config` on, for the instances from `first` to before `end`. A run that
// hit a limit counts at what it had cost by then.
void fc_experiment_describe(const fc_experiment *experiment, size_t configuration, size_t first,
                            size_t end, fc_record *row);
// The ratio of a configuration's seconds or nodes to the baseline's. NaN without memory.
fc_interval fc_experiment_ratio(const fc_experiment *experiment, size_t configuration, size_t first,
                                size_t end, bool of_nodes);
