// Alpha-beta on the ceiling game: the defender holds if every attack has a reply that holds.
// A node is a position with the attacker to move, and one level of recursion plays two discs.
#include "games/connect/ceiling/features.h"
#include "games/connect/ceiling/plan.inc"
#include "search/move_order.h"
#include "search/wide_entries.h"

// An attack that needs a search, with its replies, best first.
typedef struct {
    fc_reply_candidate *replies;
    const fc_reply_candidate *before;
    int count, cell, score;
} line;

static fc_verdict search_position(fc_ceiling_search *search, const fc_reply_candidate *position);

// Moves the plan's candidates to `replies`, grouped by attack and sorted.
static void sort_replies(fc_plan *plan, fc_reply_candidate *replies) {
    int placed = 0;
    for (unsigned rest = plan->unsettled; rest; rest &= rest - 1) {
        fc_attack *attack = &plan->attacks[__builtin_ctz(rest)];
        attack->first = placed;
        placed += attack->count;
        attack->count = 0;
    }
    for (int i = 0; i < plan->candidate_count; i++) {
        const fc_reply_candidate *candidate = &plan->candidates[i];
        fc_attack *attack = &plan->attacks[candidate->attack];
        fc_reply_candidate *group = &replies[attack->first];
        int place = attack->count++;
        for (; place > 0 && group[place - 1].score < candidate->score; place--)
            group[place] = group[place - 1];
        group[place] = *candidate;
    }
}

// Lists the unsettled attacks, strongest first, and returns their number.
static int sort_attacks(const fc_ceiling_search *search, const fc_reply_candidate *position,
                        fc_reply_candidate *replies, line *lines) {
    int count = 0;
    for (unsigned rest = search->plan.unsettled; rest; rest &= rest - 1) {
        const fc_attack *attack = &search->plan.attacks[__builtin_ctz(rest)];
        line added = {&replies[attack->first], position, attack->count, attack->cell,
                      attack->threats};
        if (search->use.order_by_lines)
            added.score =
                fc_attack_score_by_lines(attack->threats, attack->count, added.replies->score);
        int place = count++;
        for (; place > 0 && lines[place - 1].score < added.score; place--)
            lines[place] = lines[place - 1];
        lines[place] = added;
    }
    return count;
}

FC_INLINE fc_u128 key_of(const fc_ceiling_search *search, const fc_reply_candidate *position) {
    return position->key | search->phases[position->has_tower].key_mark;
}

// The table may have learnt the position since it was planned.
static fc_verdict recall_or_search(fc_ceiling_search *search, const fc_reply_candidate *position) {
    fc_wide_key key = fc_wide_key_of(key_of(search, position), search->tag);
    fc_verdict known = fc_ceiling_probe(search->solver, &key, search->shape.ceiling);
    search->worker->counters.probes++;
    search->worker->counters.hits += known != FC_OPEN;
    return known != FC_OPEN ? known : search_position(search, position);
}

static void show_position(const fc_ceiling_search *search, fc_cylinder_position position,
                          bool attacker_to_move, fc_view *view) {
    int width = search->shape.width;
    fc_view_board(view, width, search->shape.rows - 1, true, fc_cylinder_discs(width, position),
                  search->shape.ceiling);
    for (int column = 0; column < width; column++)
        for (int row = 0; !(position.next & fc_cylinder_cell(width, column, row)); row++) {
            bool attackers = position.attacker & fc_cylinder_cell(width, column, row);
            fc_view_disc(view, column, row, attackers == attacker_to_move);
        }
}

static fc_plugin_move show_move(const fc_view *view, int cell) {
    return fc_view_drop(view, cell % view->position.width, cell / view->position.width);
}

static void show_attacks(const void *search, const void *node, const void *moves, int count,
                         fc_view *view) {
    const fc_reply_candidate *position = node;
    show_position(search, (fc_cylinder_position){position->attacker, position->next}, true, view);
    for (int i = 0; i < count; i++)
        view->moves[i] = show_move(view, ((const line *)moves)[i].cell);
}

static void show_replies(const void *search, const void *node, const void *moves, int count,
                         fc_view *view) {
    const line *attack = node;
    fc_word cell = (fc_word)1 << attack->cell,
            next = fc_after_drop(search, attack->before->next, cell);
    show_position(search, (fc_cylinder_position){attack->before->attacker | cell, next}, false,
                  view);
    for (int i = 0; i < count; i++)
        view->moves[i] = show_move(view, ((const fc_reply_candidate *)moves)[i].reply_cell);
}

