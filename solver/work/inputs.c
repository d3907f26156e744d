// Inputs: the window that keeps their order, the queue that threads take them from, and answering.
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "work/exchange.h"

#define LEAD_WAIT_SECONDS 0.02
enum { LARGEST_KEPT_BUFFER = 4096 };

void fc_input_free(fc_input *input) {
    fc_buffer_free(&input->bytes);
    fc_buffer_free(&input->place);
    fc_buffer_free(&input->message);
    fc_buffer_free(&input->deferred);
    fc_record_free(&input->result);
    if (input->is_copy)
        free(input);
}

void fc_enqueue_locked(fc_work *work, fc_input *input) {
    input->next = NULL;
    *(work->queue ? &work->queue_tail->next : &work->queue) = input;
    work->queue_tail = input;
    work->queued++;
    fc_wake_locked(work);
}

void fc_requeue_locked(fc_work *work, fc_input *input) {
    fc_input **link = &work->queue;
    while (*link && (*link)->is_solo)
        link = &(*link)->next;
    input->next = *link;
    *link = input;
    if (!input->next)
        work->queue_tail = input;
    work->queued++;
}

fc_input *fc_dequeue_locked(fc_work *work) {
    fc_input *input = work->queue;
    // Results wait behind the oldest input. An input that starts again may be that one.
    bool crowded = work->result_bytes > work->settings.memory / 2;
    if (!input || (work->deferral.holder && input != work->deferral.holder) ||
        (crowded && !input->is_copy && input->seconds == 0 && input->ordinal != work->retired))
        return NULL;
    work->queue = input->next;
    work->queued--;
    return input;
}

static fc_input *slot_of(const fc_work *work, uint64_t ordinal) {
    return &work->window[ordinal % work->window_size];
}

void fc_input_done_locked(fc_work *work, fc_input *input) {
    if (input->is_copy) {
        fc_send_result_locked(work, input);
        fc_input_free(input);
        return;
    }
    if (input == work->deferral.holder)
        fc_holder_done_locked(work);
    work->open_inputs--;
    input->result_bytes = input->result.data.size;
    work->result_bytes += input->result_bytes;
    input->done = true;
    if (work->answered_prefix < work->retired)
        work->answered_prefix = work->retired;
    while (work->answered_prefix < work->posted && slot_of(work, work->answered_prefix)->done)
        work->answered_prefix++;
    if (work->answered_prefix >= work->awaited_prefix ||
        (work->result_bytes > work->settings.memory / 4 && work->answered_prefix > work->retired))
        pthread_cond_signal(&work->lead_is_needed);
}

static void add_costs(fc_input *input, fc_halt halt) {
    static const char *const reasons[] = {[FC_RUNNING] = "memory",
                                          [FC_HALT_ALLOWANCE] = "nodes",
                                          [FC_HALT_TIME] = "time",
                                          [FC_HALT_NODES] = "nodes",
                                          [FC_HALT_MEMORY] = "memory"};
    fc_record *result = &input->result;
    if (fc_record_get(result, "reason").type == FC_NULL)
        fc_record_text(result, "reason", input->status == FC_UNDECIDED ? reasons[halt] : NULL);
    fc_record_move_last(result, "reason"); // so that all rows have their keys in one order
    fc_record_integer(result, "nodes", (int64_t)input->nodes);
    fc_record_real(result, "seconds", input->seconds);
}

// False if it was interrupted.
static bool answer(fc_thread *thread, fc_input *input) {
    const fc_work_settings *settings = &thread->work->settings;
    double start = fc_now();
    // An input that starts again has only what is left of its limits.
    uint64_t nodes_left =
        settings->node_limit > input->nodes ? settings->node_limit - input->nodes : 0;
    thread->own = (fc_account){
        .name = (uint64_t)thread->work->rank << 16 | (uint64_t)thread->worker.index,
        .deadline =
            settings->time_limit > 0 ? start + settings->time_limit - input->seconds : INFINITY,
        .node_limit = settings->node_limit ? nodes_left : UINT64_MAX,
        .allowance = UINT64_MAX,
        .counted = true};
    fc_thread_switch(thread, &thread->own);
    thread->uncounted_seconds = 0;
    fc_record_clear(&input->result);
    fc_error error;
    error.message[0] = '\0';
    input->status = settings->answer(settings->user, &thread->worker,
                                     fc_buffer_bytes(&input->bytes), &input->result, &error);
    input->nodes += fc_worker_input_nodes(&thread->worker);
    fc_worker_count_nodes(&thread->worker, true);
    input->seconds += fc_now() - start - thread->uncounted_seconds;
    if (thread->worker.halt == FC_HALT_INTERRUPTED)
        return false;
    if (fc_record_size(&input->result) > 0)
        add_costs(input, thread->worker.halt);
    if (fc_record_failed(&input->result)) {
        fc_record_clear(&input->result);
        input->status = fc_fail_memory(&error);
    }
    if (input->status != FC_OK)
        fc_buffer_add_text(&input->message, error.message);
    return true;
}

