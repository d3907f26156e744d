// Snort's values and outcomes as games of the job layer.
#include "cgt/encoding.h"
#include "colouring/snort/state.h"

typedef struct {
    fc_snort_searcher *searcher;
    const fc_snort_searches *searches;
    fc_snort_position position;
    fc_bytes tail;
} open_job;

static open_job open_on(void *state, fc_worker *worker, fc_bytes bytes) {
    open_job job = {.searcher = fc_snort_enter(state, worker)};
    job.tail = fc_snort_read_job(job.searcher, bytes, &job.position);
    job.searches = fc_snort_searches_for(job.searcher);
    return job;
}

// Leaves the job's key in the first frame.
static bool find_value(const open_job *job, fc_value *value) {
    job->searches->key(job->searcher, job->position, &job->searcher->frame->key);
    return fc_snort_find_value(job->searcher, &job->searcher->frame->key, value);
}

// Storing it here spares `learn` from decoding the answer again on this rank.
static void answer_with(const open_job *job, fc_value value, fc_buffer *answer) {
    fc_value known;
    if (fc_value_exists(value) && !find_value(job, &known))
        fc_snort_store_value(job->searcher, &job->searcher->frame->key, value);
    fc_value_encode(job->searcher->cgt, value, answer);
    fc_values_survived(job->searcher->cgt, job->searcher->worker);
}

// What a job finds on its way is shared as one fact: the job, followed by the number of positions
// and their vertex sets, with all their values as its answer. The values have most of their forms
// in common, so that this costs far less than a fact for each, and lesser ones are worth passing
// on.
enum { BUNDLE_SAVING = 16 };

static void share_findings(fc_snort_searcher *searcher, fc_bytes job) {
    size_t count = searcher->found_values.size / sizeof(fc_value);
    if (count == 0 || searcher->found_values.failed || searcher->found_positions.failed)
        return;
    fc_buffer_clear(&searcher->job);
    fc_buffer_append(&searcher->job, job.data, job.size);
    fc_buffer_put_unsigned(&searcher->job, count);
    fc_buffer_append(&searcher->job, searcher->found_positions.data,
                     searcher->found_positions.size);
    // They hold even if the job was stopped.
    fc_cgt_recover(searcher->cgt);
    fc_cgt_set_poll(searcher->cgt, NULL, NULL);
    fc_buffer_clear(&searcher->answer);
    const void *values = searcher->found_values.data;
    if (!searcher->job.failed && fc_values_encode(searcher->cgt, values, count, &searcher->answer))
        fc_work_share(searcher->worker, fc_buffer_bytes(&searcher->job),
                      fc_buffer_bytes(&searcher->answer), searcher->worker->worth_sharing);
}

static void learn_findings(open_job *job, fc_bytes answer) {
    fc_snort_searcher *searcher = job->searcher;
    fc_reader reader = fc_reader_of(job->tail);
    uint64_t count = fc_read_unsigned(&reader);
    fc_buffer_clear(&searcher->found_values);
    fc_value *values = count > job->tail.size
                           ? NULL
                           : fc_buffer_extend(&searcher->found_values, count * sizeof(fc_value));
    if (!values || !fc_values_decode_trusted(searcher->cgt, answer, values, count))
        return;
    for (size_t i = 0; i < count; i++) {
        job->position = fc_snort_read_finding(searcher, &reader);
        fc_value known;
        if (!reader.failed && !find_value(job, &known))
            fc_snort_store_value(searcher, &searcher->frame->key, values[i]);
    }
}

static void search_value(void *state, fc_worker *worker, fc_bytes bytes, fc_buffer *answer) {
    open_job job = open_on(state, worker, bytes);
    fc_value value;
    job.searcher->worth_noting = worker->worth_sharing / BUNDLE_SAVING;
    fc_buffer_clear(&job.searcher->found_positions);
    fc_buffer_clear(&job.searcher->found_values);
    if (!find_value(&job, &value))
        value = job.searches->value(job.searcher, job.position);
    answer_with(&job, value, answer);
    share_findings(job.searcher, bytes);
}

static fc_step expand_value(void *state, fc_worker *worker, fc_bytes bytes, fc_buffer *answer) {
    open_job job = open_on(state, worker, bytes);
    fc_value value;
    if (!find_value(&job, &value))
        value = job.searches->expand_value(job.searcher, job.position);
    answer_with(&job, value, answer);
    return fc_value_exists(value) ? FC_STEP_DONE : FC_STEP_EVERY;
}

// A fact that does not fit is dropped: the search finds out for itself that memory is full.
static void learn_value(void *state, fc_worker *worker, fc_bytes bytes, fc_bytes answer) {
    open_job job = open_on(state, worker, bytes);
    fc_value value;
    if (job.tail.size > 0)
        learn_findings(&job, answer);
    else if (!find_value(&job, &value))
        fc_snort_store_value(job.searcher, &job.searcher->frame->key,
                             fc_value_decode_trusted(job.searcher->cgt, answer));
}

const fc_game fc_snort_value_game = {"snort-value/1", 1000, search_value, expand_value,
                                     learn_value};

static fc_value rest_of(const open_job *job) {
    return fc_value_decode_trusted(job->searcher->cgt, job->tail);
}

static void search_outcome(void *state, fc_worker *worker, fc_bytes bytes, fc_buffer *answer) {
    open_job job = open_on(state, worker, bytes);
    job.searcher->in_outcome_job = true;
    fc_buffer_add_char(answer, job.searches->wins(job.searcher, job.position, rest_of(&job)));
    fc_values_survived(job.searcher->cgt, worker);
}

static fc_step expand_outcome(void *state, fc_worker *worker, fc_bytes bytes, fc_buffer *answer) {
    open_job job = open_on(state, worker, bytes);
    bool wins;
    fc_step step = job.searches->expand_wins(job.searcher, job.position, rest_of(&job), &wins);
    fc_buffer_add_char(answer, wins);
    fc_values_survived(job.searcher->cgt, worker);
    return step;
}

static void learn_outcome(void *state, fc_worker *worker, fc_bytes bytes, fc_bytes answer) {
    open_job job = open_on(state, worker, bytes);
    fc_value rest = rest_of(&job);
    if (fc_value_exists(rest))
        job.searches->learn_wins(job.searcher, job.position, rest, fc_snort_says_wins(answer));
}

const fc_game fc_snort_outcome_game = {"snort-outcome/1", 500, search_outcome, expand_outcome,
                                       learn_outcome};
