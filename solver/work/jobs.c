#include "work/jobs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "work/facts.h"

void fc_jobs_open_account(fc_jobs *jobs, fc_account *account) {
    account->next = jobs->accounts;
    jobs->accounts = account;
}

void fc_jobs_close_account(fc_jobs *jobs, fc_account *account) {
    fc_account **link = &jobs->accounts;
    while (*link != account)
        link = &(*link)->next;
    *link = account->next;
}

static size_t bytes_of(const fc_job *job) {
    enum { USUAL_BUFFERS = 256 };
    return sizeof *job + job->key_size + job->size + USUAL_BUFFERS;
}

static void destroy(fc_jobs *jobs, fc_job *job) {
    jobs->bytes -= bytes_of(job) + job->answer.size;
    fc_buffer_free(&job->parents);
    fc_buffer_free(&job->edges);
    fc_buffer_free(&job->answer);
    free(job);
}

void fc_jobs_free(fc_jobs *jobs) {
    for (size_t bucket = 0; bucket < FC_JOB_BUCKETS && jobs->bytes; bucket++)
        while (jobs->buckets[bucket]) {
            fc_job *job = jobs->buckets[bucket];
            jobs->buckets[bucket] = job->next_in_bucket;
            destroy(jobs, job);
        }
    fc_buffer_free(&jobs->runnable.heap);
}

fc_job *fc_jobs_find(fc_jobs *jobs, const fc_account *account, fc_job_kind_id kind, fc_bytes key) {
    uint64_t hash = fc_job_hash(kind, key);
    fc_job *job = jobs->buckets[hash % FC_JOB_BUCKETS];
    while (job && !(job->hash == hash && job->parents.size && job->account == account &&
                    job->kind == kind && fc_bytes_equal(fc_job_name(job).key, key)))
        job = job->next_in_bucket;
    return job;
}

static void free_if_unused(fc_jobs *jobs, fc_job *job) {
    if (job->parents.size || job->held)
        return;
    fc_job **link = &jobs->buckets[job->hash % FC_JOB_BUCKETS];
    while (*link != job)
        link = &(*link)->next_in_bucket;
    *link = job->next_in_bucket;
    job->account->live_jobs--;
    destroy(jobs, job);
}

static fc_job *add_parent(fc_jobs *jobs, fc_job *job, fc_job *parent) {
    fc_buffer_append(&job->parents, &parent, sizeof(fc_job *));
    if (!job->parents.failed)
        return job;
    job->parents.failed = false;
    free_if_unused(jobs, job);
    return NULL;
}

fc_job *fc_jobs_add(fc_jobs *jobs, fc_account *account, fc_job_kind_id kind, fc_named_job name,
                    fc_job *parent) {
    uint64_t hash = fc_job_hash(kind, name.key);
    fc_job *job = malloc(sizeof *job + name.key.size + name.job.size);
    if (!job)
        return NULL;
    *job = (fc_job){.account = account,
                    .kind = kind,
                    .doubt = FC_NO_CHANCE,
                    .hope = 0.5F,
                    .rank = -1,
                    .hash = hash,
                    .next_in_bucket = jobs->buckets[hash % FC_JOB_BUCKETS],
                    .key_size = name.key.size,
                    .size = name.job.size};
    memcpy(job->bytes, name.key.data, name.key.size);
    memcpy(job->bytes + name.key.size, name.job.data, name.job.size);
    jobs->buckets[hash % FC_JOB_BUCKETS] = job;
    jobs->bytes += bytes_of(job);
    account->live_jobs++;
    return add_parent(jobs, job, parent);
}

fc_job *fc_jobs_want(fc_jobs *jobs, fc_account *account, fc_job_kind_id kind, fc_named_job name,
                     fc_job *parent) {
    fc_job *job = fc_jobs_find(jobs, account, kind, name.key);
    return job ? add_parent(jobs, job, parent) : fc_jobs_add(jobs, account, kind, name, parent);
}

static fc_job **parents_of(const fc_job *job, size_t *count) {
    *count = job->parents.size / sizeof(fc_job *);
    return (fc_job **)(void *)job->parents.data;
}

// Stops whoever works on the job or below it.
static void stop_work(fc_jobs *jobs, fc_job *job) {
    if (!atomic_exchange(&job->needless, true) && job->state == FC_JOB_SENT)
        jobs->update(jobs->user, job);
    fc_queue_remove(&jobs->runnable, &job->queued);
    fc_jobs_unwant_all(jobs, &job->edges, job);
}

void fc_jobs_unwant(fc_jobs *jobs, fc_job *job, const fc_job *parent) {
    size_t count, index = 0;
    fc_job **parents = parents_of(job, &count);
    while (parents[index] != parent)
        index++;
    assert(index < count);
    parents[index] = parents[count - 1];
    fc_buffer_truncate(&job->parents, (count - 1) * sizeof(fc_job *));
    if (count > 1)
        return;
    stop_work(jobs, job);
    free_if_unused(jobs, job);
}

