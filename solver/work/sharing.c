// Where an answer goes besides its parent, by what it cost.
//
// An expensive fact is kept by the rank that its hash picks, where any rank can look it up and a
// checkpoint finds it. A middling one is also told to every rank's table. The bar for that rises
// with the number of ranks, so that listening takes each a constant share of its time.
#include "work/exchange.h"

enum { MOST_LESSON_BYTES = 4 << 20 };

static int owner_of(const fc_work *work, fc_game_id game, fc_bytes job) {
    return (int)((fc_u128)fc_job_hash(game, job) * (uint64_t)work->ranks >> 64);
}

static void keep_locked(fc_work *work, fc_fact fact) {
    int owner = owner_of(work, fact.game, fact.job);
    if (owner == work->rank)
        fc_facts_add(&work->facts, fact);
    else
        fc_send_fact_locked(work, owner, FC_SEND_STORE, fact);
}

void fc_publish_locked(fc_work *work, fc_fact fact) {
    const fc_registered_game *game = &work->games[fact.game];
    if (fact.nodes >= game->worth_keeping)
        keep_locked(work, fact);
    if (fact.nodes >= game->worth_spreading)
        fc_fact_encode(fact, &work->exchange.gossip);
}

void fc_work_share(fc_worker *worker, fc_bytes job, fc_bytes answer, uint64_t nodes) {
    fc_thread *thread = (fc_thread *)worker;
    fc_fact_encode((fc_fact){thread->game, nodes, job, answer}, &thread->shared);
}

void fc_publish_shared_locked(fc_thread *thread) {
    fc_reader reader = fc_reader_of(fc_buffer_bytes(&thread->shared));
    while (!thread->shared.failed && fc_reader_has_more(&reader))
        fc_publish_locked(thread->work, fc_fact_decode(&reader));
    fc_buffer_clear(&thread->shared);
}

void fc_add_lessons_locked(fc_work *work, fc_bytes facts) {
    if (work->lessons.size < MOST_LESSON_BYTES)
        fc_buffer_append(&work->lessons, facts.data, facts.size);
}

void fc_accept_fact_locked(fc_work *work, fc_fact fact) {
    for (fc_account *account = work->jobs.accounts; account; account = account->next) {
        fc_job *job = fc_jobs_find(&work->jobs, account, fact.game, fact.job);
        if (job && fc_jobs_answer(&work->jobs, job, fact.answer) && job->nodes < fact.nodes)
            job->nodes = fact.nodes;
    }
    fc_fact_encode(fact, &work->lessons);
    fc_wake_locked(work);
}

void fc_look_up_locked(fc_work *work, fc_job *job) {
    if (work->games[job->game].worth_keeping == UINT64_MAX)
        return;
    int owner = owner_of(work, job->game, fc_job_bytes(job));
    fc_fact fact = {.game = job->game, .job = fc_job_bytes(job)};
    work->exchange.lookups++;
    if (owner != work->rank) {
        fc_send_fact_locked(work, owner, FC_SEND_LOOKUP, fact);
    } else if (fc_facts_find(&work->facts, job->game, fc_job_bytes(job), &fact)) {
        work->exchange.lookup_hits++;
        fc_accept_fact_locked(work, fact);
    }
}

// Only between jobs: a game's `learn` may use the same per-thread state as its search.
void fc_learn_lessons_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_buffer taken = work->lessons;
    work->lessons = thread->lessons;
    work->inside++;
    fc_unlock(work);
    fc_account nobody = {.deadline = __builtin_inf(), .is_loan = true};
    fc_thread_switch(thread, &nobody, 0);
    fc_reader reader = fc_reader_of(fc_buffer_bytes(&taken));
    while (!taken.failed && fc_reader_has_more(&reader) && !fc_worker_halted(&thread->worker)) {
        fc_fact fact = fc_fact_decode(&reader);
        const fc_registered_game *game = &work->games[fact.game];
        thread->worker.lesson_nodes = fact.nodes;
        game->game->learn(game->state, &thread->worker, fact.job, fact.answer);
    }
    fc_thread_switch(thread, &thread->own, 0);
    fc_buffer_clear(&taken);
    thread->lessons = taken;
    fc_lock(work);
    work->inside--;
    if (work->must_forget)
        fc_wake_locked(work);
}

void fc_work_copy_facts(fc_work *work, fc_buffer *facts) {
    fc_lock(work);
    fc_buffer_append(facts, work->facts.log.data, work->facts.log.size);
    fc_unlock(work);
}

void fc_work_restore_fact(fc_work *work, fc_fact fact) {
    fc_lock(work);
    keep_locked(work, fact);
    fc_fact_encode(fact, &work->lessons);
    fc_unlock(work);
}
