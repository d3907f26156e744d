#include "games/colouring/prepared/engine.h"

#include <stdlib.h>

#include "games/colouring/mirror.h"
#include "games/colouring/prepared/state.h"
#include "search/graph_codec.h"
#include "work/replacements.h"

enum { MOST_CACHE_ENTRIES = 1 << 15, CACHE_SHARE = 16, TABLE_SHARE = 8, CONFINED_SHARE = 3 };

typedef fc_prepared_engine engine;

// A search in progress.
typedef struct {
    fc_prepared_search search;
    const fc_search_copy *copy;
} visit;

static visit visit_on(fc_search *caller, const fc_prepared_graph *prepared, uint64_t serial) {
    engine *e = caller->state;
    fc_thread_cache cache = fc_thread_cache_of(&e->caches[prepared->words / 2], caller->worker);
    // A tiny graph uses a corner that stays in the processor's nearest cache.
    if (prepared->order < 15)
        cache.mask &= (UINT64_C(1) << prepared->order) - 1;
    return (visit){
        {prepared, serial, e->settings, caller->worker, cache, &e->table, &e->reserve, caller},
        e->game->copy(e->kernel, prepared->words)};
}

static visit visit_for(fc_search *caller) {
    return visit_on(caller, caller->graph->prepared, caller->graph->serial);
}

static fc_verdict step(fc_search *search, const void *query, void *details) {
    (void)details;
    visit v = visit_for(search);
    return v.copy->answer(&v.search, query);
}

static void learn(fc_search *search, const void *query, fc_verdict verdict, const void *details,
                  uint64_t nodes) {
    (void)details, (void)nodes;
    visit v = visit_for(search);
    v.copy->learn(&v.search, query, verdict);
}

static void put_key(fc_search *search, const void *query, fc_buffer *key) {
    visit v = visit_for(search);
    v.copy->put_key(&v.search, query, key);
}

// Isomorphism keys are too long for the reserve. So they get most of its memory for a table of
// their own, unless other graphs have filled that already.
static void make_room_for_canonical_keys(engine *e) {
    pthread_mutex_lock(&e->lock);
    if (!e->canonical_keys) {
        size_t freed = fc_buckets_confine(&e->reserve.buckets, e->memory / CONFINED_SHARE);
        bool has_spare = freed > 0 && fc_arena_table_init(&e->spare_table, freed);
        e->spare_table.replacement = e->table.replacement;
        e->canonical_keys = has_spare ? &e->spare_table : &e->table;
    }
    pthread_mutex_unlock(&e->lock);
}

const fc_search_methods *fc_prepared_prepare(void *state, fc_reader *description, void *prepared) {
    static const fc_search_methods methods = {
        fc_query_put, fc_query_read,      step,
        learn,        .put_key = put_key, .table = &fc_prepared_table_methods};
    engine *e = state;
    fc_vertex_set neighbours[FC_MAX_VERTICES];
    int order = fc_read_graph(description, neighbours);
    fc_prepared_graph *graph = prepared;
    if (!fc_prepared_graph_init(graph, neighbours, order, e->settings.keys))
        return NULL;
    if (graph->by_isomorphism)
        make_room_for_canonical_keys(e);
    return &methods;
}

void fc_prepared_release(void *prepared) {
    fc_prepared_graph_free(prepared);
}

// Whether symmetries, mirrors and jobs would cost more than they could save.
static bool is_tiny(const engine *e, int vertices) {
    return 2 * vertices <= 3 * e->settings.small;
}

static void renumber(const visit *v, const fc_vertex_set sets[2], fc_vertex_set renumbered[2]) {
    for (int i = 0; i < 2; i++)
        renumbered[i] = fc_prepared_graph_map(v->search.prepared->renumbered, sets[i]);
}

// A question as a search takes it.
typedef struct {
    fc_search caller;
    visit v;
    fc_prepared_graph room;
} posed_question;

// A tiny graph is prepared in `room`, and searched at once with the thread's cache alone. The sets
// are renumbered.
static bool pose(engine *e, fc_question question, fc_vertex_set sets[2], posed_question *p) {
    const fc_graph *graph = question.position->graph;
    p->caller = fc_search_begin(&e->driver, question.worker, FC_SOLVE);
    if (is_tiny(e, graph->order)) {
        fc_prepared_graph_init(&p->room, graph->neighbours, graph->order, FC_KEYS_LABELS);
        p->v = visit_on(&p->caller, &p->room, fc_graph_cache_new_serial(&e->driver.graphs));
        p->v.search.settings.small = graph->order;
        return true;
    }
    fc_buffer description = {0};
    fc_put_graph(&description, graph->neighbours, graph->order);
    if (!fc_search_load_graph(&p->caller, &description))
        return false;
    p->v = visit_for(&p->caller);
    renumber(&p->v, sets, sets);
    return true;
}

static void available_sets(fc_question question, fc_player mover, fc_vertex_set sets[2]) {
    sets[0] = fc_colouring_available(question.position, question.rules, mover);
    sets[1] = fc_colouring_available(question.position, question.rules, fc_other_player(mover));
}

