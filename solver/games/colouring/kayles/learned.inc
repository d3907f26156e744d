// Node Kayles's learned order. It rearranges the first few moves of the order in options.inc. Any
// change to the features needs a new number in "kayles/1".
#pragma once

#include "games/colouring/kayles/options.inc"

// With fewer vertices, the features cost more than the search that they would save.
enum { LEAST_RATED_VERTICES = 36, RATED_MOVES = 8, DEGREES = 8 };

static fc_verdict sum_is(fc_prepared_search *search, set s, int k);

// A dense graph's degrees are counted in coarser steps.
FC_INLINE void describe_part(fc_prepared_search *search, set part, int16_t count[DEGREES + 3]) {
    int edges = 0, size = set_count(part), step = search->prepared->dense ? size / DEGREES + 1 : 1;
    FOR_EACH (vertex, part) {
        int degree = set_count(neighbours(search, vertex) & part);
        edges += degree;
        count[degree / step < DEGREES ? degree / step : DEGREES - 1]++;
    }
    count[DEGREES] = (int16_t)size;
    count[DEGREES + 1] = (int16_t)(edges / 2 / step);
    count[DEGREES + 2] = (int16_t)(size % 2);
}

// The largest part whose nimber is unknown, and the nimber that it must have.
static void describe_move(fc_prepared_search *search, set s, int k, int cost,
                          fc_features *features) {
    int16_t *count = memset(features->count, 0, sizeof features->count);
    node largest = {0};
    for (set rest = s; set_any(rest);) {
        set part = component_of(search, rest);
        rest &= ~part;
        node n;
        recall(search, part, set_count(part), &n);
        count[0]++;
        if (known_nimber(n.known) != UNKNOWN_NIMBER) {
            k ^= known_nimber(n.known);
            continue;
        }
        count[1]++;
        count[2] = (int16_t)(count[2] + (n.size < largest.size ? n.size : largest.size));
        largest = n.size > largest.size ? n : largest;
    }
    count[3] = (int16_t)fc_count_64(largest.known);
    count[4] = (int16_t)open_nimbers_below(largest.known, k);
    count[5] = (int16_t)(cost / VERTEX_COST);
    count[6] = 1;
    count[7] = (int16_t)((k + largest.size) % 2);
    count[8 + (k < 7 ? k : 7)] = 1;
    describe_part(search, largest.vertices, count + 16);
}

typedef struct {
    const fc_prepared_search *search;
    set s;
    int k;
    const fc_move_list *moves;
} study;

static fc_verdict try_move(void *state, int index, fc_search *alone) {
    const study *t = state;
    fc_prepared_search trial = fc_trial_search(t->search, alone);
    return sum_is(&trial, t->s & ~neighbourhood(&trial, fc_move_list_vertex(t->moves, index)),
                  t->k);
}

// Rearranges the first `count` moves. Not inlined, so that the features leave the stack before the
// recursion goes on.
__attribute__((noinline)) static void apply_learned_order(fc_prepared_search *search, const node *n,
                                                          int k, fc_move_list *moves, int count) {
    const fc_learned_order *order = search->settings.order;
    fc_lesson lesson;
    lesson.network = search->prepared->dense;
    lesson.count = count < RATED_MOVES ? count : RATED_MOVES;
    for (int i = 0; i < lesson.count; i++)
        describe_move(search, n->vertices & ~neighbourhood(search, fc_move_list_vertex(moves, i)),
                      k, fc_move_list_cost(moves, i), &lesson.features[i]);
    if (fc_wants_lesson(order, n->size / 12))
        fc_give_lesson(order, search->worker, n->size / 12, &lesson, try_move,
                       &(study){search, n->vertices, k, moves});
    fc_move_list_rerank(moves, order, &lesson);
}
