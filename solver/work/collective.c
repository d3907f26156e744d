// One rank's side of a collective search: its part, its turns and its letters. Rank 0 opens a
// session, and poses the first job when all ranks are ready, so no letter comes before its part.
#include "work/collective.h"

#include <math.h>

#include "base/clock.h"
#include "work/exchange.h"

#define REPORT_SECONDS 0.05

static const fc_collective_kind *kind_of(const fc_work *work) {
    return work->kinds[work->collective.part_kind].kind->collective;
}

static void tell_lead_locked(fc_work *work, fc_send_kind kind, uint64_t number) {
    fc_buffer *message = fc_compose_locked(work);
    fc_buffer_put_unsigned(message, work->collective.part_session);
    fc_buffer_put_unsigned(message, number);
    fc_send_locked(work, 0, kind);
}

static void give_up_locked(fc_work *work) {
    fc_collective *collective = &work->collective;
    if (atomic_exchange(&collective->account.halt, FC_HALT_MEMORY) == FC_RUNNING && work->rank != 0)
        tell_lead_locked(work, FC_SEND_PART_FULL, 0);
    fc_wake_locked(work);
}

void fc_collective_give_up(fc_worker *worker) {
    fc_work *work = ((fc_thread *)worker)->work;
    fc_lock(work);
    give_up_locked(work);
    fc_unlock(work);
}

static void open_part_locked(fc_work *work) {
    fc_collective *collective = &work->collective;
    collective->part_session = collective->session;
    collective->part_kind = collective->kind;
    collective->account = (fc_account){
        .deadline = INFINITY, .node_limit = UINT64_MAX, .allowance = UINT64_MAX, .counted = true};
    fc_buffer_clear(&collective->part_job);
    fc_buffer_append(&collective->part_job, collective->job.data, collective->job.size);
    fc_required(collective->part_job.failed ? NULL : work);
    fc_place place = {work->rank, work->ranks, work->settings.threads, collective->session};
    collective->part = kind_of(work)->open(work->kinds[collective->kind].state, place,
                                           fc_buffer_bytes(&collective->part_job));
    fc_note_other_work_locked(work);
    if (!collective->part)
        give_up_locked(work);
    else if (work->rank != 0)
        tell_lead_locked(work, FC_SEND_PART_READY, 0);
}

// Brings the part in line with the session, as soon as no thread uses it.
static void review_part_locked(fc_work *work) {
    fc_collective *collective = &work->collective;
    if (collective->users || collective->part_session == collective->session)
        return;
    if (collective->part)
        kind_of(work)->close(collective->part);
    collective->part = NULL;
    collective->part_session = 0;
    if (collective->session)
        open_part_locked(work);
    fc_wake_locked(work);
}

void fc_set_session_locked(fc_work *work, uint32_t session, fc_job_kind_id kind, fc_bytes job) {
    fc_collective *collective = &work->collective;
    collective->account.halt = FC_HALT_INTERRUPTED;
    collective->session = session;
    collective->kind = kind;
    fc_buffer_clear(&collective->job);
    fc_buffer_append(&collective->job, job.data, job.size);
    fc_required(collective->job.failed ? NULL : work);
    fc_buffer_clear(&collective->letters);
    fc_buffer_free(&collective->to_pose);
    review_part_locked(work);
}

void fc_receive_about_parts_locked(fc_work *work, int from, fc_send_kind kind, fc_reader *message) {
    fc_collective *collective = &work->collective;
    uint32_t session = (uint32_t)fc_read_unsigned(message);
    work->exchange.news += kind != FC_SEND_PART_NODES;
    if (kind == FC_SEND_SESSION) {
        fc_job_kind_id job_kind = (fc_job_kind_id)fc_read_unsigned(message);
        fc_set_session_locked(work, session, job_kind, fc_read_rest(message));
    } else if (session != collective->session) {
        return;
    } else if (kind == FC_SEND_LETTER) {
        fc_buffer_put_unsigned(&collective->letters, (uint64_t)from);
        fc_buffer_put_bytes(&collective->letters, fc_read_rest(message));
    } else if (kind == FC_SEND_PART_NODES) {
        uint64_t nodes = fc_read_unsigned(message);
        collective->account.nodes += nodes;
        work->exchange.nodes_elsewhere += nodes;
    } else if (kind == FC_SEND_PART_READY) {
        work->deferral.parts_ready++;
    } else {
        work->deferral.is_full = true;
        give_up_locked(work); // a turn may be waiting for that rank's reply
    }
}

static bool is_usable(const fc_collective *collective) {
    return collective->part && collective->part_session == collective->session &&
           collective->account.halt == FC_RUNNING;
}

