#include "connect/pave/roles.h"

#include <stdlib.h>

// Cells that are further apart share no four.
enum { REACH = 3 };

static void add(fc_roles *r, int a, int b, int c) {
    for (const int *literal = (const int[]){a, b, c, 0}; *literal != 0; literal++)
        ccadical_add(r->solver, *literal);
    ccadical_add(r->solver, 0);
}

static void imply(fc_roles *r, int condition, int consequence) {
    add(r, -condition, consequence, 0);
}

static int implying(fc_roles *r, int consequence) {
    imply(r, ++r->variables, consequence);
    return r->variables;
}

static void at_most_one(fc_roles *r, const int *variables, int count) {
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (variables[i] && variables[j])
                imply(r, variables[i], -variables[j]);
}

// If `condition` holds, or is 0, so does one of the variables.
static void at_least_one(fc_roles *r, int condition, const int *variables, int count) {
    if (condition)
        ccadical_add(r->solver, -condition);
    for (int i = 0; i < count; i++)
        if (variables[i])
            ccadical_add(r->solver, variables[i]);
    ccadical_add(r->solver, 0);
}

// One step of Sinz's sequential counter: `used[k]` follows from more than k of the events so far.
static void count_event(fc_roles *r, int event, int *used, int most) {
    if (used[most - 1])
        imply(r, event, -used[most - 1]);
    for (int k = most - 1; k >= 0; k--) {
        int now = ++r->variables;
        if (used[k])
            imply(r, used[k], now);
        if (k == 0 || used[k - 1])
            add(r, -event, now, k == 0 ? 0 : -used[k - 1]);
        used[k] = now;
    }
}

static void offer(fc_roles *r, fc_cell_choice *c, int role, int variable) {
    c->role[c->count] = (int16_t)role;
    c->variable[c->count++] = variable;
    imply(r, variable, role == FC_FREE || fc_role_is_tile(role) ? c->marked : -c->marked);
}

static bool is_in_reach(const fc_roles *r, int cell, int other) {
    int width = r->grid->width, apart = abs(cell % width - other % width);
    return apart <= REACH || (r->grid->ring && width - apart <= REACH);
}

// The empty cells beneath a cell.
static int depth_of(const fc_roles *r, int cell) {
    fc_cells column = fc_grid_column(r->grid, cell % r->grid->width);
    return fc_count_128(r->empty & column & (fc_cell(cell) - 1));
}

// Only cells that tend to be playable together.
static bool may_pair(const fc_roles *r, int low, int high) {
    if ((high - low) % r->grid->width == 0)
        return high - low == r->grid->width;
    return is_in_reach(r, low, high) && depth_of(r, low) == depth_of(r, high);
}

static void offer_marks(fc_roles *r, fc_cell_choice *cells) {
    for (fc_cells rest = r->empty; rest;) {
        fc_cell_choice *c = &cells[fc_take_cell(&rest)];
        c->marked = ++r->variables;
        offer(r, c, FC_FOLLOW_UP, ++r->variables);
        offer(r, c, FC_FREE, ++r->variables);
    }
    for (fc_cells rest = r->empty; rest;) {
        int low = fc_take_cell(&rest);
        for (fc_cells others = rest; others;) {
            int high = fc_take_cell(&others);
            if (may_pair(r, low, high)) {
                offer(r, &cells[low], high, ++r->variables);
                offer(r, &cells[high], low, r->variables);
            }
        }
    }
}

// Returns a variable that follows from each of them.
static int offer_exceptions(fc_roles *r, int cell) {
    fc_cell_choice *c = &r->cells[cell];
    int any = ++r->variables;
    for (int column = 0; column < r->grid->width; column++) {
        if (!(r->empty & fc_grid_column(r->grid, column)))
            continue;
        c->spare_in[column] = implying(r, any);
        imply(r, c->spare_in[column], c->marked);
        if (is_in_reach(r, cell, column) && column != cell % r->grid->width)
            offer(r, c, fc_answer(column), implying(r, any));
    }
    at_most_one(r, c->spare_in, r->grid->width);
    return any;
}

static void offer_roles(fc_roles *r) {
    int used[FC_PAVE_MAX_CELLS] = {0};
    offer_marks(r, r->cells);
    for (fc_cells rest = r->empty; rest;) {
        int cell = fc_take_cell(&rest);
        if (r->liberties.exceptions > 0)
            count_event(r, offer_exceptions(r, cell), used, r->liberties.exceptions);
        const fc_cell_choice *c = &r->cells[cell];
        at_most_one(r, c->variable, c->count);
        at_least_one(r, 0, c->variable, c->count);
    }
}

static void offer_first_replies(fc_roles *r, int attack) {
    const int width = r->grid->width;
    r->excepted[attack] = ++r->variables;
    for (int reply = 0; reply < width; reply++)
        if (r->empty & fc_grid_column(r->grid, reply))
            r->first_reply[attack][reply] = implying(r, r->excepted[attack]);
    at_most_one(r, r->first_reply[attack], width);
    at_least_one(r, r->excepted[attack], r->first_reply[attack], width);
}

void fc_roles_init(fc_roles *r, const fc_grid *grid, fc_discs discs, fc_liberties liberties) {
    r->grid = grid;
    r->liberties = liberties;
    r->empty =
        fc_grid_rows_below(grid, grid->ceiling) & ~(fc_cells)(discs.attacker | discs.defender);
    r->solver = ccadical_init();
    ccadical_set_option(r->solver, "quiet", 1);
    ccadical_set_option(r->solver, "phase", 0);
    // Thousands of small calls: work before and between them costs more than it saves.
    static const char *const off[] = {"profile", "inprocessing", "lucky", "walk"};
    for (size_t i = 0; i < sizeof off / sizeof *off; i++)
        ccadical_set_option(r->solver, off[i], 0);
    offer_roles(r);
    for (int column = 0; column < grid->width; column++) {
        r->tried[column] = ++r->variables;
        if (liberties.first_replies)
            offer_first_replies(r, column);
    }
}

// The index of the first true variable, or -1.
static int chosen(const fc_roles *r, const int *variables, int count) {
    for (int i = 0; i < count; i++)
        if (variables[i] != 0 && ccadical_val(r->solver, variables[i]) > 0)
            return i;
    return -1;
}

void fc_roles_read(const fc_roles *r, fc_diagram *diagram) {
    const int width = r->grid->width;
    for (fc_cells rest = r->empty; rest;) {
        int cell = fc_take_cell(&rest);
        const fc_cell_choice *c = &r->cells[cell];
        diagram->role[cell] = c->role[chosen(r, c->variable, c->count)];
        diagram->spare[cell] = (int16_t)chosen(r, c->spare_in, width);
    }
    for (int attack = 0; attack < width; attack++)
        diagram->first[attack].reply = chosen(r, r->first_reply[attack], width);
}
