// A search's queries and answers as bytes. Only the driver and its like include this.
//
// A job is its graph's description, if it has one, and a query. An answer is 1 for yes or 0 for no,
// and the details. A result batch is queries on its job's graph, each followed by its answer.
#pragma once

#include <stddef.h>

#include "search/driver.h"

typedef struct {
    _Alignas(max_align_t) char query[FC_QUERY_BYTES];
    _Alignas(max_align_t) char details[FC_DETAILS_BYTES];
} fc_query_room;

static inline const fc_search_methods *fc_methods_of(const fc_search *search) {
    return search->graph ? search->graph->methods : search->driver->kind->methods;
}

// These fail if memory runs out or the worker halts.
bool fc_encode_job(const fc_search *search, const void *query, fc_buffer *job);
bool fc_encode_answer(const fc_search *search, fc_verdict verdict, const void *details,
                      fc_buffer *answer);
// Loads the job's graph too.
bool fc_decode_job(fc_search *search, fc_bytes job, void *query);
// For a search on graphs with values: what `put_query` wrote, but for its values.
fc_bytes fc_query_bytes_of(fc_bytes job);
fc_verdict fc_decode_answer(const fc_search *search, fc_bytes answer, void *details);
fc_verdict fc_read_answer(const fc_search *search, fc_message_reader *reader, void *details);

// Adds a result, and passes the batch on to the checkpoint if it is due or full.
void fc_add_to_batch(const fc_search *search, fc_message *batch, const void *query,
                     fc_verdict verdict, const void *details);
// Passes it on now, even after a halt: what was found before is as true as the rest.
void fc_end_batch(const fc_search *search, fc_message *batch);

// The last byte of a job's key.
enum { FC_KEYED_BY_TABLE, FC_KEYED_BY_JOB };

static inline fc_bytes fc_description_of(const fc_search *search) {
    return search->graph ? fc_buffer_bytes(&search->graph->description) : (fc_bytes){"", 0};
}
