// What a search sees of the job layer: its node counter, and when to give up.
#pragma once

#include "base/buffer.h"
#include "kernels/variant.h"

typedef enum {
    FC_RUNNING,
    FC_HALT_ALLOWANCE, // the caller's own fc_worker_allow is spent; it may grant another
    FC_HALT_TIME,
    FC_HALT_NODES,
    FC_HALT_MEMORY,
    FC_HALT_INTERRUPTED // by the job layer, for its own reasons; any result is dropped
} fc_halt;

// A search adds to these itself, for the run's report.
typedef struct {
    uint64_t probes, hits;
    uint64_t cutoffs, first_move_cutoffs;
    uint64_t shard_lookups, shard_hits; // for other ranks
} fc_counters;

// One per thread.
typedef struct fc_worker {
    int64_t countdown;        // ticks until the next poll
    uint64_t nodes_at_poll;   // what fc_worker_nodes will be then
    fc_halt halt;             // once set, every tick fails
    int index;                // below the run's thread count: use it to find per-thread state
    uint64_t worth_sharing;   // see fc_work_share
    uint64_t worth_spreading; // see fc_work_spread
    uint64_t worth_entering;  // see entries.h
    bool entries_are_due;
    // A search may set this while it has results worth entering. It is called at every
    // poll, and says whether a query that has taken so many nodes is now answered. The worker then
    // halts, until fc_worker_go_on.
    bool (*review)(void *reviewed, uint64_t least_nodes);
    void *reviewed;
    bool wants_result_batches, result_batch_is_due; // see fc_work_share_result_batch
    uint64_t learned_nodes;       // during a game's `learn`: what that answer cost
    struct fc_ordering *ordering; // see ordering.h
    fc_counters counters;
    struct fc_ordering *estimating; // see fc_estimate_numbers
    bool is_alone;                  // it belongs to no team, and halts when its countdown ends
} fc_worker;

bool fc_worker_poll(fc_worker *worker);

// Call once per node. False means: unwind, and store nothing about unfinished positions.
FC_INLINE bool fc_worker_tick(fc_worker *worker) {
    return __builtin_expect(--worker->countdown >= 0, 1) || fc_worker_poll(worker);
}

FC_INLINE bool fc_worker_halted(const fc_worker *worker) {
    return worker->halt != FC_RUNNING;
}

// This thread's ticks so far. The difference across a subtree is its work.
FC_INLINE uint64_t fc_worker_nodes(const fc_worker *worker) {
    return worker->nodes_at_poll - (uint64_t)worker->countdown;
}

// Lifts a halt that `review` has caused. Any other reason to halt is met again at the next tick.
FC_INLINE void fc_worker_go_on(fc_worker *worker) {
    if (worker->halt == FC_HALT_INTERRUPTED)
        worker->halt = FC_RUNNING;
}

// For long stretches without nodes, such as arithmetic on values: a tick that counts nothing.
// It reads the clock, so call it about once in a thousand steps.
bool fc_worker_alive(fc_worker *worker);

// Halts because something that cannot be evicted is full, or an allocation failed. Every thread
// then unwinds out of its input, the command's `forget` runs, and the inputs start again. One that
// fills memory on its own is undecided.
void fc_worker_out_of_memory(fc_worker *worker);

// The rest is for a command's `answer`, outside any job.

// Lets this input spend about `nodes` more, on all threads and ranks, before FC_HALT_ALLOWANCE, and
// lifts that halt. 0 is no allowance, as each input starts.
void fc_worker_allow(fc_worker *worker, uint64_t nodes);
// Extraction turns counting off: its nodes and seconds are not reported, and only the time limit
// applies to it.
void fc_worker_count_nodes(fc_worker *worker, bool counted);
// The nodes counted for this input so far, on all threads and ranks.
uint64_t fc_worker_input_nodes(fc_worker *worker);
// Says what the input is doing, such as "ceiling 5", for the progress line.
FC_PRINTF(2) void fc_worker_describe(fc_worker *worker, const char *format, ...);
