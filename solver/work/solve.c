// Running jobs: search within a budget, expand what exceeds it, and wait for a root's answer.
#include <assert.h>
#include <math.h>

#include "base/clock.h"
#include "work/exchange.h"

#define SLICE_SECONDS 2e-3

enum { LEAST_JOB_BYTES = 1 << 20, THREADS_AT_ONE_SLICE = 32 };

// After which a job may be split. A larger team takes longer, so that its lock is no busier.
static double slice_seconds(const fc_work *work) {
    return SLICE_SECONDS * fmax(1, (double)work->settings.threads / THREADS_AT_ONE_SLICE);
}

static void begin_job(fc_thread *thread, fc_account *account, fc_job_kind_id kind) {
    const fc_gossip *gossip = &thread->work->exchange.gossip;
    fc_thread_switch(thread, account);
    thread->kind = kind;
    if (gossip->bytes_per_second > 0 && !account->stays_home)
        thread->worker.worth_spreading = gossip->least_nodes;
    if (!account->stays_home)
        thread->worker.worth_entering = thread->work->kinds[kind].worth_entering;
}

// Searches for at most so many seconds, unless the run has a budget of nodes.
static void search(fc_thread *thread, fc_account *account, fc_job_kind_id kind, fc_bytes job,
                   double seconds, fc_buffer *answer) {
    const fc_work *work = thread->work;
    const fc_registered_kind *registered = &work->kinds[kind];
    begin_job(thread, account, kind);
    if (work->budget)
        thread->budget_end = thread->nodes_charged + work->budget;
    else if (work->splits)
        thread->slice_end = fc_now() + seconds;
    thread->may_yield = thread->job != NULL;
    fc_ask_for_results(thread, kind, job);
    if (thread->worker.wants_result_batches)
        fc_postpone_result_batch(thread);
    fc_buffer_clear(answer);
    registered->kind->search(registered->state, &thread->worker, job, answer);
    if (answer->failed)
        fc_worker_out_of_memory(&thread->worker);
}

bool fc_need(fc_worker *worker, fc_named_job child, bool agrees, fc_bytes *answer) {
    fc_thread *thread = (fc_thread *)worker;
    fc_work *work = thread->work;
    fc_lock(work);
    fc_job *job = fc_want_locked(work, thread->account, thread->kind, child, thread->job);
    fc_edge edge = {job, agrees, job && job->state == FC_JOB_DONE};
    if (job)
        fc_buffer_append(&thread->named, &edge, sizeof edge);
    if (job && thread->named.failed)
        fc_jobs_unwant(&work->jobs, job, thread->job);
    fc_unlock(work);
    if (!job || thread->named.failed) {
        fc_worker_out_of_memory(worker);
        return false;
    }
    if (edge.answered)
        *answer = fc_buffer_bytes(&job->answer);
    return edge.answered;
}

static fc_step expand(fc_thread *thread, fc_job *job) {
    const fc_registered_kind *registered = &thread->work->kinds[job->kind];
    fc_worker *worker = &thread->worker;
    fc_bytes bytes = fc_job_name(job).job;
    begin_job(thread, job->account, job->kind);
    worker->learned_nodes = job->nodes;
    fc_buffer_clear(&thread->answer);
    fc_step step = registered->kind->expand(registered->state, worker, bytes, &thread->answer);
    if (thread->answer.failed)
        fc_worker_out_of_memory(worker);
    if (step == FC_STEP_DONE && !fc_worker_halted(worker))
        registered->learn(registered->state, worker, bytes, fc_buffer_bytes(&thread->answer));
    return step;
}

static void finish_locked(fc_thread *thread, fc_job *job) {
    fc_work *work = thread->work;
    fc_bytes answer = fc_buffer_bytes(&thread->answer);
    fc_publish_locked(work, (fc_fact){job->kind, job->nodes, fc_job_name(job).job, answer});
    if (fc_spreads_locked(work, job->account) && job != job->account->root)
        fc_store_locked(work, (fc_fact){job->kind, job->nodes, fc_job_name(job).key, answer});
    if (!fc_jobs_answer(&work->jobs, job, answer)) {
        fc_jobs_requeue(&work->jobs, job, FC_JOB_EXPANDABLE);
        fc_account_out_of_memory_locked(work, job->account, job);
    }
}

// Any search gives way to an expansion with no more doubt, which is on somebody's critical path.
void fc_offer_jobs_locked(fc_work *work) {
    const fc_job *next = fc_jobs_next(&work->jobs);
    int margin = next && next->state == FC_JOB_FRESH ? FC_WORTH_YIELDING : -1;
    work->waiting_doubt = next && !work->sleepers ? next->doubt + margin : FC_NO_CHANCE;
    if (next)
        fc_wake_one_locked(work);
}

// Whether the thread that answers its input has stopped searching, or should.
static bool is_ending(const fc_account *account) {
    return !account->is_guest &&
           (!account->root || account->root->state == FC_JOB_DONE || account->halt != FC_RUNNING);
}

