#include "graphs/isomorphism.h"

#include <string.h>

#include "graphs/nauty_bridge.h"

// The search for pairings gives up after LEAST_EFFORT steps, and EFFORT_PER_PAIR more for each
// pair.
enum { SIGNATURE_ROUNDS = 3, LEAST_EFFORT = 5000, EFFORT_PER_PAIR = 4 };

static bool is_listed(const fc_permutation *list, int count, const fc_permutation *wanted) {
    for (int i = 0; i < count; i++)
        if (memcmp(&list[i], wanted, sizeof *wanted) == 0)
            return true;
    return false;
}

int fc_automorphisms(const fc_coloured_graph *graph, fc_permutation *list, int capacity) {
    if (capacity < 1)
        return 0;
    list[0] = fc_identity();
    if (capacity == 1 || fc_set_is_empty(graph->vertices))
        return 1;
    fc_permutation generators[FC_MAX_VERTICES];
    int generator_count = fc_nauty_generators(graph, generators), count = 1;
    for (int known = 0; known < count; known++) {
        for (int g = 0; g < generator_count && count < capacity; g++) {
            for (int vertex = 0; vertex < FC_MAX_VERTICES; vertex++)
                list[count].image[vertex] = generators[g].image[list[known].image[vertex]];
            count += !is_listed(list, count, &list[count]);
        }
    }
    return count;
}

typedef struct {
    const fc_coloured_graph *graph;
    const fc_mirror_rules *rules;
    const uint32_t *image_colours;
    // What a vertex's surroundings look like, and what its image's must. They only prune.
    uint64_t signatures[FC_MAX_VERTICES], image_signatures[FC_MAX_VERTICES];
    uint8_t order[FC_MAX_VERTICES]; // in which the vertices get their images
    int vertex_count;
    fc_permutation pairing;
    fc_permutation *list;
    int count, capacity, effort_left;
} pairing_search;

static uint64_t mix(uint64_t word) {
    word = (word ^ word >> 31) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return word ^ word >> 29;
}

static void sign_vertices(const fc_coloured_graph *graph, const uint32_t *colours,
                          uint64_t *signatures) {
    FC_FOR_EACH_VERTEX (vertex, graph->vertices)
        signatures[vertex] = colours ? colours[vertex] : 0;
    for (int round = 0; round < SIGNATURE_ROUNDS; round++) {
        uint64_t previous[FC_MAX_VERTICES];
        FC_FOR_EACH_VERTEX (vertex, graph->vertices)
            previous[vertex] = mix(signatures[vertex]);
        FC_FOR_EACH_VERTEX (vertex, graph->vertices) {
            uint64_t signature = previous[vertex];
            for (int r = 0; r < graph->relation_count; r++) {
                signature = mix(signature);
                FC_FOR_EACH_VERTEX (other, fc_set_and(graph->relations[r][vertex], graph->vertices))
                    signature += previous[other];
            }
            signatures[vertex] = signature;
        }
    }
}

static bool may_map(const pairing_search *search, int from, int to) {
    uint32_t wanted = search->image_colours ? search->image_colours[from] : 0;
    uint32_t colour = search->graph->colours ? search->graph->colours[to] : 0;
    return search->image_signatures[from] == search->signatures[to] && wanted == colour;
}

// The pairing is its own inverse on `paired`, so checking a's edges checks b's too.
static bool may_pair(const pairing_search *search, fc_vertex_set paired, int a, int b) {
    if (!may_map(search, a, b) || !may_map(search, b, a))
        return false;
    for (int r = 0; r < search->graph->relation_count; r++) {
        const fc_vertex_set *rows = search->graph->relations[r];
        if (!search->rules->allow_adjacent && fc_set_has(rows[a], b))
            return false;
        fc_vertex_set images = fc_set_none();
        FC_FOR_EACH_VERTEX (other, fc_set_and(rows[a], paired))
            fc_set_add(&images, search->pairing.image[other]);
        if (!fc_set_equal(images, fc_set_and(rows[b], paired)))
            return false;
    }
    return true;
}

// Breadth first, so that a vertex has few choices and cycles soon expose a wrong one.
static void order_vertices(pairing_search *search) {
    fc_vertex_set unseen = search->graph->vertices;
    for (int next = 0; !fc_set_is_empty(unseen); next++) {
        if (next == search->vertex_count)
            search->order[search->vertex_count++] = (uint8_t)fc_set_pop(&unseen);
        fc_vertex_set found = fc_set_and(search->graph->relations[0][search->order[next]], unseen);
        FC_FOR_EACH_VERTEX (vertex, found)
            search->order[search->vertex_count++] = (uint8_t)vertex;
        unseen = fc_set_minus(unseen, found);
    }
}

static void extend_pairing(pairing_search *search, fc_vertex_set paired, int next, int fixed_left) {
    while (next < search->vertex_count && fc_set_has(paired, search->order[next]))
        next++;
    if (next == search->vertex_count) {
        search->list[search->count++] = search->pairing;
        return;
    }
    const fc_vertex_set *rows = search->graph->relations[0];
    fc_vertex_set candidates = fc_set_minus(search->graph->vertices, paired);
    int a = search->order[next];
    FC_FOR_EACH_VERTEX (other, fc_set_and(rows[a], paired))
        candidates = fc_set_and(candidates, rows[search->pairing.image[other]]);
    FC_FOR_EACH_VERTEX (b, candidates) {
        if (search->count == search->capacity || search->effort_left <= 0)
            return;
        if ((a == b && fixed_left <= 0) || !may_pair(search, paired, a, b))
            continue;
        search->effort_left--;
        search->pairing.image[a] = (uint8_t)b;
        search->pairing.image[b] = (uint8_t)a;
        extend_pairing(search, fc_set_or(paired, fc_set_or(fc_set_of(a), fc_set_of(b))), next + 1,
                       fixed_left - (a == b));
    }
}

int fc_involutions(const fc_coloured_graph *graph, const fc_mirror_rules *rules,
                   fc_permutation *list, int capacity) {
    if (capacity < 1 || rules->max_fixed < fc_set_count(graph->vertices) % 2)
        return 0;
    pairing_search search = {
        .graph = graph,
        .rules = rules,
        .image_colours = rules->image_colours ? rules->image_colours : graph->colours,
        .pairing = fc_identity(),
        .list = list,
        .capacity = capacity,

    };
    sign_vertices(graph, graph->colours, search.signatures);
    sign_vertices(graph, search.image_colours, search.image_signatures);
    uint64_t imbalance = 0;
    FC_FOR_EACH_VERTEX (vertex, graph->vertices)
        imbalance += mix(search.signatures[vertex]) - mix(search.image_signatures[vertex]);
    if (imbalance != 0)
        return 0;
    order_vertices(&search);
    search.effort_left = LEAST_EFFORT + EFFORT_PER_PAIR * search.vertex_count * search.vertex_count;
    extend_pairing(&search, fc_set_none(), 0, rules->max_fixed);
    return search.count;
}
