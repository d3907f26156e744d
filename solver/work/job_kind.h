// How a search is spread over threads and ranks, and saved in checkpoints.
//
// A job is a subproblem as bytes, and so is its answer. Both hold positions and values by content,
// never handles, tags or table keys, since they cross ranks and outlive the run. A child should
// be the image that `search` would visit: another may break ties differently, wasting what was
// begun.
//
// The layer first gives a job to `search` with a budget. If that runs out, `expand` names the
// children, and runs again each time one of them is answered. With one thread the
// budget is unlimited, so the search pays nothing for any of this.
#pragma once

#include "work/worker.h"

typedef enum {
    FC_STEP_DONE, // the answer is written
    FC_STEP_ANY,  // the first child named probably settles it, so the others are speculation
    FC_STEP_ALL,  // every child named is probably needed, though one may settle it
    FC_STEP_EVERY // every child named is certainly needed: expand again only when all are answered
} fc_step;

// Jobs with equal keys have equal answers, so they are run only once. A key may be the job itself,
// or what a table would know it by. It is the same on every rank, but no file holds it.
typedef struct {
    fc_bytes job, key;
} fc_named_job;

typedef struct fc_collective_kind fc_collective_kind;

// `state` is the one given to fc_work_register. None of these may call fc_work_solve. `answer` is
// empty on entry, and ignored if the worker has halted on return.
typedef struct {
    // Such as "ceiling/1". Checkpoints store it; change the number if the encoding changes.
    const char *name;
    // Nodes that take about two milliseconds.
    uint64_t budget;
    // The tight recursive search, which should return at once if its table knows the job.
    void (*search)(void *state, fc_worker *worker, fc_bytes job, fc_buffer *answer);
    // One level of that search. It settles the children that its table knows, and calls fc_need on
    // the others, best first. Unless it is done, at least one such call must have returned false.
    // Children that it no longer names are cancelled. Alpha-beta returns FC_STEP_ANY until its
    // first move has failed and FC_STEP_ALL afterwards; a known all-node returns FC_STEP_ALL at
    // once.
    fc_step (*expand)(void *state, fc_worker *worker, fc_bytes job, fc_buffer *answer);
    // Enters an answer in the table: one from `expand`, another rank or a checkpoint.
    void (*learn)(void *state, fc_worker *worker, fc_bytes job, fc_bytes answer);
    // Enters what fc_work_share_result_batch was given during that job. NULL if it is never called.
    void (*learn_result_batch)(void *state, fc_worker *worker, fc_bytes job, fc_bytes results);
    // The rest are optional too. This one appends a job's key.
    void (*put_key)(void *state, fc_worker *worker, fc_bytes job, fc_buffer *key);
    // Takes a list from another rank (see entries.h). It may be called in the middle of a search.
    void (*take_entries)(void *state, fc_worker *worker, fc_bytes context, fc_bytes entries);
    // How often a move fails at a costly node that some move does settle; one half if this is 0.
    float miss_chance;
    const fc_collective_kind *collective; // see collective.h
} fc_job_kind;

typedef struct fc_work fc_work;
typedef int fc_job_kind_id;

// Call it when the command opens, in the same order on every rank; at most 16 games. `problem` is
// whatever the jobs leave out, such as "flat:7x6" or "": stored facts are used only if it is equal.
fc_job_kind_id fc_work_register(fc_work *work, const fc_job_kind *kind, void *state,
                                const char *problem);

// From a command's `answer`: solves the job with every idle thread and rank, replacing `answer`.
// False if the worker has halted. Meanwhile this thread may run jobs of other inputs, so keep
// nothing in per-thread search state across the call.
bool fc_work_solve(fc_worker *worker, fc_job_kind_id kind, fc_bytes job, fc_buffer *answer);

// From `expand`: true, with bytes that last until `expand` returns, if the child is answered.
// Otherwise the child becomes wanted. It is of the same game, and never an ancestor's equal.
// Usually a move succeeds where all of the child's fail. If it `agrees`, that is the other way
// round.
bool fc_need(fc_worker *worker, fc_named_job child, bool agrees, fc_bytes *answer);

// From `search`, after storing a position whose subtree took `nodes`: if that reaches
// `worth_sharing`, encode it as a job with its answer and pass them on. A resumed run will `learn`
// them.
void fc_work_share(fc_worker *worker, fc_bytes job, fc_bytes answer, uint64_t nodes);

// Where positions share most of their subtrees, even one that took a single node may be costly to
// find again. If the worker `wants_result_batches`, such a `search` lists all its results, in a
// form far shorter than a job for each. It passes the list on when `result_batch_is_due`, and
// before it returns.
void fc_work_share_result_batch(fc_worker *worker, fc_bytes results);

// Tells all other ranks of a result that has no entry, and whose `nodes` reach `worth_spreading`.
void fc_work_spread(fc_worker *worker, fc_bytes job, fc_bytes answer, uint64_t nodes);
