// Finds the winner and the length of the game by a series of yes-or-no queries, each a job.
#include "games/colouring/angel/search.h"

#include <stdlib.h>

#include "search/graph_codec.h"
#include "work/replacements.h"

const fc_option fc_angel_heuristics[] = {
    {"angel.carriers", FC_OPTION_CHOICE, "off|on", "on",
     "Block only regions that every known strategy of the Angel needs"},
    {"angel.no-detours", FC_OPTION_CHOICE, "off|on", "on",
     "Never fly to a region that could have been reached earlier"},
    {"angel.trim", FC_OPTION_CHOICE, "off|on", "on", "Ignore regions that are too far to matter"},
    {0},
};

struct fc_angel_solver {
    fc_arena_table table;
    fc_angel_pruning pruning;
    fc_driver driver;
};

static const fc_angel_game *game_of(const fc_search *search) {
    return search->graph->prepared;
}

static fc_angel_search search_for(fc_search *caller) {
    fc_angel_solver *solver = caller->state;
    return (fc_angel_search){game_of(caller), caller->graph->serial, &solver->table,
                             solver->pruning, caller->worker,        caller};
}

static void put_query(const fc_search *search, const void *asked, fc_message *message) {
    const fc_angel_query *query = asked;
    fc_put_vertices(&message->bytes, query->open, game_of(search)->order);
    fc_buffer_put_unsigned(&message->bytes, (uint64_t)query->angel);
    fc_buffer_put_unsigned(&message->bytes, (uint64_t)query->flights_left);
    fc_buffer_put_unsigned(&message->bytes, query->angel_to_move + 2U * query->may_just_survive);
}

static void read_query(const fc_search *search, fc_message_reader *reader, void *asked) {
    fc_angel_query *query = asked;
    query->open = fc_read_vertices(&reader->bytes, game_of(search)->order);
    query->angel = (int)(fc_read_unsigned(&reader->bytes) % FC_MAX_VERTICES);
    query->flights_left = (int)fc_read_unsigned(&reader->bytes);
    uint64_t flags = fc_read_unsigned(&reader->bytes);
    query->angel_to_move = flags & 1;
    query->may_just_survive = flags & 2;
}

static void put_carrier(const fc_search *search, const void *carrier, fc_message *message) {
    fc_put_vertices(&message->bytes, *(const fc_vertex_set *)carrier, game_of(search)->order);
}

static void read_carrier(const fc_search *search, fc_message_reader *reader, void *carrier) {
    *(fc_vertex_set *)carrier = fc_read_vertices(&reader->bytes, game_of(search)->order);
}

static fc_verdict step(fc_search *caller, const void *asked, void *carrier) {
    const fc_angel_query *query = asked;
    fc_angel_search search = search_for(caller);
    fc_angel_answer answer = {0};
    bool known = fc_angel_decide(&search, query, &answer);
    // Each of the Devil's blocks narrows the choice of the next, so they are never all needed.
    caller->step = query->angel_to_move && search.children_known > 0 ? FC_STEP_ALL : FC_STEP_ANY;
    *(fc_vertex_set *)carrier = answer.carrier;
    return known ? fc_verdict_of(answer.angel_succeeds) : FC_OPEN;
}

static void learn(fc_search *caller, const void *query, fc_verdict verdict, const void *carrier,
                  uint64_t nodes) {
    (void)nodes;
    fc_angel_search search = search_for(caller);
    fc_angel_learn(&search, query,
                   &(fc_angel_answer){verdict == FC_YES, *(const fc_vertex_set *)carrier});
}

// A game's description is the graph of its flights, and its rim.
static const fc_search_methods *prepare(void *solver, fc_reader *description, void *prepared) {
    (void)solver;
    static const fc_search_methods methods = {put_query, read_query,  step,
                                              learn,     put_carrier, read_carrier};
    fc_angel_game *game = prepared;
    game->order = fc_read_graph(description, game->flights);
    game->rim = fc_read_vertices(description, game->order);
    return &methods;
}

