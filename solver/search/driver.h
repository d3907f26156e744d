// Runs a search on threads and ranks, and keeps its results in checkpoints.
//
// A search answers queries by asking others. It describes itself once, as an fc_search_kind, and
// calls two things, each behind an inline test:
//
//     if (fc_delegates(search))
//         return fc_delegate(search, &child, ...);     // in place of recursing
//     ...
//     if (fc_wants_result(search, nodes))
//         fc_solved(search, &query, verdict, ...);     // after storing the result
//
// An answer is a verdict, and for some searches details besides, such as a value.
#pragma once

#include <assert.h>

#include "search/graph_cache.h"
#include "search/message.h"
#include "search/value_pool.h"
#include "search/verdict.h"
#include "work/job_kind.h"

// What becomes of a query that the table cannot answer.
typedef enum {
    FC_RECURSE, // it is searched here
    FC_EXPAND,  // it becomes a wanted job, and stays open until that is done
    FC_SOLVE    // it becomes a job that all threads and ranks solve now
} fc_search_mode;

typedef struct fc_driver fc_driver;
typedef struct fc_search fc_search;
typedef struct fc_open_query fc_open_query;
typedef struct fc_table_methods fc_table_methods;

typedef void fc_result_listener(fc_search *search, const void *query, fc_verdict verdict,
                                const void *details, uint64_t nodes);

// One call into a search, on one thread. With only a worker it recurses, and tells nobody.
struct fc_search {
    fc_worker *worker;
    fc_search_mode mode;
    void *state;                  // as given to the driver
    const fc_cached_graph *graph; // for a search on graphs
    fc_cgt *cgt;                  // for a search with values
    fc_step step;                 // what an expansion that stays open waits for
    bool child_agrees;            // for the next delegated query: see fc_need
    fc_result_listener *listener; // hears of the results that took at least `least_nodes`
    uint64_t least_nodes;

    // The driver's own.
    fc_driver *driver;
    fc_message batch;
    fc_buffer key, entries;
    bool keeps_line;
    uint64_t least_entered;
    fc_open_query *line; // the innermost
    int open_children;
};

// The most that a search's types of query and details may take.
enum { FC_QUERY_BYTES = 1024, FC_DETAILS_BYTES = 64 };

// Later moves than so many open ones are too doubtful to be worth naming.
enum { FC_MOST_OPEN_CHILDREN = 8 };

// Encodings hold positions and values by content, never handles or table keys, since they cross
// ranks and outlive the run. A reader that meets nonsense sets its `failed`.
struct fc_search_methods {
    void (*put_query)(const fc_search *search, const void *query, fc_message *message);
    void (*read_query)(const fc_search *search, fc_message_reader *reader, void *query);
    // Answers a query without delegating it. Open if the worker halts or a child is open.
    fc_verdict (*step)(fc_search *search, const void *query, void *details);
    // Enters an answer from elsewhere in the table.
    void (*learn)(fc_search *search, const void *query, fc_verdict verdict, const void *details,
                  uint64_t nodes);

    // The rest are optional.
    void (*put_details)(const fc_search *search, const void *details, fc_message *message);
    void (*read_details)(const fc_search *search, fc_message_reader *reader, void *details);
    // Answers from the table alone. It spares decoding details that this rank has already.
    fc_verdict (*look_up)(fc_search *search, const void *query, void *details);
    // Appends bytes that are the same on every rank, and that only queries with one answer share,
    // such as mirror images. If it has none for a query it appends nothing.
    void (*put_key)(fc_search *search, const void *query, fc_buffer *key);
    // How ranks share the search's table, whose keys those must then be. See shared_table.h.
    const fc_table_methods *table;
    // For canonical values, which ranks find together.
    const struct fc_sharded_methods *sharded;
};

typedef enum {
    FC_PASS_COSTLY, // each result that took long enough goes out as a job with its answer
    // Where positions share most of their subtrees, even one that took a single node may be costly
    // to find again. So all results also go to checkpoints, in batches.
    FC_PASS_BATCHES
} fc_passing;

typedef struct {
    // Such as "ceiling/1". Checkpoints store it. If an encoding changes, raise the number and add
    // to games/migration.c.
    const char *name;
    uint64_t budget;   // nodes that take about two milliseconds
    float miss_chance; // see fc_job_kind
    fc_passing passing;
    // One or the other: a search on graphs has methods for each size of graph.
    const fc_search_methods *methods;
    fc_graph_preparer preparer;
} fc_search_kind;

// Its owner sets the first fields, as far as they apply, and zeroes the rest.
struct fc_driver {
    const fc_search_kind *kind;
    void *state;
    fc_value_pool *values;            // if queries or details hold values
    fc_arena_table *table;            // for a search on graphs
    struct fc_wide_table *wide_table; // see wide_entries.h

    fc_work *work;
    fc_job_kind jobs;
    fc_job_kind_id id;
    fc_graph_cache graphs;
};

// Call it when the command opens, in the same order on every rank. `problem` is whatever the jobs
// leave out, such as "flat:7x6" or "". Without `work`, every search stays on its thread.
void fc_driver_open(fc_driver *driver, fc_work *work, const char *problem);
// Drops the prepared graphs, as is needed when the table is emptied or freed.
void fc_driver_forget(fc_driver *driver);

fc_search fc_search_begin(fc_driver *driver, fc_worker *worker, fc_search_mode mode);
// Gives the search its graph, and frees the description. False, with the worker halted, if memory
// ran out.
bool fc_search_load_graph(fc_search *search, fc_buffer *description);
// Needed only after a graph was loaded or values were used. False if the worker has halted.
bool fc_search_end(fc_search *search);

FC_INLINE bool fc_delegates(const fc_search *search) {
    return search->mode != FC_RECURSE;
}

// Makes the query a job.
// The query should be the image that recursion would visit: another may break ties differently,
// and waste what was begun.
fc_verdict fc_delegate(fc_search *search, const void *query, void *details);

FC_INLINE bool fc_wants_result(const fc_search *search, uint64_t nodes) {
    return search->listener && nodes >= search->least_nodes;
}

FC_INLINE void fc_solved(fc_search *search, const void *query, fc_verdict verdict,
                         const void *details, uint64_t nodes) {
    assert(verdict != FC_OPEN && fc_wants_result(search, nodes));
    search->listener(search, query, verdict, details, nodes);
}

// The loop over a node's moves. It folds each move's verdict into `any`, which starts as FC_NO and
// says whether some move works, and returns whether to try the next. A move that waits for a job
// leaves the rest worth naming, as work that may not be needed.
FC_INLINE bool fc_keep_trying(fc_search *search, fc_verdict *any, int index, fc_verdict move) {
    search->worker->counters.cutoffs += move == FC_YES;
    search->worker->counters.first_move_cutoffs += move == FC_YES && index == 0;
    if (move == FC_OPEN && *any == FC_NO && search->mode == FC_EXPAND)
        search->step = index == 0 ? FC_STEP_ANY : FC_STEP_ALL;
    if (move != FC_NO)
        *any = move;
    return move == FC_NO || (move == FC_OPEN && !fc_worker_halted(search->worker) &&
                             search->open_children < FC_MOST_OPEN_CHILDREN);
}
