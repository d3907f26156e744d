// The graph of unfinished jobs in one process: who waits for whom, and what to run next.
// Not thread-safe, except for the atomic fields.
//
// Each job has a *doubt*, which grows with the odds against its being needed, as their logarithm
// does. It is its parent's, plus an amount for each unanswered sibling before it. So the line that
// a serial search would be on has none, and the job with the least doubt runs first.
#pragma once

#include <stdatomic.h>

#include "work/job_kind.h"
#include "work/queue.h"

typedef struct fc_job fc_job;

// Whom jobs are run for: an input, which may be one that another rank answers.
typedef struct fc_account {
    uint64_t name; // the same on every rank
    fc_job *root;
    size_t live_jobs;
    _Atomic uint64_t nodes;
    _Atomic int halt; // an fc_halt
    struct fc_account *next;

    // An input's limits. A guest has none: its input's rank cancels its jobs.
    double deadline;
    uint64_t node_limit, allowance;
    bool counted;
    int times_out_of_memory;

    // During fc_work_solve_collectively.
    bool stays_home, may_defer;
    double defer_after;

    bool is_guest;
    fc_job *first_claim; // which opened a guest's account, and ends last
    uint64_t nodes_reported;
} fc_account;

typedef enum {
    FC_JOB_FRESH,
    FC_JOB_RUNNING,
    FC_JOB_EXPANDABLE, // it ran out of budget, or a child was answered
    FC_JOB_WAITING,
    FC_JOB_SENT,  // to another rank
    FC_JOB_CLAIM, // it stands for another rank's wish for its one child
    FC_JOB_DONE
} fc_job_state;

typedef struct {
    fc_job *child;
    bool agrees;    // see fc_need
    bool answered;  // as the parent's last expansion saw it
    uint64_t start; // the parent's span when the child could first have started
} fc_edge;

// From FC_SPECULATION on, a job is probably not needed. One with FC_NO_CHANCE is not started.
enum { FC_SPECULATION = 48, FC_NO_CHANCE = 1 << 20 };
// A search that gives way must come down its line again, so a smaller gain is not worth that.
enum { FC_WORTH_YIELDING = 24 };

struct fc_job {
    fc_queued queued; // first, so that a queue's item is its job
    fc_account *account;
    fc_job_kind_id kind;
    fc_job_state state;
    fc_step step;
    _Atomic int doubt;
    float hope;           // see doubt.c
    int held;             // by a thread or another rank, which keeps it allocated
    atomic_bool needless; // tells the thread that runs it
    int rank;             // that it was sent to, or whose claim it is; else -1
    int times_out_of_memory;
    uint64_t nodes, span; // in all, and on its critical path
    double seconds;       // of its budget that are spent
    uint64_t hash;
    fc_job *next_in_bucket, *next_ended_claim;
    fc_buffer
        parents; // of fc_job *, with NULL for an account or a rank; without any it is cancelled
    fc_buffer edges, answer;
    size_t key_size, size;
    char bytes[]; // its key, then the job
};

enum { FC_MOST_JOB_KINDS = 32, FC_JOB_BUCKETS = 1 << 13 };

typedef struct {
    fc_account *accounts;
    fc_job *buckets[FC_JOB_BUCKETS];
    fc_queue runnable;
    fc_job *ended_claims; // answered or recalled, which their ranks have yet to hear
    size_t bytes;
    bool speculates;
    float miss_chances[FC_MOST_JOB_KINDS];

    // Sends a fresh job to another rank, or else returns false. Its parent may need it for certain.
    bool (*send)(void *user, fc_job *job, bool is_certain);
    // Called when a sent job has less doubt, or is needless.
    void (*update)(void *user, fc_job *job);
    void *user;
} fc_jobs;

static inline fc_named_job fc_job_name(const fc_job *job) {
    return (fc_named_job){{job->bytes + job->key_size, job->size}, {job->bytes, job->key_size}};
}

static inline fc_edge *fc_edges(const fc_buffer *edges, size_t *count) {
    *count = edges->size / sizeof(fc_edge);
    return (fc_edge *)(void *)edges->data;
}

void fc_jobs_open_account(fc_jobs *jobs, fc_account *account);
void fc_jobs_close_account(fc_jobs *jobs, fc_account *account);
// Frees the jobs that are left when a run ends early.
void fc_jobs_free(fc_jobs *jobs);

// The account's wanted job with this key, or NULL.
fc_job *fc_jobs_find(fc_jobs *jobs, const fc_account *account, fc_job_kind_id kind, fc_bytes key);
// Makes one, whether or not there is one already, for `parent` to want. NULL without memory.
fc_job *fc_jobs_add(fc_jobs *jobs, fc_account *account, fc_job_kind_id kind, fc_named_job name,
                    fc_job *parent);
// Finds or makes it, and adds `parent` to those that want it. NULL without memory.
fc_job *fc_jobs_want(fc_jobs *jobs, fc_account *account, fc_job_kind_id kind, fc_named_job name,
                     fc_job *parent);
void fc_jobs_unwant(fc_jobs *jobs, fc_job *job, const fc_job *parent);
// Unwants every child, and empties the list.
void fc_jobs_unwant_all(fc_jobs *jobs, fc_buffer *edges, const fc_job *parent);
// Ends a hold, which may free the job.
void fc_jobs_let_go(fc_jobs *jobs, fc_job *job);

// Lowers the job's doubt, and that of all below it. A new job starts only on this.
void fc_jobs_promote(fc_jobs *jobs, fc_job *job, int doubt);
void fc_jobs_promote_children(fc_jobs *jobs, fc_job *job);
// Makes a job that has stopped running fresh or expandable.
void fc_jobs_requeue(fc_jobs *jobs, fc_job *job, fc_job_state state);
// Puts a claim among those that have ended.
void fc_jobs_end_claim(fc_jobs *jobs, fc_job *claim);

// False without memory.
bool fc_jobs_answer(fc_jobs *jobs, fc_job *job, fc_bytes answer);
// Swaps in the children that an expansion named. Those that were named before keep their order, and
// answered ones are kept, for the next expansion.
void fc_jobs_wait_for(fc_jobs *jobs, fc_job *job, fc_step step, fc_buffer *edges);
// Adds the answered children's nodes and spans to the job's, once each.
void fc_jobs_collect(fc_job *job, const fc_buffer *edges);

// The job to run next, or NULL.
static inline fc_job *fc_jobs_next(const fc_jobs *jobs) {
    return (fc_job *)fc_queue_first(&jobs->runnable);
}
