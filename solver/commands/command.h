// What a command is, and what it may call. NAME_command.c defines `const fc_command
// fc_NAME_command`.
//
// Every rank calls `open`. Rank 0 then calls `lead`, which submits inputs as bytes. Each reaches
// `answer` on some thread of some rank, and its record comes back to `finish` in input order.
#pragma once

#include "base/options.h"
#include "base/sink.h"
#include "work/job_kind.h"

// Passed to every function of a command. Read-only.
typedef struct fc_context {
    const fc_options *options;
    const char *const *arguments;
    size_t argument_count;
    int threads;   // in this process
    size_t memory; // bytes for all of this process's tables together; at least 512 kB
    fc_kernel kernel;
    uint64_t seed;
    fc_work *work; // NULL unless the command has `answer`
} fc_context;

enum { FC_MOST_OPTION_ARRAYS = 8 };

typedef struct {
    const char *name;
    const char *usage;    // after the name, such as "N [OPTION...]"
    const char *summary;  // one line
    const char *details;  // paragraphs for --help, wrapped at 80 columns; may be NULL
    const char *examples; // whole command lines, one a line
    // Its own options. The options of every command (see docs/commands.md) are added.
    const fc_option *options[FC_MOST_OPTION_ARRAYS];
    const fc_option *heuristics[FC_MOST_OPTION_ARRAYS];
    // The keys of the default table, such as "graph,value"; NULL shows all. JSON and TSV have all.
    const char *table_keys;
    bool reads_indents; // its lines of input keep the blanks that they begin with

    // Reads options, makes tables and registers games. Optional. `close` is called even if it
    // fails.
    fc_status (*open)(fc_context *context, void **state, fc_error *error);
    void (*close)(void *state);

    // Submits the inputs, or does all the work of a command without `answer`. By default it is
    // fc_submit_texts from argument 0. Whatever is pending when it returns is finished.
    fc_status (*lead)(fc_context *context, void *state, fc_error *error);

    // Fills an empty record, with the same keys for every input (null where they do not apply). A
    // zero byte follows `input`. The result must depend only on the input and the options. Returns:
    //   FC_OK;
    //   FC_UNDECIDED, if the worker halted or with a `reason` key of its own;
    //   FC_REFUTED, with a record and a message;
    //   FC_BAD_INPUT or FC_IO_ERROR, with a message and no record; the batch goes on.
    // The job layer then adds `reason`, `nodes` and `seconds`. Messages get the input's place.
    fc_status (*answer)(void *state, fc_worker *worker, fc_bytes input, fc_record *result,
                        fc_error *error);

    // Replaces the default, which is fc_emit. It runs on the lead's thread, inside its calls to
    // fc_submit and fc_drain, for inputs that have a record. It may not submit. With it, `status`
    // does not reach the exit code unless it is passed to fc_note_status.
    fc_status (*finish)(fc_context *context, void *state, fc_bytes input, fc_status status,
                        fc_record *result, fc_error *error);

    // Empties the tables, for --cold or when memory is full. No other thread is in the command.
    void (*forget)(void *state);

    // For a command that declares --certificate FILE: appends a record's certificates as text.
    // fc_emit then writes them to that file.
    fc_status (*certificates)(const fc_record *result, fc_sink *sink, fc_error *error);
} fc_command;

// NULL after the last one, and for an unknown name.
const fc_command *fc_command_at(size_t index);
const fc_command *fc_command_named(const char *name);

// The functions below are for the lead's thread. A failure means that the run must end: return it.

// Queues an input, waiting while the queue is full. `place`, such as "boards.txt:7", may be NULL.
// On --resume, an input with the same bytes as a decided one is answered from the checkpoint.
fc_status fc_submit(fc_context *context, fc_bytes input, const char *place, fc_error *error);
// For an input that goes on with earlier work. It starts at the rank `home`, whose tables have that
// work, and sets it to the rank that answers. It is 0 at first, and must last until `finish`.
fc_status fc_submit_at_home(fc_context *context, fc_bytes input, const char *place, int *home,
                            fc_error *error);
// Waits until every submitted input has reached `finish`.
fc_status fc_drain(fc_context *context, fc_error *error);
// Answers one input and returns what `answer` did, bypassing `finish`. Nothing else may be pending.
fc_status fc_ask(fc_context *context, fc_bytes bytes, fc_record *result, fc_error *error);

// Visits the arguments from `first` on, then the lines of --input, or of standard input if there
// are neither. Blank lines and lines that begin with '#' are skipped. `place` is NULL for an
// argument. If `visit` returns FC_BAD_INPUT, that is reported with the place and the rest go on. No
// input at all is a usage error.
typedef fc_status fc_text_visitor(fc_context *context, void *state, const char *text,
                                  const char *place, fc_error *error);
fc_status fc_each_text(fc_context *context, size_t first, fc_text_visitor *visit, void *state,
                       fc_error *error);
// Submits each of those texts as it is.
fc_status fc_submit_texts(fc_context *context, size_t first, fc_error *error);

// For progress lines: what the user calls the inputs submitted from now on, such as "grid:3x9".
// fc_each_text names each text.
void fc_name_question(fc_context *context, const char *name);
// For the estimate of the time left: this many more will be named. It matters only with --progress.
void fc_expect_questions(fc_context *context, uint64_t count);

// Prints the record, and adds it to --out and --certificate.
fc_status fc_emit(fc_context *context, const fc_record *result, fc_error *error);
// Makes the exit code at least this bad, while the run goes on.
void fc_note_status(fc_context *context, fc_status status);
// Tells the user. Any thread may, but only rank 0 is heard.
FC_PRINTF(3) void fc_say(fc_context *context, fc_message_kind kind, const char *format, ...);
