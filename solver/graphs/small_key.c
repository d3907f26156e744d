// The vertices are split into cells until each cell is one vertex, which orders them. Every split
// depends on structure alone, so isomorphic graphs get matching orders. Where structure cannot tell
// a cell's vertices apart, each is singled out in turn and the least key wins.
#include "graphs/small_key.h"

#include <stdbool.h>

#include "graphs/bit_writer.h"

enum {
    MAX_ORDERS = 16, // past this many, nauty's pruning by automorphisms pays for its overhead
    MAX_SMALL_KEY_BYTES = 8 + 4 * FC_SMALL_VERTICES + FC_MAX_RELATIONS * 256,
    COUNT_BITS = 7,
};

typedef struct {
    int count;
    int used;            // the cells before this one have served as splitters
    uint64_t open_cells; // bit i: cell i has several vertices
    uint64_t undecided;  // the vertices of those cells
    uint64_t cells[FC_SMALL_VERTICES];
} partition;

typedef struct {
    const fc_small_graph *graph;
    int orders_tried;
    size_t length;
    uint8_t *key, *order; // the best so far
} search;

static inline uint64_t bit(int index) {
    return UINT64_C(1) << index;
}

static inline int lowest(uint64_t set) {
    return __builtin_ctzll(set);
}

static inline bool has_several(uint64_t set) {
    return set & (set - 1);
}

// Moves `part`, a proper subset of a cell, to a new last cell. It will serve as a splitter in its
// turn. What stays need not serve again: its neighbour counts are the old cell's minus the part's.
static inline void split_off(partition *cells, int index, uint64_t part) {
    uint64_t rest = cells->cells[index] ^ part;
    cells->cells[index] = rest;
    if (!has_several(rest)) {
        cells->open_cells ^= bit(index);
        cells->undecided ^= rest;
    }
    if (has_several(part))
        cells->open_cells |= bit(cells->count);
    else
        cells->undecided ^= part;
    cells->cells[cells->count++] = part;
}

static inline void split_by(partition *cells, uint64_t set) {
    set &= cells->undecided;
    for (uint64_t open = cells->open_cells; set; open &= open - 1) {
        int index = lowest(open);
        uint64_t part = cells->cells[index] & set;
        set ^= part;
        if (part && part != cells->cells[index])
            split_off(cells, index, part);
    }
}

// Splits by the number of neighbours in `splitter`. All vertices are counted at once: planes[i]
// holds those whose count has bit i set.
static inline void split_by_counts(partition *cells, const uint64_t *rows, uint64_t splitter) {
    if (!has_several(splitter)) {
        split_by(cells, rows[lowest(splitter)]);
        return;
    }
    uint64_t planes[COUNT_BITS] = {0};
    for (; splitter; splitter &= splitter - 1) {
        uint64_t carry = rows[lowest(splitter)] & cells->undecided;
        for (int i = 0; i < 3 || carry; i++) {
            uint64_t next = planes[i] & carry;
            planes[i] ^= carry;
            carry = next;
        }
    }
    for (int i = 0; i < COUNT_BITS; i++)
        split_by(cells, planes[i]);
}

// Afterwards, the vertices of a cell all have the same number of neighbours in any other.
static void refine(const fc_small_graph *graph, partition *cells) {
    while (cells->open_cells && cells->used < cells->count) {
        uint64_t splitter = cells->cells[cells->used++];
        for (int r = 0; r < graph->relation_count; r++)
            split_by_counts(cells, graph->relations[r], splitter);
    }
}

static void split_by_colours(const fc_small_graph *graph, partition *cells) {
    uint32_t first = graph->colours[lowest(graph->vertices)], varying = 0;
    for (uint64_t rest = graph->vertices; rest; rest &= rest - 1)
        varying |= graph->colours[lowest(rest)] ^ first;
    for (; varying; varying &= varying - 1) {
        int place = __builtin_ctz(varying);
        uint64_t plane = 0;
        for (uint64_t rest = cells->undecided; rest; rest &= rest - 1)
            plane |= (uint64_t)(graph->colours[lowest(rest)] >> place & 1) << lowest(rest);
        split_by(cells, plane);
    }
}

static bool is_forest(const fc_small_graph *graph, uint64_t unvisited) {
    for (uint64_t frontier = 0; unvisited;) {
        int vertex = lowest(frontier ? frontier : unvisited);
        frontier &= ~bit(vertex);
        unvisited &= ~bit(vertex);
        uint64_t onward = 0;
        for (int r = 0; r < graph->relation_count; r++)
            onward |= graph->relations[r][vertex] & unvisited;
        if (onward & frontier)
            return false;
        frontier |= onward;
    }
    return true;
}

