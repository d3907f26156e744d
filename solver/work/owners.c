// Jobs go to their owners (Romein and others' transposition-driven scheduling). A job's key picks
// its owner, so equal jobs meet there and run once, and that rank keeps the answer.
//
// A rank that is sent a job holds a claim for each rank that waits. A claim ends with a message
// that it is finished. The first claim of an input on a rank ends last, when nothing of that input
// is left there (Dijkstra and Scholten). So when the jobs that a root has sent are finished, its
// search has ended on all ranks and every node is counted.
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "work/exchange.h"

// A claim's key is its rank and that rank's name for the job.
enum { CLAIM_KIND = -1 };
typedef struct {
    uint64_t rank, name;
} claim_key;

int fc_owner_of(const fc_work *work, uint64_t hash) {
    return (int)((fc_u128)hash * (uint64_t)work->ranks >> 64);
}

// A sent job is held until its claim is finished, so its address can name it.
static uint64_t name_of(const fc_job *job) {
    return (uintptr_t)job;
}

static fc_job *read_sent_job(fc_reader *message) {
    return (fc_job *)(uintptr_t)fc_read_unsigned(message); // NOLINT(performance-no-int-to-ptr)
}

static fc_buffer *compose_about_locked(fc_work *work, const fc_job *job) {
    fc_buffer *message = fc_compose_locked(work);
    fc_buffer_put_unsigned(message, job->account->name);
    fc_buffer_put_unsigned(message, name_of(job));
    fc_buffer_put_unsigned(message, (uint64_t)job->doubt);
    return message;
}

void fc_send_job_locked(fc_work *work, fc_job *job, int to, fc_send_kind kind) {
    job->state = FC_JOB_SENT;
    job->rank = to;
    job->held++;
    work->exchange.owes_job = false;
    fc_buffer *message = compose_about_locked(work, job);
    fc_buffer_append(message, &job->hope, sizeof job->hope);
    fc_buffer_put_unsigned(message, job->account->counted);
    fc_buffer_put_unsigned(message, (uint64_t)job->kind);
    fc_buffer_put_bytes(message, fc_job_name(job).job);
    fc_buffer_put_bytes(message, fc_job_name(job).key);
    fc_send_locked(work, to, kind);
}

// A guess is best made where its parent's results are. It leaves only while some rank is short of
// work, and otherwise waits here until it is run or lent.
bool fc_send_to_owner_locked(void *user, fc_job *job, bool is_certain) {
    fc_work *work = user;
    int owner = fc_owner_of(work, job->hash);
    if (owner == work->rank || !fc_spreads_locked(work, job->account) ||
        !(is_certain || work->exchange.owes_job || fc_is_short_of_work(work, fc_now())))
        return false;
    fc_send_job_locked(work, job, owner, FC_SEND_JOB);
    return true;
}

void fc_update_owner_locked(void *work, fc_job *job) {
    compose_about_locked(work, job);
    fc_send_locked(work, job->rank, job->needless ? FC_SEND_RECALL : FC_SEND_DOUBT);
}

static fc_account *account_named(const fc_work *work, uint64_t name) {
    fc_account *account = work->jobs.accounts;
    while (account && account->name != name)
        account = account->next;
    return account;
}

static fc_account *open_guest_account(fc_work *work, uint64_t name, bool counted) {
    fc_account *guest = fc_required(malloc(sizeof *guest));
    *guest = (fc_account){name,
                          .deadline = INFINITY,
                          .node_limit = UINT64_MAX,
                          .allowance = UINT64_MAX,
                          .counted = counted,
                          .is_guest = true};
    fc_jobs_open_account(&work->jobs, guest);
    return guest;
}

static void receive_job_locked(fc_work *work, int from, bool is_loan, fc_reader *message) {
    uint64_t account_name = fc_read_unsigned(message);
    claim_key key = {(uint64_t)from, fc_read_unsigned(message)};
    int doubt = (int)fc_read_unsigned(message);
    float hope;
    fc_read_raw(message, &hope, sizeof hope);
    bool counted = fc_read_unsigned(message);
    fc_job_kind_id kind = (fc_job_kind_id)fc_read_unsigned(message);
    fc_named_job name = {.job = fc_read_bytes(message)};
    name.key = fc_read_bytes(message);

    fc_account *account = account_named(work, account_name);
    account = account ? account : open_guest_account(work, account_name, counted);
    fc_job *claim = fc_required(fc_jobs_want(&work->jobs, account, CLAIM_KIND,
                                             (fc_named_job){{"", 0}, {&key, sizeof key}}, NULL));
    claim->state = FC_JOB_CLAIM;
    claim->rank = from;
    if (account->is_guest && !account->first_claim) {
        account->first_claim = claim;
        claim->held++;
    }
    // This rank may be waiting for the very job that it is lent, and must not wait for itself.
    const fc_job *equal = is_loan ? fc_jobs_find(&work->jobs, account, kind, name.key) : NULL;
    fc_edge edge = {fc_required(equal && equal->state == FC_JOB_SENT
                                    ? fc_jobs_add(&work->jobs, account, kind, name, claim)
                                    : fc_want_locked(work, account, kind, name, claim))};
    fc_buffer_append(&claim->edges, &edge, sizeof edge);
    fc_required(claim->edges.data);
    if (doubt < edge.child->doubt)
        edge.child->hope = hope;
    fc_jobs_promote(&work->jobs, claim, doubt);
    if (edge.child->state == FC_JOB_DONE)
        fc_jobs_end_claim(&work->jobs, claim);
    work->exchange.jobs_received++;
}

