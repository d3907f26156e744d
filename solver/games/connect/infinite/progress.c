#include "games/connect/infinite/progress.h"

enum { LEAST_SLICE = 1 << 11 };

// One search, for the question whether `side` can lose.
typedef struct {
    fc_search_method search;
    fc_side side;
} task;

static bool fits_ceiling_search(const fc_infinite_solver *solver, const fc_moves *moves) {
    int heights[FC_MAX_WIDTH] = {0}, highest = fc_ceiling_highest(solver->board.width);
    for (int i = 0; i < moves->count; i++)
        if (++heights[moves->column[i]] > highest)
            return false;
    return true;
}

// Besides values, the searches supply the move of a position that has only inherited its value.
static bool is_wanted(const fc_infinite_solver *solver, const fc_moves *moves,
                      const fc_knowledge *known, task t) {
    const fc_defence *defence = &known->of[t.side];
    bool no_winner = fc_known_winner(known) == FC_NOBODY, lost = defence->loses_within >= 0;
    bool open = no_winner && !defence->holds, moving = t.side == fc_known_mover(known);
    bool can_raise = defence->ceiling <= solver->max_ceiling && fits_ceiling_search(solver, moves);
    bool seeks_win = open && (can_raise || defence->nodes[t.search] < solver->win_effort);
    bool lacks_winning_move = lost && !moving && known->best < 0;
    switch (t.search) {
    case FC_CEILING_SEARCH:
        return can_raise && (open || (no_winner && moving && known->best < 0));
    case FC_PROOF_SEARCH:
        return solver->uses_proof_numbers && !defence->proof_exhausted &&
               (seeks_win || lacks_winning_move);
    default:
        if (!lost)
            return !solver->uses_proof_numbers && seeks_win &&
                   defence->depth_tried < FC_WIN_MAX_MOVES;
        return defence->depth_tried + 1 < defence->loses_within + lacks_winning_move &&
               defence->depth_tried < FC_WIN_MAX_MOVES &&
               defence->nodes[t.search] < solver->shortest_effort;
    }
}

// A side that has failed ceiling 7 has most likely lost, and a node costs more under a high
// ceiling. So those nodes count twice.
static int64_t nodes_spent(const fc_knowledge *known, task t) {
    const fc_defence *defence = &known->of[t.side];
    return defence->nodes[t.search] *
           (t.search == FC_CEILING_SEARCH && defence->ceiling > 7 ? 2 : 1);
}

// Picks the wanted task that has had the least.
static bool choose_task(const fc_infinite_solver *solver, const fc_moves *moves,
                        const fc_knowledge *known, task *chosen) {
    bool found = false;
    for (fc_search_method search = 0; search < FC_SEARCH_COUNT && !fc_known_finished(known);
         search++)
        for (fc_side side = FC_BLACK; side <= FC_WHITE; side++) {
            task t = {search, side};
            if (is_wanted(solver, moves, known, t) &&
                (!found || nodes_spent(known, t) < nodes_spent(known, *chosen))) {
                *chosen = t;
                found = true;
            }
        }
    return found;
}

bool fc_infinite_has_work(const fc_infinite_solver *solver, const fc_moves *moves,
                          const fc_knowledge *known) {
    task unused;
    return choose_task(solver, moves, known, &unused);
}

static void try_ceiling(fc_infinite_solver *solver, fc_worker *worker, const fc_moves *moves,
                        fc_knowledge *known, fc_side side) {
    fc_defence *defence = &known->of[side];
    fc_ceiling_problem problem = {solver->board.width, side, (int)defence->ceiling, *moves};
    problem.towers = fc_ceiling_fits_towers(&problem);
    fc_ceiling_answer answer;
    fc_worker_describe(worker, "%s at ceiling %d", fc_side_name(side), problem.ceiling);
    if (fc_ceiling_solve(solver->ceilings, worker, &problem, &answer, NULL) != FC_OK) {
        if (!fc_worker_halted(worker))
            fc_worker_out_of_memory(worker);
        return;
    }
    defence->holds |= answer.holds;
    defence->ceiling += !answer.holds;
    if (answer.holds && side == fc_known_mover(known))
        known->best = answer.move;
}

static void note_win(fc_knowledge *known, fc_side loser, fc_win_answer answer) {
    known->of[loser].loses_within = answer.moves;
    known->best = answer.column;
}

static void try_proof(fc_infinite_solver *solver, fc_worker *worker, const fc_moves *moves,
                      fc_knowledge *known, fc_side side) {
    fc_worker_describe(worker, "a win for %s", fc_side_name(fc_opponent(side)));
    fc_win_answer answer = fc_win_find(solver->wins, worker, moves, fc_opponent(side));
    if (answer.outcome == FC_WIN_FOUND)
        note_win(known, side, answer);
    else if (answer.outcome != FC_WIN_HALTED)
        known->of[side].proof_exhausted = true;
}

static void try_depth(fc_infinite_solver *solver, fc_worker *worker, const fc_moves *moves,
                      fc_knowledge *known, fc_side side) {
    fc_defence *defence = &known->of[side];
    int limit = (int)defence->depth_tried + 1;
    fc_worker_describe(worker, "a win for %s in %d moves", fc_side_name(fc_opponent(side)), limit);
    fc_win_answer answer = fc_win_within(solver->wins, worker, moves, fc_opponent(side), limit);
    if (answer.outcome == FC_WIN_FOUND)
        note_win(known, side, answer);
    else if (answer.outcome != FC_WIN_HALTED)
        defence->depth_tried = limit;
    if (answer.outcome == FC_WIN_REFUTED) {
        defence->survives = limit;
        known->resists = answer.column >= 0 ? answer.column : known->resists;
    }
}

// Runs the next task for at most about `nodes`, and returns how many it used, or -1 if there is
// none. A task's slices double, so starting it again costs little: the table has what it finished.
static int64_t take_turn(fc_infinite_solver *solver, fc_worker *worker, const fc_moves *moves,
                         fc_knowledge *known, int64_t nodes) {
    task t;
    if (fc_worker_halted(worker) || !choose_task(solver, moves, known, &t))
        return -1;
    int64_t *spent = &known->of[t.side].nodes[t.search];
    int64_t slice = *spent > LEAST_SLICE ? *spent : LEAST_SLICE;
    uint64_t before = fc_worker_input_nodes(worker);
    fc_worker_allow(worker, slice < nodes ? slice : nodes);
    if (t.search == FC_CEILING_SEARCH)
        try_ceiling(solver, worker, moves, known, t.side);
    else if (t.search == FC_PROOF_SEARCH)
        try_proof(solver, worker, moves, known, t.side);
    else
        try_depth(solver, worker, moves, known, t.side);
    fc_worker_allow(worker, 0);
    int64_t used = (int64_t)(fc_worker_input_nodes(worker) - before);
    *spent += used;
    return used;
}

void fc_infinite_advance(fc_infinite_solver *solver, fc_worker *worker, const fc_moves *moves,
                         fc_knowledge *known, int64_t nodes) {
    for (int64_t used = 0; used >= 0 && nodes > 0; nodes -= used > 0 ? used : 0)
        used = take_turn(solver, worker, moves, known, nodes);
}

void fc_infinite_decide(fc_infinite_solver *solver, fc_worker *worker, const fc_moves *moves,
                        fc_knowledge *known) {
    while (!fc_known_decided(known) && take_turn(solver, worker, moves, known, INT64_MAX) >= 0)
        continue;
}
