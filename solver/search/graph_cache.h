// The graphs in recent use, as a search has prepared them. Threads that work on one graph get one
// copy, and with it one serial number, so that they share what the table knows.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/buffer.h"
#include "table/arena_table.h"

typedef struct fc_search_methods fc_search_methods;

// How a search turns a graph's description into the `size` bytes that it works on.
typedef struct {
    size_t size;
    // Returns the copy of the search that suits the graph, or NULL without memory.
    const fc_search_methods *(*prepare)(void *state, fc_reader *description, void *prepared);
    void (*release)(void *prepared); // optional
} fc_graph_preparer;

typedef struct fc_cached_graph {
    void *prepared;
    const fc_search_methods *methods;
    uint64_t serial; // names the graph in keys
    fc_buffer description;
    int users;
    struct fc_cached_graph *next;
} fc_cached_graph;

// Set the first three fields, and `lock` to PTHREAD_MUTEX_INITIALIZER.
typedef struct {
    fc_graph_preparer preparer;
    void *state;
    fc_arena_table *table; // keeps the serials, under keys that begin with seven zero bytes
    pthread_mutex_t lock;
    fc_cached_graph *latest;
    _Atomic uint64_t last_serial;
} fc_graph_cache;

// No graph may be in use. Serial numbers go on, so older keys never match again.
void fc_graph_cache_clear(fc_graph_cache *graphs);

// A number that nothing else in this cache has had. It is never 0, but its low 16 bits are.
uint64_t fc_graph_cache_new_serial(fc_graph_cache *graphs);
// The serial that `table` has for this key, or else a new one. A key that was evicted thus only
// hides what was known under its old serial.
uint64_t fc_graph_cache_serial_of(fc_graph_cache *graphs, fc_arena_table *table, fc_bytes key);

// The described graph, to be given back. NULL without memory or if it is no graph.
fc_cached_graph *fc_graph_cache_borrow(fc_graph_cache *graphs, fc_bytes description);
void fc_graph_cache_give_back(fc_graph_cache *graphs, fc_cached_graph *borrowed);
