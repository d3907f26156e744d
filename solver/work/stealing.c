// Moving inputs between ranks, by stealing. A rank that asks in vain thereby tells another that it
// has threads to spare.
#include <stdlib.h>

#include "base/clock.h"
#include "work/exchange.h"

#define FIRST_PAUSE_SECONDS 1e-4
#define SPREADING_SECONDS 0.1
enum { MOST_INPUTS_GIVEN = 256, MOST_PAUSE_DOUBLINGS = 6, MOST_IDLE_DOUBLINGS = 2 };

bool fc_spreads_locked(const fc_work *work, const fc_account *account) {
    return work->ranks > 1 && !account->stays_home &&
           (account->is_guest || (!work->queue && fc_now() < work->exchange.spreads_until) ||
            work->keeps_inputs);
}

void fc_request_inputs_locked(fc_work *work, double now) {
    fc_exchange *exchange = &work->exchange;
    if (exchange->asking || now < exchange->next_request || work->queue ||
        work->active_inputs == work->settings.threads || work->must_forget || work->keeps_inputs ||
        fc_work_stopped(work))
        return;
    int victim = fc_random_other_rank(work);
    // Whoever last had inputs is the best guess. At first that is rank 0, where they come from.
    if (exchange->refusals == 0 && exchange->last_giver != work->rank)
        victim = exchange->last_giver;
    else if (exchange->refusals % (2 + work->ranks / 2) == 1 && work->rank != 0)
        victim = 0;
    fc_buffer_put_unsigned(fc_compose_locked(work), exchange->has_listener);
    fc_send_locked(work, victim, FC_SEND_REQUEST);
    exchange->asking = true;
}

void fc_send_input_locked(fc_work *work, const fc_input *input, int to) {
    fc_buffer *message = fc_compose_locked(work);
    fc_buffer_put_unsigned(message, input->ordinal);
    fc_buffer_put_bytes(message, fc_buffer_bytes(&input->bytes));
    fc_send_locked(work, to, FC_SEND_INPUT);
}

static bool give_inputs_locked(fc_work *work, int thief) {
    // A thread of this rank is about to take each of the first few.
    size_t spoken_for = (size_t)(work->settings.threads - work->active_inputs);
    size_t spare =
        work->queued > spoken_for && !work->deferral.holder ? work->queued - spoken_for : 0;
    // Every rank comes to rank 0, but to any other only by chance.
    size_t parts = work->rank == 0 ? (size_t)work->ranks : 2;
    size_t share = (spare + parts - 1) / parts, given = 0;
    for (; given < share && given < MOST_INPUTS_GIVEN; given++) {
        fc_input *input = fc_dequeue_locked(work);
        if (!input)
            break;
        fc_send_input_locked(work, input, thief);
        if (input->is_copy)
            fc_input_free(input);
    }
    return given > 0;
}

static void receive_input_locked(fc_work *work, fc_reader *message) {
    fc_input *input = fc_required(calloc(1, sizeof *input));
    input->is_copy = true;
    input->ordinal = fc_read_unsigned(message);
    fc_bytes bytes = fc_read_bytes(message);
    fc_buffer_append(&input->bytes, bytes.data, bytes.size);
    fc_required(input->bytes.data);
    fc_enqueue_locked(work, input);
}

void fc_send_result_locked(fc_work *work, const fc_input *input) {
    fc_buffer *message = fc_compose_locked(work);
    fc_buffer_put_unsigned(message, input->ordinal);
    fc_buffer_put_unsigned(message, input->status);
    fc_buffer_put_bytes(message, fc_buffer_bytes(&input->message));
    fc_record_encode(&input->result, message);
    fc_send_locked(work, 0, FC_SEND_RESULT);
}

static void receive_result_locked(fc_work *work, int from, fc_reader *message) {
    fc_input *input = &work->window[fc_read_unsigned(message) % work->window_size];
    if (input->home)
        *input->home = from;
    input->status = (fc_status)fc_read_unsigned(message);
    fc_bytes text = fc_read_bytes(message);
    fc_buffer_append(&input->message, text.data, text.size);
    if (!fc_record_decode(&input->result, fc_read_rest(message))) {
        fc_record_clear(&input->result);
        fc_buffer_add_text(&input->message, "out of memory");
        input->status = FC_UNDECIDED;
    }
    fc_input_done_locked(work, input);
}

void fc_receive_about_inputs_locked(fc_work *work, int from, fc_send_kind kind,
                                    fc_reader *message) {
    fc_exchange *exchange = &work->exchange;
    if (kind == FC_SEND_REQUEST && fc_read_unsigned(message)) // it has not even a job
        fc_note_bid_locked(work, (fc_bid){from, FC_NO_CHANCE});
    if (kind == FC_SEND_REQUEST && !give_inputs_locked(work, from)) {
        exchange->spreads_until = fc_now() + SPREADING_SECONDS;
        fc_compose_locked(work);
        fc_send_locked(work, from, FC_SEND_REFUSAL);
    } else if (kind == FC_SEND_REFUSAL) {
        int most = exchange->has_listener ? MOST_IDLE_DOUBLINGS : MOST_PAUSE_DOUBLINGS;
        int doublings = exchange->refusals < most ? exchange->refusals : most;
        exchange->next_request = fc_now() + FIRST_PAUSE_SECONDS * (1 << doublings);
        exchange->refusals = exchange->refusals % (1 << 20) + 1;
        exchange->asking = false;
    } else if (kind == FC_SEND_INPUT) {
        exchange->asking = false;
        exchange->refusals = 0;
        exchange->last_giver = from;
        receive_input_locked(work, message);
    } else if (kind == FC_SEND_RESULT) {
        receive_result_locked(work, from, message);
    }
    exchange->news += kind == FC_SEND_INPUT || kind == FC_SEND_RESULT;
}
