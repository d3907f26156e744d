#include "connect/finite/jobs.h"

// A job is the target plus 128, then the mover's and the waiter's discs in turn, a byte at a time
// from the lowest. An answer is 1 for yes and 0 for no.
//
// A position is not replaced by a canonical image. Only early keys are symmetric, so subtrees that
// faced different ways would miss each other in the table.
enum { TARGET_OFFSET = 128, BUDGET = 8000 };

typedef struct {
    uint8_t byte[1 + 2 * sizeof(fc_u128)];
} job_space;

static fc_bytes encode(fc_question question, job_space *space) {
    size_t size = 0;
    space->byte[size++] = (uint8_t)(question.target + TARGET_OFFSET);
    for (; question.mover | question.waiter; question.mover >>= 8, question.waiter >>= 8) {
        space->byte[size++] = (uint8_t)question.mover;
        space->byte[size++] = (uint8_t)question.waiter;
    }
    return (fc_bytes){space->byte, size};
}

static fc_question decode(fc_bytes job) {
    const uint8_t *byte = job.data;
    assert(job.size % 2 == 1 && job.size <= sizeof(job_space));
    fc_question question = {.target = byte[0] - TARGET_OFFSET};
    for (size_t end = job.size; end > 2; end -= 2) {
        question.mover = question.mover << 8 | byte[end - 2];
        question.waiter = question.waiter << 8 | byte[end - 1];
    }
    return question;
}

static fc_verdict verdict_of(fc_bytes answer) {
    assert(answer.size == 1);
    return *(const uint8_t *)answer.data ? FC_YES : FC_NO;
}

static fc_step conclude(fc_buffer *answer, fc_verdict verdict) {
    fc_buffer_add_char(answer, verdict == FC_YES);
    return FC_STEP_DONE;
}

static void search(void *state, fc_worker *worker, fc_bytes job, fc_buffer *answer) {
    fc_finite_engine *engine = state;
    fc_question question = decode(job);
    conclude(answer, engine->search->decide(engine, worker, &question));
}

static fc_verdict need(fc_worker *worker, const fc_finite_move *move) {
    fc_bytes answer;
    return fc_need(worker, encode(move->sequel, &(job_space){0}), &answer)
               ? move->sign * verdict_of(answer)
               : FC_UNSETTLED;
}

static fc_step expand(void *state, fc_worker *worker, fc_bytes job, fc_buffer *answer) {
    fc_finite_engine *engine = state;
    fc_question question = decode(job);
    fc_verdict known = engine->search->look_up(engine, worker, &question);
    if (known != FC_UNSETTLED)
        return conclude(answer, known);

    fc_finite_move moves[FC_MAX_WIDTH];
    int count = engine->search->list_moves(engine, worker, &question, moves), waiting = 0;
    for (int i = 0; i < count; i++) {
        if (moves[i].verdict == FC_UNSETTLED)
            moves[i].verdict = need(worker, &moves[i]);
        if (moves[i].verdict == FC_YES)
            return conclude(answer, FC_YES);
        waiting += moves[i].verdict == FC_UNSETTLED;
    }
    if (!waiting)
        return conclude(answer, FC_NO);
    return moves[0].verdict == FC_UNSETTLED ? FC_STEP_ANY : FC_STEP_ALL;
}

static void learn(void *state, fc_worker *worker, fc_bytes job, fc_bytes answer) {
    fc_finite_engine *engine = state;
    fc_question question = decode(job);
    engine->search->remember(engine, worker, &question, verdict_of(answer), worker->lesson_nodes);
}

static void share(fc_finite_engine *engine, fc_worker *worker, const fc_question *question,
                  fc_verdict verdict, uint64_t nodes) {
    (void)engine;
    uint8_t answer = verdict == FC_YES;
    fc_work_share(worker, encode(*question, &(job_space){0}), (fc_bytes){&answer, 1}, nodes);
}

fc_game_id fc_finite_register(fc_finite_engine *engine, fc_work *work) {
    static const fc_game game = {
        .name = "finite/1", .budget = BUDGET, .search = search, .expand = expand, .learn = learn};
    char name[FC_BOARD_TEXT_SIZE];
    engine->share = share;
    return fc_work_register(work, &game, engine, fc_board_name(engine->board, name));
}

fc_verdict fc_finite_ask(fc_finite_engine *engine, fc_game_id game, fc_worker *worker,
                         fc_question question) {
    fc_verdict verdict = engine->search->look_up(engine, worker, &question);
    if (verdict != FC_UNSETTLED)
        return verdict;
    fc_buffer answer = {0};
    if (fc_work_solve(worker, game, encode(question, &(job_space){0}), &answer)) {
        if (answer.failed)
            fc_worker_out_of_memory(worker);
        else
            verdict = verdict_of(fc_buffer_bytes(&answer));
    }
    fc_buffer_free(&answer);
    return verdict;
}
