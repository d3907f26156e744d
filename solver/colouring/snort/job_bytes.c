// Positions as bytes: the number of vertices, and then for each its tint and the numbers of its
// earlier neighbours.
#include "cgt/encoding.h"
#include "colouring/snort/searcher.h"

// Bit 0 says that the vertex is open to Left, and bit 1 to Right.
static unsigned tint_of(fc_snort_position position, int vertex) {
    return (unsigned)(fc_set_has(position.open[FC_LEFT], vertex) |
                      fc_set_has(position.open[FC_RIGHT], vertex) << 1);
}

static void put_vertex(fc_buffer *job, unsigned tint, fc_vertex_set earlier) {
    fc_buffer_put_unsigned(job, (uint64_t)fc_set_count(earlier) << 2 | tint);
    FC_FOR_EACH_VERTEX (neighbour, earlier)
        fc_buffer_put_unsigned(job, (uint64_t)neighbour);
}

void fc_snort_write_value_job(const fc_snort_searcher *searcher, fc_snort_position position,
                              const fc_snort_key *key, fc_buffer *job) {
    if (key->negated)
        position = (fc_snort_position){{position.open[FC_RIGHT], position.open[FC_LEFT]}};
    int count = fc_set_count(fc_set_or(position.open[FC_LEFT], position.open[FC_RIGHT]));
    uint8_t place[FC_MAX_VERTICES];
    fc_vertex_set placed = fc_set_none();
    fc_buffer_clear(job);
    fc_buffer_put_unsigned(job, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        int vertex = key->order[i];
        unsigned tint = tint_of(position, vertex);
        fc_vertex_set earlier = fc_set_none();
        FC_FOR_EACH_VERTEX (neighbour, fc_set_and(searcher->rows[vertex], placed)) {
            if (!searcher->use.idle_edges || (tint | tint_of(position, neighbour)) == 3)
                fc_set_add(&earlier, place[neighbour]);
        }
        put_vertex(job, tint, earlier);
        place[vertex] = (uint8_t)i;
        fc_set_add(&placed, vertex);
    }
}

// The whole graph goes along, since its symmetries give the mirror strategies.
void fc_snort_write_outcome_job(const fc_snort_searcher *searcher, fc_snort_position position,
                                fc_value rest, fc_buffer *job) {
    fc_buffer_clear(job);
    fc_buffer_put_unsigned(job, (uint64_t)searcher->order);
    for (int vertex = 0; vertex < searcher->order; vertex++)
        put_vertex(job, tint_of(position, vertex),
                   fc_set_and(searcher->rows[vertex], fc_set_below(vertex)));
    fc_value_encode(searcher->cgt, rest, job);
}

fc_bytes fc_snort_read_job(fc_snort_searcher *searcher, fc_bytes job, fc_snort_position *position) {
    fc_reader reader = fc_reader_of(job);
    uint64_t order = fc_read_unsigned(&reader);
    fc_graph graph;
    fc_graph_init(&graph, order > FC_MAX_VERTICES ? 0 : (int)order);
    *position = (fc_snort_position){{fc_set_none(), fc_set_none()}};
    for (int vertex = 0; vertex < graph.order; vertex++) {
        uint64_t word = fc_read_unsigned(&reader);
        for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++)
            if (word >> side & 1)
                fc_set_add(&position->open[side], vertex);
        for (uint64_t edges = word >> 2; edges > 0 && !reader.failed; edges--)
            fc_graph_join(&graph, vertex, (int)(fc_read_unsigned(&reader) % order));
    }
    fc_snort_load_graph(searcher, graph.neighbours, graph.order);
    return (fc_bytes){reader.next, (size_t)(reader.end - reader.next)};
}

void fc_snort_note_finding(fc_snort_searcher *searcher, fc_snort_position position,
                           fc_value value) {
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++)
        for (int word = 0; 64 * word < searcher->order; word++)
            fc_buffer_put_unsigned(&searcher->found_positions, position.open[side].words[word]);
    fc_buffer_append(&searcher->found_values, &value, sizeof value);
}

fc_snort_position fc_snort_read_finding(const fc_snort_searcher *searcher, fc_reader *reader) {
    fc_snort_position position = {{fc_set_none(), fc_set_none()}};
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
        for (int word = 0; 64 * word < searcher->order; word++)
            position.open[side].words[word] = fc_read_unsigned(reader);
        position.open[side] = fc_set_and(position.open[side], fc_set_below(searcher->order));
    }
    return position;
}
