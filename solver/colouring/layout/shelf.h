// The layouts of the graphs in recent use. Threads that work on one graph get one layout, and with
// it one serial number, so that they share what the table knows.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/buffer.h"
#include "colouring/layout/layout.h"
#include "table/arena_table.h"

typedef struct fc_shelved_layout {
    fc_layout layout;
    uint64_t serial;
    fc_buffer description;
    int users;
    struct fc_shelved_layout *next;
} fc_shelved_layout;

typedef struct {
    pthread_mutex_t lock;
    fc_shelved_layout *latest;
    fc_key_kind keys;
    fc_arena_table *table;
    _Atomic uint64_t last_serial;
} fc_shelf;

void fc_shelf_init(fc_shelf *shelf, fc_key_kind keys, fc_arena_table *table);
// No layout may be in use. Serial numbers go on, so older keys never match again.
void fc_shelf_clear(fc_shelf *shelf);
void fc_shelf_free(fc_shelf *shelf);

// A number that nothing else on this shelf has had. It is never 0, but its low 16 bits are.
uint64_t fc_shelf_new_serial(fc_shelf *shelf);
// The serial that the table has for this key, or else a new one. A key that was evicted thus only
// hides what was known under its old serial.
uint64_t fc_shelf_serial_of(fc_shelf *shelf, fc_bytes key);

// Appends a graph in a portable form: its order, then the lower triangle of its matrix.
void fc_describe_graph(fc_buffer *description, const fc_vertex_set *neighbours, int order);

// The layout of a described graph, to be given back. NULL without memory or if it is no graph.
fc_shelved_layout *fc_shelf_borrow(fc_shelf *shelf, fc_bytes description);
void fc_shelf_give_back(fc_shelf *shelf, fc_shelved_layout *borrowed);

// A subset of the first `order` vertices, in the same portable form.
void fc_put_vertices(fc_buffer *buffer, fc_vertex_set vertices, int order);
fc_vertex_set fc_read_vertices(fc_reader *reader, int order);
