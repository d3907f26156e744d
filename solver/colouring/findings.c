// Findings are their entries, with their length; the number of values; and those values, if any.
#include "colouring/findings.h"

#include "cgt/encoding.h"

// Each list repeats the forms that it shares with earlier ones, so lists are long.
enum { MOST_ENTRY_BYTES = 1 << 18, MOST_ENTRY_BYTES_WITH_VALUES = 1 << 22 };

void fc_findings_free(fc_findings *findings) {
    fc_buffer_free(&findings->entries);
    fc_buffer_free(&findings->values);
}

// False if the encoding of values was interrupted. Findings without room are dropped.
static bool share(fc_findings *findings, fc_worker *worker, fc_cgt *cgt) {
    size_t count = findings->values.size / sizeof(fc_value);
    fc_buffer bytes = {.failed = findings->entries.failed || findings->values.failed};
    fc_buffer_put_bytes(&bytes, fc_buffer_bytes(&findings->entries));
    fc_buffer_put_unsigned(&bytes, count);
    bool encoded = count == 0 || bytes.failed ||
                   fc_values_encode(cgt, fc_buffer_bytes(&findings->values).data, count, &bytes);
    if (encoded && !bytes.failed)
        fc_work_share_findings(worker, fc_buffer_bytes(&bytes));
    fc_buffer_free(&bytes);
    return encoded;
}

static void clear(fc_findings *findings) {
    fc_buffer_clear(&findings->entries);
    fc_buffer_clear(&findings->values);
}

void fc_findings_end_entry(fc_findings *findings, fc_worker *worker, fc_cgt *cgt) {
    size_t most = findings->values.size ? MOST_ENTRY_BYTES_WITH_VALUES : MOST_ENTRY_BYTES;
    if ((worker->findings_are_due || findings->entries.size >= most) &&
        share(findings, worker, cgt))
        clear(findings);
}

void fc_findings_pass_on(fc_findings *findings, fc_worker *worker, fc_cgt *cgt) {
    if (findings->values.size) {
        fc_cgt_recover(cgt);
        fc_cgt_set_poll(cgt, NULL, NULL);
    }
    if (findings->entries.size)
        share(findings, worker, cgt);
    clear(findings);
}

fc_findings_reader fc_findings_open_parts(fc_bytes entries, uint64_t value_count, fc_bytes values,
                                          fc_cgt *cgt) {
    fc_findings_reader reader = {.entries = fc_reader_of(entries)};
    if (value_count == 0)
        return reader;
    fc_value *room = value_count > values.size
                         ? NULL
                         : fc_buffer_extend(&reader.values, value_count * sizeof(fc_value));
    reader.entries.failed = !room || !fc_values_decode_trusted(cgt, values, room, value_count);
    return reader;
}

fc_findings_reader fc_findings_open(fc_bytes findings, fc_cgt *cgt) {
    fc_reader reader = fc_reader_of(findings);
    fc_bytes entries = fc_read_bytes(&reader);
    uint64_t value_count = fc_read_unsigned(&reader);
    return fc_findings_open_parts(entries, value_count, fc_read_rest(&reader), cgt);
}

fc_value fc_findings_read_value(fc_findings_reader *reader) {
    const fc_value *values = fc_buffer_bytes(&reader->values).data;
    reader->entries.failed |= reader->values_read >= reader->values.size / sizeof *values;
    return reader->entries.failed ? FC_NO_VALUE : values[reader->values_read++];
}

fc_vertex_set fc_findings_read_set(fc_findings_reader *reader, int order) {
    fc_vertex_set set = fc_set_none();
    for (int word = 0; 64 * word < order; word++)
        set.words[word] = fc_read_unsigned(&reader->entries);
    return fc_set_and(set, fc_set_below(order));
}

void fc_findings_close(fc_findings_reader *reader) {
    fc_buffer_free(&reader->values);
}
