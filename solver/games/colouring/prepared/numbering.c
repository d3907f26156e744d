// Looks for a numbering of the vertices under which the graph repeats with a short period.
#include <string.h>

#include "games/colouring/prepared/prepared_graph.h"

typedef struct {
    int order;
    const fc_vertex_set *neighbours;
    uint8_t original[FC_MAX_VERTICES];
} numbering;

static bool joined(const numbering *n, int a, int b) {
    return fc_set_has(n->neighbours[n->original[a % n->order]], n->original[b % n->order]);
}

// Whether a shift keeps every pair below `end` joined or apart.
static bool shift_fits(const numbering *n, int shift, int end) {
    for (int a = 1; a < end; a++)
        for (int b = a - 1; b >= 0; b--)
            if (joined(n, a, b) != joined(n, a + shift, b + shift))
                return false;
    return true;
}

// The least period below `limit`, or else `limit`.
static int least_period(const numbering *n, int limit) {
    for (int period = 1; period < limit; period++)
        if (shift_fits(n, period, n->order - period))
            return period;
    return limit;
}

// Reads a rectangle that was numbered by rows column by column.
static void number_by_columns(numbering *n, int rows) {
    for (int vertex = 0; vertex < n->order; vertex++)
        n->original[vertex] = (uint8_t)(vertex % rows * (n->order / rows) + vertex / rows);
}

// Breadth first, which keeps the ends of each edge close together.
static void number_by_distance(numbering *n, int start) {
    fc_vertex_set unseen = fc_set_below(n->order);
    for (int done = 0, count = 0; done < n->order; done++) {
        if (done == count) {
            n->original[count++] = (uint8_t)(done ? fc_set_first(unseen) : start);
            fc_set_remove(&unseen, n->original[done]);
        }
        FC_FOR_EACH_VERTEX (vertex, fc_set_and(n->neighbours[n->original[done]], unseen)) {
            n->original[count++] = (uint8_t)vertex;
            fc_set_remove(&unseen, vertex);
        }
    }
}

static void keep_if_shorter(const numbering *candidate, numbering *best, int *period) {
    int its_period = least_period(candidate, *period);
    if (its_period < *period) {
        *best = *candidate;
        *period = its_period;
    }
}

void fc_prepared_graph_renumber(fc_prepared_graph *prepared, const fc_vertex_set *neighbours) {
    int order = prepared->order, no_period = order / 2 + 1, period = no_period;
    numbering candidate = {order, neighbours};
    number_by_distance(&candidate, 0);
    number_by_distance(&candidate, candidate.original[order ? order - 1 : 0]);
    numbering by_distance = candidate, best = candidate;
    for (int rows = 1; rows <= order / 2; rows++)
        if (order % rows == 0) {
            number_by_columns(&candidate, rows);
            keep_if_shorter(&candidate, &best, &period);
        }
    keep_if_shorter(&by_distance, &best, &period);

    memcpy(prepared->original, best.original, (size_t)order);
    for (int vertex = 0; vertex < order; vertex++)
        prepared->renumbered[best.original[vertex]] = (uint8_t)vertex;
    for (int vertex = 0; vertex < order; vertex++)
        prepared->neighbours[vertex] =
            fc_prepared_graph_map(prepared->renumbered, neighbours[best.original[vertex]]);
    if (period == no_period)
        return;
    prepared->period = period;
    prepared->cyclic = order % period == 0 && shift_fits(&best, period, order);
    prepared->block_starts = fc_set_none();
    prepared->bandwidth = 0;
    for (int a = 0; a < period; a++)
        for (int span = prepared->bandwidth + 1; span <= order / 2; span++)
            prepared->bandwidth = joined(&best, a, a + span) ? span : prepared->bandwidth;
    for (int vertex = 0; vertex < order; vertex++) {
        prepared->block_of[vertex] = (uint8_t)(vertex - vertex % period);
        fc_set_add(&prepared->block_starts, prepared->block_of[vertex]);
    }
}
