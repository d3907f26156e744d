// What the Col and Node Kayles searches have in common. Each reduces all its work to one kind of
// yes-or-no query about a connected position.
#pragma once

#include "games/colouring/prepared/prepared_graph.h"
#include "search/driver.h"
#include "search/learned_order.h"
#include "search/thread_cache.h"
#include "table/reserve.h"

// The mover's and the other player's vertices, in the prepared graph's numbering. An impartial game
// leaves the second set empty.
typedef struct {
    fc_vertex_set sets[2];
    int64_t number;
} fc_query;

// A game's heuristics.
typedef struct {
    fc_key_kind keys;
    int small;      // positions of up to this many vertices stay on the thread that meets them
    unsigned rules; // the game's own switches
    fc_learned_order *order;
} fc_search_settings;

// The table forgets its oldest entries, whatever they are worth. So results that took so many nodes
// go to the reserve too, and once the table is full all do.
static inline uint64_t fc_least_reserved(const fc_arena_table *table) {
    return table->has_overwritten ? 1 : 4;
}

// A key begins with a serial, which has two spare bytes. Without them an entry is a word shorter.
static inline fc_bytes fc_without_spare_bytes(const uint64_t *key, size_t size) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the spare bytes come first");
    return (fc_bytes){(const char *)key + 2, size - 2};
}

// One call into a search. It lives on the stack.
typedef struct {
    const fc_prepared_graph *prepared;
    uint64_t serial; // names the prepared graph in keys
    fc_search_settings settings;
    fc_worker *worker;
    fc_thread_cache cache;
    fc_arena_table *table;
    fc_reserve *reserve; // results again, for when the table has overwritten them
    fc_search *caller;
    uint64_t trial; // not 0 in a lesson's trial, whose results only it may find
} fc_prepared_search;

// A game's search, at one width and instruction set. Only queries need be connected.
typedef struct {
    fc_verdict (*answer)(fc_prepared_search *search, const fc_query *query);
    void (*learn)(fc_prepared_search *search, const fc_query *query, fc_verdict verdict);
    // Whether the owner of sets[0] wins by moving first.
    fc_verdict (*wins)(fc_prepared_search *search, const fc_vertex_set sets[2]);
    // The value with the owner of sets[0] as Left. False if the worker has halted.
    bool (*value)(fc_prepared_search *search, const fc_vertex_set sets[2], fc_value *value);
    // As in fc_adviser.
    int (*winning_move)(fc_prepared_search *search, const fc_vertex_set sets[2], fc_dyadic number);
    // As in fc_search_methods.
    void (*put_key)(fc_prepared_search *search, const fc_query *query, fc_buffer *key);
} fc_search_copy;

// Whether a query about so many vertices becomes a job.
static inline bool fc_search_delegates(const fc_prepared_search *search, int size) {
    return fc_delegates(search->caller) && size > search->settings.small;
}

// Bytes that only isomorphic positions share. Returns how many.
size_t fc_isomorphism_key(const fc_prepared_search *search, const fc_vertex_set sets[2],
                          uint8_t key[FC_MAX_KEY_BYTES]);
// The serial number that goes with such a key, whatever graph its position lies in.
uint64_t fc_isomorphism_serial(const fc_search *search, fc_bytes key);

// For the driver.
void fc_query_put(const fc_search *search, const void *asked, fc_message *message);
void fc_query_read(const fc_search *search, fc_message_reader *reader, void *asked);
