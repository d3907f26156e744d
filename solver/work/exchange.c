#include "work/exchange.h"

#include <stdlib.h>

#define REPORT_SECONDS 0.005
#define SHORTEST_SLEEP 3e-5
enum { MOST_SLEEP_DOUBLINGS = 5 };

void *fc_required(void *memory) {
    if (!memory)
        abort(); // the launcher ends the other ranks
    return memory;
}

fc_buffer *fc_compose_locked(fc_work *work) {
    fc_buffer_clear(&work->exchange.message);
    return &work->exchange.message;
}

void fc_send_locked(fc_work *work, int to, fc_send_kind kind) {
    fc_required(work->exchange.message.failed ? NULL : work);
    fc_link_post(work->settings.link, to, kind, fc_buffer_bytes(&work->exchange.message));
}

int fc_random_other_rank(fc_work *work) {
    int rank = fc_random_below(&work->exchange.random, work->ranks - 1);
    return rank + (rank >= work->rank);
}

void fc_broadcast_locked(fc_work *work, fc_send_kind kind, uint64_t number) {
    if (work->ranks == 1)
        return;
    fc_buffer_put_unsigned(fc_compose_locked(work), number);
    for (int rank = 0; rank < work->ranks; rank++)
        if (rank != work->rank)
            fc_send_locked(work, rank, kind);
    fc_link_flush(work->settings.link);
}

static void note_saved_locked(fc_work *work, fc_bytes failure) {
    if (failure.size && !*work->save_failure.message)
        fc_error_set(&work->save_failure, "%.*s", (int)failure.size, (const char *)failure.data);
    work->saves_confirmed++;
}

static void receive_locked(void *user, int from, int kind, fc_bytes payload) {
    fc_work *work = user;
    fc_reader message = fc_reader_of(payload);
    if (work->ended && kind != FC_SEND_RESULT)
        return;
    switch (kind) {
    case FC_SEND_BID:
        fc_note_bid_locked(work, (fc_bid){from, (int)fc_read_unsigned(&message)});
        break;
    case FC_SEND_STORE:
        fc_facts_add(&work->shard, fc_fact_decode(&message));
        break;
    case FC_SEND_GOSSIP:
    case FC_SEND_GOSSIP_FOR_ROW:
        fc_receive_gossip_locked(work, (fc_send_kind)kind, payload);
        break;
    case FC_SEND_FEW_INPUTS:
        work->few_inputs = fc_read_unsigned(&message);
        break;
    case FC_SEND_DEFERRED:
        fc_receive_deferred_locked(work, &message);
        break;
    case FC_SEND_FORGET:
        work->must_forget = true;
        break;
    case FC_SEND_SAVE:
        work->save_due = fc_read_unsigned(&message);
        pthread_cond_signal(&work->lead_is_needed);
        break;
    case FC_SEND_SAVED:
        note_saved_locked(work, payload);
        break;
    case FC_SEND_END:
        work->ended = true;
        fc_wake_locked(work);
        __attribute__((fallthrough));
    case FC_SEND_STOP:
        work->stopping = true;
        pthread_cond_signal(&work->lead_is_needed);
        break;
    default:
        (kind < FC_SEND_JOB ? fc_receive_about_inputs_locked
         : kind < FC_SEND_SESSION
             ? fc_receive_about_jobs_locked
             : fc_receive_about_parts_locked)(work, from, (fc_send_kind)kind, &message);
    }
}

void fc_exchange_locked(fc_thread *thread, double now) {
    fc_work *work = thread->work;
    fc_exchange *exchange = &work->exchange;
    uint64_t news = exchange->news;
    exchange->next_exchange = now + fc_poll_seconds(thread) / 2;
    fc_link_receive(work->settings.link, receive_locked, work);
    if (work->ended)
        return;
    if (*work->settings.stop && work->rank != 0 && !exchange->asked_to_stop) {
        exchange->asked_to_stop = true;
        fc_compose_locked(work);
        fc_send_locked(work, 0, FC_SEND_STOP);
    }
    if (now >= exchange->next_report) {
        exchange->next_report = now + REPORT_SECONDS;
        fc_report_guests_locked(work);
        fc_count_inputs_locked(work);
    }
    fc_deliver_letters_locked(thread);
    fc_settle_claims_locked(work);
    fc_request_inputs_locked(work, now);
    fc_balance_jobs_locked(thread, now);
    fc_take_entries_locked(thread);
    fc_spread_gossip_locked(work, now);
    fc_link_flush(work->settings.link);
    if (exchange->news != news) {
        fc_offer_jobs_locked(work);
        fc_wake_locked(work);
    }
}

double fc_exchange_idle_locked(fc_thread *thread, double now) {
    fc_work *work = thread->work;
    fc_exchange *exchange = &work->exchange;
    uint64_t news = exchange->news;
    fc_exchange_locked(thread, now);
    if (exchange->news != news || work->ended) {
        exchange->quiet_turns = 0;
        return 0;
    }
    int doublings = exchange->quiet_turns++ / 8;
    if (doublings == MOST_SLEEP_DOUBLINGS)
        exchange->quiet_turns--;
    return SHORTEST_SLEEP * (1 << doublings);
}

void fc_exchange_finish(fc_work *work) {
    fc_lock(work);
    fc_link_drain(work->settings.link, receive_locked, work);
    fc_collective_free(work);
    fc_unlock(work);
}

void fc_exchange_free(fc_work *work) {
    while (work->jobs.accounts) {
        fc_account *guest = work->jobs.accounts;
        work->jobs.accounts = guest->next;
        free(guest);
    }
    fc_gossip_free(work);
    fc_buffer_free(&work->exchange.message);
}

void fc_work_request_save(fc_work *work, uint64_t generation) {
    fc_lock(work);
    work->save_due = generation;
    work->saves_confirmed = 0;
    work->save_failure.message[0] = '\0';
    fc_broadcast_locked(work, FC_SEND_SAVE, generation);
    fc_unlock(work);
}

uint64_t fc_work_save_due(fc_work *work) {
    fc_lock(work);
    uint64_t generation = work->save_due;
    work->save_due = 0;
    fc_unlock(work);
    return generation;
}

void fc_work_confirm_save(fc_work *work, const char *failure) {
    fc_lock(work);
    if (work->rank == 0)
        note_saved_locked(work, fc_text_bytes(failure));
    else
        fc_link_post(work->settings.link, 0, FC_SEND_SAVED, fc_text_bytes(failure));
    fc_unlock(work);
}

bool fc_work_save_confirmed(fc_work *work, fc_error *failure) {
    fc_lock(work);
    bool confirmed = work->saves_confirmed == work->ranks;
    if (confirmed) {
        work->saves_confirmed = 0;
        *failure = work->save_failure;
    }
    fc_unlock(work);
    return confirmed;
}
