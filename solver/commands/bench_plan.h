// From the options of `bench` to the experiment that they describe.
#pragma once

#include "commands/command.h"
#include "workbench/experiment.h"

// `experiment` starts as {0}, and is freed by the caller even on failure.
fc_status fc_plan_experiment(const fc_options *options, fc_experiment *experiment, fc_error *error);
