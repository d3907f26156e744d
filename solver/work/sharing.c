// Where an answer is kept, by what it cost.
//
// The owner of a job keeps its answer under its key, so the ranks' shards together hold more the
// more ranks there are. For checkpoints and dumps, a costly result is also kept whole by the rank
// that found it, and all but the cheapest join the result log.
#include <omp.h>

#include "base/clock.h"
#include "work/exchange.h"

enum { BACKSTOP_FACTOR = 256 };

void fc_publish_locked(fc_work *work, fc_fact fact) {
    const fc_registered_kind *registered = &work->kinds[fact.kind];
    if (fact.nodes >= registered->worth_keeping)
        fc_facts_add(&work->facts, fact);
    // If the disk cannot keep up, the result log has gaps.
    if (fact.nodes >= registered->worth_logging &&
        work->result_log.size < work->settings.memory / 8)
        fc_fact_encode(fact, &work->result_log);
}

void fc_store_locked(fc_work *work, fc_fact fact) {
    int owner = fc_owner_of(work, fc_job_hash(fact.kind, fact.job));
    if (owner == work->rank) {
        fc_facts_add(&work->shard, fact);
    } else {
        fc_fact_encode(fact, fc_compose_locked(work));
        fc_send_locked(work, owner, FC_SEND_STORE);
    }
}

fc_job *fc_want_locked(fc_work *work, fc_account *account, fc_job_kind_id kind, fc_named_job name,
                       fc_job *parent) {
    fc_job *job = fc_jobs_want(&work->jobs, account, kind, name, parent);
    if (!job || job->doubt != FC_NO_CHANCE || job->state != FC_JOB_FRESH ||
        fc_owner_of(work, job->hash) != work->rank)
        return job;
    fc_fact known;
    work->exchange.lookups++;
    if (fc_facts_find(&work->shard, kind, name.key, &known) &&
        fc_jobs_answer(&work->jobs, job, known.answer))
        work->exchange.lookup_hits++;
    return job;
}

void fc_postpone_result_batch(fc_thread *thread) {
    thread->next_result_batch = fc_now() + thread->work->settings.log_seconds;
    thread->worker.result_batch_is_due = false;
}

void fc_ask_for_results(fc_thread *thread, fc_job_kind_id id, fc_bytes job) {
    const fc_work *work = thread->work;
    const fc_registered_kind *registered = &work->kinds[id];
    fc_worker *worker = &thread->worker;
    thread->searched = job;
    worker->wants_result_batches =
        registered->batches >= 0 && work->kinds[registered->batches].worth_logging == 0;
    worker->worth_sharing = registered->worth_keeping;
    if (!worker->wants_result_batches && registered->worth_logging < worker->worth_sharing)
        worker->worth_sharing = registered->worth_logging;
    // Beside result batches, whole facts matter only where those were dropped.
    if (worker->wants_result_batches && !work->settings.keep_facts)
        worker->worth_sharing *= BACKSTOP_FACTOR;
}

void fc_work_share_result_batch(fc_worker *worker, fc_bytes results) {
    fc_thread *thread = (fc_thread *)worker;
    fc_job_kind_id kind = thread->work->kinds[thread->kind].batches;
    fc_fact_encode((fc_fact){kind, 1, thread->searched, results}, &thread->shared);
    fc_postpone_result_batch(thread);
}

void fc_work_share(fc_worker *worker, fc_bytes job, fc_bytes answer, uint64_t nodes) {
    fc_thread *thread = (fc_thread *)worker;
    fc_fact_encode((fc_fact){thread->kind, nodes, job, answer}, &thread->shared);
}

void fc_publish_shared_locked(fc_thread *thread) {
    fc_reader reader = fc_reader_of(fc_buffer_bytes(&thread->shared));
    while (!thread->shared.failed && fc_reader_has_more(&reader))
        fc_publish_locked(thread->work, fc_fact_decode(&reader));
    fc_buffer_clear(&thread->shared);
    fc_publish_gossip_locked(thread);
}

// Learns one in every `stride` of the facts, from number `first`. Only between jobs: a game's
// `learn` may use the same per-thread state as its search.
static void learn_facts(fc_thread *thread, fc_bytes facts, int first, int stride) {
    fc_account nobody = {.deadline = __builtin_inf(), .is_guest = true};
    fc_thread_switch(thread, &nobody);
    fc_reader reader = fc_reader_of(facts);
    for (int skip = first; fc_reader_has_more(&reader) && !fc_worker_halted(&thread->worker);) {
        fc_fact fact = fc_fact_decode(&reader);
        if (skip-- > 0)
            continue;
        skip = stride - 1;
        const fc_registered_kind *registered = &thread->work->kinds[fact.kind];
        thread->worker.learned_nodes = fact.nodes;
        registered->learn(registered->state, &thread->worker, fact.job, fact.answer);
    }
    fc_thread_switch(thread, &thread->own);
}

void fc_read_inbox_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_buffer taken = work->inbox;
    work->inbox = thread->inbox;
    work->inside++;
    fc_unlock(work);
    if (!taken.failed)
        learn_facts(thread, fc_buffer_bytes(&taken), 0, 1);
    fc_buffer_clear(&taken);
    thread->inbox = taken;
    fc_lock(work);
    work->inside--;
    if (work->must_forget)
        fc_wake_locked(work);
}

void fc_work_study(fc_work *work, fc_bytes facts) {
#pragma omp parallel num_threads(work->settings.threads)
    learn_facts(&work->threads[omp_get_thread_num()], facts, omp_get_thread_num(),
                omp_get_num_threads());
    fc_lock(work);
    fc_note_other_work_locked(work);
    fc_settle_memory_locked(work);
    fc_unlock(work);
}

void fc_work_take_result_log(fc_work *work, fc_buffer *facts) {
    fc_lock(work);
    if (!work->result_log.failed)
        fc_buffer_append(facts, work->result_log.data, work->result_log.size);
    fc_buffer_clear(&work->result_log);
    fc_unlock(work);
}

void fc_work_copy_facts(fc_work *work, fc_buffer *facts) {
    fc_lock(work);
    fc_buffer_append(facts, work->facts.log.data, work->facts.log.size);
    fc_unlock(work);
}

void fc_work_restore_fact(fc_work *work, fc_fact fact) {
    const fc_registered_kind *registered = &work->kinds[fact.kind];
    fc_thread *thread = &work->threads[0];
    fc_buffer key = {0};
    fc_account nobody = {.deadline = __builtin_inf(), .is_guest = true};
    fc_thread_switch(thread, &nobody);
    if (work->ranks > 1 && registered->kind->put_key &&
        registered->learn == registered->kind->learn)
        registered->kind->put_key(registered->state, &thread->worker, fact.job, &key);
    fc_thread_switch(thread, &thread->own);
    fc_lock(work);
    fc_note_other_work_locked(work);
    fc_facts_add(&work->facts, fact);
    if (key.size && !key.failed) {
        fact.job = fc_buffer_bytes(&key);
        fc_store_locked(work, fact);
    }
    fc_unlock(work);
    fc_buffer_free(&key);
}