void fc_jobs_unwant_all(fc_jobs *jobs, fc_buffer *edges, const fc_job *parent) {
    size_t count;
    fc_edge *edge = fc_edges(edges, &count);
    for (size_t index = 0; index < count; index++)
        fc_jobs_unwant(jobs, edge[index].child, parent);
    fc_buffer_clear(edges);
}

void fc_jobs_let_go(fc_jobs *jobs, fc_job *job) {
    assert(job->held > 0);
    job->held--;
    free_if_unused(jobs, job);
}

void fc_jobs_end_claim(fc_jobs *jobs, fc_job *claim) {
    if (atomic_exchange(&claim->needless, true))
        return;
    claim->next_ended_claim = jobs->ended_claims;
    jobs->ended_claims = claim;
}

static bool has_news(const fc_job *job) {
    size_t count, awaited = 0, arrived = 0;
    const fc_edge *edge = fc_edges(&job->edges, &count);
    for (size_t index = 0; index < count; index++) {
        awaited += !edge[index].answered;
        arrived += !edge[index].answered && edge[index].child->state == FC_JOB_DONE;
    }
    return job->step == FC_STEP_EVERY ? arrived == awaited : arrived > 0;
}

// After its children have changed, or one of them was answered.
static void review(fc_jobs *jobs, fc_job *job) {
    if (job->state == FC_JOB_CLAIM)
        fc_jobs_end_claim(jobs, job);
    else if (job->state == FC_JOB_WAITING && has_news(job))
        fc_jobs_requeue(jobs, job, FC_JOB_EXPANDABLE);
    else if (job->state == FC_JOB_WAITING)
        fc_jobs_promote_children(jobs, job);
}

bool fc_jobs_answer(fc_jobs *jobs, fc_job *job, fc_bytes answer) {
    assert(job->state != FC_JOB_DONE);
    fc_buffer_append(&job->answer, answer.data, answer.size);
    if (job->answer.failed) {
        fc_buffer_clear(&job->answer);
        return false;
    }
    jobs->bytes += answer.size;
    job->state = FC_JOB_DONE;
    stop_work(jobs, job);
    size_t count;
    fc_job **parents = parents_of(job, &count);
    for (size_t index = 0; index < count; index++)
        if (parents[index])
            review(jobs, parents[index]);
    return true;
}

static fc_edge *edge_to(const fc_buffer *edges, const fc_job *child) {
    size_t count;
    fc_edge *edge = fc_edges(edges, &count);
    for (size_t index = 0; index < count; index++)
        if (edge[index].child == child)
            return &edge[index];
    return NULL;
}

void fc_jobs_collect(fc_job *job, const fc_buffer *edges) {
    size_t count;
    fc_edge *old = fc_edges(&job->edges, &count);
    for (size_t index = 0; index < count; index++) {
        const fc_job *child = old[index].child;
        const fc_edge *now = edge_to(edges, child);
        // A child that the table settled is not asked for again.
        if (old[index].answered || !(now ? now->answered : child->state == FC_JOB_DONE))
            continue;
        old[index].answered = true;
        job->nodes += child->nodes;
        if (job->span < old[index].start + child->span)
            job->span = old[index].start + child->span;
    }
}

// A move order changes with what the tables know. Following it would put one move after another
// first, and each would keep the low doubt that this gave it.
static void keep_order(const fc_buffer *before, fc_buffer *edges) {
    size_t count;
    const fc_edge *old = fc_edges(before, &count);
    fc_edge *place = fc_edges(edges, &(size_t){0});
    for (size_t index = 0; index < count; index++) {
        fc_edge *again = edge_to(edges, old[index].child);
        if (!again || again < place)
            continue;
        fc_edge moved = *again;
        memmove(place + 1, place, (size_t)(again - place) * sizeof moved);
        *place++ = moved;
    }
}

void fc_jobs_wait_for(fc_jobs *jobs, fc_job *job, fc_step step, fc_buffer *edges) {
    keep_order(&job->edges, edges);
    size_t count;
    fc_edge *named = fc_edges(edges, &count);
    for (size_t index = 0; index < count; index++) {
        const fc_edge *old = edge_to(&job->edges, named[index].child);
        named[index].start = old ? old->start : job->span;
    }
    fc_edge *old = fc_edges(&job->edges, &count);
    for (size_t index = 0; index < count; index++) {
        bool is_kept = old[index].answered && !edge_to(edges, old[index].child);
        if (is_kept)
            fc_buffer_append(edges, &old[index], sizeof(fc_edge));
        if (!is_kept || edges->failed)
            fc_jobs_unwant(jobs, old[index].child, job);
    }
    fc_buffer emptied = job->edges;
    job->edges = *edges;
    *edges = emptied;
    fc_buffer_clear(edges);
    job->step = step;
    job->state = FC_JOB_WAITING;
    review(jobs, job);
}
