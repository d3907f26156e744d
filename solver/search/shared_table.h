// A search's side of the table that ranks share (see work/entries.h). For the driver.
#pragma once

#include "search/driver.h"

// Replaces `key` with the query's key on its graph, as a job has it. False if there is none.
bool fc_put_shared_key(fc_search *search, const void *query, fc_buffer *key);
// Passes a result on to its owner, or to all. False if the query has no key.
bool fc_enter_result(fc_search *search, const void *query, fc_verdict verdict, uint64_t nodes);
void fc_pass_on_entries(fc_search *search);
// An fc_worker's `review`.
bool fc_review_line(void *running, uint64_t least_nodes);
// An fc_job_kind's `take_entries`.
void fc_take_entries(void *state, fc_worker *worker, fc_bytes description, fc_bytes entries);