static fc_verdict answer_under_lower_ceilings(fc_ceiling_search *search, const line *attack) {
    fc_verdict result = FC_NO;
    fc_ceiling_job job = search->job;
    job.ceiling = fc_ceiling_first_to_try(search->solver, job, attack->before->next);
    for (; job.ceiling < search->job.ceiling && result == FC_NO; job.ceiling++)
        for (int i = 0; i < attack->count && result == FC_NO; i++)
            result = fc_ceiling_recurse(
                search->caller, fc_ceiling_job_at(job, key_of(search, &attack->replies[i])));
    return result;
}

typedef struct {
    const fc_ceiling_search *search;
    const fc_ceiling_exchange *replies;
} study;

static fc_verdict try_reply(void *state, int index, fc_search *alone) {
    const study *s = state;
    fc_ceiling_solver *solver = alone->state = s->search->solver;
    fc_wide_table beneath;
    if (!fc_wide_table_cover(&solver->table, &beneath))
        return FC_OPEN;
    solver->use.history = false;
    fc_verdict holds =
        fc_ceiling_recurse(alone, fc_ceiling_job_at(s->search->job, s->replies[index].key));
    solver->use = s->search->use;
    fc_wide_table_uncover(&solver->table);
    return holds;
}

// The network only adds to the scores, whose history makes proofs share their positions. Not
// inlined, so that the features leave the stack before the recursion goes on.
__attribute__((noinline)) static void apply_learned_order(const fc_ceiling_search *search,
                                                          const line *attack) {
    enum { LEAST_CELLS = 14, RATING_PER_SCORE = 2, CELLS_PER_LEVEL = 4 };
    const fc_learned_order *order = search->solver->order;
    fc_ceiling_job job = fc_ceiling_job_at(search->job, key_of(search, attack->before));
    int cells = fc_ceiling_open_cells(job),
        count = attack->count < FC_LESSON_MOVES ? attack->count : FC_LESSON_MOVES;
    if (cells < LEAST_CELLS)
        return;
    fc_reply_candidate listed[FC_LESSON_MOVES];
    fc_ceiling_exchange replies[FC_LESSON_MOVES];
    int nudges[FC_LESSON_MOVES], places[FC_LESSON_MOVES];
    for (int i = 0; i < count; i++) {
        listed[i] = attack->replies[i];
        replies[i] =
            (fc_ceiling_exchange){attack->cell, listed[i].reply_cell, key_of(search, &listed[i])};
        nudges[i] = RATING_PER_SCORE * listed[i].score;
    }
    fc_lesson lesson;
    fc_ceiling_describe_replies(search->solver, job, replies, count, &lesson);
    if (fc_wants_lesson(order, cells / CELLS_PER_LEVEL))
        fc_give_lesson(order, search->worker, cells / CELLS_PER_LEVEL, &lesson, try_reply,
                       &(study){search, replies});
    fc_rank_moves(order, &lesson, nudges, places);
    for (int i = 0; i < count; i++)
        attack->replies[i] = listed[places[i]];
}

static fc_verdict answer_attack(fc_ceiling_search *search, const line *attack) {
    if (attack->count > 1 && search->solver->order->is_on)
        apply_learned_order(search, attack);
    uint64_t start = fc_worker_nodes(search->worker);
    fc_order_outside(search->worker, show_replies, search, attack, attack->replies,
                     sizeof *attack->replies, attack->count);
    fc_verdict lower = answer_under_lower_ceilings(search, attack);
    if (lower != FC_NO)
        return lower;
    fc_ceiling_history *history = search->phases[attack->before->has_tower].history;
    for (int i = 0; i < attack->count; i++) {
        const fc_reply_candidate *reply = &attack->replies[i];
        fc_verdict result = recall_or_search(search, reply);
        if (result == FC_OPEN)
            return result;
        if (search->use.history) {
            int16_t *success = &history->success[attack->cell][reply->reply_cell];
            *success = fc_history_after(*success, result == FC_YES);
        }
        if (result == FC_YES) {
            search->worker->counters.cutoffs++;
            search->worker->counters.first_move_cutoffs += i == 0;
            fc_report_cutoff(search->worker, show_replies, search, attack, reply, start);
            return result;
        }
    }
    return FC_NO;
}

