// The job layer as its owner sees it: a team of threads on each rank that answers inputs.
// Everything here is for the thread that leads the run.
#pragma once

#include <stdatomic.h>

#include "base/options.h"
#include "base/record.h"
#include "cluster/link.h"
#include "work/facts.h"

extern const fc_option fc_work_heuristics[];

typedef struct fc_input {
    fc_buffer bytes;
    fc_buffer place;
    fc_status status;
    fc_record result;
    fc_buffer message; // explains a failure
    bool saved;        // in the checkpoint
    int *home;         // or NULL; see fc_submit_at_home

    // The job layer's own.
    uint64_t ordinal;
    atomic_bool done;
    bool is_copy; // of an input of rank 0, which is sent the result
    bool is_solo; // it ran out of memory in company, and now runs alone
    size_t result_bytes;
    uint64_t nodes;
    double seconds;
    fc_buffer deferred; // the job for which it waits to have all ranks
    struct fc_input *next;
} fc_input;

typedef struct {
    int threads;
    fc_link *link;
    const fc_options *options; // with fc_work_heuristics declared
    double time_limit;         // 0 for none
    uint64_t node_limit;       // 0 for none
    size_t memory;             // for facts and waiting results
    bool cold;
    bool keep_facts; // for a dump, or from one
    bool checkpoints;
    double log_seconds; // how long a search may hold a result back from the checkpoint's result log
    const atomic_bool *stop;

    void *user;
    fc_status (*answer)(void *user, fc_worker *worker, fc_bytes input, fc_record *result,
                        fc_error *error);
    void (*forget)(void *user);
    // Called on the lead's thread while it waits or searches, many times a second.
    void (*tend)(void *user);
} fc_work_settings;

// Free what is `made` even if this fails.
fc_status fc_work_new(const fc_work_settings *settings, fc_work **made, fc_error *error);
void fc_work_free(fc_work *work);

// Every rank calls it. Rank 0 runs `lead` beside the team, and the others serve until that returns.
void fc_work_run(fc_work *work, void (*lead)(void *user));
// Readies a team without ranks for another fc_work_run, with its tables as they are. Starting
// threads costs more than an easy input does, so if it `starts_alone`, the lead tries without them.
void fc_work_rewind(fc_work *work, bool starts_alone);
// From a command's `open`: rank 0 answers every input itself, and shares only their jobs.
void fc_work_keep_inputs(fc_work *work);
// Makes every search unwind and every wait return.
void fc_work_stop(fc_work *work);
// Also true once any rank's `stop` flag is set.
bool fc_work_stopped(const fc_work *work);

// Inputs pass through a bounded window. Fill the vacancy (NULL if it is full), then post it.
fc_input *fc_work_vacancy(fc_work *work);
// An input that is `answered` already has its result, and only keeps its place in the order.
void fc_work_post(fc_work *work, bool answered);
size_t fc_work_pending(const fc_work *work);
// The pending input that is `index` from the oldest, if it is answered.
fc_input *fc_work_answered(fc_work *work, size_t index);
void fc_work_retire_oldest(fc_work *work);
// Returns after `count` of the oldest inputs are answered, or after a moment.
void fc_work_wait(fc_work *work, size_t count);

// Nodes so far on this rank, and what the oldest input says that it is doing.
uint64_t fc_work_progress(fc_work *work, fc_buffer *description);
// The time that this rank's threads have had no work, in all.
double fc_work_idle_seconds(fc_work *work);
// This rank's row of the run's report. Call it after fc_work_run.
void fc_work_report(const fc_work *work, fc_record *report);

// Games are stored under "NAME PROBLEM". The name is NULL past the last game, and the id -1 for
// none.
const char *fc_work_kind_name(const fc_work *work, fc_job_kind_id kind);
fc_job_kind_id fc_work_kind_named(const fc_work *work, fc_bytes name);
// Appends this rank's facts, encoded one after another.
void fc_work_copy_facts(fc_work *work, fc_buffer *facts);
// Before fc_work_run: keeps a stored fact for the next checkpoint, and tells its job's owner.
void fc_work_restore_fact(fc_work *work, fc_fact fact);
// Appends the facts, cheap ones too, that this rank has found since the last call.
void fc_work_take_result_log(fc_work *work, fc_buffer *facts);
// Before fc_work_run: all threads enter these facts in this rank's tables.
void fc_work_study(fc_work *work, fc_bytes facts);

// Checkpoints while the team works. Rank 0 requests a generation; every rank sees it as due in
// `tend`, saves and confirms; and rank 0 then learns how it went.
void fc_work_request_save(fc_work *work, uint64_t generation);
uint64_t fc_work_save_due(fc_work *work); // 0 if none
void fc_work_confirm_save(fc_work *work, const char *failure);
// True once, when all have confirmed. The failure is "" if all succeeded.
bool fc_work_save_confirmed(fc_work *work, fc_error *failure);
