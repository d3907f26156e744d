// How ranks share a wide table (the driver's `wide_table`) whose values are two bounds: a byte
// each, which is the higher the more it says.
#pragma once

#include "search/shared_table.h"
#include "table/wide_table.h"

typedef struct __attribute__((packed, may_alias)) {
    uint64_t low, high;
    uint16_t tag;
    fc_goal goal;
} fc_wide_query_key;

FC_INLINE fc_wide_query_key fc_wide_query_key_of(const fc_wide_key *key, fc_goal goal) {
    return (fc_wide_query_key){key->low, key->high, (uint16_t)key->tag, goal};
}

// All of an fc_table_methods but `judge`.
void fc_wide_prefetch(fc_search *search, fc_bytes position);
uint64_t fc_wide_recall(fc_search *search, fc_bytes position);
void fc_wide_merge(fc_search *search, fc_bytes position, uint64_t known, uint64_t worth,
                   bool is_owned);
