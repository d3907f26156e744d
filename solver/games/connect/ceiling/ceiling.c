#include "games/connect/ceiling/ceiling.h"

#include <stdlib.h>

#include "games/connect/ceiling/move_list.h"
#include "games/connect/ceiling/strategy_builder.h"
#include "work/replacements.h"

#define SWITCH(name, help)                                                                         \
    { name, FC_OPTION_CHOICE, "off|on", "on", help, .free_on_resume = true }

const fc_option fc_ceiling_heuristics[] = {
    {"ceiling.preset", FC_OPTION_CHOICE, "tuned|plain", "tuned",
     "The plain preset is the baseline alpha-beta: it turns off each ceiling heuristic that is not "
     "set",
     .free_on_resume = true},
    SWITCH("ceiling.order-by-lines",
           "Order moves by the lines left to each side, and not by threats alone"),
    SWITCH("ceiling.history", "Prefer replies that lately answered the same attack"),
    SWITCH("ceiling.look-ahead", "Look every reply up in the table before searching any"),
    SWITCH("ceiling.early-fours",
           "Stop where follow-up gives the defender a four before the attacker"),
    SWITCH("ceiling.across-ceilings", "Reuse holds from lower ceilings and failures from higher"),
    SWITCH("ceiling.lower-first",
           "Where many cells are open, first look for an answer under lower ceilings"),
    FC_OPTIONAL_NETWORK("ceiling.network",
                        "Where many cells are open, rate replies by the learned order too"),
    FC_LEARNED_ORDER_HEURISTICS,
    {0}};

static bool is_on(const fc_options *options, const char *name) {
    bool plain = fc_option_choice(options, "ceiling.preset") != 0;
    return fc_option_given(options, name) ? fc_option_choice(options, name) != 0 : !plain;
}

static fc_ceiling_switches read_switches(const fc_options *options) {
    return (fc_ceiling_switches){.order_by_lines = is_on(options, "ceiling.order-by-lines"),
                                 .history = is_on(options, "ceiling.history"),
                                 .look_ahead = is_on(options, "ceiling.look-ahead"),
                                 .early_fours = is_on(options, "ceiling.early-fours"),
                                 .across_ceilings = is_on(options, "ceiling.across-ceilings"),
                                 .lower_first = is_on(options, "ceiling.lower-first")};
}

fc_status fc_ceiling_solver_open(const fc_ceiling_setup *setup, fc_ceiling_solver **opened,
                                 fc_error *error) {
    fc_ceiling_solver *solver = *opened = calloc(1, sizeof *solver);
    if (!solver ||
        !(solver->histories = calloc((size_t)setup->threads, sizeof *solver->histories)) ||
        !fc_wide_table_init(&solver->table, setup->memory))
        return fc_fail_memory(error);
    solver->table.replacement = fc_work_replacement(setup->work, FC_PLUGIN_CEILING_TABLE);
    solver->use = read_switches(setup->options);
    solver->kernel = setup->kernel;
    solver->threads = setup->threads;
    solver->extraction_bytes = (int64_t)fc_ceiling_extraction_memory(setup);
    solver->driver = (fc_driver){&fc_ceiling_kind, solver, .wide_table = &solver->table};
    fc_driver_open(&solver->driver, setup->work, "");
    fc_order_kind order = {FC_CEILING_ORDER, 1, "ceiling.network",
                           setup->serves_wins ? FC_WIN_ORDER : NULL, setup->serves_wins};
    return fc_learned_order_open(order, setup->options, setup->threads, &solver->order, error);
}

void fc_ceiling_solver_free(fc_ceiling_solver *solver) {
    if (!solver)
        return;
    fc_buckets_free(&solver->table.buckets);
    fc_learned_order_close(solver->order);
    free(solver->histories);
    free(solver);
}

void fc_ceiling_solver_forget(fc_ceiling_solver *solver) {
    fc_buckets_clear(&solver->table.buckets);
    // Most histories were never used, and take no memory until they are written.
    for (int thread = 0; thread < solver->threads; thread++)
        for (int i = 0; i < 3 * (FC_CYLINDER_MAX_ROWS - 1); i++)
            if (solver->histories[thread][i / 3][i % 3].width)
                solver->histories[thread][i / 3][i % 3].width = 0;
}

bool fc_ceiling_take_memory(fc_ceiling_solver *solver, size_t *taken, size_t needed) {
    int64_t more = (int64_t)needed - (int64_t)*taken;
    *taken = needed;
    return atomic_fetch_sub(&solver->extraction_bytes, more) >= more;
}

bool fc_ceiling_fits_towers(const fc_ceiling_problem *problem) {
    int heights[FC_CEILING_MAX_WIDTH] = {0}, highest = fc_ceiling_highest(problem->circumference);
    for (int i = 0; i < problem->start.count; i++)
        if (++heights[problem->start.column[i]] >= highest)
            return false;
    return problem->ceiling < highest;
}

