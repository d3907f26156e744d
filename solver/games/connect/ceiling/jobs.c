// The ceiling game as the driver sees it, and the table's results by job.
#include "games/connect/ceiling/move_list.h"
#include "games/connect/ceiling/solver.h"
#include "search/wide_entries.h"

// A job is its width, with this added for a game with towers; its ceiling; and its key from the
// lowest byte up.
enum { WITH_TOWERS = 64 };

static void put_query(const fc_search *search, const void *query, fc_message *message) {
    (void)search;
    const fc_ceiling_job *job = query;
    fc_buffer_put_unsigned(&message->bytes, (uint64_t)job->width + (job->towers ? WITH_TOWERS : 0));
    fc_buffer_put_unsigned(&message->bytes, (uint64_t)job->ceiling);
    fc_buffer_append(&message->bytes, &job->key, sizeof job->key);
}

static void read_query(const fc_search *search, fc_message_reader *reader, void *query) {
    (void)search;
    fc_ceiling_job *job = query;
    uint64_t width = fc_read_unsigned(&reader->bytes);
    job->width = (int)(width % WITH_TOWERS);
    job->towers = width >= WITH_TOWERS;
    job->ceiling = (int)fc_read_unsigned(&reader->bytes);
    fc_read_raw(&reader->bytes, &job->key, sizeof job->key);
}

static fc_wide_key table_key(const fc_ceiling_solver *solver, fc_ceiling_job job) {
    return fc_wide_key_of(job.key, fc_ceiling_tag(solver, job));
}

fc_verdict fc_ceiling_recall(const fc_ceiling_solver *solver, fc_ceiling_job job) {
    fc_wide_key key = table_key(solver, job);
    return fc_ceiling_probe(solver, &key, job.ceiling);
}

static unsigned bounds_at(const fc_ceiling_solver *solver, const fc_wide_key *key) {
    unsigned bounds = 0;
    fc_wide_table_probe(&solver->table, key, &bounds);
    return bounds;
}

int fc_ceiling_known_to_hold(const fc_ceiling_solver *solver, fc_ceiling_job job) {
    fc_wide_key key = table_key(solver, job);
    return fc_ceiling_at_most(bounds_at(solver, &key));
}

// Tightens one of the entry's bounds. A race may lose the other, but never makes a false one.
unsigned fc_ceiling_remember(fc_ceiling_solver *solver, fc_ceiling_job job, fc_verdict holds,
                             uint64_t nodes) {
    fc_wide_key key = table_key(solver, job);
    unsigned bounds = bounds_at(solver, &key);
    int at_least = fc_ceiling_at_least(bounds), at_most = fc_ceiling_at_most(bounds);
    if (holds == FC_YES && job.ceiling < at_most)
        at_most = job.ceiling;
    if (holds == FC_NO && job.ceiling >= at_least)
        at_least = job.ceiling + 1;
    bounds = (unsigned)((FC_CEILING_NO_BOUND - at_most) << FC_CEILING_BOUND_BITS | at_least);
    fc_wide_table_store(&solver->table, &key, bounds, fc_work_class(nodes));
    return bounds;
}

static void learn(fc_search *search, const void *query, fc_verdict verdict, const void *details,
                  uint64_t nodes) {
    (void)details;
    fc_ceiling_job job = *(const fc_ceiling_job *)query;
    fc_ceiling_remember(search->state, job, verdict, nodes);
    // A hold is one with towers too, as when solve resumes from a search that had none.
    if (verdict == FC_YES && !job.towers && !(job.key & FC_TOWER_MARK)) {
        job.towers = true;
        fc_ceiling_remember(search->state, job, verdict, nodes);
    }
}

static void put_key(fc_search *search, const void *query, fc_buffer *bytes) {
    const fc_ceiling_job *job = query;
    fc_wide_key key = table_key(search->state, *job);
    fc_wide_query_key shared = fc_wide_query_key_of(&key, job->ceiling);
    fc_buffer_append(bytes, &shared, sizeof shared);
}

static fc_verdict judge_bounds(const fc_search *search, uint64_t known, fc_goal ceiling) {
    (void)search;
    return fc_ceiling_bounds_verdict((unsigned)known, (int)ceiling);
}

// What the table and the rules say of a job. `facts` are set if it stays open.
static fc_verdict judge(const fc_ceiling_solver *solver, fc_ceiling_job job,
                        fc_cylinder_facts *facts) {
    fc_verdict known = fc_ceiling_recall(solver, job);
    if (known != FC_OPEN)
        return known;
    *facts = fc_ceiling_describe(solver->kernel, job);
    return fc_ceiling_verdict_result(solver, facts->verdict);
}

