// Runs a search under the real job layer, without a command around it.
#pragma once

#include "commands/command.h"

// Reads options and registers games, as a command's `open` does.
typedef void harness_open(fc_context *context, void *user);
// Runs on a worker, as a command's `answer` does. cmocka's assertions work here only on one thread.
typedef void harness_body(fc_worker *worker, void *user);

// `options` holds names and values in turn, then NULL, such as {"threads", "3", "work.budget",
// "20", NULL}. The defaults are one thread and 16 MB. `heuristics` and `open` may be NULL.
void run_on_worker(const fc_option *heuristics, const char *const *options, harness_open *open,
                   harness_body *body, void *user);

// Runs any command with such options (a flag's value is NULL), passing on each record.
fc_status run_command(const fc_command *command, const char *const *settings,
                      const char *const *arguments, fc_result_callback *on_result, void *user);