static void run_locked(fc_thread *thread, fc_job *job) {
    fc_work *work = thread->work;
    bool fresh = job->state == FC_JOB_FRESH;
    job->state = FC_JOB_RUNNING;
    job->held++;
    work->inside++;
    thread->job = job;
    fc_offer_jobs_locked(work);
    fc_unlock(work);

    uint64_t start = fc_worker_nodes(&thread->worker);
    double started = fc_now();
    fc_step step = FC_STEP_DONE;
    if (fresh)
        search(thread, job->account, job->kind, fc_job_name(job).job,
               slice_seconds(work) - job->seconds, &thread->answer);
    else
        step = expand(thread, job);
    uint64_t spent = fc_worker_nodes(&thread->worker) - start;
    bool halted = fc_worker_halted(&thread->worker), over_budget = thread->over_budget;
    fc_thread_switch(thread, &thread->own);
    double now = fc_now();

    fc_lock(work);
    fc_publish_shared_locked(thread);
    fc_jobs_collect(job, &thread->named);
    job->nodes += spent;
    job->span += spent;
    job->seconds += now - started;
    if (job->needless)
        ; // cancelled meanwhile
    else if (halted)
        fc_jobs_requeue(&work->jobs, job, fresh && !over_budget ? FC_JOB_FRESH : FC_JOB_EXPANDABLE);
    else if (step == FC_STEP_DONE)
        finish_locked(thread, job);
    else
        fc_jobs_wait_for(&work->jobs, job, step, &thread->named);
    fc_jobs_unwant_all(&work->jobs, &thread->named, job);
    thread->job = NULL;
    thread->jobs_run++;
    work->inside--;
    if (is_ending(job->account) || work->must_forget)
        fc_wake_locked(work);
    fc_jobs_let_go(&work->jobs, job);
    if (work->ranks > 1)
        fc_exchange_locked(thread, now);
}

// The jobs of a halted account are about to be cancelled. While jobs fill their share of memory,
// only the serial line goes on, which frees them.
static fc_job *take_job_locked(fc_work *work, int doubt) {
    if (work->jobs.bytes > work->settings.memory && work->jobs.bytes > LEAST_JOB_BYTES)
        doubt = 1;
    for (fc_job *job; (job = fc_jobs_next(&work->jobs)) && job->doubt < doubt;) {
        fc_queue_remove(&work->jobs.runnable, &job->queued);
        if (job->account->halt == FC_RUNNING)
            return job;
    }
    return NULL;
}

bool fc_run_job_locked(fc_thread *thread, int doubt) {
    fc_work *work = thread->work;
    if (work->must_forget || fc_work_stopped(work))
        return false;
    fc_job *job = take_job_locked(work, doubt);
    if (job)
        run_locked(thread, job);
    if (work->inbox.size && !work->must_forget) {
        fc_read_inbox_locked(thread);
        return true;
    }
    return job != NULL;
}

// Waits until no thread or rank still works for the account, so that its nodes are all counted.
static void wind_down_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_account *account = &thread->own;
    fc_job *root = account->root;
    account->root = NULL;
    fc_jobs_unwant(&work->jobs, root, NULL);
    // Once the run has ended, other ranks no longer reply.
    while (account->live_jobs && !work->ended)
        fc_sleep_locked(thread);
    fc_jobs_close_account(&work->jobs, account);
}

static fc_halt solve_together_locked(fc_thread *thread, fc_job *root, fc_buffer *answer) {
    fc_work *work = thread->work;
    fc_account *account = &thread->own;
    account->root = root;
    fc_jobs_open_account(&work->jobs, account);
    fc_jobs_promote(&work->jobs, root, 0);
    fc_halt halt = FC_RUNNING;
    while (root->state != FC_JOB_DONE &&
           (halt = fc_account_check(work, account, fc_now())) == FC_RUNNING)
        if (!fc_run_job_locked(thread, FC_NO_CHANCE))
            fc_sleep_locked(thread);
    fc_buffer_clear(answer);
    fc_buffer_append(answer, root->answer.data, root->answer.size);
    thread->span += account->counted ? root->span : 0;
    wind_down_locked(thread);
    return fc_work_stopped(work) ? FC_HALT_INTERRUPTED : halt;
}

bool fc_work_solve(fc_worker *worker, fc_job_kind_id kind, fc_bytes job, fc_buffer *answer) {
    fc_thread *thread = (fc_thread *)worker;
    fc_work *work = thread->work;
    assert(!thread->job && thread->account == &thread->own);
    if (fc_worker_halted(worker))
        return false;

    // Most jobs end within one budget, and never enter the graph.
    uint64_t start = fc_worker_nodes(worker);
    search(thread, &thread->own, kind, job, slice_seconds(work), answer);
    uint64_t spent = fc_worker_nodes(worker) - start;
    fc_halt halt = worker->halt;
    bool over_budget = thread->over_budget && thread->own.halt == FC_RUNNING;
    bool out_of_memory = false;
    fc_thread_switch(thread, &thread->own);
    if (over_budget || thread->shared.size || thread->gossip.size) {
        fc_lock(work);
        fc_publish_shared_locked(thread);
        fc_job *root = over_budget ? fc_jobs_want(&work->jobs, &thread->own, kind,
                                                  (fc_named_job){job, job}, NULL)
                                   : NULL;
        if (root) {
            root->state = FC_JOB_EXPANDABLE;
            root->nodes = spent;
            halt = solve_together_locked(thread, root, answer);
        }
        fc_unlock(work);
        out_of_memory = (over_budget && !root) || answer->failed;
    }
    thread->span += thread->own.counted ? spent : 0;
    fc_thread_halt(thread, halt);
    if (out_of_memory)
        fc_worker_out_of_memory(worker);
    return !fc_worker_halted(worker);
}
