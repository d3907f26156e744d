// Polling: how a search meets its budget, its limits and the other ranks.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/param.h>

#include "base/clock.h"
#include "work/exchange.h"

// Nodes differ in cost a thousandfold, so the quantum adapts until polls are about this far apart.
// Among ranks that is how long a message may wait, so polls come sooner while questions pay.
#define POLL_SECONDS 1e-4
#define SHORTEST_POLL_SECONDS 2e-5
#define LEAST_HIT_RATE_FOR_HASTE 0.3
#define LONGEST_SLICE_SECONDS 0.04
#define QUESTION_SECONDS 8e-6 // what one costs the two ranks, with some to spare
#define TEND_SECONDS 0.02
enum { LARGEST_QUANTUM = 1 << 13 };

static fc_thread *thread_of(fc_worker *worker) {
    return (fc_thread *)worker;
}

// Ends the quantum, so that the next tick polls.
static void charge(fc_thread *thread) {
    uint64_t nodes = fc_worker_nodes(&thread->worker), spent = nodes - thread->nodes_charged;
    thread->worker.nodes_at_poll = thread->nodes_charged = nodes;
    thread->worker.countdown = 0;
    if (spent && thread->account && thread->account->counted) {
        thread->account->nodes += spent;
        atomic_store_explicit(&thread->nodes, thread->nodes + spent, memory_order_relaxed);
    }
}

void fc_thread_switch(fc_thread *thread, fc_account *account) {
    charge(thread);
    thread->account = account;
    thread->budget_end = UINT64_MAX;
    thread->slice_end = INFINITY;
    thread->over_budget = thread->may_yield = false;
    thread->worker.halt = FC_RUNNING;
    thread->worker.worth_sharing = thread->worker.worth_spreading = UINT64_MAX;
    thread->worker.worth_entering = UINT64_MAX;
    thread->worker.wants_result_batches = false;
}

void fc_thread_halt(fc_thread *thread, fc_halt halt) {
    charge(thread);
    thread->worker.halt = halt;
}

fc_halt fc_account_check(const fc_work *work, fc_account *account, double now) {
    int halt = account->halt;
    if (halt != FC_RUNNING)
        return (fc_halt)halt;
    if (work->must_forget || fc_work_stopped(work) || now >= work->alone_until)
        return FC_HALT_INTERRUPTED;
    fc_halt reached = FC_RUNNING;
    if (now >= account->deadline)
        reached = FC_HALT_TIME;
    else if (account->counted && account->nodes >= account->node_limit)
        reached = FC_HALT_NODES;
    else if (account->counted && account->nodes >= account->allowance)
        reached = FC_HALT_ALLOWANCE;
    else if (account->may_defer && work->few_inputs && now >= account->defer_after)
        reached = FC_HALT_INTERRUPTED;
    if (reached != FC_RUNNING)
        atomic_compare_exchange_strong(&account->halt, &halt, (int)reached);
    return reached;
}

void fc_tend_as_lead(fc_thread *thread, double now) {
    fc_work *work = thread->work;
    if (!(work->lead_works || work->lead_serves) || now < work->next_tending)
        return;
    work->next_tending = now + TEND_SECONDS;
    fc_lock(work);
    fc_publish_shared_locked(thread); // a checkpoint may be due
    fc_unlock(work);
    work->settings.tend(work->settings.user);
}

static void attend_to_duties(fc_thread *thread, double now) {
    fc_work *work = thread->work;
    thread->worker.result_batch_is_due = now >= thread->next_result_batch;
    thread->worker.entries_are_due = true;
    if (work->ranks > 1 && now >= work->exchange.next_exchange &&
        pthread_mutex_trylock(&work->lock) == 0) {
        fc_publish_shared_locked(thread);
        fc_exchange_locked(thread, now);
        fc_unlock(work);
    }
    fc_tend_as_lead(thread, now);
}

