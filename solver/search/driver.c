#include "search/driver.h"

#include <sys/param.h>

#include "search/job_codec.h"
#include "search/sharded/sharded.h"
#include "search/shared_table.h"

// A longer answer goes only to those who ask for it.
enum { MOST_SPREAD_BYTES = 2048 };

// What cannot be encoded or decoded has found memory full, unless the worker has halted anyway.
static bool succeeded(const fc_search *search, bool success) {
    if (!success && !fc_worker_halted(search->worker))
        fc_worker_out_of_memory(search->worker);
    return success;
}

fc_search fc_search_begin(fc_driver *driver, fc_worker *worker, fc_search_mode mode) {
    return (fc_search){.worker = worker,
                       .mode = driver->work ? mode : FC_RECURSE,
                       .state = driver->state,
                       .cgt = driver->values ? fc_value_pool_enter(driver->values, worker) : NULL,
                       .step = FC_STEP_ANY,
                       .driver = driver};
}

bool fc_search_load_graph(fc_search *search, fc_buffer *description) {
    assert(!search->graph && search->driver->table);
    if (!description->failed)
        search->graph =
            fc_graph_cache_borrow(&search->driver->graphs, fc_buffer_bytes(description));
    fc_buffer_free(description);
    return succeeded(search, search->graph != NULL);
}

static void release(fc_search *search) {
    if (search->graph)
        fc_graph_cache_give_back(&search->driver->graphs, (fc_cached_graph *)search->graph);
    fc_message_free(&search->batch);
    fc_buffer_free(&search->key);
    fc_buffer_free(&search->entries);
}

bool fc_search_end(fc_search *search) {
    release(search);
    return search->cgt ? fc_values_survived(search->cgt, search->worker)
                       : !fc_worker_halted(search->worker);
}

static fc_verdict look_up(fc_search *search, const void *query, void *details) {
    const fc_search_methods *methods = fc_methods_of(search);
    return methods->look_up ? methods->look_up(search, query, details) : FC_OPEN;
}

// A job's key is the query's on its graph, or else the job itself.
static bool encode_key(fc_search *search, const void *query, fc_bytes job, fc_buffer *key) {
    fc_buffer_put_bytes(key, fc_description_of(search));
    size_t start = key->size;
    if (fc_methods_of(search)->put_key)
        fc_methods_of(search)->put_key(search, query, key);
    bool is_keyed = key->size > start;
    if (!is_keyed && !key->failed) {
        fc_buffer_clear(key);
        fc_buffer_append(key, job.data, job.size);
    }
    fc_buffer_add_char(key, is_keyed ? FC_KEYED_BY_TABLE : FC_KEYED_BY_JOB);
    return !key->failed;
}

static bool solve_job(fc_search *search, const void *query, fc_bytes job, fc_buffer *answer) {
    const fc_sharded_methods *sharded = fc_methods_of(search)->sharded;
    fc_job_kind_id kind = search->driver->id;
    bool solved = sharded && sharded->suits(query)
                      ? fc_work_solve_collectively(search->worker, kind, fc_description_of(search),
                                                   job, answer)
                      : fc_work_solve(search->worker, kind, job, answer);
    // Meanwhile this thread may have run, and been interrupted in, the jobs of other inputs.
    if (search->cgt)
        fc_value_pool_enter(search->driver->values, search->worker);
    return solved;
}