fc_verdict fc_ceiling_recurse(fc_search *search, fc_ceiling_job job) {
    const fc_ceiling_solver *solver = search->state;
    fc_cylinder_facts facts;
    fc_verdict result = judge(solver, job, &facts);
    if (result != FC_OPEN)
        return result;
    bool wide = fc_cylinder_is_wide(fc_ceiling_shape(job));
    return FC_PICK_WORD_COPY(fc_ceiling_search, solver->kernel, wide)(search, job,
                                                                      facts.defender_threats);
}

bool fc_ceiling_holds_here(fc_ceiling_solver *solver, fc_worker *worker, int width, int ceiling,
                           bool towers, fc_cylinder_position position) {
    fc_ceiling_job job = {width, ceiling, position.attacker | position.next, towers};
    fc_cylinder_facts facts = fc_ceiling_describe(solver->kernel, job);
    fc_verdict result = fc_ceiling_verdict_result(solver, facts.verdict);
    if (result == FC_OPEN) {
        fc_search search = fc_search_begin(&solver->driver, worker, FC_RECURSE);
        result = fc_ceiling_recurse(&search, fc_ceiling_job_at(job, facts.key));
    }
    return result == FC_YES;
}

// What the rules and the table say of an attack. Replies that are known to fail are removed.
static fc_verdict sift_replies(const fc_ceiling_solver *solver, fc_ceiling_job parent,
                               fc_ceiling_attack *attack) {
    int kept = 0;
    for (int i = 0; i < attack->count; i++) {
        fc_ceiling_job child = fc_ceiling_job_at(parent, attack->replies[i].key);
        fc_verdict known = fc_ceiling_verdict_result(solver, attack->replies[i].verdict);
        if (known == FC_OPEN)
            known = fc_ceiling_recall(solver, child);
        if (known == FC_YES)
            return known;
        if (known == FC_OPEN)
            attack->replies[kept++] = attack->replies[i];
    }
    attack->count = kept;
    return kept ? FC_OPEN : FC_NO;
}

// Asks for one reply at a time, since the first that holds makes the others needless.
static fc_verdict some_reply_holds(fc_search *search, fc_ceiling_job parent,
                                   fc_ceiling_attack *attack) {
    fc_verdict holds = sift_replies(search->state, parent, attack);
    if (holds != FC_OPEN)
        return holds;
    holds = FC_NO;
    fc_ceiling_job child = parent;
    child.ceiling =
        fc_ceiling_first_to_try(search->state, parent, fc_ceiling_position(parent).next);
    for (; child.ceiling <= parent.ceiling && holds == FC_NO; child.ceiling++)
        for (int i = 0; i < attack->count && holds == FC_NO; i++) {
            child.key = attack->replies[i].key;
            holds = judge(search->state, child, &(fc_cylinder_facts){0});
            if (holds == FC_OPEN)
                holds = fc_delegate(search, &child, NULL);
        }
    return holds;
}

static fc_verdict expand(fc_search *search, fc_ceiling_job job) {
    const fc_ceiling_solver *solver = search->state;
    fc_ceiling_move_list moves;
    fc_ceiling_list_moves(solver->kernel, job, FC_ORDER_FOR_SEARCH, &moves);
    fc_verdict breaks_through = FC_NO;
    search->child_agrees = true; // a job is two plies
    for (int i = 0; i < moves.count; i++)
        if (!fc_keep_trying(search, &breaks_through, i,
                            fc_verdict_not(some_reply_holds(search, job, &moves.attacks[i]))))
            break;
    return fc_verdict_not(breaks_through);
}

static fc_verdict step(fc_search *search, const void *query, void *details) {
    (void)details;
    const fc_ceiling_job *job = query;
    return fc_delegates(search) ? expand(search, *job) : fc_ceiling_recurse(search, *job);
}

static const fc_table_methods table = {fc_wide_prefetch, fc_wide_recall, fc_wide_merge,
                                       judge_bounds};
static const fc_search_methods methods = {put_query, read_query,         step,
                                          learn,     .put_key = put_key, .table = &table};
const fc_search_kind fc_ceiling_kind = {"ceiling/1", .budget = 3000, .miss_chance = 0.2F,
                                        .methods = &methods};

fc_verdict fc_ceiling_decide(fc_ceiling_solver *solver, fc_worker *worker, fc_ceiling_job job) {
    fc_verdict holds = fc_ceiling_recall(solver, job);
    fc_search search = fc_search_begin(&solver->driver, worker, FC_SOLVE);
    return holds != FC_OPEN ? holds : fc_delegate(&search, &job, NULL);
}
