#include <stdlib.h>

#include "games/connect/finite/solver.h"
#include "work/replacements.h"

#define SWITCH(name, help)                                                                         \
    { "solve." name, FC_OPTION_CHOICE, "off|on", "on", help, .free_on_resume = true }

const fc_option fc_finite_heuristics[] = {
    SWITCH("follow-up", "refute a player who cannot get past the other's follow-up"),
    SWITCH("odd-threats", "follow up towards a threat in the other rows too"),
    SWITCH("aftereven", "in follow-up, discard lines that come after the other's four"),
    SWITCH("baseinverse", "in follow-up, discard lines that need two playable cells"),
    SWITCH("deadline", "in follow-up, discard lines that come too late for the score"),
    SWITCH("vertical-pairs", "refute a player who has only vertical lines left"),
    SWITCH("dead-cells", "give one table entry to positions that differ only in dead discs"),
    SWITCH("dead-columns", "treat all moves in columns without a live line as one"),
    SWITCH("symmetry", "give one table entry to the images of an early position"),
    SWITCH("look-ahead", "look every move up in the table before searching any"),
    SWITCH("shallow", "search the last plies without the table"),
    SWITCH("recent", "keep short questions in a small table for each thread"),
    SWITCH("network", "order moves by a small network, and not by counting lines"),
    SWITCH("history", "prefer moves that have lately succeeded in like positions"),
    FC_LEARNED_ORDER_HEURISTICS,
    {0}};

static fc_finite_switches read_switches(const fc_options *options) {
    return (fc_finite_switches){.follow_up = fc_option_choice(options, "solve.follow-up"),
                                .odd_threats = fc_option_choice(options, "solve.odd-threats"),
                                .aftereven = fc_option_choice(options, "solve.aftereven"),
                                .baseinverse = fc_option_choice(options, "solve.baseinverse"),
                                .deadline = fc_option_choice(options, "solve.deadline"),
                                .vertical_pairs = fc_option_choice(options, "solve.vertical-pairs"),
                                .dead_cells = fc_option_choice(options, "solve.dead-cells"),
                                .dead_columns = fc_option_choice(options, "solve.dead-columns"),
                                .symmetry = fc_option_choice(options, "solve.symmetry"),
                                .look_ahead = fc_option_choice(options, "solve.look-ahead"),
                                .shallow = fc_option_choice(options, "solve.shallow"),
                                .recent = fc_option_choice(options, "solve.recent"),
                                .history = fc_option_choice(options, "solve.history")};
}

static fc_status open_engines(fc_finite_solver *solver, fc_board board, const fc_options *options,
                              fc_kernel kernel, int threads, size_t memory, fc_error *error) {
    enum { TRIAL_MEMORY = 1 << 17 }; // it is emptied for every trial
    FC_TRY(fc_learned_order_open((fc_order_kind){"solve/1", FC_FINITE_NETWORKS, "solve.network"},
                                 options, threads, &solver->order, error));
    fc_finite_switches switches = read_switches(options);
    if (!fc_finite_engine_init(&solver->engine, board, switches, solver->order, kernel, threads,
                               memory) ||
        (solver->order->teacher && !fc_finite_engine_init(&solver->for_trials, board, switches,
                                                          solver->order, kernel, 1, TRIAL_MEMORY)))
        return fc_fail_memory(error);
    solver->engine.for_trials = &solver->for_trials;
    return FC_OK;
}

fc_status fc_finite_open(fc_board board, const fc_options *options, fc_work *work, fc_kernel kernel,
                         int threads, size_t memory, fc_finite_solver **solver, fc_error *error) {
    char name[FC_BOARD_TEXT_SIZE];
    int bits = board.width * (board.height + 1);
    if (bits > FC_FINITE_MOST_BITS)
        return fc_fail(error, FC_BAD_INPUT,
                       "board %s is too large: width x (height + 1) is %d, and the limit is %d",
                       fc_board_name(board, name), bits, FC_FINITE_MOST_BITS);
    fc_finite_solver *made = calloc(1, sizeof *made);
    fc_status status = made ? open_engines(made, board, options, kernel, threads, memory, error)
                            : fc_fail_memory(error);
    if (status != FC_OK) {
        fc_finite_close(made);
        return status;
    }
    made->engine.table.replacement = fc_work_replacement(work, FC_PLUGIN_SOLVE_TABLE);
    made->driver = (fc_driver){&fc_finite_kind, &made->engine, .wide_table = &made->engine.table};
    fc_driver_open(&made->driver, work, fc_board_name(board, name));
    *solver = made;
    return FC_OK;
}

void fc_finite_close(fc_finite_solver *solver) {
    if (!solver)
        return;
    fc_finite_engine_clear(&solver->engine);
    fc_finite_engine_clear(&solver->for_trials);
    fc_learned_order_close(solver->order);
    free(solver);
}

void fc_finite_forget(fc_finite_solver *solver) {
    fc_finite_engine_forget(&solver->engine);
}