// Lets the oracle order see the input first, and leaves no other trace of that.
static void rehearse(fc_thread *thread, fc_input *input) {
    fc_work *work = thread->work;
    for (int done = 0; fc_orderer_wants_rehearsal(work->orderer, done); done++) {
        fc_counters counters = thread->worker.counters;
        uint64_t nodes = thread->nodes, span = thread->span;
        bool finished = answer(thread, input) && input->status == FC_OK;
        work->settings.forget(work->settings.user);
        thread->worker.counters = counters;
        thread->nodes = nodes;
        thread->span = span;
        input->nodes = 0;
        input->seconds = 0;
        fc_buffer_clear(&input->message);
        if (!finished)
            return;
    }
}

bool fc_run_input_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    if (!work->queue || work->solo_active || (work->queue->is_solo && work->active_inputs) ||
        fc_work_stopped(work))
        return false;
    if (work->inbox.size) {
        fc_read_inbox_locked(thread);
        return true;
    }
    fc_input *input = fc_dequeue_locked(work);
    if (!input)
        return false;
    work->solo_active = input->is_solo;
    work->active_inputs++;
    work->inside++;
    work->started_since_forgetting++;
    thread->input = input;
    thread->description[0] = '\0';
    fc_unlock(work);
    rehearse(thread, input);
    bool answered = answer(thread, input);
    fc_lock(work);
    thread->input = NULL;
    work->inside--;
    work->active_inputs--;
    if (work->solo_active || work->must_forget)
        fc_wake_locked(work);
    work->solo_active = false;
    if (answered) {
        if (input->home)
            *input->home = 0;
        fc_input_done_locked(work, input);
    } else if (input->deferred.size) {
        fc_defer_locked(work, input);
    } else {
        input->is_solo |= thread->own.times_out_of_memory > 0;
        if (input == work->deferral.holder)
            fc_end_session_locked(work); // it may need the room that its part takes
        fc_requeue_locked(work, input);
    }
    return true;
}

size_t fc_work_pending(const fc_work *work) {
    return work->posted - work->retired;
}

fc_input *fc_work_vacancy(fc_work *work) {
    bool one_at_a_time = work->settings.cold || work->lead_works;
    if (fc_work_pending(work) >= (one_at_a_time ? 1 : work->window_size))
        return NULL;
    fc_input *input = slot_of(work, work->posted);
    fc_buffer_clear(&input->bytes);
    fc_buffer_clear(&input->place);
    fc_buffer_clear(&input->message);
    input->ordinal = work->posted;
    input->done = input->saved = input->is_solo = false;
    input->nodes = 0;
    input->seconds = 0;
    return input;
}

void fc_work_post(fc_work *work, bool answered) {
    fc_lock(work);
    fc_input *input = slot_of(work, work->posted++);
    work->open_inputs++;
    if (work->settings.cold && !answered && input->ordinal > 0) {
        work->must_forget = true;
        fc_broadcast_locked(work, FC_SEND_FORGET, 0);
    }
    if (answered)
        fc_input_done_locked(work, input);
    else if (input->home && *input->home != 0)
        fc_send_input_locked(work, input, *input->home);
    else
        fc_enqueue_locked(work, input);
    while (work->lead_works && !input->done && !fc_work_stopped(work)) {
        fc_settle_memory_locked(work);
        fc_run_input_locked(&work->threads[0]);
        if (fc_now() >= work->alone_until)
            fc_start_team_locked(work);
    }
    fc_unlock(work);
}

fc_input *fc_work_answered(fc_work *work, size_t index) {
    fc_input *input = slot_of(work, work->retired + index);
    return index < fc_work_pending(work) && input->done ? input : NULL;
}

void fc_work_retire_oldest(fc_work *work) {
    fc_input *input = slot_of(work, work->retired);
    work->result_bytes -= input->result_bytes;
    if (input->result.data.capacity + input->bytes.capacity > LARGEST_KEPT_BUFFER)
        fc_input_free(input);
    work->retired++;
}

static void wait_as_lead_locked(fc_work *work) {
    if (!work->lead_serves) {
        fc_wait_locked(work, &work->lead_is_needed, LEAD_WAIT_SECONDS);
        return;
    }
    double until = fc_now() + LEAD_WAIT_SECONDS;
    do
        fc_serve_locked(&work->threads[0]);
    while (work->answered_prefix < work->awaited_prefix && !work->ended && !work->save_due &&
           fc_now() < until);
}

void fc_work_wait(fc_work *work, size_t count) {
    fc_lock(work);
    work->awaited_prefix = work->retired + count;
    if (work->queue)
        fc_wake_locked(work); // retiring results may have made room
    if (count == 0 || work->answered_prefix < work->awaited_prefix) {
        work->awaited_prefix = count ? work->awaited_prefix : UINT64_MAX;
        wait_as_lead_locked(work);
    }
    work->awaited_prefix = UINT64_MAX;
    fc_unlock(work);
    work->settings.tend(work->settings.user);
}
