// The table that ranks share. Each rank's own table is its shard: a result of middling cost is
// entered at the rank that owns its key, and only the costliest are copied to all. A search that
// takes long over a query asks the owner, and goes on meanwhile.
//
// Entries travel in lists, whose keys have a context in common, such as their graph.
#pragma once

#include "work/worker.h"

typedef enum { FC_FOR_OWNER, FC_FOR_ALL, FC_QUESTION, FC_ANSWER } fc_entry_purpose;

typedef struct __attribute__((packed, may_alias)) {
    int32_t rank; // that owns it or asks; -1 if it is too cheap to have an owner
    uint8_t purpose;
    uint8_t node_bits; // the logarithm of its cost
    uint8_t size;
    uint64_t word; // what is known, or what is asked
    char key[];
} fc_entry;

static inline const fc_entry *fc_entry_after(const fc_entry *entry) {
    return (const fc_entry *)(entry->key + entry->size);
}

// NOLINTBEGIN(bugprone-macro-parentheses): `entry` is declared here
#define FC_FOR_EACH_ENTRY(entry, list)                                                             \
    for (const fc_entry *entry = (list).data;                                                      \
         (const char *)(entry) < (const char *)(list).data + (list).size;                          \
         (entry) = fc_entry_after(entry))
// NOLINTEND(bugprone-macro-parentheses)

static inline fc_bytes fc_entry_key(const fc_entry *entry) {
    return (fc_bytes){entry->key, entry->size};
}

static inline void fc_add_entry(fc_buffer *list, fc_entry head, const void *key) {
    fc_entry *added = fc_buffer_extend(list, sizeof head + head.size);
    if (added) {
        *added = head;
        __builtin_memcpy(added->key, key, head.size);
    }
}

// The rank that owns a key with this hash, the worker's own, and how many there are.
int fc_work_owner(const fc_worker *worker, uint64_t hash);
int fc_work_rank(const fc_worker *worker);
int fc_work_ranks(const fc_worker *worker);

// Sends each entry on its way, with the next round of gossip. Pass a list on when the worker says
// that `entries_are_due`, and at the end of the job.
void fc_work_enter(fc_worker *worker, fc_bytes context, fc_bytes entries);
// Sends questions, or the answers to them, straight to one rank.
void fc_work_send_entries(fc_worker *worker, int rank, fc_bytes context, fc_bytes entries);
