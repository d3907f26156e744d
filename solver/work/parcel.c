#include "work/parcel.h"

static void end_list(fc_parcel *parcel) {
    if (parcel->entries.size && !parcel->entries.failed && !parcel->context.failed)
        fc_fact_encode((fc_fact){parcel->kind, 0, fc_buffer_bytes(&parcel->context),
                                 fc_buffer_bytes(&parcel->entries)},
                       &parcel->facts);
    fc_buffer_clear(&parcel->entries);
}

void fc_parcel_add(fc_parcel *parcel, fc_fact fact) {
    if (fact.nodes) {
        fc_fact_encode(fact, &parcel->facts);
        return;
    }
    if (fact.kind != parcel->kind || parcel->context.failed ||
        !fc_bytes_equal(fact.job, fc_buffer_bytes(&parcel->context))) {
        end_list(parcel);
        parcel->kind = fact.kind;
        fc_buffer_clear(&parcel->context);
        fc_buffer_append(&parcel->context, fact.job.data, fact.job.size);
    }
    fc_buffer_append(&parcel->entries, fact.answer.data, fact.answer.size);
}

fc_bytes fc_parcel_seal(fc_parcel *parcel) {
    end_list(parcel);
    return parcel->facts.failed ? (fc_bytes){"", 0} : fc_buffer_bytes(&parcel->facts);
}

void fc_parcel_clear(fc_parcel *parcel) {
    fc_buffer_clear(&parcel->facts);
    fc_buffer_clear(&parcel->entries);
}

void fc_parcel_free(fc_parcel *parcel) {
    fc_buffer_free(&parcel->facts);
    fc_buffer_free(&parcel->context);
    fc_buffer_free(&parcel->entries);
}