fc_status fc_ceiling_check(const fc_ceiling_problem *problem, fc_error *error) {
    int width = problem->circumference;
    if (width < 1 || width > FC_CEILING_MAX_WIDTH)
        return fc_fail(error, FC_BAD_INPUT, "circumference %d is past the limit: use 1 to %d",
                       width, FC_CEILING_MAX_WIDTH);
    int highest = fc_ceiling_highest(width);
    if (problem->ceiling < 0 || problem->ceiling > highest)
        return fc_fail(error, FC_BAD_INPUT,
                       "ceiling %d is past the limit: circumference %d allows 0 to %d",
                       problem->ceiling, width, highest);
    fc_position start;
    fc_position_from_moves(&start, fc_infinite_cylinder(width), &problem->start);
    for (int column = 0; column < width; column++)
        if (start.height[column] > highest)
            return fc_fail(error, FC_BAD_INPUT,
                           "column %d has %d discs, past the limit of %d at circumference %d",
                           column + 1, start.height[column], highest, width);
    fc_side winner = fc_position_winner(&start);
    if (winner != FC_NOBODY)
        return fc_fail(error, FC_BAD_INPUT, "the game is over: %s has a four",
                       fc_side_name(winner));
    return FC_OK;
}

fc_ceiling_job fc_ceiling_start(const fc_ceiling_problem *problem) {
    int width = problem->circumference;
    fc_cylinder_position position = {.next = fc_cylinder_rows(width, 1)};
    for (int i = 0; i < problem->start.count; i++) {
        fc_u128 cell = position.next & fc_cylinder_column(width, problem->start.column[i]);
        if (fc_side_to_move(i) != problem->defender)
            position.attacker |= cell;
        position.next = fc_cylinder_drop(width, position.next, cell);
    }
    return (fc_ceiling_job){width, problem->ceiling, position.attacker | position.next,
                            problem->towers};
}

// The positions with the attacker to move that the start is, or that the defender can make it.
static void list_roots(const fc_ceiling_solver *solver, const fc_ceiling_problem *problem,
                       fc_ceiling_attack *roots) {
    const fc_moves *moves = &problem->start;
    if (fc_side_to_move(moves->count) == problem->defender) {
        int last_column = moves->count ? moves->column[moves->count - 1] : -1;
        fc_ceiling_list_free_moves(solver->kernel, fc_ceiling_start(problem), last_column, roots);
        return;
    }
    fc_cylinder_facts facts = fc_ceiling_describe(solver->kernel, fc_ceiling_start(problem));
    roots->count = 1;
    roots->replies[0] =
        (fc_ceiling_reply){.key = facts.key, .verdict = facts.verdict, .column = -1};
}

static fc_status halted(fc_error *error) {
    return fc_fail(error, FC_UNDECIDED, "the search stopped at a limit");
}

// `root` is set if the defender holds, unless only by a four.
static fc_status solve(fc_ceiling_solver *solver, fc_worker *worker,
                       const fc_ceiling_problem *problem, fc_ceiling_answer *answer,
                       fc_ceiling_reply *root, fc_error *error) {
    FC_TRY(fc_ceiling_check(problem, error));
    assert(!problem->towers || fc_ceiling_fits_towers(problem));
    fc_ceiling_attack roots;
    list_roots(solver, problem, &roots);
    *answer = (fc_ceiling_answer){.move = -1};
    for (int i = 0; i < roots.count; i++) {
        *root = roots.replies[i];
        fc_ceiling_job job = fc_ceiling_job_at(fc_ceiling_start(problem), root->key);
        fc_verdict result = fc_ceiling_verdict_result(solver, root->verdict);
        if (result == FC_OPEN)
            result = fc_ceiling_decide(solver, worker, job);
        if (result == FC_OPEN)
            return halted(error);
        if (result == FC_YES) {
            *answer = (fc_ceiling_answer){true, root->column, root->verdict == FC_CYLINDER_FOUR};
            if (!answer->only_by_four)
                break;
        }
    }
    return FC_OK;
}

fc_status fc_ceiling_solve(fc_ceiling_solver *solver, fc_worker *worker,
                           const fc_ceiling_problem *problem, fc_ceiling_answer *answer,
                           fc_error *error) {
    fc_ceiling_reply root;
    return solve(solver, worker, problem, answer, &root, error);
}

fc_status fc_ceiling_certify(fc_ceiling_solver *solver, fc_worker *worker,
                             const fc_ceiling_problem *problem, bool shrink,
                             fc_ceiling_certificate *certificate, fc_error *error) {
    *certificate = (fc_ceiling_certificate){.circumference = problem->circumference,
                                            .defender = problem->defender,
                                            .ceiling = problem->ceiling,
                                            .start = problem->start};
    fc_ceiling_answer answer;
    fc_ceiling_reply root;
    FC_TRY(solve(solver, worker, problem, &answer, &root, error));
    if (!answer.holds || answer.only_by_four)
        return fc_fail(error, FC_REFUTED, "%s has no strategy to certify at ceiling %d",
                       fc_side_name(problem->defender), problem->ceiling);
    if (answer.move >= 0)
        certificate->start.column[certificate->start.count++] = (uint8_t)answer.move;
    if (root.verdict == FC_CYLINDER_LEAF)
        return FC_OK;

    fc_strategy_builder builder = {
        .solver = solver, .worker = worker, .game = fc_ceiling_start(problem)};
    fc_builder_start(&builder, root.key);
    if (shrink && builder.listed > 0)
        fc_builder_shrink(&builder);
    if (builder.listed > 0 && !fc_builder_stopped(&builder))
        fc_builder_to_certificate(&builder, certificate);
    fc_builder_free(&builder);
    if (certificate->count > 0)
        return FC_OK;
    fc_ceiling_certificate_clear(certificate);
    if (builder.out_of_memory && !fc_worker_halted(worker))
        return fc_fail(error, FC_UNDECIDED, "the certificate needs more --memory");
    return fc_worker_halted(worker)
               ? halted(error)
               : fc_fail(error, FC_REFUTED, "the strategy could not be extracted");
}