static const fc_search_kind kind = {"angel/2", .budget = 4000, .passing = FC_PASS_BATCHES,
                                    .preparer = {sizeof(fc_angel_game), prepare}};

// Also for a command that does not declare the heuristics.
static bool is_on(const fc_options *options, const char *name) {
    return !fc_option_given(options, name) || fc_option_choice(options, name) == 1;
}

fc_angel_solver *fc_angel_solver_new(const fc_options *options, size_t memory, fc_work *work) {
    fc_angel_solver *solver = calloc(1, sizeof *solver);
    if (!solver || !fc_arena_table_init(&solver->table, memory)) {
        free(solver);
        return NULL;
    }
    solver->table.replacement = fc_work_replacement(work, FC_PLUGIN_GRAPH_TABLE);
    solver->pruning = (fc_angel_pruning){
        .carriers = is_on(options, "angel.carriers"),
        .no_detours = is_on(options, "angel.no-detours"),
        .trim = is_on(options, "angel.trim"),
    };
    solver->driver = (fc_driver){&kind, solver, .table = &solver->table};
    fc_driver_open(&solver->driver, work, "");
    return solver;
}

void fc_angel_solver_free(fc_angel_solver *solver) {
    if (!solver)
        return;
    fc_driver_forget(&solver->driver);
    fc_arena_table_free(&solver->table);
    free(solver);
}

void fc_angel_solver_forget(fc_angel_solver *solver) {
    fc_driver_forget(&solver->driver);
    fc_arena_table_clear(&solver->table);
}

// False too if the worker halts.
static bool succeeds(fc_search *search, fc_angel_query query, int flights) {
    query.flights_left = flights;
    fc_vertex_set carrier;
    return (fc_delegates(search) ? fc_delegate(search, &query, &carrier)
                                 : step(search, &query, &carrier)) == FC_YES;
}

// No escape needs more flights than there are open regions, so doubling soon finds the winner.
static bool play_out(fc_search *search, fc_angel_query query, fc_angel_result *result) {
    fc_worker *worker = search->worker;
    int most = fc_set_count(query.open), too_few = 0, enough = 1;
    while (!(result->angel_wins = succeeds(search, query, enough)) && enough < most &&
           !fc_worker_halted(worker)) {
        too_few = enough;
        enough = enough < 6 ? enough + 1 : 2 * enough < most ? 2 * enough : most;
    }
    if (fc_worker_halted(worker))
        return false;
    int flights = result->angel_wins ? too_few + 1 : 1;
    query.may_just_survive = !result->angel_wins;
    if (result->angel_wins)
        while (flights < enough && !succeeds(search, query, flights) && !fc_worker_halted(worker))
            flights++;
    else
        while (succeeds(search, query, flights))
            fc_worker_describe(worker, "the Devil wins, after %d or more flights", flights++);
    // The last flight is made if the Angel wins, and is the one that it cannot make otherwise.
    int plies = 2 * flights - query.angel_to_move - !result->angel_wins;
    result->plies = fc_worker_halted(worker) ? -1 : plies;
    return true;
}

bool fc_angel_solve(fc_angel_solver *solver, fc_worker *worker, const fc_angel_game *game,
                    const fc_angel_position *position, fc_angel_result *result) {
    if (fc_set_is_empty(fc_angel_moves(game, position))) {
        *result = (fc_angel_result){fc_set_has(game->rim, position->angel), 0};
        return true;
    }
    fc_buffer description = {0};
    fc_put_graph(&description, game->flights, game->order);
    fc_put_vertices(&description, game->rim, game->order);
    fc_search search = fc_search_begin(&solver->driver, worker, FC_SOLVE);
    if (!fc_search_load_graph(&search, &description))
        return false;
    fc_angel_query query = {fc_set_minus(fc_set_below(game->order), position->coloured),
                            position->angel, 0, position->angel_to_move, false};
    fc_set_remove(&query.open, position->angel);
    bool known = play_out(&search, query, result);
    fc_search_end(&search);
    return known;
}