static fc_verdict follow_plan(fc_ceiling_search *search, const fc_reply_candidate *position) {
    fc_reply_candidate replies[search->plan.candidate_count];
    line attacks[FC_CYLINDER_MAX_WIDTH];
    sort_replies(&search->plan, replies);
    int count = sort_attacks(search, position, replies, attacks);
    uint64_t start = fc_worker_nodes(search->worker) - 1;
    fc_order_outside(search->worker, show_attacks, search, position, attacks, sizeof *attacks,
                     count);
    fc_verdict result = FC_YES;
    for (int i = 0; i < count && result == FC_YES; i++) {
        result = answer_attack(search, &attacks[i]);
        if (result == FC_NO)
            fc_report_cutoff(search->worker, show_attacks, search, position, &attacks[i], start);
    }
    return result;
}

// Out of line, so that its scratch arrays stay off the stack of the recursion.
__attribute__((noinline)) static fc_verdict plan_position(fc_ceiling_search *search,
                                                          const fc_reply_candidate *position) {
    return fc_make_plan(search, position);
}

// FC_OPEN if the worker halts.
static fc_verdict search_position(fc_ceiling_search *search, const fc_reply_candidate *position) {
    fc_worker *worker = search->worker;
    uint64_t nodes_before = fc_worker_nodes(worker);
    if (!fc_worker_tick(worker))
        return FC_OPEN;
    fc_verdict result = plan_position(search, position);
    fc_ceiling_job job = fc_ceiling_job_at(search->job, key_of(search, position));
    fc_wide_query_key key;
    fc_open_query open;
    bool is_on_line = result == FC_OPEN && fc_keeps_line(search->caller);
    if (is_on_line) {
        fc_wide_key table_key = fc_wide_key_of(job.key, search->tag);
        key = fc_wide_query_key_of(&table_key, job.ceiling);
        fc_open(search->caller, &open, (fc_bytes){&key, sizeof key}, NULL);
    }
    if (result == FC_OPEN)
        result = follow_plan(search, position);
    if (is_on_line)
        result = fc_close(search->caller, result);
    if (result == FC_OPEN)
        return result;
    uint64_t nodes = fc_worker_nodes(worker) - nodes_before;
    unsigned bounds = fc_ceiling_remember(search->solver, job, result, nodes);
    if (is_on_line)
        fc_enter(search->caller, &open, bounds);
    if (fc_wants_result(search->caller, nodes))
        fc_solved(search->caller, &job, result, NULL, nodes);
    return result;
}

static void start_phase(fc_ceiling_search *search, bool has_tower, int discs) {
    fc_ceiling_phase *phase = &search->phases[has_tower];
    fc_cylinder_shape shape = search->shape;
    shape.tower = phase->has_tower = has_tower;
    fc_cylinder_init(&phase->cylinder, shape);
    phase->key_mark = has_tower ? FC_TOWER_MARK : 0;
    phase->history =
        &search->solver->histories[search->worker->index][shape.ceiling][has_tower ? 2 : discs % 2];
    if (phase->history->width != shape.width)
        *phase->history = (fc_ceiling_history){.width = shape.width};
}

fc_verdict FC_WORD_COPY(fc_ceiling_search)(fc_search *caller, fc_ceiling_job job,
                                           fc_u128 defender_threats) {
    fc_ceiling_solver *solver = caller->state;
    fc_cylinder_position root = fc_ceiling_position(job);
    fc_ceiling_search search = {.job = job,
                                .use = solver->use,
                                .solver = solver,
                                .caller = caller,
                                .worker = caller->worker,
                                .shape = fc_ceiling_shape(job),
                                .tag = fc_ceiling_tag(solver, job),
                                .open_rows = (fc_word)fc_cylinder_rows(job.width, job.ceiling),
                                .first_column = (fc_word)fc_cylinder_column(job.width, 0)};
    if (!search.shape.tower)
        start_phase(&search, false, fc_cylinder_discs(job.width, root));
    if (job.towers)
        start_phase(&search, true, 0);
    fc_reply_candidate position = {.attacker = (fc_word)root.attacker,
                                   .next = (fc_word)root.next,
                                   .key = (fc_word)job.key,
                                   .defender_threats = (fc_word)defender_threats,
                                   .has_tower = search.shape.tower};
    return search_position(&search, &position);
}
