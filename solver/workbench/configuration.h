// A named way of running the solver.
#pragma once

#include "base/options.h"

typedef struct {
    char label[64];
    int threads, ranks;
    fc_buffer options; // words (see base/words.h)
} fc_configuration;

// Reads 'LABEL:NAME=VALUE,...'. A NAME is a heuristic, or threads, ranks, memory, kernel, plugin or
// seed. Values are checked against `declared`, the options of the suite's command. The
// configuration starts with the defaults that it overrides, and is freed by the caller even on
// failure.
fc_status fc_configuration_parse(fc_configuration *configuration, const char *text,
                                 fc_options *declared, fc_error *error);
fc_status fc_configuration_set(fc_configuration *configuration, const char *name, const char *value,
                               fc_options *declared, fc_error *error);
