// The lead's side of a batch: submitting inputs, and passing their results on in order.
#include <assert.h>

#include "base/clock.h"
#include "cgt/describe.h"
#include "commands/runtime/runtime.h"

fc_status fc_check_running(fc_runtime *runtime, fc_error *error) {
    fc_work *work = runtime->context.work;
    if (!work)
        return fc_stop_check_run(error);
    return fc_work_stopped(work) ? fc_fail(error, FC_STOPPED, "stopped") : FC_OK;
}

static void tend(fc_runtime *runtime, bool redraws) {
    double now = fc_now();
    if (runtime->context.work && now >= runtime->wall_deadline)
        fc_work_stop(runtime->context.work);
    if (runtime->is_working)
        fc_tend_saving(runtime, now);
    fc_tend_progress(runtime, now, redraws);
}

void fc_tend(void *user) {
    tend(user, true);
    fc_tell_of_saving(user);
}

void fc_tend_quietly(void *user) {
    fc_runtime *runtime = user;
    if (fc_is_lead_thread(runtime))
        tend(runtime, !runtime->request.command->answer);
}

static void retire_oldest(fc_runtime *runtime, const fc_input *input) {
    fc_progress_finished(&runtime->progress, input->status, input->seconds > 0);
    fc_work_retire_oldest(runtime->context.work);
}

static fc_status finish(fc_runtime *runtime, fc_input *input, fc_error *error) {
    fc_context *context = &runtime->context;
    const char *place = input->place.size ? input->place.data : NULL;
    if (input->status == FC_BAD_INPUT || input->status == FC_IO_ERROR ||
        (input->status != FC_OK && fc_record_size(&input->result) == 0)) {
        fc_complain(runtime, input->status, place, fc_buffer_text(&input->message));
        return FC_OK;
    }
    if (input->status == FC_REFUTED && input->message.size)
        fc_complain(runtime, FC_OK, place, input->message.data);
    fc_save_input(runtime, input);
    const fc_command *command = runtime->request.command;
    runtime->finishing = input;
    fc_stop_next_input();
    fc_status status;
    if (command->finish) {
        status = command->finish(context, runtime->state, fc_buffer_bytes(&input->bytes),
                                 input->status, &input->result, error);
    } else {
        fc_note_status(context, input->status);
        status = fc_emit(context, &input->result, error);
    }
    runtime->finishing = NULL;
    return status;
}

fc_status fc_deliver(fc_runtime *runtime, fc_error *error) {
    fc_work *work = runtime->context.work;
    for (fc_input *input; work && (input = fc_work_answered(work, 0));) {
        if (input->status == FC_STOPPED)
            return fc_fail(error, FC_STOPPED, "stopped");
        fc_status status = finish(runtime, input, error);
        retire_oldest(runtime, input);
        FC_TRY(status);
    }
    // Waiting for other inputs is no part of the time that reading the next one takes.
    fc_stop_next_input();
    return fc_check_running(runtime, error);
}

static fc_status post(fc_runtime *runtime, fc_bytes bytes, const char *place, int *home,
                      fc_error *error) {
    fc_work *work = runtime->context.work;
    fc_input *input;
    while (!(input = fc_work_vacancy(work))) {
        // Waking for each result would cost more than an easy input does.
        fc_work_wait(work, fc_work_pending(work) / 4 + 1);
        FC_TRY(fc_deliver(runtime, error));
    }
    fc_buffer_append(&input->bytes, bytes.data, bytes.size);
    fc_buffer_add_text(&input->place, place ? place : "");
    if (input->bytes.failed)
        return fc_fail_memory(error);
    fc_journal *journal = runtime->saving.journal;
    input->saved = journal && fc_journal_find(journal, bytes, &input->result);
    if (input->saved)
        fc_update_stored_notation(&input->result);
    input->status = FC_OK;
    input->home = home;
    fc_progress_posted(&runtime->progress, place);
    fc_work_post(work, input->saved);
    if (input->ordinal % 16 == 0 || fc_work_pending(work) == 1)
        fc_tend(runtime);
    return FC_OK;
}

fc_status fc_submit_at_home(fc_context *context, fc_bytes input, const char *place, int *home,
                            fc_error *error) {
    FC_TRY(post(fc_runtime_of(context), input, place, home, error));
    return fc_deliver(fc_runtime_of(context), error);
}

fc_status fc_submit(fc_context *context, fc_bytes input, const char *place, fc_error *error) {
    return fc_submit_at_home(context, input, place, NULL, error);
}

fc_status fc_drain(fc_context *context, fc_error *error) {
    FC_TRY(fc_deliver(fc_runtime_of(context), error));
    while (context->work && fc_work_pending(context->work)) {
        fc_work_wait(context->work, fc_work_pending(context->work));
        FC_TRY(fc_deliver(fc_runtime_of(context), error));
    }
    return FC_OK;
}

fc_status fc_ask(fc_context *context, fc_bytes bytes, fc_record *result, fc_error *error) {
    fc_runtime *runtime = fc_runtime_of(context);
    assert(fc_work_pending(context->work) == 0);
    FC_TRY(post(runtime, bytes, NULL, NULL, error));
    fc_input *input;
    while (!(input = fc_work_answered(context->work, 0))) {
        FC_TRY(fc_check_running(runtime, error));
        fc_work_wait(context->work, 1);
    }
    fc_record_clear(result);
    fc_record_merge(result, &input->result);
    fc_status status = fc_fail(error, input->status, "%s", fc_buffer_text(&input->message));
    fc_save_input(runtime, input);
    retire_oldest(runtime, input);
    fc_stop_next_input();
    return status;
}
