#include "commands/atlas_tasks.h"

#include <string.h>

enum { MOST_SHARING = 1 << 16 }; // openings in one certificate

fc_status fc_atlas_submit_task(fc_context *context, const fc_atlas *a, size_t index, int64_t budget,
                               fc_error *error) {
    fc_moves moves = fc_openings_moves(&a->openings, index);
    fc_buffer input = {0};
    fc_buffer_put_unsigned(&input, index);
    fc_buffer_put_signed(&input, budget);
    size_t end = index + (budget == FC_SHARED_CERTIFICATE ? MOST_SHARING : 1);
    for (size_t i = index; i < end && i < a->openings.count; i++)
        fc_opening_encode(&a->openings, i, &input);
    char place[FC_MOVES_TEXT_SIZE];
    fc_moves_format(&moves, a->openings.board, FC_MOVES_LETTERS, place);
    // Certificates are too large to be made faster than the lead can take them.
    int *home = budget > 0 ? &a->openings.items[index].home : NULL;
    fc_status status =
        input.failed ? fc_fail_memory(error)
                     : fc_submit_at_home(context, fc_buffer_bytes(&input), place, home, error);
    fc_buffer_free(&input);
    return status;
}

bool fc_atlas_has_work(const fc_atlas *a, size_t index) {
    fc_moves moves = fc_openings_moves(&a->openings, index);
    return fc_infinite_has_work(a->solver, &moves, &a->openings.items[index].known);
}

// Why an opening is undecided, or NULL. Work that no limit of its own ended was stopped with the
// run.
static const char *reason_for(const fc_atlas *a, size_t index) {
    const fc_opening *opening = &a->openings.items[index];
    return fc_known_decided(&opening->known) ? NULL
           : !fc_atlas_has_work(a, index)    ? "ceiling"
           : opening->nodes >= a->node_limit ? "nodes"
           : opening->halt == FC_HALT_MEMORY ? "memory"
                                             : "time";
}

fc_status fc_atlas_emit_row(fc_context *context, const fc_atlas *a, size_t index,
                            const fc_record *certified, fc_error *error) {
    const fc_opening *opening = &a->openings.items[index];
    const char *reason = reason_for(a, index);
    fc_record row = {0};
    fc_openings_describe(&a->openings, index, &row);
    for (size_t i = 0; certified && i < fc_record_size(certified); i++)
        if (strchr(fc_record_at(certified, i).key, '/'))
            fc_record_set(&row, fc_record_at(certified, i));
    if (!reason && certified)
        reason = fc_result_text(certified, "reason");
    if (reason && certified && strcmp(reason, "memory") == 0)
        fc_say(context, FC_MESSAGE_WARNING, "%s: no certificate; raise --memory",
               fc_result_text(&row, "moves"));
    if (reason)
        fc_note_status(context, FC_UNDECIDED);
    fc_record_text(&row, "reason", reason);
    fc_record_integer(&row, "nodes", opening->nodes);
    fc_record_real(&row, "seconds", opening->seconds);
    fc_status status =
        fc_record_failed(&row) ? fc_fail_memory(error) : fc_emit(context, &row, error);
    fc_record_free(&row);
    return status;
}

// The first of the rows that share a certificate carries it.
fc_status fc_atlas_emit_sharing_rows(fc_context *context, fc_atlas *a, const fc_record *certified,
                                     fc_error *error) {
    FC_TRY(fc_atlas_emit_row(context, a, a->emitted++, certified, error));
    for (int64_t row = 1; row < fc_result_integer(certified, "openings"); row++)
        FC_TRY(fc_atlas_emit_row(context, a, a->emitted++, NULL, error));
    return FC_OK;
}

fc_status fc_atlas_emit_rows(fc_context *context, fc_atlas *a, fc_error *error) {
    // Each shared certificate starts where the last one ran out of memory.
    for (a->emitted = 0; a->shares && a->emitted < a->openings.count;) {
        size_t first = a->emitted;
        FC_TRY(fc_atlas_submit_task(context, a, first, FC_SHARED_CERTIFICATE, error));
        FC_TRY(fc_drain(context, error));
        if (a->emitted == first)
            return fc_fail(error, FC_IO_ERROR, "the certificates could not be made");
    }
    for (size_t index = a->emitted; index < a->openings.count; index++)
        FC_TRY(a->certifies ? fc_atlas_submit_task(context, a, index, FC_OWN_CERTIFICATES, error)
                            : fc_atlas_emit_row(context, a, index, NULL, error));
    return a->certifies ? fc_drain(context, error) : FC_OK;
}
