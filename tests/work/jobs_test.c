// The job layer under a made-up game: a seeded graph with many transpositions, where a player who
// cannot move loses. Its table can be made too small, or to run out of memory.
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/harness.h"
#include "support/test.h"
#include "work/facts.h"
#include "work/jobs.h"

enum { POSITIONS = 6000, MOVES = 4, REACH = 300 };
enum { UNKNOWN, LOSS, WIN };

static struct {
    _Atomic char table[POSITIONS];
    _Atomic int stored, forgettings;
    _Atomic uint64_t ticks;
    int capacity;
    fc_job_kind_id id;
} toy;

// Negative if the move does not exist.
static int child_of(int position, int move) {
    fc_random random = {(uint64_t)position * MOVES + (uint64_t)move};
    return position - 1 - fc_random_below(&random, REACH);
}

static void remember(fc_worker *worker, int position, char value) {
    if (++toy.stored > toy.capacity)
        fc_worker_out_of_memory(worker);
    else
        toy.table[position] = value;
}

static char solve(fc_worker *worker, int position) {
    if (toy.table[position] || !fc_worker_tick(worker))
        return toy.table[position];
    toy.ticks++;
    char value = LOSS;
    for (int move = 0; move < MOVES && value == LOSS; move++) {
        int child = child_of(position, move);
        if (child >= 0 && solve(worker, child) == LOSS)
            value = WIN;
        if (fc_worker_halted(worker))
            return UNKNOWN;
    }
    remember(worker, position, value);
    return value;
}

static int position_of(fc_bytes job) {
    int position;
    memcpy(&position, job.data, sizeof position);
    return position;
}

static void search(void *state, fc_worker *worker, fc_bytes job, fc_buffer *answer) {
    (void)state;
    fc_buffer_add_char(answer, solve(worker, position_of(job)));
}

static fc_step expand(void *state, fc_worker *worker, fc_bytes job, fc_buffer *answer) {
    (void)state;
    int awaited = 0, refuted = 0;
    for (int move = 0; move < MOVES; move++) {
        int child = child_of(position_of(job), move);
        fc_bytes known;
        if (child < 0)
            continue;
        if (!fc_need(worker, (fc_named_job){{&child, sizeof child}, {&child, sizeof child}}, false,
                     &known)) {
            awaited++;
        } else if (*(const char *)known.data == LOSS) {
            fc_buffer_add_char(answer, WIN);
            return FC_STEP_DONE;
        } else {
            refuted++;
        }
    }
    fc_buffer_add_char(answer, LOSS);
    return !awaited      ? FC_STEP_DONE
           : refuted > 1 ? FC_STEP_EVERY
           : refuted     ? FC_STEP_ALL
                         : FC_STEP_ANY;
}

static void learn(void *state, fc_worker *worker, fc_bytes job, fc_bytes answer) {
    (void)state;
    remember(worker, position_of(job), *(const char *)answer.data);
}

static void forget(void *state) {
    (void)state;
    for (int position = 0; position < POSITIONS; position++)
        toy.table[position] = UNKNOWN;
    toy.stored = 0;
    toy.forgettings++;
}

static fc_status open_toy(fc_context *context, void **state, fc_error *error) {
    (void)state, (void)error;
    static const fc_job_kind kind = {"toy/1", 40, search, expand, learn};
    forget(NULL);
    toy.forgettings = 0;
    toy.ticks = 0;
    toy.id = fc_work_register(context->work, &kind, NULL, "");
    return FC_OK;
}

static fc_status answer_toy(void *state, fc_worker *worker, fc_bytes input, fc_record *result,
                            fc_error *error) {
    (void)state, (void)error;
    int position = (int)strtol(input.data, NULL, 10);
    fc_buffer answer = {0};
    bool solved = fc_work_solve(worker, toy.id, (fc_bytes){&position, sizeof position}, &answer);
    fc_record_integer(result, "position", position);
    fc_record_integer(result, "value", solved ? answer.data[0] : UNKNOWN);
    fc_buffer_free(&answer);
    return solved ? FC_OK : FC_UNDECIDED;
}

static const fc_command toy_command = {
    .name = "toy", .open = open_toy, .answer = answer_toy, .forget = forget};

typedef struct {
    int count, decided, wrong, previous;
    uint64_t nodes;
    char reason[16];
} tally;

static char truth[POSITIONS];

static void check_result(void *user, const fc_result *result) {
    tally *seen = user;
    int position = (int)fc_result_integer(result, "position");
    int64_t value = fc_result_integer(result, "value");
    seen->wrong += (value != UNKNOWN && value != truth[position]) || position <= seen->previous;
    seen->previous = position;
    seen->count++;
    seen->decided += value != UNKNOWN;
    seen->nodes += (uint64_t)fc_result_integer(result, "nodes");
    if (value == UNKNOWN)
        snprintf(seen->reason, sizeof seen->reason, "%s", fc_result_text(result, "reason"));
}

// The positions first, first + step, ... in one batch.
static tally run_toy(const char *const *options, int first, int step, int capacity,
                     fc_status expected) {
    static char texts[POSITIONS][8];
    static const char *arguments[POSITIONS + 1];
    int count = 0;
    for (int position = first; position < POSITIONS; position += step, count++) {
        snprintf(texts[count], sizeof texts[count], "%d", position);
        arguments[count] = texts[count];
    }
    arguments[count] = NULL;
    toy.capacity = capacity;
    tally seen = {.previous = -1};
    assert_int_equal(run_command(&toy_command, options, arguments, check_result, &seen), expected);
    assert_int_equal(seen.count, count);
    assert_int_equal(seen.wrong, 0);
    return seen;
}