// Whether exchanging any two vertices of the cell, and nothing else, is an automorphism.
static bool are_twins(const fc_small_graph *graph, uint64_t cell) {
    int first = lowest(cell);
    for (int r = 0; r < graph->relation_count; r++) {
        const uint64_t *rows = graph->relations[r];
        for (uint64_t rest = cell & (cell - 1); rest; rest &= rest - 1) {
            int other = lowest(rest);
            if ((rows[first] ^ rows[other]) & graph->vertices & ~bit(first) & ~bit(other))
                return false;
        }
    }
    return true;
}

size_t fc_small_key(const fc_small_graph *graph, const uint8_t *order, int count, uint8_t *key) {
    fc_bit_writer writer = {.next = key};
    fc_bits_put(&writer, (uint64_t)count, 7);
    fc_bits_put_colours(&writer, graph->colours, order, count);
    uint64_t place[FC_SMALL_VERTICES];
    for (int r = 0; r < graph->relation_count; r++) {
        uint64_t earlier = 0;
        for (int i = 0; i < count; i++) {
            uint64_t row = 0;
            for (uint64_t rest = graph->relations[r][order[i]] & earlier; rest; rest &= rest - 1)
                row |= place[lowest(rest)];
            fc_bits_put(&writer, row, i);
            place[order[i]] = bit(i);
            earlier |= bit(order[i]);
        }
    }
    return fc_bits_finish(&writer, key);
}

static void offer_order(search *best, const partition *cells) {
    bool is_first = best->orders_tried++ == 0;
    uint8_t other_order[FC_SMALL_VERTICES], other_key[MAX_SMALL_KEY_BYTES];
    uint8_t *order = is_first ? best->order : other_order, *key = is_first ? best->key : other_key;
    order[0] = (uint8_t)lowest(cells->cells[0]);
    for (int i = 1; i < cells->count; i++)
        order[i] = (uint8_t)lowest(cells->cells[i]);
    best->length = fc_small_key(best->graph, order, cells->count, key);
    if (!is_first && memcmp(key, best->key, best->length) < 0) {
        memcpy(best->key, key, best->length);
        memcpy(best->order, order, (size_t)cells->count);
    }
}

// Singles out vertices for as long as the choice cannot matter. Twins are interchangeable. So are a
// cell's vertices when the undecided ones form a forest, where refinement finds the exact orbits
// (Immerman and Lander): an automorphism of that forest extends to the graph by fixing the rest.
static void make_free_choices(const fc_small_graph *graph, partition *cells) {
    bool forest = false;
    for (refine(graph, cells); cells->open_cells; refine(graph, cells)) {
        int index = lowest(cells->open_cells);
        uint64_t cell = cells->cells[index];
        if (are_twins(graph, cell)) {
            for (; has_several(cell); cell &= cell - 1)
                split_off(cells, index, cell & -cell);
        } else if (forest || (forest = is_forest(graph, cells->undecided))) {
            split_off(cells, index, cell & -cell);
        } else {
            return;
        }
    }
}

// Returns false once there prove to be more than MAX_ORDERS orders.
static bool try_orders(search *best, partition *cells) {
    make_free_choices(best->graph, cells);
    if (!cells->open_cells) {
        offer_order(best, cells);
        return best->orders_tried <= MAX_ORDERS;
    }
    int index = lowest(cells->open_cells);
    if (best->orders_tried + __builtin_popcountll(cells->cells[index]) > MAX_ORDERS)
        return false;
    for (uint64_t rest = cells->cells[index]; rest; rest &= rest - 1) {
        partition chosen = *cells;
        split_off(&chosen, index, rest & -rest);
        if (!try_orders(best, &chosen))
            return false;
    }
    return true;
}

size_t fc_small_canonical_key(const fc_small_graph *graph, uint8_t *key, uint8_t *order) {
    partition cells;
    cells.count = 1;
    cells.used = 0;
    cells.cells[0] = graph->vertices;
    cells.open_cells = has_several(graph->vertices);
    cells.undecided = cells.open_cells ? graph->vertices : 0;
    if (graph->colours)
        split_by_colours(graph, &cells);
    search best = {.graph = graph, .key = key, .order = order};
    return try_orders(&best, &cells) ? best.length : 0;
}