static void stop_using_locked(fc_work *work) {
    work->collective.users--;
    review_part_locked(work);
}

void fc_deliver_letters_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_collective *collective = &work->collective;
    fc_buffer letters = collective->letters;
    if (letters.failed)
        give_up_locked(work);
    if (letters.size == 0 || !is_usable(collective))
        return;
    collective->letters = (fc_buffer){0};
    collective->users++;
    fc_unlock(work);
    for (fc_reader reader = fc_reader_of(fc_buffer_bytes(&letters)); fc_reader_has_more(&reader);) {
        int from = (int)fc_read_unsigned(&reader);
        kind_of(work)->receive(collective->part, &thread->worker, from, fc_read_bytes(&reader));
    }
    fc_buffer_free(&letters);
    fc_lock(work);
    collective->deliveries++;
    stop_using_locked(work);
    fc_wake_locked(work);
}

void fc_collective_send(fc_worker *worker, int to, fc_bytes letter) {
    fc_work *work = ((fc_thread *)worker)->work;
    if (to == work->rank)
        kind_of(work)->receive(work->collective.part, worker, to, letter);
    fc_lock(work);
    if (to == work->rank) {
        work->collective.deliveries++;
        fc_wake_locked(work);
    } else {
        fc_buffer *message = fc_compose_locked(work);
        fc_buffer_put_unsigned(message, work->collective.part_session);
        fc_buffer_append(message, letter.data, letter.size);
        fc_send_locked(work, to, FC_SEND_LETTER);
    }
    fc_unlock(work);
}

bool fc_collective_await(fc_worker *worker, const atomic_int *missing) {
    fc_thread *thread = (fc_thread *)worker;
    fc_work *work = thread->work;
    fc_halt halt = worker->halt;
    fc_lock(work);
    fc_exchange_locked(thread, fc_now());
    while (*missing && halt == FC_RUNNING &&
           (halt = fc_account_check(work, thread->account, fc_now())) == FC_RUNNING)
        fc_sleep_locked(thread);
    fc_unlock(work);
    if (halt != FC_RUNNING)
        fc_thread_halt(thread, halt);
    return halt == FC_RUNNING;
}

static void report_nodes_locked(fc_work *work, bool is_idle, double now) {
    fc_collective *collective = &work->collective;
    fc_account *account = &collective->account;
    uint64_t nodes = account->nodes - account->nodes_reported;
    if (work->rank == 0 || nodes == 0 || (!is_idle && now < collective->next_report))
        return;
    collective->next_report = now + REPORT_SECONDS;
    account->nodes_reported += nodes;
    tell_lead_locked(work, FC_SEND_PART_NODES, nodes);
}

bool fc_take_turn_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_collective *collective = &work->collective;
    if (!is_usable(collective) || fc_work_stopped(work))
        return false;
    uint64_t deliveries = collective->deliveries;
    fc_buffer posed = collective->to_pose;
    collective->to_pose = (fc_buffer){0};
    collective->users++;
    work->inside++;
    fc_note_other_work_locked(work);
    fc_unlock(work);

    fc_thread_switch(thread, &collective->account);
    thread->kind = collective->part_kind;
    fc_ask_for_results(thread, thread->kind, fc_buffer_bytes(&collective->part_job));
    if (posed.size)
        kind_of(work)->pose(collective->part, &thread->worker, fc_buffer_bytes(&posed));
    fc_buffer_free(&posed);
    fc_buffer_clear(&thread->answer);
    fc_turn turn = kind_of(work)->take_turn(collective->part, &thread->worker, &thread->answer);
    fc_thread_switch(thread, &thread->own);
    double now = fc_now();

    fc_lock(work);
    fc_publish_shared_locked(thread);
    report_nodes_locked(work, turn == FC_TURN_IDLE, now);
    if (turn == FC_TURN_ANSWERED && is_usable(collective))
        fc_deferred_job_answered_locked(work, fc_buffer_bytes(&thread->answer));
    work->inside--;
    stop_using_locked(work);
    if (turn == FC_TURN_IDLE)
        return deliveries != collective->deliveries;
    fc_wake_locked(work);
    fc_exchange_locked(thread, now);
    return true;
}

void fc_collective_free(fc_work *work) {
    fc_set_session_locked(work, 0, 0, (fc_bytes){"", 0});
    fc_buffer_free(&work->collective.job);
    fc_buffer_free(&work->collective.part_job);
    fc_buffer_free(&work->collective.letters);
    fc_buffer_free(&work->deferral.context);
    fc_buffer_free(&work->deferral.answers);
}
