// The job layer's shared state. Only solver/work includes this.
//
// One lock guards all of it but the atomic fields and each thread's own. It is taken about once per
// job or input, never per node, and is not held while a game or a command runs.
#pragma once

#include <pthread.h>

#include "base/random.h"
#include "work/jobs.h"
#include "work/orderer.h"
#include "work/parcel.h"
#include "work/replacements.h"
#include "work/work.h"

typedef struct {
    _Alignas(128) fc_worker worker; // first, so that a worker is its thread
    fc_work *work;

    fc_account own;  // of the input that it answers
    fc_input *input; // that input, or NULL
    char description[96];
    double uncounted_seconds, uncounted_since; // of that input

    fc_account *account; // that pays for its nodes now
    fc_job *job;         // that it runs, if that is in the graph
    fc_job_kind_id kind;
    fc_bytes searched;        // the job that `search` was given
    double next_result_batch; // when they are due
    uint64_t budget_end, nodes_charged;
    double slice_end; // when its budget is spent, if that goes by time
    bool over_budget, may_yield;
    int64_t quantum; // nodes between polls
    uint64_t quantum_end;
    double polled_at;

    fc_buffer named;  // edges to the children that `expand` asks for
    fc_buffer answer; // of its job
    fc_buffer shared; // facts that `search` passed on, not yet published
    fc_buffer gossip; // the same, for other ranks
    size_t gossip_weight;
    fc_buffer mail; // ranks, each with a list of entries as a fact
    fc_buffer inbox;
    fc_parcel entries_heard;
    double hit_rate; // of its shard
    uint64_t lookups_reviewed, hits_reviewed;

    _Atomic uint64_t nodes;
    uint64_t jobs_run, span;
    double idle_seconds;
} fc_thread;

typedef struct {
    const fc_job_kind *kind;
    void *state;
    fc_buffer name;
    void (*learn)(void *state, fc_worker *worker, fc_bytes job, fc_bytes answer);
    fc_job_kind_id
        batches; // its result batches are facts of a kind of their own; -1 if it has none
    uint64_t worth_keeping, worth_logging, worth_entering;
} fc_registered_kind;

typedef struct {
    double bytes_per_second;      // that a rank may hear from all others together; 0 for none
    _Atomic uint64_t least_nodes; // that a result must have cost
    double learning_seconds, learned_bytes; // lately, of the keys that it has heard
    size_t weight;                          // of what was passed on since it was reviewed
    double opened, reviewed, next_round;
    int row_length, rows, row, column;
    fc_parcel *to_rows, *to_columns; // the second are for the ranks of its own row
    fc_parcel entries_heard;
    fc_buffer entries_for_all; // of the list in hand
} fc_gossip;

typedef struct {
    int rank, doubt;
} fc_bid;

// This rank's side of the protocol between ranks.
typedef struct {
    bool asking, asked_to_stop, has_listener;
    int quiet_turns; // of the listener, in a row
    uint64_t news;   // messages that gave or ended work
    _Atomic uint64_t nodes_elsewhere;
    int refusals; // in a row
    int last_giver;
    double next_request, spreads_until, next_report;
    double next_bid, bids_until;
    bool owes_job; // a rank was idle, and none has been sent since
    fc_bid bid;    // the highest in this turn at the link
    _Atomic double next_exchange;
    fc_random random;
    fc_gossip gossip;
    fc_buffer message;
    uint64_t lookups, lookup_hits, jobs_received;
} fc_exchange;

// This rank's side of a collective search.
typedef struct {
    uint32_t session; // as rank 0 has announced it, or 0
    fc_job_kind_id kind;
    fc_buffer job;

    uint32_t part_session; // lags behind while threads use the part
    fc_job_kind_id part_kind;
    fc_buffer part_job;
    void *part;
    int users;

    fc_account account;
    fc_buffer to_pose; // in the next turn, unless it is empty
    fc_buffer letters;
    uint64_t deliveries;
    double next_report;
} fc_collective;

// Rank 0's inputs that want a collective search.
typedef struct {
    fc_input *waiting, *holder;
    size_t waiting_count;
    enum { FC_HOLDER_DEFERRED, FC_HOLDER_OPENING, FC_HOLDER_POSED, FC_HOLDER_RUNNING } stage;
    double since; // its job was taken up
    uint32_t sessions;
    int parts_ready;
    bool is_full, has_failed;
    fc_buffer context, answers; // of the session, and the holder's as facts
} fc_deferral;

struct fc_work {
    fc_work_settings settings;
    int rank, ranks;
    bool splits;     // jobs have budgets
    uint64_t budget; // in nodes, or 0 for a slice of time
    bool keeps_inputs, has_shards;
    bool lead_works;    // there is no team: the lead answers each input as it is posted
    bool lead_serves;   // a rank of one thread has none either: the lead serves while it waits
    double alone_until; // when the lead gives its input up and starts the team; or INFINITY
    pthread_t team;
    fc_thread *threads;
    fc_orderer *orderer;
    fc_replacement replacements[FC_TABLE_KINDS];
    fc_registered_kind kinds[FC_MOST_JOB_KINDS];
    int kind_count;

