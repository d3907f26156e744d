// A search's side of the table that ranks share (see work/entries.h). It goes round each query:
//
//     if (fc_keeps_line(search))
//         fc_open(search, &open, key, query);
//     ...                                              // try the moves
//     if (fc_keeps_line(search))
//         verdict = fc_close(search, verdict);
//     ...                                              // store the result
//     if (fc_keeps_line(search))
//         fc_enter(search, &open, known);
//
// A search's *line* is the queries that it is in the middle of. The owner of one that lasts is
// asked while the search goes on. If the answer comes first, the query is *overtaken*: the search
// unwinds as if it had halted, but only as far as that query.
#pragma once

#include "search/driver.h"

// A query's key is its position's, and then this: what is asked of the position.
typedef int64_t fc_goal;

// All that a table knows of a position is in one word, which is 0 if that is nothing. These may be
// called in the middle of another search, and so touch only the table that threads share.
struct fc_table_methods {
    void (*prefetch)(fc_search *search, fc_bytes position);
    uint64_t (*recall)(fc_search *search, fc_bytes position);
    // Adds to what is known. The entry's `worth` is in nodes, for a table that must choose what to
    // keep. It `is_owned` if this rank keeps it for all others.
    void (*merge)(fc_search *search, fc_bytes position, uint64_t known, uint64_t worth,
                  bool is_owned);
    fc_verdict (*judge)(const fc_search *search, uint64_t known, fc_goal goal);
};

// A query on the line. It lives on the stack, as do its key and the query itself.
struct fc_open_query {
    fc_bytes key;
    const void *query;
    uint64_t start, next_review; // in the worker's nodes
    bool is_asked;
    uint64_t overtaken_by; // what was known elsewhere, or 0
    fc_verdict verdict;    // by that
    fc_open_query *outer;
};

FC_INLINE bool fc_keeps_line(const fc_search *search) {
    return search->keeps_line;
}

// A key that is costly to make may be left empty. Only then is the query needed, for `put_key`.
FC_INLINE void fc_open(fc_search *search, fc_open_query *room, fc_bytes key, const void *query) {
    *room = (fc_open_query){key, query, fc_worker_nodes(search->worker), .outer = search->line};
    search->line = room;
}

// Returns the verdict, which for an overtaken query is no longer open.
FC_INLINE fc_verdict fc_close(fc_search *search, fc_verdict verdict) {
    const fc_open_query *open = search->line;
    search->line = open->outer;
    if (!open->overtaken_by)
        return verdict;
    fc_worker_go_on(search->worker);
    return open->verdict;
}

void fc_enter_costly(fc_search *search, const fc_open_query *closed, uint64_t known);

// Passes on what is now known of a query's position, if finding it took long enough.
FC_INLINE void fc_enter(fc_search *search, const fc_open_query *closed, uint64_t known) {
    if (fc_worker_nodes(search->worker) - closed->start >= search->least_entered)
        fc_enter_costly(search, closed, known);
}

// The rest is for the driver.

// Passes on a result that the table has, and that took `nodes`.
void fc_enter_query(fc_search *search, const void *query, uint64_t nodes);
void fc_pass_on_entries(fc_search *search);
// An fc_worker's `review`.
bool fc_review_line(void *running, uint64_t least_nodes);
// Takes a list from another rank.
void fc_take_entries(fc_search *search, fc_bytes entries);
