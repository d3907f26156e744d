#include "search/graph_cache.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IDLE = 4 };

static void destroy(const fc_graph_cache *graphs, fc_cached_graph *entry) {
    if (!entry)
        return;
    if (entry->methods && graphs->preparer.release)
        graphs->preparer.release(entry->prepared);
    free(entry->prepared);
    fc_buffer_free(&entry->description);
    free(entry);
}

// A graph that comes back to the cache gets its old serial, if the table still has that, and
// so finds its old entries. No other key begins as these do.
static uint64_t serial_for(fc_graph_cache *graphs, fc_bytes description) {
    static const uint8_t mark[8] = {[7] = 1};
    uint8_t bytes[FC_ARENA_LONGEST_KEY];
    memcpy(bytes, mark, sizeof mark);
    memcpy(bytes + sizeof mark, description.data, description.size);
    return fc_graph_cache_serial_of(graphs, graphs->table,
                                    (fc_bytes){bytes, sizeof mark + description.size});
}

static fc_cached_graph *create(fc_graph_cache *graphs, fc_bytes description) {
    fc_cached_graph *entry = calloc(1, sizeof *entry);
    if (!entry)
        return NULL;
    fc_buffer_append(&entry->description, description.data, description.size);
    entry->prepared = malloc(graphs->preparer.size);
    fc_reader reader = fc_reader_of(description);
    if (entry->prepared && !entry->description.failed)
        entry->methods = graphs->preparer.prepare(graphs->state, &reader, entry->prepared);
    if (entry->methods && !reader.failed && !fc_reader_has_more(&reader)) {
        entry->serial = serial_for(graphs, description);
        return entry;
    }
    destroy(graphs, entry);
    return NULL;
}

// Keeps the prepared graphs in use, and the latest `idle` others.
static void trim(fc_graph_cache *graphs, int idle) {
    for (fc_cached_graph **link = &graphs->latest, *entry; (entry = *link);) {
        if (entry->users > 0 || idle-- > 0) {
            link = &entry->next;
        } else {
            *link = entry->next;
            destroy(graphs, entry);
        }
    }
}

// Borrows the cache's own copy of the graph if it has one, and else `spare`, which may be
// NULL.
static fc_cached_graph *take(fc_graph_cache *graphs, fc_bytes description, fc_cached_graph *spare) {
    pthread_mutex_lock(&graphs->lock);
    fc_cached_graph **link = &graphs->latest;
    while (*link && !fc_bytes_equal(fc_buffer_bytes(&(*link)->description), description))
        link = &(*link)->next;
    fc_cached_graph *entry = *link ? *link : spare;
    if (*link)
        *link = entry->next;
    if (entry) {
        entry->users++;
        entry->next = graphs->latest;
        graphs->latest = entry;
        trim(graphs, MOST_IDLE);
    }
    pthread_mutex_unlock(&graphs->lock);
    return entry;
}

fc_cached_graph *fc_graph_cache_borrow(fc_graph_cache *graphs, fc_bytes description) {
    fc_cached_graph *entry = take(graphs, description, NULL);
    if (entry)
        return entry;
    // Outside the lock, so that a batch prepares its graphs in parallel.
    fc_cached_graph *spare = create(graphs, description);
    entry = take(graphs, description, spare);
    if (entry != spare)
        destroy(graphs, spare);
    return entry;
}

void fc_graph_cache_give_back(fc_graph_cache *graphs, fc_cached_graph *borrowed) {
    pthread_mutex_lock(&graphs->lock);
    borrowed->users--;
    pthread_mutex_unlock(&graphs->lock);
}

uint64_t fc_graph_cache_new_serial(fc_graph_cache *graphs) {
    return (atomic_fetch_add_explicit(&graphs->last_serial, 1, memory_order_relaxed) + 1) << 16;
}

uint64_t fc_graph_cache_serial_of(fc_graph_cache *graphs, fc_arena_table *table, fc_bytes key) {
    uint64_t hash = fc_arena_hash(key), serial;
    if (!fc_arena_table_probe(table, key, hash, &serial)) {
        serial = fc_graph_cache_new_serial(graphs);
        fc_arena_table_store(table, key, hash, serial);
    }
    return serial;
}

void fc_graph_cache_clear(fc_graph_cache *graphs) {
    trim(graphs, 0);
}