// A message that crosses the end of its claim finds nothing. The name cannot be in use again by
// then, since messages from one rank arrive in order.
static void receive_update_locked(fc_work *work, int from, fc_send_kind kind, fc_reader *message) {
    fc_account *account = account_named(work, fc_read_unsigned(message));
    claim_key key = {(uint64_t)from, fc_read_unsigned(message)};
    fc_job *claim = fc_jobs_find(&work->jobs, account, CLAIM_KIND, (fc_bytes){&key, sizeof key});
    if (claim && kind == FC_SEND_RECALL)
        fc_jobs_end_claim(&work->jobs, claim);
    else if (claim)
        fc_jobs_promote(&work->jobs, claim, (int)fc_read_unsigned(message));
}

static fc_buffer *compose_reply_locked(fc_work *work, const fc_job *claim) {
    fc_buffer *message = fc_compose_locked(work);
    fc_buffer_put_unsigned(message, ((const claim_key *)fc_job_name(claim).key.data)->name);
    return message;
}

// A guest's nodes pass along the first claims to the input's rank.
static void send_nodes_locked(fc_work *work, const fc_job *claim, fc_send_kind kind) {
    fc_account *account = claim->account;
    uint64_t nodes = claim == account->first_claim ? account->nodes - account->nodes_reported : 0;
    account->nodes_reported += nodes;
    fc_buffer_put_unsigned(compose_reply_locked(work, claim), nodes);
    fc_send_locked(work, claim->rank, kind);
}

void fc_report_guests_locked(fc_work *work) {
    for (fc_account *account = work->jobs.accounts; account; account = account->next)
        if (account->is_guest && account->nodes != account->nodes_reported)
            send_nodes_locked(work, account->first_claim, FC_SEND_NODES);
}

static void end_claim_locked(fc_work *work, fc_job *claim) {
    const fc_job *job = fc_edges(&claim->edges, &(size_t){0})->child;
    if (job->state == FC_JOB_DONE || claim->account->halt == FC_HALT_MEMORY) {
        fc_buffer *message = compose_reply_locked(work, claim);
        fc_buffer_put_unsigned(message, job->nodes);
        fc_buffer_put_unsigned(message, job->span);
        fc_buffer_put_bytes(message, fc_buffer_bytes(&job->answer));
        fc_send_locked(work, claim->rank,
                       job->state == FC_JOB_DONE ? FC_SEND_ANSWER : FC_SEND_FULL);
    }
    if (claim != claim->account->first_claim)
        send_nodes_locked(work, claim, FC_SEND_FINISHED);
    fc_jobs_unwant(&work->jobs, claim, NULL);
}

static void end_all_claims(fc_jobs *jobs, const fc_account *account) {
    for (size_t bucket = 0; bucket < FC_JOB_BUCKETS; bucket++)
        for (fc_job *job = jobs->buckets[bucket]; job; job = job->next_in_bucket)
            if (job->account == account && job->state == FC_JOB_CLAIM)
                fc_jobs_end_claim(jobs, job);
}

void fc_settle_claims_locked(fc_work *work) {
    fc_jobs *jobs = &work->jobs;
    for (const fc_account *account = jobs->accounts; account; account = account->next)
        if (account->is_guest && account->halt == FC_HALT_MEMORY)
            end_all_claims(jobs, account);
    for (fc_job *claim; (claim = jobs->ended_claims);) {
        jobs->ended_claims = claim->next_ended_claim;
        end_claim_locked(work, claim);
    }
    for (fc_account *account = jobs->accounts, *next; account; account = next) {
        next = account->next;
        if (!account->is_guest || account->live_jobs > 1 || account->first_claim->parents.size)
            continue;
        send_nodes_locked(work, account->first_claim, FC_SEND_FINISHED);
        fc_jobs_let_go(jobs, account->first_claim);
        fc_jobs_close_account(jobs, account);
        free(account);
    }
}

static void receive_reply_locked(fc_work *work, fc_send_kind kind, fc_reader *message) {
    fc_job *job = read_sent_job(message);
    uint64_t nodes = fc_read_unsigned(message);
    if (kind == FC_SEND_NODES || kind == FC_SEND_FINISHED) {
        job->account->nodes += nodes;
        work->exchange.nodes_elsewhere += job->account->is_guest ? 0 : nodes;
        if (kind == FC_SEND_FINISHED) {
            job->needless = true; // nothing is left to recall
            fc_jobs_let_go(&work->jobs, job);
        }
    } else if (!job->needless) {
        job->nodes = nodes;
        job->span = fc_read_unsigned(message);
        if (kind == FC_SEND_FULL || !fc_jobs_answer(&work->jobs, job, fc_read_bytes(message)))
            job->account->halt = FC_HALT_MEMORY;
    }
}

void fc_receive_about_jobs_locked(fc_work *work, int from, fc_send_kind kind, fc_reader *message) {
    work->exchange.news += kind != FC_SEND_NODES;
    if (kind == FC_SEND_JOB || kind == FC_SEND_LOAN)
        receive_job_locked(work, from, kind == FC_SEND_LOAN, message);
    else if (kind == FC_SEND_DOUBT || kind == FC_SEND_RECALL)
        receive_update_locked(work, from, kind, message);
    else
        receive_reply_locked(work, kind, message);
}
