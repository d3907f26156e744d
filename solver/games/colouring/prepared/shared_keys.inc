// Queries as the driver sees them, and keys as other ranks know them: without the serial, which
// holds only on one rank.
#pragma once

#include "games/colouring/prepared/memo.inc"
#include "search/shared_table.h"

// It says too whether the key has the players exchanged.
FC_INLINE fc_goal goal_of(const memo_key *key, int64_t number) {
    return 2 * number + key->swapped;
}

// The image or the canonical key, and then the goal.
static void put_shared_key(fc_prepared_search *search, position p, const memo_key *key,
                           int64_t number, fc_buffer *bytes) {
    if (key->small)
        return;
    if (search->prepared->by_isomorphism) {
        uint8_t canonical[FC_MAX_KEY_BYTES];
        fc_query query = query_of(key->swapped ? swap_players(p) : p, 0);
        fc_buffer_append(bytes, canonical, fc_isomorphism_key(search, query.sets, canonical));
    } else {
        fc_buffer_append(bytes, key->words + 1, sizeof key->words - sizeof *key->words);
    }
    fc_buffer_append(bytes, &(fc_goal){goal_of(key, number)}, sizeof(fc_goal));
}

// The job is the position as it lies, not its image, so that it orders its moves as a search would.
static fc_verdict delegate(fc_prepared_search *search, position p, int64_t number) {
    fc_query query = query_of(p, number);
    return fc_delegate(search->caller, &query, NULL);
}

// A query while it is searched.
typedef struct {
    uint64_t start; // the worker's nodes before that
    bool is_on_line;
    fc_open_query open;
    union {
        uint64_t shared_key[KEY_WORDS];
        fc_query query; // if its key must be canonical
    };
} attempt;

FC_INLINE void begin_attempt(fc_prepared_search *search, attempt *a, position p,
                             const memo_key *key, int64_t number) {
    a->start = fc_worker_nodes(search->worker);
    a->is_on_line = fc_keeps_line(search->caller) && !key->small;
    if (a->is_on_line && search->prepared->by_isomorphism) {
        a->query = query_of(p, number);
        fc_open(search->caller, &a->open, (fc_bytes){0}, &a->query);
    } else if (a->is_on_line) {
        memcpy(a->shared_key, key->words + 1, sizeof key->words - sizeof *key->words);
        a->shared_key[KEY_WORDS - 1] = (uint64_t)goal_of(key, number);
        fc_open(search->caller, &a->open, (fc_bytes){a->shared_key, sizeof a->shared_key}, NULL);
    }
}

FC_INLINE fc_verdict end_attempt(fc_prepared_search *search, const attempt *a, fc_verdict verdict) {
    return a->is_on_line ? fc_close(search->caller, verdict) : verdict;
}

// After the verdict has been stored, among these facts.
FC_INLINE void pass_on_attempt(fc_prepared_search *search, const attempt *a, position p,
                               const memo_key *key, int64_t number, fc_verdict verdict,
                               uint64_t known) {
    uint64_t nodes = fc_worker_nodes(search->worker) - a->start;
    if (verdict == FC_OPEN || key->small)
        return;
    if (nodes >= fc_least_reserved(search->table) && !search->trial)
        fc_reserve_store(search->reserve, reserve_key(key), known, nodes);
    if (a->is_on_line)
        fc_enter(search->caller, &a->open, known);
    if (fc_wants_result(search->caller, nodes)) {
        fc_query query = query_of(p, number);
        fc_solved(search->caller, &query, verdict, NULL, nodes);
    }
}
