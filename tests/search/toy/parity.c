// A search whose table is as small as one likes, for tests/cluster/memory_test.sh.
//
// Its positions lie in layers, and each has some of the layer below as children. A verdict is the
// product of theirs, so all are needed, and most are met again from other parents. One in the
// lowest layer takes longer to search than a question takes to its owner and back.
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "commands/command.h"
#include "search/shared_table.h"
#include "table/reserve.h"

enum { LAYERS = 14, WIDTH = 256, CHILDREN = 4, NODES_PER_LEAF = 100, HASHES_PER_NODE = 300 };

typedef struct {
    uint64_t position; // its layer times WIDTH, plus its place there
    fc_goal goal;      // always 0
} query;

typedef struct {
    fc_driver driver;
    fc_reserve table; // of verdicts
} parity;

static fc_reserve_key key_of(const uint64_t *position) {
    return (fc_reserve_key){position, 1, XXH3_64bits(position, sizeof *position)};
}

static uint64_t recall(fc_search *search, fc_bytes bytes) {
    uint64_t position;
    memcpy(&position, bytes.data, sizeof position);
    return fc_reserve_probe(&((parity *)search->state)->table, key_of(&position));
}

static void merge(fc_search *search, fc_bytes bytes, uint64_t known, uint64_t worth,
                  bool is_owned) {
    (void)is_owned;
    uint64_t position;
    memcpy(&position, bytes.data, sizeof position);
    fc_reserve_store(&((parity *)search->state)->table, key_of(&position), known, worth);
}

static void prefetch(fc_search *search, fc_bytes bytes) {
    (void)search, (void)bytes;
}

static fc_verdict judge(const fc_search *search, uint64_t known, fc_goal goal) {
    (void)search, (void)goal;
    return (fc_verdict)(int64_t)known;
}

static fc_bytes position_of(const query *q) {
    return (fc_bytes){&q->position, sizeof q->position};
}

static void learn(fc_search *search, const void *q, fc_verdict verdict, const void *details,
                  uint64_t nodes) {
    (void)details;
    merge(search, position_of(q), (uint64_t)(int64_t)verdict, nodes, false);
}

static fc_verdict step(fc_search *search, const void *asked, void *details);

static fc_verdict search_position(fc_search *search, const query *q) {
    uint64_t hash = q->position, layer = q->position / WIDTH;
    for (int node = 0; node < NODES_PER_LEAF && layer == 0; node++) {
        if (!fc_worker_tick(search->worker))
            return FC_OPEN;
        for (int i = 0; i < HASHES_PER_NODE; i++)
            hash = XXH3_64bits(&hash, sizeof hash);
    }
    fc_verdict product = fc_verdict_of(hash % 2);
    search->step = FC_STEP_EVERY;
    for (uint64_t i = 0; i < CHILDREN && layer > 0 && !fc_worker_halted(search->worker); i++) {
        query child = {(layer - 1) * WIDTH + XXH3_64bits_withSeed(q, sizeof *q, i) % WIDTH};
        product *=
            fc_delegates(search) ? fc_delegate(search, &child, NULL) : step(search, &child, NULL);
    }
    return fc_worker_halted(search->worker) ? FC_OPEN : product;
}

static fc_verdict step(fc_search *search, const void *asked, void *details) {
    const query *q = asked;
    fc_verdict verdict = judge(search, recall(search, position_of(q)), 0);
    if (verdict != FC_OPEN)
        return verdict;
    fc_open_query open;
    fc_open(search, &open, (fc_bytes){q, sizeof *q}, NULL);
    verdict = fc_close(search, search_position(search, q));
    if (verdict == FC_OPEN)
        return verdict;
    learn(search, q, verdict, details, fc_worker_nodes(search->worker) - open.start);
    if (fc_keeps_line(search))
        fc_enter(search, &open, (uint64_t)(int64_t)verdict);
    return verdict;
}

static void put_query(const fc_search *search, const void *q, fc_message *message) {
    (void)search;
    fc_buffer_put_unsigned(&message->bytes, ((const query *)q)->position);
}

static void read_query(const fc_search *search, fc_message_reader *reader, void *q) {
    (void)search;
    *(query *)q = (query){fc_read_unsigned(&reader->bytes)};
}

static void put_key(fc_search *search, const void *q, fc_buffer *key) {
    (void)search;
    fc_buffer_append(key, q, sizeof(query));
}

static const fc_table_methods table = {prefetch, recall, merge, judge};
static const fc_search_methods methods = {put_query, read_query,         step,
                                          learn,     .put_key = put_key, .table = &table};
static const fc_search_kind kind = {"parity/1", .budget = 2000, .methods = &methods};

static const fc_option options[] = {
    {"table", FC_OPTION_INTEGER, "BYTES", "1000000", "the size of each rank's table", 1, INT32_MAX},
    {0},
};

static fc_status open_parity(fc_context *context, void **state, fc_error *error) {
    parity *p = *state = calloc(1, sizeof *p);
    if (!p || !fc_reserve_init(&p->table, (size_t)fc_option_integer(context->options, "table")))
        return fc_fail_memory(error);
    p->driver = (fc_driver){&kind, p};
    fc_driver_open(&p->driver, context->work, "");
    return FC_OK;
}

static void close_parity(void *state) {
    if (state)
        fc_buckets_free(&((parity *)state)->table.buckets);
    free(state);
}

static fc_status lead_parity(fc_context *context, void *state, fc_error *error) {
    (void)state;
    return fc_submit(context, fc_text_bytes("top"), NULL, error);
}

static fc_status answer_parity(void *state, fc_worker *worker, fc_bytes input, fc_record *result,
                               fc_error *error) {
    (void)input, (void)error;
    fc_search search = fc_search_begin(&((parity *)state)->driver, worker, FC_SOLVE);
    fc_verdict verdict = fc_delegate(&search, &(query){(uint64_t)(LAYERS - 1) * WIDTH}, NULL);
    fc_record_integer(result, "verdict", verdict);
    return verdict == FC_OPEN ? FC_UNDECIDED : FC_OK;
}

const fc_command fc_parity_command = {.name = "parity",
                                      .usage = "[OPTION...]",
                                      .summary = "Search a layered graph",
                                      .options = {options},
                                      .open = open_parity,
                                      .close = close_parity,
                                      .lead = lead_parity,
                                      .answer = answer_parity};
