// Queries as the driver sees them, and keys as other ranks know them: without the serial, which
// holds only on one rank.
#pragma once

#include "games/colouring/prepared/memo.inc"

// They are the number, whether the players are exchanged, and the image or the canonical key.
static void put_shared_key(fc_prepared_search *search, position p, const memo_key *key,
                           int64_t number, fc_buffer *bytes) {
    if (key->small)
        return;
    fc_buffer_put_signed(bytes, number);
    fc_buffer_add_char(bytes, key->swapped);
    if (!search->prepared->by_isomorphism) {
        fc_buffer_append(bytes, key->words + 1, sizeof key->words - sizeof *key->words);
        return;
    }
    uint8_t canonical[FC_MAX_KEY_BYTES];
    fc_query query = query_of(key->swapped ? swap_players(p) : p, 0);
    fc_buffer_append(bytes, canonical, fc_isomorphism_key(search, query.sets, canonical));
}

// Returns the number.
FC_INLINE int64_t read_shared_key(fc_prepared_search *search, fc_bytes bytes, memo_key *key) {
    fc_reader reader = fc_reader_of(bytes);
    int64_t number = fc_read_signed(&reader);
    *key = (memo_key){.words = {search->serial}, .swapped = *reader.next++};
    if (search->prepared->by_isomorphism)
        key->words[0] = fc_isomorphism_serial(search, fc_read_rest(&reader));
    else
        memcpy(key->words + 1, reader.next, sizeof key->words - sizeof *key->words);
    key->hash = XXH3_64bits(key->words, sizeof key->words);
    return number;
}

// The job is the position as it lies, not its image, so that it orders its moves as a search would.
static fc_verdict delegate(fc_prepared_search *search, position p, int64_t number) {
    fc_query query = query_of(p, number);
    return fc_delegate(search->caller, &query, NULL);
}

// A query while it is searched.
typedef struct {
    uint64_t start; // the worker's nodes before that
    fc_open_query open;
    fc_query query;
} attempt;

FC_INLINE void begin_attempt(fc_prepared_search *search, attempt *a, position p,
                             const memo_key *key, int64_t number) {
    a->start = fc_worker_nodes(search->worker);
    if (fc_keeps_line(search->caller) && !key->small) {
        a->query = query_of(p, number);
        fc_open(search->caller, &a->open, &a->query);
    }
}

FC_INLINE void end_attempt(fc_prepared_search *search, const attempt *a, position p,
                           const memo_key *key, int64_t number, fc_verdict verdict) {
    uint64_t nodes = fc_worker_nodes(search->worker) - a->start;
    if (fc_keeps_line(search->caller) && !key->small)
        fc_close(search->caller);
    if (verdict != FC_OPEN)
        reserve_if_costly(search, key, nodes);
    if (verdict != FC_OPEN && fc_wants_result(search->caller, nodes) && !key->small) {
        fc_query query = query_of(p, number);
        fc_solved(search->caller, &query, verdict, NULL, nodes);
    }
}
