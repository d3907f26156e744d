#include "games/connect/finite/jobs.h"

#include "search/wide_entries.h"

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

static void put_key(fc_search *search, const void *asked, fc_buffer *bytes) {
    fc_finite_engine *engine = search->state;
    const fc_finite_query *query = asked;
    fc_wide_key key;
    if (!engine->search->key_of(engine, search->worker, query, &key))
        return;
    fc_wide_query_key shared = fc_wide_query_key_of(&key, query->target);
    fc_buffer_append(bytes, &shared, sizeof shared);
}

static fc_verdict judge(const fc_search *search, uint64_t known, fc_goal target) {
    (void)search;
    unsigned bounds = (unsigned)known;
    return (fc_finite_lower(bounds) >= target) - (fc_finite_upper(bounds) < target);
}

static const fc_table_methods table = {fc_wide_prefetch, fc_wide_recall, fc_wide_merge, judge};
static const fc_search_methods methods = {put_query, read_query,         step,
                                          learn,     .put_key = put_key, .table = &table};
const fc_search_kind fc_finite_kind = {"finite/1", .budget = 8000, .miss_chance = 0.3F,
                                       .methods = &methods};

fc_verdict fc_finite_ask(fc_driver *driver, fc_worker *worker, fc_finite_query query) {
    fc_finite_engine *engine = driver->state;
    fc_verdict verdict = engine->search->look_up(engine, worker, &query);
    fc_search search = fc_search_begin(driver, worker, FC_SOLVE);
    return verdict != FC_OPEN ? verdict : fc_delegate(&search, &query, NULL);
}