static int find_truth(void **state) {
    (void)state;
    for (int position = 0; position < POSITIONS; position++) {
        truth[position] = LOSS;
        for (int move = 0; move < MOVES; move++)
            if (child_of(position, move) >= 0 && truth[child_of(position, move)] == LOSS)
                truth[position] = WIN;
    }
    return 0;
}

static void any_team_and_budget_gives_the_truth_and_counts_every_node(void **state) {
    (void)state;
    const char *const threads[] = {"1", "2", "5"}, *const budgets[] = {"0", "1", "7"};
    for (int choice = 0; choice < 9; choice++) {
        const char *options[] = {"threads", threads[choice / 3], "work.budget", budgets[choice % 3],
                                 NULL};
        tally seen = run_toy(options, POSITIONS - 1 - choice, 100, INT32_MAX, FC_OK);
        assert_int_equal(seen.nodes, toy.ticks);
        seen = run_toy(options, choice, 1, INT32_MAX, FC_OK);
        assert_int_equal(seen.nodes, toy.ticks);
    }
}

static void a_node_limit_is_exact_on_one_thread(void **state) {
    (void)state;
    tally seen = run_toy((const char *[]){"node-limit", "777", NULL}, POSITIONS - 1, 1, INT32_MAX,
                         FC_UNDECIDED);
    assert_int_equal(seen.nodes, 777);
    assert_string_equal(seen.reason, "nodes");
    seen = run_toy((const char *[]){"node-limit", "100", "threads", "3", NULL}, POSITIONS - 1, 1,
                   INT32_MAX, FC_UNDECIDED);
    assert_string_equal(seen.reason, "nodes");
}

static void cold_inputs_start_from_an_empty_table(void **state) {
    (void)state;
    const char *const threads[] = {"1", "3"};
    for (int choice = 0; choice < 2; choice++) {
        tally seen = run_toy((const char *[]){"cold", NULL, "threads", threads[choice], NULL}, 1000,
                             1000, INT32_MAX, FC_OK);
        assert_int_equal(toy.forgettings, seen.count - 1);
    }
}

// Each small input fits on its own, so it is decided however often the table fills.
static void full_memory_restarts_inputs_and_gives_up_only_on_large_ones(void **state) {
    (void)state;
    const char *const threads[] = {"1", "4"};
    for (int choice = 0; choice < 2; choice++) {
        tally seen =
            run_toy((const char *[]){"threads", threads[choice], NULL}, 0, 50, 600, FC_UNDECIDED);
        assert_string_equal(seen.reason, "memory");
        assert_true(seen.decided >= 6);
        assert_true(toy.forgettings > 0);
    }
}

static void a_full_shard_keeps_its_expensive_facts(void **state) {
    (void)state;
    fc_facts facts = {.limit = 8192};
    for (int number = 0; number < 10000; number++) {
        fc_bytes job = {&number, sizeof number};
        fc_facts_add(&facts, (fc_fact){1, number % 500 ? 10 : 100000, job, job});
        assert_true(facts.log.size < facts.limit);
    }
    fc_fact found;
    for (int number = 0; number < 10000; number += 500) {
        fc_bytes job = {&number, sizeof number};
        assert_true(fc_facts_find(&facts, 1, job, &found) && fc_bytes_equal(found.answer, job));
        assert_false(fc_facts_find(&facts, 0, job, &found));
    }
    fc_facts_clear(&facts);
}

static bool stay_here(void *user, fc_job *job, bool is_certain) {
    (void)user, (void)job, (void)is_certain;
    return false;
}

static fc_job *want(fc_jobs *jobs, fc_account *account, const char *name, fc_job *parent) {
    return fc_jobs_want(jobs, account, 0, (fc_named_job){{name, 1}, {name, 1}}, parent);
}

// Each letter names a child.
static void expand_into(fc_jobs *jobs, fc_job *job, const char *children) {
    fc_buffer named = {0};
    for (; *children; children++)
        fc_buffer_append(&named, &(fc_edge){want(jobs, job->account, children, job)},
                         sizeof(fc_edge));
    fc_queue_remove(&jobs->runnable, &job->queued);
    fc_jobs_wait_for(jobs, job, FC_STEP_ALL, &named);
    fc_buffer_free(&named);
}

static void children_keep_their_order_when_they_are_named_again(void **state) {
    (void)state;
    static fc_jobs jobs = {.speculates = true, .miss_chances = {0.3F}, .send = stay_here};
    fc_account account = {0};
    fc_job *root = want(&jobs, &account, "r", NULL);
    fc_jobs_promote(&jobs, root, 0);
    expand_into(&jobs, root, "abc");
    expand_into(&jobs, root, "dcb");
    for (const char *expected = "bcd"; *expected; expected++) {
        fc_job *next = fc_jobs_next(&jobs);
        assert_int_equal(*(const char *)fc_job_name(next).job.data, *expected);
        fc_queue_remove(&jobs.runnable, &next->queued);
    }
    assert_null(fc_jobs_next(&jobs));
    fc_jobs_free(&jobs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_team_and_budget_gives_the_truth_and_counts_every_node),
        cmocka_unit_test(a_node_limit_is_exact_on_one_thread),
        cmocka_unit_test(cold_inputs_start_from_an_empty_table),
        cmocka_unit_test(full_memory_restarts_inputs_and_gives_up_only_on_large_ones),
        cmocka_unit_test(a_full_shard_keeps_its_expensive_facts),
        cmocka_unit_test(children_keep_their_order_when_they_are_named_again)};
    return cmocka_run_group_tests(tests, find_truth, NULL);
}