    atomic_bool stopping;
    atomic_bool ended; // the lead has returned
    atomic_bool must_forget;

    _Alignas(128) pthread_mutex_t lock;
    pthread_cond_t work_appeared, lead_is_needed;
    int sleepers;
    int inside; // threads in the command's or a game's code
    fc_jobs jobs;
    _Atomic int waiting_doubt; // of a job that no thread is free for, or FC_NO_CHANCE
    _Atomic double busy_since; // when it last knew of a thread without work, on any rank
    fc_facts shard;            // the answers of the jobs that this rank owns, by key
    fc_facts facts;            // for checkpoints and dumps
    fc_buffer inbox;           // facts that the tables have yet to learn
    fc_buffer result_log;      // facts that the checkpoint has yet to take

    fc_input *window; // rank 0's inputs, by ordinal
    size_t window_size;
    uint64_t posted;
    _Atomic uint64_t retired;
    uint64_t answered_prefix, awaited_prefix;
    _Atomic size_t result_bytes;
    fc_input *queue, *queue_tail;
    _Atomic size_t queued;
    size_t open_inputs;
    atomic_bool few_inputs; // can run, on all ranks together
    int active_inputs;
    bool solo_active;
    uint64_t started_since_forgetting;

    uint64_t save_due;
    int saves_confirmed;
    fc_error save_failure;
    double next_tending;
    fc_exchange exchange;
    fc_collective collective;
    fc_deferral deferral;
};

static inline void fc_lock(fc_work *work) {
    pthread_mutex_lock(&work->lock);
}

static inline void fc_unlock(fc_work *work) {
    pthread_mutex_unlock(&work->lock);
}

// Whether a thread of any rank is known to have had nothing to do just now.
static inline bool fc_is_short_of_work(const fc_work *work, double now) {
    return now < work->busy_since + 5e-3;
}

// The tables hold work of no input's own, so the next does not have the memory to itself.
static inline void fc_note_other_work_locked(fc_work *work) {
    work->started_since_forgetting += work->started_since_forgetting == 0;
}

// A function whose name ends in _locked needs the lock. Those marked (*) release it for a while.

// worker.c
// Charges the nodes so far, and goes on for `account` with no halt.
void fc_thread_switch(fc_thread *thread, fc_account *account);
// How long the thread may search before it looks for messages.
double fc_poll_seconds(const fc_thread *thread);
// Lets the lead tend to its duties, if this thread is the lead and they are due.
void fc_tend_as_lead(fc_thread *thread, double now);
void fc_thread_halt(fc_thread *thread, fc_halt halt);
// Why work for the account must end now, if it must.
fc_halt fc_account_check(const fc_work *work, fc_account *account, double now);
// `job` is the one that was running, or NULL.
void fc_account_out_of_memory_locked(fc_work *work, fc_account *account, fc_job *job);

// team.c
// Runs an input or a job, or else sleeps for a moment.
void fc_serve_locked(fc_thread *thread); // (*)
void fc_start_team_locked(fc_work *work);
void fc_wake_locked(fc_work *work);
// For work that any thread can do. Waking a large team would have it queue for the lock.
void fc_wake_one_locked(fc_work *work);
void fc_sleep_locked(fc_thread *thread);                                       // (*)
void fc_wait_locked(fc_work *work, pthread_cond_t *condition, double seconds); // (*)
// Empties the tables if that is wanted and nobody uses them. False if the caller must wait for it.
bool fc_settle_memory_locked(fc_work *work);

// inputs.c
void fc_input_free(fc_input *input);
void fc_enqueue_locked(fc_work *work, fc_input *input);
// An input that starts again goes before the new ones, and behind those that must run alone.
void fc_requeue_locked(fc_work *work, fc_input *input);
// The next input, or NULL if there is none or too many results are waiting.
fc_input *fc_dequeue_locked(fc_work *work);
bool fc_run_input_locked(fc_thread *thread); // (*) false if none can start
void fc_input_done_locked(fc_work *work, fc_input *input);

// solve.c
// (*) Runs a job that has less doubt than this. False if there is nothing to do.
bool fc_run_job_locked(fc_thread *thread, int doubt);
// Wakes a thread for the next job, or else asks one with a more doubtful job to give way.
void fc_offer_jobs_locked(fc_work *work);

// sharing.c
// Tells the thread's search of a job which results are wanted.
void fc_ask_for_results(fc_thread *thread, fc_job_kind_id id, fc_bytes job);
void fc_postpone_result_batch(fc_thread *thread);
void fc_publish_locked(fc_work *work, fc_fact fact);
void fc_publish_shared_locked(fc_thread *thread);
// Puts the answer for a key in its owner's shard.
void fc_store_locked(fc_work *work, fc_fact fact);
// As fc_jobs_want. A new job that this rank owns is looked up in its shard.
fc_job *fc_want_locked(fc_work *work, fc_account *account, fc_job_kind_id kind, fc_named_job name,
                       fc_job *parent);
void fc_read_inbox_locked(fc_thread *thread); // (*)
