#include "connect/pave/trial.h"

typedef struct {
    fc_trial *trial;
    const fc_diagram *diagram;
    fc_map seen;
} run;

void fc_trial_free(fc_trial *trial) {
    fc_buffer_free(&trial->visits);
    fc_buffer_free(&trial->failures);
}

bool fc_trial_is_lost(const fc_trial *trial, fc_discs discs, fc_cells under_line) {
    if (trial->guide && fc_guide_size(trial->guide, discs) == FC_LOST)
        return true;
    return fc_is_lost(trial->grid, trial->crossings, fc_grid_turn(trial->grid, discs, under_line));
}

static void arrive(run *r, fc_visit visit) {
    fc_trial *trial = r->trial;
    const fc_grid *grid = trial->grid;
    fc_cells under_line = r->diagram->under_line;
    fc_u128 key = fc_discs_key(visit.discs);
    if (fc_map_get(&r->seen, key) || (grid->ring && !fc_grid_follow_up_fours(grid, visit.discs)))
        return;
    if (fc_trial_is_lost(trial, visit.discs, under_line)) {
        fc_buffer_append(&trial->failures, &visit, sizeof visit);
        return;
    }
    fc_map_put(&r->seen, key, 1);
    fc_buffer_append(&trial->visits, &visit, sizeof visit);
}

static void try_attacks(run *r, int32_t index, unsigned skipped) {
    const fc_grid *grid = r->trial->grid;
    fc_discs discs = fc_trial_visit(r->trial, index)->discs;
    fc_turn turn = fc_grid_turn(grid, discs, r->diagram->under_line);
    fc_cells wins = fc_grid_wins(grid, discs);
    for (fc_cells open = turn.open; open;) {
        int attack = fc_take_cell(&open), column = attack % grid->width;
        if (wins & fc_turn_replies(grid, turn, attack) ||
            (index == 0 && (skipped >> column & 1 || r->diagram->first[column].target >= 0)))
            continue;
        fc_moment moment = fc_moment_of(grid, discs, turn, attack);
        int reply = fc_diagram_reply(grid, r->diagram, &moment, index == 0);
        fc_visit visit = {discs, index, (int16_t)attack, (int16_t)reply};
        if (reply < 0) {
            fc_buffer_append(&r->trial->failures, &visit, sizeof visit);
        } else {
            visit.discs = fc_discs_after(discs, attack, reply);
            arrive(r, visit);
        }
    }
}

bool fc_trial_run(fc_trial *trial, const fc_diagram *diagram, unsigned skipped,
                  size_t most_failures) {
    run r = {trial, diagram, {trial->budget}};
    fc_buffer_clear(&trial->visits);
    fc_buffer_clear(&trial->failures);
    arrive(&r, (fc_visit){diagram->discs, -1, -1, -1});
    size_t level_end = 0;
    for (size_t index = 0; index < trial->visits.size / sizeof(fc_visit); index++) {
        size_t failures = trial->failures.size / sizeof(fc_visit);
        if (failures >= most_failures || (failures > 0 && index == level_end) ||
            !fc_worker_tick(trial->budget->worker))
            break;
        if (index == level_end)
            level_end = trial->visits.size / sizeof(fc_visit);
        try_attacks(&r, (int32_t)index, skipped);
    }
    fc_map_free(&r.seen);
    if (trial->visits.failed || trial->failures.failed)
        fc_worker_out_of_memory(trial->budget->worker);
    return trial->failures.size == 0 && !fc_budget_halted(trial->budget);
}

static void unmark(fc_diagram *diagram, int cell) {
    int partner = fc_role_is_tile(diagram->role[cell]) ? diagram->role[cell] : cell;
    diagram->role[cell] = diagram->role[partner] = FC_FOLLOW_UP;
    diagram->spare[cell] = diagram->spare[partner] = -1;
}

static bool adopt(fc_trial *trial, fc_diagram *diagram, const fc_diagram *simpler) {
    bool holds = fc_trial_run(trial, simpler, 0, 1);
    if (holds)
        *diagram = *simpler;
    return holds;
}

// Tries the line at each lower height in one column, lowest first.
static void lower_line(fc_trial *trial, fc_diagram *diagram, int column) {
    const fc_grid *grid = trial->grid;
    fc_cells cells = diagram->under_line & fc_grid_column(grid, column) &
                     ~(fc_cells)(diagram->discs.attacker | diagram->discs.defender);
    // Other diagrams may go on from this one, and could not reopen a column that it closes.
    bool must_stay_open = diagram->first[column].reply >= 0;
    for (int other = 0; other < grid->width; other++)
        must_stay_open |= diagram->first[other].target >= 0;
    if (must_stay_open)
        cells &= cells - 1;
    for (; cells; cells &= cells - 1) {
        fc_diagram simpler = *diagram;
        simpler.under_line &= ~cells;
        for (fc_cells above = cells; above;)
            unmark(&simpler, fc_take_cell(&above));
        if (adopt(trial, diagram, &simpler))
            return;
    }
}

void fc_trial_tidy(fc_trial *trial, fc_diagram *diagram) {
    const fc_grid *grid = trial->grid;
    // Tidying is not worth a search of positions that the guide has not met.
    fc_guide *guide = trial->guide;
    trial->guide = NULL;
    for (int pass = 0; pass < 2; pass++) {
        for (int column = 0; column < grid->width; column++)
            lower_line(trial, diagram, column);
        for (int cell = FC_PAVE_MAX_CELLS - 1; cell >= 0; cell--) {
            fc_diagram simpler = *diagram;
            unmark(&simpler, cell);
            if (diagram->role[cell] != FC_FOLLOW_UP)
                adopt(trial, diagram, &simpler);
            simpler = *diagram;
            simpler.spare[cell] = -1;
            if (diagram->spare[cell] >= 0)
                adopt(trial, diagram, &simpler);
        }
        for (int column = 0; column < grid->width; column++) {
            fc_diagram simpler = *diagram;
            simpler.first[column].reply = -1;
            if (diagram->first[column].reply >= 0 && diagram->first[column].target < 0)
                adopt(trial, diagram, &simpler);
        }
    }
    trial->guide = guide;
}
