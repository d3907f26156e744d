#include "games/colouring/placement/placement.h"

#include "search/graph_codec.h"

enum {
    // A smaller position takes milliseconds, so it stays on its thread.
    LEAST_SHARED_VERTICES = 17,
    CACHE_ENTRIES = 1 << 18
};

// A game begins with its kind of search.
static const fc_placement_game *game_of(const fc_generic *generic) {
    return (const fc_placement_game *)generic->driver.kind;
}

static const fc_placement_searches *searches_for(const fc_generic *generic, int order) {
    const fc_placement_game *game = game_of(generic);
    return game->narrow && order <= FC_NARROW_VERTICES ? game->narrow : game->wide;
}

// Needs the order and the rows. Only outcomes use mirrors.
static void complete(const fc_generic *generic, bool for_outcomes, fc_placement_graph *graph) {
    for (int vertex = 0; vertex < graph->order && vertex < FC_NARROW_VERTICES; vertex++)
        graph->narrow_rows[vertex] = graph->rows[vertex].words[0];
    graph->mirror_count = 0;
    if (for_outcomes && generic->settings.rules & game_of(generic)->mirror_rule &&
        graph->order > generic->settings.small)
        graph->mirror_count = fc_find_mirrors(graph->rows, graph->order, graph->mirrors);
}

const fc_search_methods *fc_placement_prepare(void *generic, fc_reader *description,
                                              void *prepared) {
    fc_placement_graph *graph = prepared;
    graph->order = fc_read_graph(description, graph->rows);
    complete(generic, true, graph);
    return searches_for(generic, graph->order)->methods;
}

fc_status fc_placement_open(const fc_placement_game *game, fc_generic_settings settings,
                            const fc_engine_setup *setup, void **state, fc_error *error) {
    settings.spare_bytes = setup->spare_bytes;
    fc_generic_setup generic = {&game->kind,
                                settings,
                                .position_words = {game->narrow ? game->narrow->position_words : 0,
                                                   game->wide->position_words},
                                .cache_entries = CACHE_ENTRIES,
                                .memory = setup->memory,
                                .threads = setup->threads,
                                .work = setup->work,
                                .values = setup->values};
    return fc_generic_open(&generic, state, error);
}

// A question as the searches take it.
typedef struct {
    fc_search search;
    const fc_placement_searches *searches;
    const fc_placement_graph *graph;
    uint64_t serial;
    fc_vertex_set open[2];
    fc_placement_graph room; // for a small graph, which would only crowd the graph cache
} posed_question;

static bool pose(fc_generic *generic, fc_question question, bool for_outcome,
                 posed_question *posed) {
    const fc_graph *graph = question.position->graph;
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++)
        posed->open[side] = fc_colouring_available(question.position, question.rules, side);
    int size = fc_set_count(fc_set_or(posed->open[FC_LEFT], posed->open[FC_RIGHT]));
    posed->search = fc_search_begin(&generic->driver, question.worker,
                                    size < LEAST_SHARED_VERTICES ? FC_RECURSE : FC_SOLVE);
    posed->searches = searches_for(generic, graph->order);
    if (graph->order < LEAST_SHARED_VERTICES) {
        posed->room.order = graph->order;
        for (int vertex = 0; vertex < graph->order; vertex++)
            posed->room.rows[vertex] = graph->neighbours[vertex];
        complete(generic, for_outcome, &posed->room);
        posed->graph = &posed->room;
        posed->serial = fc_graph_cache_new_serial(&generic->driver.graphs);
        return true;
    }
    fc_buffer description = {0};
    fc_put_graph(&description, graph->neighbours, graph->order);
    if (!fc_search_load_graph(&posed->search, &description))
        return false;
    posed->graph = posed->search.graph->prepared;
    posed->serial = posed->search.graph->serial;
    return true;
}

bool fc_placement_value(void *state, fc_question question, fc_value *value) {
    posed_question p;
    if (!pose(state, question, false, &p))
        return false;
    *value = p.searches->value(&p.search, p.graph, p.serial, p.open);
    return fc_search_end(&p.search);
}

bool fc_placement_temperature(void *state, fc_question question, int cooling,
                              fc_temperature *found) {
    posed_question p;
    if (!pose(state, question, false, &p))
        return false;
    p.searches->temperature(&p.search, p.graph, p.serial, p.open, cooling, found);
    return fc_search_end(&p.search);
}

bool fc_placement_wins(void *state, fc_question question, fc_player mover, bool *wins) {
    posed_question p;
    if (!pose(state, question, true, &p))
        return false;
    *wins = p.searches->wins(&p.search, p.graph, p.serial, question, mover) == FC_YES;
    return fc_search_end(&p.search);
}

static int advised_move(void *state, const fc_vertex_set open[2], fc_dyadic number) {
    posed_question *p = state;
    return p->searches->winning_move(&p->search, p->graph, p->serial, open, number);
}

void fc_placement_advise(void *state, fc_question question, fc_adviser_user *use, void *user) {
    posed_question p;
    if (!pose(state, question, true, &p))
        return;
    use(user, &(fc_adviser){&p, advised_move});
    fc_search_end(&p.search);
}