static bool may_go_on(fc_thread *thread, double now) {
    if (fc_worker_halted(&thread->worker))
        return false;
    attend_to_duties(thread, now);
    thread->worker.halt = thread->job && thread->job->needless
                              ? FC_HALT_INTERRUPTED
                              : fc_account_check(thread->work, thread->account, now);
    return !fc_worker_halted(&thread->worker);
}

bool fc_worker_alive(fc_worker *worker) {
    charge(thread_of(worker));
    return may_go_on(thread_of(worker), fc_now());
}

// How long a query must have lasted to be worth a question. An answer saves about as long again.
// How often there is one is judged by the questions that this thread has lately had from others.
// A rank's threads share one link, so each of many asks later.
static double seconds_worth_asking(const fc_thread *thread) {
    return QUESTION_SECONDS * thread->work->settings.threads / (thread->hit_rate + 0.005);
}

double fc_poll_seconds(const fc_thread *thread) {
    return thread->hit_rate < LEAST_HIT_RATE_FOR_HASTE
               ? POLL_SECONDS
               : fmin(fmax(seconds_worth_asking(thread), SHORTEST_POLL_SECONDS), POLL_SECONDS);
}

// Never past a budget or a limit, so that on one thread they are met exactly.
static uint64_t next_quantum(fc_thread *thread, double now) {
    // A quantum that was cut short does not show that nodes are cheap.
    double elapsed = now - thread->polled_at, wanted = fc_poll_seconds(thread);
    if (elapsed > 1.5 * wanted && thread->quantum > 1)
        thread->quantum /= 2;
    else if (elapsed < wanted / 1.5 && thread->nodes_charged >= thread->quantum_end &&
             thread->quantum < LARGEST_QUANTUM)
        thread->quantum += thread->quantum / 2 + 1;
    thread->quantum_end = thread->nodes_charged + (uint64_t)thread->quantum;
    thread->polled_at = thread->work->ranks > 1 ? fc_now() : now; // messages are no part of it
    const fc_account *account = thread->account;
    uint64_t quantum = MIN((uint64_t)thread->quantum, thread->budget_end - thread->nodes_charged);
    uint64_t spent = account->nodes, most = MIN(account->node_limit, account->allowance);
    return account->counted ? MIN(quantum, spent < most ? most - spent : 1) : quantum;
}

static uint64_t nodes_worth_asking(fc_thread *thread) {
    const fc_counters *counters = &thread->worker.counters;
    if (counters->shard_lookups >= thread->lookups_reviewed + 64) {
        double rate = (double)(counters->shard_hits - thread->hits_reviewed) /
                      (double)(counters->shard_lookups - thread->lookups_reviewed);
        thread->hit_rate += (rate - thread->hit_rate) / 4;
        thread->lookups_reviewed = counters->shard_lookups;
        thread->hits_reviewed = counters->shard_hits;
    }
    return (uint64_t)((double)thread->quantum * seconds_worth_asking(thread) /
                      fc_poll_seconds(thread));
}

static bool is_overtaken(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_worker *worker = &thread->worker;
    if (!worker->review)
        return false;
    bool is_answered = worker->review(worker->reviewed, nodes_worth_asking(thread));
    if (thread->mail.size && pthread_mutex_trylock(&work->lock) == 0) {
        fc_publish_gossip_locked(thread);
        fc_link_flush(work->settings.link);
        fc_unlock(work);
    }
    return is_answered;
}

// Splitting a job scatters its work, which then finds less in the tables. So while work about as
// good as this job is waiting anyway, the job may go on, the longer since any thread was idle.
static bool is_due_to_split(const fc_thread *thread, double now) {
    enum { ABOUT_AS_GOOD = 48, SLICES_FOR_EACH_THREAD = 6 };
    const fc_work *work = thread->work;
    if (now < thread->slice_end)
        return false;
    if (!thread->job) // an input stays whole while there are others to take
        return !work->queued || work->waiting_doubt < FC_NO_CHANCE ||
               fc_is_short_of_work(work, now);
    double threads = (double)work->ranks * work->settings.threads;
    double respite = (now - work->busy_since) / (SLICES_FOR_EACH_THREAD * threads);
    return work->waiting_doubt > thread->job->doubt + ABOUT_AS_GOOD ||
           now >= thread->slice_end + fmin(respite, LONGEST_SLICE_SECONDS);
}