fc_verdict fc_delegate(fc_search *search, const void *query, void *details) {
    assert(fc_delegates(search));
    if (fc_worker_halted(search->worker))
        return FC_OPEN;
    fc_buffer job = {0}, key = {0}, solution = {0};
    fc_bytes answer = {0};
    bool answered = succeeded(search, fc_encode_job(search, query, &job));
    if (answered && search->mode == FC_SOLVE) {
        answered = solve_job(search, query, fc_buffer_bytes(&job), &solution);
        answer = fc_buffer_bytes(&solution);
    } else if (answered) {
        answered =
            succeeded(search, encode_key(search, query, fc_buffer_bytes(&job), &key)) &&
            fc_need(search->worker, (fc_named_job){fc_buffer_bytes(&job), fc_buffer_bytes(&key)},
                    search->child_agrees, &answer);
        search->open_children += !answered;
    }
    fc_verdict verdict = answered ? look_up(search, query, details) : FC_OPEN;
    if (answered && verdict == FC_OPEN) {
        verdict = fc_decode_answer(search, answer, details);
        succeeded(search, verdict != FC_OPEN);
    }
    fc_buffer_free(&job);
    fc_buffer_free(&key);
    fc_buffer_free(&solution);
    return verdict;
}

// Where ranks share the search's table, results reach them as its entries instead.
static uint64_t worth_spreading(const fc_search *search) {
    return fc_methods_of(search)->table ? UINT64_MAX : search->worker->worth_spreading;
}

static uint64_t worth_entering(const fc_search *search) {
    const fc_worker *worker = search->worker;
    return fc_methods_of(search)->table ? MIN(worker->worth_entering, worker->worth_spreading)
                                        : UINT64_MAX;
}

static void pass_on(fc_search *search, const void *query, fc_verdict verdict, const void *details,
                    uint64_t nodes) {
    fc_worker *worker = search->worker;
    if (worker->wants_result_batches)
        fc_add_to_batch(search, &search->batch, query, verdict, details);
    bool spreads = nodes >= worth_spreading(search);
    if (!spreads && nodes < worker->worth_sharing)
        return;
    fc_buffer job = {0}, answer = {0};
    bool encoded =
        fc_encode_job(search, query, &job) && fc_encode_answer(search, verdict, details, &answer);
    if (encoded && nodes >= worker->worth_sharing)
        fc_work_share(worker, fc_buffer_bytes(&job), fc_buffer_bytes(&answer), nodes);
    if (encoded && spreads && answer.size <= MOST_SPREAD_BYTES)
        fc_work_spread(worker, fc_buffer_bytes(&job), fc_buffer_bytes(&answer), nodes);
    fc_buffer_free(&job);
    fc_buffer_free(&answer);
}

static void start_listening(fc_search *search) {
    fc_worker *worker = search->worker;
    search->least_nodes =
        worker->wants_result_batches ? 0 : MIN(worker->worth_sharing, worth_spreading(search));
    search->listener = search->least_nodes < UINT64_MAX ? pass_on : NULL;
    search->least_entered = worth_entering(search);
    search->keeps_line = search->least_entered < UINT64_MAX;
    worker->review = search->keeps_line ? fc_review_line : NULL;
    worker->reviewed = search;
}

static void pass_on_expanded(fc_search *search, const fc_query_room *its, fc_verdict verdict) {
    uint64_t nodes = search->worker->learned_nodes + 1;
    pass_on(search, its->query, verdict, its->details, nodes);
    if (nodes >= worth_entering(search)) {
        fc_methods_of(search)->learn(search, its->query, verdict, its->details, nodes);
        fc_enter_query(search, its->query, nodes);
    }
}

static fc_verdict run_job(fc_search *search, fc_bytes job, fc_buffer *answer) {
    fc_query_room its;
    if (!succeeded(search, fc_decode_job(search, job, its.query)))
        return FC_OPEN;
    if (search->mode == FC_RECURSE)
        start_listening(search);
    fc_verdict verdict = fc_methods_of(search)->step(search, its.query, its.details);
    search->worker->review = NULL;
    assert(verdict != FC_OPEN || search->mode == FC_EXPAND || fc_worker_halted(search->worker));
    if (verdict != FC_OPEN &&
        succeeded(search, fc_encode_answer(search, verdict, its.details, answer)) &&
        search->mode == FC_EXPAND)
        pass_on_expanded(search, &its, verdict);
    fc_pass_on_entries(search);
    return verdict;
}

