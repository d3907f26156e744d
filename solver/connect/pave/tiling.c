#include "connect/pave/tiling.h"

#include <stdlib.h>

enum { FAILURES_PER_TRIAL = 30, CONFLICTS_PER_PROPOSAL = 10000, SATISFIABLE = 10 };

struct fc_tiling {
    fc_trial *trial;
    const fc_grid *grid;
    fc_roles roles;
    fc_diagram proposal;
};

fc_tiling *fc_tiling_new(fc_trial *trial, fc_discs discs, fc_liberties liberties) {
    fc_tiling *t = calloc(1, sizeof *t);
    if (!t) {
        fc_worker_out_of_memory(trial->budget->worker);
        return NULL;
    }
    t->trial = trial;
    t->grid = trial->grid;
    t->proposal = fc_diagram_blank(t->grid, discs);
    fc_roles_init(&t->roles, t->grid, discs, liberties);
    return t;
}

void fc_tiling_free(fc_tiling *t) {
    if (t)
        ccadical_release(t->roles.solver);
    free(t);
}

// Gives the clause that is being learnt one more way out.
static void or_else(fc_tiling *t, int literal) {
    if (literal != 0)
        ccadical_add(t->roles.solver, literal);
}

// `by_column` has a variable for a reply in each column.
static void or_named(fc_tiling *t, const int *by_column, fc_cells replies) {
    while (replies)
        or_else(t, by_column[fc_take_cell(&replies) % t->grid->width]);
}

// A spare move that fails must lose its mark, though the diagram might be made to prefer another.
// That passes over some diagrams, but keeps far columns out of the clause. If there was no spare
// move, some playable cell needs a mark.
static void or_other_spare_move(fc_tiling *t, const fc_moment *m, int reply) {
    if (reply >= 0) {
        or_else(t, -t->roles.cells[reply].marked);
        return;
    }
    for (fc_cells rest = m->replies & t->roles.empty; rest;)
        or_else(t, t->roles.cells[fc_take_cell(&rest)].marked);
}

// Every role of the attacked cell that does not answer as `visit` did, nor in a `losing` cell.
static void or_other_role(fc_tiling *t, const fc_moment *m, const fc_visit *visit, fc_cells losing,
                          bool was_spare) {
    const fc_cell_choice *cell = &t->roles.cells[m->attack];
    bool no_better[FC_MAX_ROLES];
    int count = 0;
    for (int i = 0; i < cell->count; i++) {
        int reply = fc_role_reply(t->grid, m, cell->role[i]);
        no_better[i] = reply < 0 ? was_spare : reply == visit->reply || losing & fc_cell(reply);
        count += no_better[i];
    }
    // A cell has exactly one role, so one negative literal can stand for all the others.
    for (int i = 0; i < cell->count; i++)
        if (no_better[i] == (count == 1))
            or_else(t, no_better[i] ? -cell->variable[i] : cell->variable[i]);
}

// Every change that might answer the attack otherwise than `visit` did, and not in a `losing` cell.
static void or_other_reply(fc_tiling *t, const fc_moment *m, const fc_visit *visit,
                           fc_cells losing) {
    int column = m->attack % t->grid->width;
    fc_cells others = m->blocks ? 0 : m->replies & ~losing;
    if (visit->reply >= 0)
        others &= ~fc_cell(visit->reply);
    if (visit->parent == 0) {
        or_else(t, -t->roles.tried[column]);
        or_named(t, t->roles.first_reply[column], others);
        if (t->proposal.first[column].reply >= 0) {
            or_else(t, m->blocks ? 0 : -t->roles.excepted[column]);
            return;
        }
    }
    const fc_diagram *diagram = &t->proposal;
    const int *spare_in = t->roles.cells[m->attack].spare_in;
    bool was_spare = fc_role_reply(t->grid, m, diagram->role[m->attack]) < 0;
    or_other_role(t, m, visit, losing, was_spare);
    if (was_spare && fc_moment_allows(t->grid, m, diagram->spare[m->attack])) {
        or_else(t, -spare_in[diagram->spare[m->attack]]);
    } else if (was_spare) {
        or_named(t, spare_in, others);
        or_other_spare_move(t, m, visit->reply);
    }
}

// Where one reply loses, others are likely to: ruling them all out saves many proposals.
static fc_cells losing_replies(fc_tiling *t, const fc_moment *m, fc_discs discs) {
    fc_cells losing = 0;
    for (fc_cells replies = m->blocks ? m->blocks : m->replies; replies;) {
        int reply = fc_take_cell(&replies);
        if (fc_trial_is_lost(t->trial, fc_discs_after(discs, m->attack, reply),
                             t->proposal.under_line))
            losing |= fc_cell(reply);
    }
    return losing;
}

static void learn_failure(fc_tiling *t, const fc_visit *failure) {
    for (const fc_visit *visit = failure, *parent; visit->parent >= 0; visit = parent) {
        parent = fc_trial_visit(t->trial, visit->parent);
        fc_turn turn = fc_grid_turn(t->grid, parent->discs, t->proposal.under_line);
        fc_moment m = fc_moment_of(t->grid, parent->discs, turn, visit->attack);
        or_other_reply(t, &m, visit, visit == failure ? losing_replies(t, &m, parent->discs) : 0);
    }
    ccadical_add(t->roles.solver, 0);
}

static bool propose(fc_tiling *t, unsigned skipped) {
    for (int column = 0; column < t->grid->width; column++)
        ccadical_assume(t->roles.solver, (skipped >> column & 1 ? -1 : 1) * t->roles.tried[column]);
    ccadical_limit(t->roles.solver, "conflicts", CONFLICTS_PER_PROPOSAL);
    if (ccadical_solve(t->roles.solver) != SATISFIABLE)
        return false;
    fc_roles_read(&t->roles, &t->proposal);
    return true;
}

bool fc_tiling_find(fc_tiling *t, unsigned skipped, int proposals, fc_diagram *diagram) {
    for (; proposals > 0 && fc_worker_alive(t->trial->budget->worker); proposals--) {
        if (!propose(t, skipped))
            return false;
        if (fc_trial_run(t->trial, &t->proposal, skipped, FAILURES_PER_TRIAL)) {
            *diagram = t->proposal;
            return true;
        }
        const fc_visit *failures = (const void *)t->trial->failures.data;
        for (size_t i = 0; i < t->trial->failures.size / sizeof *failures; i++)
            learn_failure(t, &failures[i]);
    }
    return false;
}

bool fc_tiling_find_whole(fc_trial *trial, fc_discs discs, fc_liberties liberties, int proposals,
                          fc_diagram *diagram) {
    fc_tiling *tiling = fc_tiling_new(trial, discs, liberties);
    bool found = tiling && fc_tiling_find(tiling, 0, proposals, diagram);
    fc_tiling_free(tiling);
    if (found)
        fc_trial_tidy(trial, diagram);
    return found;
}
