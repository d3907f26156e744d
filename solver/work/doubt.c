// Which job runs next: how doubt passes from a job to its children (see jobs.h).
//
// A job has *hope*: the chance that one of its moves settles it, which makes it a cut node in Knuth
// and Moore's terms. Even then each move may miss, with a chance that its kind states. So each move
// that fails lowers the hope, by Bayes's rule, and a move is needed if all those before it fail.
#include <math.h>

#include "work/jobs.h"

// Even the surest prediction is sometimes wrong.
#define MOST_HOPE 0.95F
enum { DOUBT_PER_HALVING = 16, DOUBT_PER_ELDER = 8 };

// The chance that the next move fails, which then leaves a lower `hope`.
static float fail(float *hope, float miss) {
    float chance = 1 - *hope * (1 - miss);
    *hope *= miss / chance;
    return chance;
}

void fc_jobs_requeue(fc_jobs *jobs, fc_job *job, fc_job_state state) {
    job->state = state;
    // An expansion is quick, and others wait for what it finds.
    if (!fc_queue_put(&jobs->runnable, &job->queued, 2 * job->doubt + (state == FC_JOB_FRESH)))
        job->account->halt = FC_HALT_MEMORY;
}

// A small change is not worth the messages that it would set off.
static bool is_worth_promoting(const fc_job *job, int doubt) {
    return doubt < job->doubt - (job->doubt == FC_NO_CHANCE ? 0 : job->doubt / 4);
}

void fc_jobs_promote(fc_jobs *jobs, fc_job *job, int doubt) {
    if (job->needless || !is_worth_promoting(job, doubt))
        return;
    job->doubt = doubt;
    if (job->state == FC_JOB_SENT)
        jobs->update(jobs->user, job);
    else if (job->state == FC_JOB_FRESH || job->state == FC_JOB_EXPANDABLE)
        fc_jobs_requeue(jobs, job, job->state);
    else
        fc_jobs_promote_children(jobs, job);
}

static void start_anywhere(fc_jobs *jobs, fc_job *job, int doubt, bool is_certain) {
    job->doubt = doubt;
    if (!jobs->send(jobs->user, job, is_certain))
        fc_jobs_requeue(jobs, job, FC_JOB_FRESH);
}

// The job's hope, after the moves that have failed already.
static float hope_left(const fc_job *job, float miss) {
    size_t count;
    const fc_edge *edge = fc_edges(&job->edges, &count);
    int failures = 0;
    for (size_t index = 0; index < count; index++)
        failures += edge[index].child->state == FC_JOB_DONE;
    float hope = job->step == FC_STEP_EVERY ? 0 : job->hope;
    for (int left = failures ? failures : job->step == FC_STEP_ALL; left > 0; left--)
        fail(&hope, miss);
    return hope;
}

void fc_jobs_promote_children(fc_jobs *jobs, fc_job *job) {
    size_t count;
    const fc_edge *edge = fc_edges(&job->edges, &count);
    if (job->state == FC_JOB_CLAIM) {
        fc_jobs_promote(jobs, edge->child, job->doubt);
        return;
    }
    float miss = jobs->miss_chances[job->kind], hope = hope_left(job, miss), need = 1;
    for (int index = 0, open = 0; index < (int)count; index++) {
        fc_job *child = edge[index].child;
        if (child->state == FC_JOB_DONE)
            continue;
        if (open > 0 && job->step == FC_STEP_ANY && !jobs->speculates)
            break;
        // Even a child that is surely needed has some doubt. That keeps the search near to the
        // serial order, where siblings find each other's results.
        int doubt = job->doubt + DOUBT_PER_ELDER * open + (int)(-DOUBT_PER_HALVING * log2f(need));
        float fails = fail(&hope, miss);
        bool is_new = child->doubt == FC_NO_CHANCE, is_certain = job->step == FC_STEP_EVERY;
        if (is_new)
            child->hope = fminf(edge[index].agrees ? 1 - fails : fails, MOST_HOPE);
        // The first move goes on from what its parent's search has left in this rank's tables.
        if (is_new && doubt < FC_NO_CHANCE && (open > 0 || is_certain))
            start_anywhere(jobs, child, doubt, is_certain);
        else
            fc_jobs_promote(jobs, child, doubt);
        open++;
        need *= fails;
    }
}