// Only one thread gives way to each waiting job.
static bool must_yield(fc_thread *thread) {
    int doubt = thread->work->waiting_doubt;
    return thread->may_yield && doubt < thread->job->doubt &&
           atomic_compare_exchange_strong(&thread->work->waiting_doubt, &doubt, FC_NO_CHANCE);
}

bool fc_worker_poll(fc_worker *worker) {
    fc_thread *thread = thread_of(worker);
    worker->countdown = 0; // the tick that led here counts only if it succeeds
    if (worker->is_alone)
        worker->halt = FC_HALT_ALLOWANCE;
    if (fc_worker_halted(worker))
        return false;
    double now = fc_now();
    charge(thread);
    if (!may_go_on(thread, now))
        return false;
    thread->over_budget =
        thread->nodes_charged >= thread->budget_end || is_due_to_split(thread, now);
    if (thread->over_budget || must_yield(thread) || is_overtaken(thread)) {
        worker->halt = FC_HALT_INTERRUPTED;
        return false;
    }
    uint64_t quantum = next_quantum(thread, now);
    worker->nodes_at_poll += quantum;
    worker->countdown = (int64_t)quantum - 1;
    return true;
}

void fc_account_out_of_memory_locked(fc_work *work, fc_account *account, fc_job *job) {
    // Otherwise the tables hold others' work too, and emptying them may be enough. A collective
    // search says for itself when that does not help.
    bool alone = account->is_guest
                     ? job && !work->must_forget && ++job->times_out_of_memory > 1
                     : account != &work->collective.account && work->started_since_forgetting == 1;
    if (alone)
        account->halt = FC_HALT_MEMORY;
    else if (!account->is_guest)
        account->times_out_of_memory++;
    work->must_forget = true;
    fc_wake_locked(work);
}

void fc_worker_out_of_memory(fc_worker *worker) {
    fc_thread *thread = thread_of(worker);
    if (worker->is_alone)
        worker->halt = FC_HALT_MEMORY;
    if (worker->halt == FC_HALT_MEMORY)
        return;
    fc_lock(thread->work);
    fc_account_out_of_memory_locked(thread->work, thread->account, thread->job);
    fc_unlock(thread->work);
    bool final = thread->account->halt == FC_HALT_MEMORY;
    fc_thread_halt(thread, final ? FC_HALT_MEMORY : FC_HALT_INTERRUPTED);
}

uint64_t fc_worker_input_nodes(fc_worker *worker) {
    charge(thread_of(worker));
    return thread_of(worker)->own.nodes;
}

void fc_worker_allow(fc_worker *worker, uint64_t nodes) {
    fc_account *account = &thread_of(worker)->own;
    uint64_t spent = fc_worker_input_nodes(worker);
    account->allowance = nodes && nodes < UINT64_MAX - spent ? spent + nodes : UINT64_MAX;
    if (account->halt == FC_HALT_ALLOWANCE)
        account->halt = FC_RUNNING;
    if (worker->halt == FC_HALT_ALLOWANCE)
        worker->halt = FC_RUNNING;
}

void fc_worker_count_nodes(fc_worker *worker, bool counted) {
    fc_thread *thread = thread_of(worker);
    charge(thread);
    if (thread->own.counted && !counted)
        thread->uncounted_since = fc_now();
    else if (!thread->own.counted && counted)
        thread->uncounted_seconds += fc_now() - thread->uncounted_since;
    thread->own.counted = counted;
}

void fc_worker_describe(fc_worker *worker, const char *format, ...) {
    fc_thread *thread = thread_of(worker);
    va_list arguments;
    va_start(arguments, format);
    fc_lock(thread->work);
    vsnprintf(thread->description, sizeof thread->description, format, arguments);
    fc_unlock(thread->work);
    va_end(arguments);
}
