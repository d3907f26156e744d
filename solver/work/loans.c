// Ownership is blind to load, so one rank may have good jobs waiting while another runs a poor
// guess. Each rank therefore keeps telling others, picked at random, how doubtful its work is. One
// that has a better job waiting lends it to that *bidder*.
#include "base/clock.h"
#include "work/exchange.h"

#define BID_SECONDS 2e-4
#define BIDDING_SECONDS 0.1 // after the rank last had a part in a search that ranks share

static bool has_shared_search(const fc_work *work) {
    const fc_account *account = work->jobs.accounts;
    while (account && !fc_spreads_locked(work, account))
        account = account->next;
    return account != NULL;
}

static void bid_locked(fc_thread *thread, double now) {
    fc_work *work = thread->work;
    fc_exchange *exchange = &work->exchange;
    if (now < exchange->next_bid)
        return;
    exchange->next_bid = now + BID_SECONDS;
    // Where no rank asks for inputs, only bids tell who is idle.
    if (work->keeps_inputs || has_shared_search(work))
        exchange->bids_until = now + BIDDING_SECONDS;
    // A thread that is in an input's own code cannot take a job.
    bool is_free = thread->job || !thread->input || thread->own.root;
    if (now >= exchange->bids_until || !(is_free || work->sleepers))
        return;
    const fc_job *next = fc_jobs_next(&work->jobs);
    int doubt = thread->job && !work->sleepers ? thread->job->doubt : FC_NO_CHANCE;
    fc_buffer_put_unsigned(fc_compose_locked(work),
                           (uint64_t)(next && next->doubt < doubt ? next->doubt : doubt));
    fc_send_locked(work, fc_random_other_rank(work), FC_SEND_BID);
}

void fc_note_bid_locked(fc_work *work, fc_bid bid) {
    if (bid.doubt == FC_NO_CHANCE) {
        work->busy_since = fc_now();
        work->exchange.owes_job = true;
    }
    if (bid.doubt > work->exchange.bid.doubt)
        work->exchange.bid = bid;
}

// Only a job that no thread here is about to take is lent.
static void lend_locked(fc_thread *thread, fc_bid bid) {
    fc_work *work = thread->work;
    fc_job *job = fc_jobs_next(&work->jobs);
    if (!job || job->state != FC_JOB_FRESH || !thread->job || work->sleepers ||
        job->doubt + FC_WORTH_YIELDING >= bid.doubt ||
        job->doubt + FC_WORTH_YIELDING < thread->job->doubt ||
        !fc_spreads_locked(work, job->account))
        return;
    fc_queue_remove(&work->jobs.runnable, &job->queued);
    fc_send_job_locked(work, job, bid.rank, FC_SEND_LOAN);
    fc_offer_jobs_locked(work);
}

void fc_balance_jobs_locked(fc_thread *thread, double now) {
    fc_exchange *exchange = &thread->work->exchange;
    lend_locked(thread, exchange->bid);
    exchange->bid = (fc_bid){0};
    bid_locked(thread, now);
}
