#include "support/harness.h"

#include "commands/runtime/runtime.h"
#include "support/test.h"

static void print_errors(void *user, fc_message_kind kind, const char *text) {
    (void)user;
    if (kind == FC_MESSAGE_ERROR)
        fprintf(stderr, "error: %s\n", text);
}

fc_status run_command(const fc_command *command, const char *const *settings,
                      const char *const *arguments, fc_result_callback *on_result, void *user) {
    fc_options options = {0};
    fc_error error;
    fc_declare_options(&options, command);
    fc_options_set(&options, "threads", "1", &error);
    fc_options_set(&options, "memory", "16M", &error);
    for (; settings && *settings; settings += 2)
        if (fc_options_set(&options, settings[0], settings[1], &error) != FC_OK)
            fail_msg("%s", error.message);
    atomic_bool stop = false;
    fc_request request = {.command = command,
                          .options = &options,
                          .arguments = arguments,
                          .on_result = on_result,
                          .on_message = print_errors,
                          .result_user = user,
                          .stop = &stop};
    while (arguments && arguments[request.argument_count])
        request.argument_count++;
    fc_status status = fc_execute(&request);
    fc_options_free(&options);
    return status;
}

typedef struct {
    harness_open *open;
    harness_body *body;
    void *user;
} trial;

static _Thread_local trial *opening;

static fc_status open_trial(fc_context *context, void **state, fc_error *error) {
    (void)error;
    *state = opening;
    if (opening->open)
        opening->open(context, opening->user);
    return FC_OK;
}

static fc_status run_trial(void *state, fc_worker *worker, fc_bytes input, fc_record *result,
                           fc_error *error) {
    (void)input, (void)result, (void)error;
    const trial *running = state;
    running->body(worker, running->user);
    return FC_OK;
}

void run_on_worker(const fc_option *heuristics, const char *const *options, harness_open *open,
                   harness_body *body, void *user) {
    fc_command command = {
        .name = "trial", .heuristics = {heuristics}, .open = open_trial, .answer = run_trial};
    trial planned = {open, body, user};
    opening = &planned;
    fc_status status = run_command(&command, options, (const char *[]){"trial", NULL}, NULL, NULL);
    opening = NULL;
    assert_int_equal(status, FC_OK);
}
