// A query is the two sets, in the graph's own numbering, and the number.
#include "games/colouring/prepared/query.h"

#include <string.h>

#include "games/colouring/prepared/state.h"
#include "search/graph_codec.h"

void fc_query_put(const fc_search *search, const void *asked, fc_message *message) {
    const fc_prepared_graph *prepared = search->graph->prepared;
    const fc_query *query = asked;
    for (int i = 0; i < 2; i++)
        fc_put_vertices(&message->bytes, fc_prepared_graph_map(prepared->original, query->sets[i]),
                        prepared->order);
    fc_buffer_put_signed(&message->bytes, query->number);
}

void fc_query_read(const fc_search *search, fc_message_reader *reader, void *asked) {
    const fc_prepared_graph *prepared = search->graph->prepared;
    fc_query *query = asked;
    for (int i = 0; i < 2; i++)
        query->sets[i] = fc_prepared_graph_map(prepared->renumbered,
                                               fc_read_vertices(&reader->bytes, prepared->order));
    query->number = fc_read_signed(&reader->bytes);
}

size_t fc_isomorphism_key(const fc_prepared_search *search, const fc_vertex_set sets[2],
                          uint8_t key[FC_MAX_KEY_BYTES]) {
    fc_vertex_set vertices = fc_set_or(sets[0], sets[1]), rows[FC_MAX_VERTICES];
    uint32_t tints[FC_MAX_VERTICES];
    FC_FOR_EACH_VERTEX (vertex, vertices) {
        bool mine = fc_set_has(sets[0], vertex), theirs = fc_set_has(sets[1], vertex);
        tints[vertex] = mine && theirs ? 2 : theirs;
        // An edge matters only to a player who may colour both its ends.
        rows[vertex] = fc_set_and(search->prepared->neighbours[vertex],
                                  mine && theirs ? vertices : sets[theirs]);
    }
    return fc_canonical_key(&(fc_coloured_graph){vertices, 1, {rows}, tints}, key, NULL);
}

uint64_t fc_isomorphism_serial(const fc_search *search, fc_bytes key) {
    // Every other key starts with a serial, which is not 0.
    uint8_t bytes[sizeof(uint64_t) + FC_MAX_KEY_BYTES];
    memset(bytes, 0, sizeof(uint64_t));
    memcpy(bytes + sizeof(uint64_t), key.data, key.size);
    fc_prepared_engine *engine = search->driver->state;
    return fc_graph_cache_serial_of(&engine->driver.graphs, engine->canonical_keys,
                                    (fc_bytes){bytes, sizeof(uint64_t) + key.size});
}
