#include "colouring/layout/shelf.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IDLE = 4 };

void fc_put_vertices(fc_buffer *buffer, fc_vertex_set vertices, int order) {
    uint8_t bytes[FC_MAX_VERTICES / 8];
    int count = (order + 7) / 8;
    vertices = fc_set_and(vertices, fc_set_below(order));
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(vertices.words[i / 8] >> i % 8 * 8);
    fc_buffer_append(buffer, bytes, (size_t)count);
}

fc_vertex_set fc_read_vertices(fc_reader *reader, int order) {
    uint8_t bytes[FC_MAX_VERTICES / 8];
    int count = (order + 7) / 8;
    fc_read_raw(reader, bytes, (size_t)count);
    fc_vertex_set vertices = fc_set_none();
    for (int i = 0; i < count; i++)
        vertices.words[i / 8] |= (uint64_t)bytes[i] << i % 8 * 8;
    return fc_set_and(vertices, fc_set_below(order));
}

void fc_describe_graph(fc_buffer *description, const fc_vertex_set *neighbours, int order) {
    fc_buffer_put_unsigned(description, (uint64_t)order);
    for (int vertex = 1; vertex < order; vertex++)
        fc_put_vertices(description, neighbours[vertex], vertex);
}

static bool lay_out(fc_layout *layout, fc_bytes description, fc_key_kind keys) {
    fc_reader reader = fc_reader_of(description);
    uint64_t order = fc_read_unsigned(&reader);
    if (order > FC_MAX_VERTICES)
        return false;
    fc_vertex_set neighbours[FC_MAX_VERTICES];
    neighbours[0] = fc_set_none();
    for (int vertex = 1; vertex < (int)order; vertex++) {
        neighbours[vertex] = fc_read_vertices(&reader, vertex);
        FC_FOR_EACH_VERTEX (earlier, neighbours[vertex])
            fc_set_add(&neighbours[earlier], vertex);
    }
    return !reader.failed && !fc_reader_has_more(&reader) &&
           fc_layout_init(layout, neighbours, (int)order, keys);
}

static void destroy(fc_shelved_layout *entry) {
    if (!entry)
        return;
    fc_layout_free(&entry->layout);
    fc_buffer_free(&entry->description);
    free(entry);
}

// A graph that comes back to the shelf gets its old serial, if the table still has that, and so
// finds its old entries. No other key begins as these do.
static uint64_t serial_for(fc_shelf *shelf, fc_bytes description) {
    static const uint8_t mark[8] = {[7] = 1};
    uint8_t bytes[FC_ARENA_LONGEST_KEY];
    memcpy(bytes, mark, sizeof mark);
    memcpy(bytes + sizeof mark, description.data, description.size);
    return fc_shelf_serial_of(shelf, (fc_bytes){bytes, sizeof mark + description.size});
}

static fc_shelved_layout *create(fc_shelf *shelf, fc_bytes description) {
    fc_shelved_layout *entry = calloc(1, sizeof *entry);
    if (!entry)
        return NULL;
    fc_buffer_append(&entry->description, description.data, description.size);
    if (!entry->description.failed && lay_out(&entry->layout, description, shelf->keys)) {
        entry->serial = serial_for(shelf, description);
        return entry;
    }
    destroy(entry);
    return NULL;
}

// Keeps the layouts in use, and the latest `idle` others.
static void trim(fc_shelf *shelf, int idle) {
    for (fc_shelved_layout **link = &shelf->latest, *entry; (entry = *link);) {
        if (entry->users > 0 || idle-- > 0) {
            link = &entry->next;
        } else {
            *link = entry->next;
            destroy(entry);
        }
    }
}

// Borrows the shelf's own copy of the graph if it has one, and else `spare`, which may be NULL.
static fc_shelved_layout *take(fc_shelf *shelf, fc_bytes description, fc_shelved_layout *spare) {
    pthread_mutex_lock(&shelf->lock);
    fc_shelved_layout **link = &shelf->latest;
    while (*link && !fc_bytes_equal(fc_buffer_bytes(&(*link)->description), description))
        link = &(*link)->next;
    fc_shelved_layout *entry = *link ? *link : spare;
    if (*link)
        *link = entry->next;
    if (entry) {
        entry->users++;
        entry->next = shelf->latest;
        shelf->latest = entry;
        trim(shelf, MOST_IDLE);
    }
    pthread_mutex_unlock(&shelf->lock);
    return entry;
}

fc_shelved_layout *fc_shelf_borrow(fc_shelf *shelf, fc_bytes description) {
    fc_shelved_layout *entry = take(shelf, description, NULL);
    if (entry)
        return entry;
    // Outside the lock, so that a batch lays out its graphs in parallel.
    fc_shelved_layout *spare = create(shelf, description);
    entry = take(shelf, description, spare);
    if (entry != spare)
        destroy(spare);
    return entry;
}

void fc_shelf_give_back(fc_shelf *shelf, fc_shelved_layout *borrowed) {
    pthread_mutex_lock(&shelf->lock);
    borrowed->users--;
    pthread_mutex_unlock(&shelf->lock);
}

uint64_t fc_shelf_new_serial(fc_shelf *shelf) {
    return (atomic_fetch_add_explicit(&shelf->last_serial, 1, memory_order_relaxed) + 1) << 16;
}

uint64_t fc_shelf_serial_of(fc_shelf *shelf, fc_bytes key) {
    uint64_t hash = fc_arena_hash(key), serial;
    if (!fc_arena_table_probe(shelf->table, key, hash, &serial)) {
        serial = fc_shelf_new_serial(shelf);
        fc_arena_table_store(shelf->table, key, hash, serial);
    }
    return serial;
}

void fc_shelf_init(fc_shelf *shelf, fc_key_kind keys, fc_arena_table *table) {
    *shelf = (fc_shelf){.lock = PTHREAD_MUTEX_INITIALIZER, .keys = keys, .table = table};
}

void fc_shelf_clear(fc_shelf *shelf) {
    trim(shelf, 0);
}

void fc_shelf_free(fc_shelf *shelf) {
    fc_shelf_clear(shelf);
    pthread_mutex_destroy(&shelf->lock);
}