static bool is_mirrored(const engine *e, const fc_graph *graph, const fc_vertex_set sets[2]) {
    fc_permutation pairing;
    return e->settings.rules & e->game->mirror_rule &&
           !is_tiny(e, fc_set_count(fc_set_or(sets[0], sets[1]))) &&
           fc_find_pairing(graph, sets, e->game->mirror_touches, &pairing);
}

static bool can_move_to_mirror(const engine *e, const fc_graph *graph,
                               const fc_vertex_set sets[2]) {
    FC_FOR_EACH_VERTEX (vertex, sets[0]) {
        fc_vertex_set after[2] = {sets[0], sets[1]};
        e->game->play(graph, after, vertex);
        if (is_mirrored(e, graph, after))
            return true;
    }
    return false;
}

bool fc_prepared_value(void *state, fc_question question, fc_value *value) {
    fc_vertex_set sets[2];
    available_sets(question, FC_LEFT, sets);
    *value = FC_ZERO;
    if (is_mirrored(state, question.position->graph, sets))
        return true;
    posed_question p;
    if (!pose(state, question, sets, &p))
        return false;
    p.v.copy->value(&p.v.search, sets, value);
    return fc_search_end(&p.caller);
}

bool fc_prepared_wins(void *state, fc_question question, fc_player mover, bool *wins) {
    const fc_graph *graph = question.position->graph;
    fc_vertex_set sets[2];
    available_sets(question, mover, sets);
    *wins = !is_mirrored(state, graph, sets);
    if (!*wins || can_move_to_mirror(state, graph, sets))
        return true;
    posed_question p;
    if (!pose(state, question, sets, &p))
        return false;
    *wins = p.v.copy->wins(&p.v.search, sets) == FC_YES;
    return fc_search_end(&p.caller);
}

static int advised_move(void *state, const fc_vertex_set sets[2], fc_dyadic number) {
    visit *v = state;
    fc_vertex_set own[2];
    renumber(v, sets, own);
    int move = v->copy->winning_move(&v->search, own, number);
    return move == FC_NO_VERTEX ? move : v->search.prepared->original[move];
}

static fc_value advised_value(void *state, const fc_vertex_set sets[2]) {
    visit *v = state;
    fc_vertex_set own[2];
    fc_value value = FC_ZERO;
    renumber(v, sets, own);
    v->copy->value(&v->search, own, &value);
    return value;
}

void fc_prepared_advise(void *state, fc_question question, fc_adviser_user *use, void *user) {
    fc_vertex_set unused[2] = {0};
    posed_question p;
    if (!pose(state, question, unused, &p))
        return;
    use(user, &(fc_adviser){&p.v, advised_move, advised_value});
    fc_search_end(&p.caller);
}

fc_status fc_prepared_open(const fc_prepared_game *game, fc_search_settings settings,
                           const fc_engine_setup *setup, void **state, fc_error *error) {
    engine *e = *state = calloc(1, sizeof *e);
    if (!e)
        return fc_fail_memory(error);
    *e = (engine){game,
                  settings,
                  setup->kernel,
                  {&game->kind, e, .table = &e->table},
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .memory = setup->memory};
    fc_driver_open(&e->driver, setup->work, "");
    FC_TRY(fc_learned_order_open(game->order, setup->options, setup->threads, &e->settings.order,
                                 error));
    size_t memory = setup->memory;
    for (int width = 0; width < FC_PREPARED_WIDTHS; width++) {
        size_t entry_words = 2 + ((size_t)game->position_sets << width);
        if (!fc_thread_caches_init(&e->caches[width], entry_words, MOST_CACHE_ENTRIES,
                                   setup->threads, setup->memory / CACHE_SHARE))
            return fc_fail_memory(error);
        size_t bytes = fc_thread_caches_bytes(&e->caches[width]);
        memory -= bytes < memory ? bytes : memory;
    }
    if (!fc_arena_table_init(&e->table, memory / TABLE_SHARE) ||
        !fc_reserve_init(&e->reserve, memory - memory / TABLE_SHARE))
        return fc_fail_memory(error);
    e->table.replacement = fc_work_replacement(setup->work, FC_PLUGIN_GRAPH_TABLE);
    return FC_OK;
}

void fc_prepared_close(void *state) {
    engine *e = state;
    fc_driver_forget(&e->driver);
    fc_arena_table_free(&e->table);
    fc_arena_table_free(&e->spare_table);
    fc_buckets_free(&e->reserve.buckets);
    fc_learned_order_close(e->settings.order);
    for (int width = 0; width < FC_PREPARED_WIDTHS; width++)
        fc_thread_caches_free(&e->caches[width]);
    free(e);
}

// The caches need no emptying, as every graph gets a new serial from now on.
void fc_prepared_forget(void *state) {
    engine *e = state;
    fc_driver_forget(&e->driver);
    fc_arena_table_clear(&e->table);
    if (e->canonical_keys == &e->spare_table)
        fc_arena_table_clear(&e->spare_table);
    fc_buckets_clear(&e->reserve.buckets);
}