static void search_job(void *driver, fc_worker *worker, fc_bytes job, fc_buffer *answer) {
    fc_search search = fc_search_begin(driver, worker, FC_RECURSE);
    run_job(&search, job, answer);
    fc_end_batch(&search, &search.batch);
    release(&search);
}

static fc_step expand_job(void *driver, fc_worker *worker, fc_bytes job, fc_buffer *answer) {
    fc_search search = fc_search_begin(driver, worker, FC_EXPAND);
    fc_step step = run_job(&search, job, answer) == FC_OPEN ? search.step : FC_STEP_DONE;
    release(&search);
    return step;
}

// What does not fit is dropped: the search finds out for itself that memory is full.
static void learn_answer(void *driver, fc_worker *worker, fc_bytes job, fc_bytes answer) {
    fc_search search = fc_search_begin(driver, worker, FC_RECURSE);
    fc_query_room its;
    if (fc_decode_job(&search, job, its.query) &&
        look_up(&search, its.query, its.details) == FC_OPEN) {
        fc_verdict verdict = fc_decode_answer(&search, answer, its.details);
        if (verdict != FC_OPEN)
            fc_methods_of(&search)->learn(&search, its.query, verdict, its.details,
                                          worker->learned_nodes);
    }
    release(&search);
}

static void learn_batch(void *driver, fc_worker *worker, fc_bytes job, fc_bytes batch) {
    fc_search search = fc_search_begin(driver, worker, FC_RECURSE);
    fc_query_room its;
    if (fc_decode_job(&search, job, its.query)) {
        const fc_search_methods *methods = fc_methods_of(&search);
        fc_message_reader reader = fc_message_open(batch, search.cgt);
        while (fc_reader_has_more(&reader.bytes)) {
            methods->read_query(&search, &reader, its.query);
            fc_verdict verdict = fc_read_answer(&search, &reader, its.details);
            if (verdict != FC_OPEN)
                methods->learn(&search, its.query, verdict, its.details, 1);
        }
        fc_message_close(&reader);
    }
    release(&search);
}

static void put_key(void *driver, fc_worker *worker, fc_bytes job, fc_buffer *key) {
    fc_search search = fc_search_begin(driver, worker, FC_RECURSE);
    fc_query_room its;
    if (fc_decode_job(&search, job, its.query))
        encode_key(&search, its.query, job, key);
    release(&search);
}

// It may interrupt a search on this thread, and so leaves the thread's values alone.
static void take_entries(void *state, fc_worker *worker, fc_bytes description, fc_bytes entries) {
    fc_driver *driver = state;
    fc_search search = {.worker = worker, .state = driver->state, .driver = driver};
    if (!driver->table || (search.graph = fc_graph_cache_borrow(&driver->graphs, description)))
        fc_take_entries(&search, entries);
    release(&search);
}

void fc_driver_open(fc_driver *driver, fc_work *work, const char *problem) {
    const fc_search_kind *kind = driver->kind;
    assert(!kind->methods != !kind->preparer.prepare && !kind->methods != !driver->table);
    driver->graphs =
        (fc_graph_cache){kind->preparer, driver->state, driver->table, PTHREAD_MUTEX_INITIALIZER};
    driver->jobs =
        (fc_job_kind){.name = kind->name,
                      .budget = kind->budget,
                      .search = search_job,
                      .expand = expand_job,
                      .learn = learn_answer,
                      .learn_result_batch = kind->passing == FC_PASS_COSTLY ? NULL : learn_batch,
                      .put_key = put_key,
                      .take_entries = take_entries,
                      .miss_chance = kind->miss_chance,
                      .collective = &fc_sharded_values};
    driver->work = work;
    if (work)
        driver->id = fc_work_register(work, &driver->jobs, driver, problem);
}

void fc_driver_forget(fc_driver *driver) {
    fc_graph_cache_clear(&driver->graphs);
}
