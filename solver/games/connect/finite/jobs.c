#include "games/connect/finite/jobs.h"

// A query is the target plus 128, then the mover's and the waiter's discs in turn, a byte at a time
// from the lowest.
//
// A position is not replaced by a canonical image. Only early keys are symmetric, so subtrees that
// faced different ways would miss each other in the table.
enum { TARGET_OFFSET = 128 };

static void put_query(const fc_search *search, const void *asked, fc_message *message) {
    (void)search;
    fc_finite_query query = *(const fc_finite_query *)asked;
    fc_buffer_add_char(&message->bytes, (char)(query.target + TARGET_OFFSET));
    for (; query.mover | query.waiter; query.mover >>= 8, query.waiter >>= 8)
        fc_buffer_append(&message->bytes, (uint8_t[]){(uint8_t)query.mover, (uint8_t)query.waiter},
                         2);
}

static void read_query(const fc_search *search, fc_message_reader *reader, void *asked) {
    (void)search;
    uint8_t bytes[2];
    fc_read_raw(&reader->bytes, bytes, 1);
    fc_finite_query *query = asked;
    *query = (fc_finite_query){.target = bytes[0] - TARGET_OFFSET};
    for (int shift = 0; shift < FC_FINITE_MOST_BITS && fc_reader_has_more(&reader->bytes);
         shift += 8) {
        fc_read_raw(&reader->bytes, bytes, 2);
        query->mover |= (fc_u128)bytes[0] << shift;
        query->waiter |= (fc_u128)bytes[1] << shift;
    }
}

static fc_verdict expand(fc_search *search, const fc_finite_query *query) {
    fc_finite_engine *engine = search->state;
    fc_verdict any = engine->search->look_up(engine, search->worker, query);
    if (any != FC_OPEN)
        return any;
    fc_finite_move moves[FC_MAX_WIDTH];
    int count = engine->search->list_moves(engine, search->worker, query, moves);
    any = FC_NO;
    for (int i = 0; i < count; i++) {
        const fc_finite_move *move = &moves[i];
        fc_verdict verdict = move->verdict;
        search->child_agrees = move->sign > 0;
        if (verdict == FC_OPEN)
            verdict = move->sign * fc_delegate(search, &move->sequel, NULL);
        if (!fc_keep_trying(search, &any, i, verdict))
            break;
    }
    return any;
}

static fc_verdict step(fc_search *search, const void *query, void *details) {
    (void)details;
    fc_finite_engine *engine = search->state;
    return fc_delegates(search) ? expand(search, query)
                                : engine->search->decide(engine, search, query);
}

static void learn(fc_search *search, const void *query, fc_verdict verdict, const void *details,
                  uint64_t nodes) {
    (void)details;
    fc_finite_engine *engine = search->state;
    engine->search->remember(engine, search->worker, query, verdict, nodes);
}

typedef struct __attribute__((packed, may_alias)) {
    uint64_t low, high;
    uint8_t tag;
    int8_t target;
} shared_key;

static void put_key(fc_search *search, const void *asked, fc_buffer *bytes) {
    fc_finite_engine *engine = search->state;
    const fc_finite_query *query = asked;
    fc_wide_key key;
    if (engine->search->key_of(engine, search->worker, query, &key))
        fc_buffer_append(bytes,
                         &(shared_key){key.low, key.high, (uint8_t)key.tag, (int8_t)query->target},
                         sizeof(shared_key));
}

static fc_wide_key table_key(const shared_key *shared) {
    return fc_wide_key_of((fc_u128)shared->high << 64 | shared->low, shared->tag);
}

static void learn_key(fc_search *search, fc_bytes bytes, fc_verdict verdict, uint64_t nodes) {
    fc_finite_engine *engine = search->state;
    const shared_key *shared = bytes.data;
    fc_wide_key key = table_key(shared);
    if (verdict == FC_OPEN) {
        fc_wide_table_prefetch(&engine->table, &key);
        return;
    }
    unsigned known = 0;
    fc_wide_table_probe(&engine->table, &key, &known);
    int lower = fc_finite_lower(known), upper = fc_finite_upper(known);
    if (lower < shared->target && shared->target <= upper)
        fc_wide_table_store(&engine->table, &key,
                            verdict == FC_YES ? fc_finite_bounds(shared->target, upper)
                                              : fc_finite_bounds(lower, shared->target - 1),
                            fc_work_class(nodes));
}

static fc_verdict recall_key(fc_search *search, fc_bytes bytes) {
    const fc_finite_engine *engine = search->state;
    const shared_key *shared = bytes.data;
    fc_wide_key key = table_key(shared);
    unsigned known = 0;
    fc_wide_table_probe(&engine->table, &key, &known);
    return (fc_finite_lower(known) >= shared->target) - (fc_finite_upper(known) < shared->target);
}

static const fc_search_methods methods = {put_query,
                                          read_query,
                                          step,
                                          learn,
                                          .put_key = put_key,
                                          .learn_key = learn_key,
                                          .recall_key = recall_key};
const fc_search_kind fc_finite_kind = {"finite/1", .budget = 8000, .miss_chance = 0.3F,
                                       .methods = &methods};

fc_verdict fc_finite_ask(fc_driver *driver, fc_worker *worker, fc_finite_query query) {
    fc_finite_engine *engine = driver->state;
    fc_verdict verdict = engine->search->look_up(engine, worker, &query);
    fc_search search = fc_search_begin(driver, worker, FC_SOLVE);
    return verdict != FC_OPEN ? verdict : fc_delegate(&search, &query, NULL);
}
