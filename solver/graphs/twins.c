#include "graphs/twins.h"

static uint32_t colour_of(const fc_coloured_graph *graph, int vertex) {
    return graph->colours ? graph->colours[vertex] : 0;
}

static bool are_twins(const fc_coloured_graph *graph, int a, int b) {
    fc_vertex_set others = fc_set_minus(graph->vertices, fc_set_or(fc_set_of(a), fc_set_of(b)));
    bool alike = colour_of(graph, a) == colour_of(graph, b);
    for (int r = 0; alike && r < graph->relation_count; r++)
        alike = !fc_set_meets(fc_set_xor(graph->relations[r][a], graph->relations[r][b]), others);
    return alike;
}

static uint32_t shape_of(const fc_coloured_graph *graph, int first, fc_vertex_set members) {
    uint32_t shape = (uint32_t)fc_set_count(members) - 1;
    for (int r = 0; r < graph->relation_count; r++)
        shape |= (uint32_t)fc_set_meets(graph->relations[r][first], members) << (8 + r);
    return shape;
}

static uint64_t kind_of(const fc_coloured_graph *graph, const fc_twins *twins, int first) {
    return (uint64_t)twins->shapes[first] << 32 | colour_of(graph, first);
}

static void rank_classes(const fc_coloured_graph *graph, fc_twins *twins) {
    uint32_t rank = 0;
    for (fc_vertex_set unranked = twins->firsts; !fc_set_is_empty(unranked); rank++) {
        uint64_t least = UINT64_MAX;
        FC_FOR_EACH_VERTEX (first, unranked)
            least = kind_of(graph, twins, first) < least ? kind_of(graph, twins, first) : least;
        FC_FOR_EACH_VERTEX (first, unranked) {
            twins->ranks[first] = rank;
            if (kind_of(graph, twins, first) == least)
                fc_set_remove(&unranked, first);
        }
    }
}

// Two exchanges that share a vertex give the third, so being twins is an equivalence.
void fc_find_twins(const fc_coloured_graph *graph, fc_twins *twins) {
    twins->firsts = fc_set_none();
    for (fc_vertex_set rest = graph->vertices; !fc_set_is_empty(rest);) {
        int first = fc_set_pop(&rest);
        fc_vertex_set members = fc_set_of(first);
        FC_FOR_EACH_VERTEX (other, rest)
            if (are_twins(graph, first, other))
                fc_set_add(&members, other);
        rest = fc_set_minus(rest, members);
        fc_set_add(&twins->firsts, first);
        twins->members[first] = members;
        twins->shapes[first] = shape_of(graph, first, members);
    }
    rank_classes(graph, twins);
}
