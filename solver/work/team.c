// The team's life: making it, its threads' loop, and its report.
#include <assert.h>
#include <math.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "work/exchange.h"

#define SLEEP_SECONDS 0.02
#define SECONDS_ALONE 0.002
enum { INPUTS_PER_THREAD = 1024, LARGEST_WINDOW = 1 << 16, BYTES_PER_INPUT = 2048 };

const fc_option fc_work_heuristics[] = {
    {"order.moves", FC_OPTION_CHOICE, "own|random|oracle", "own",
     "Replace an alpha-beta's move order by a random one, or by one learnt from rehearsals"},
    {"work.budget", FC_OPTION_INTEGER, "NODES", "0",
     "Split a job that takes more nodes than this; 0 goes by time instead", 0, INT64_MAX},
    {"work.speculate", FC_OPTION_CHOICE, "off|on", "on",
     "Let idle threads search moves that are probably not needed"},
    {"work.gossip", FC_OPTION_INTEGER, "N", "1000",
     "Let each thread hear at most about N of other ranks' results in a millisecond", 0, 1000000},
    {"work.shards", FC_OPTION_CHOICE, "off|on", "on",
     "Keep results of middling cost at the ranks that own them, and ask there"},
    {"work.trail", FC_OPTION_CHOICE, "off|on", "on",
     "Save cheap results in a checkpoint too, so that a resumed search need not repeat them"},
    {0}};

static size_t window_size(const fc_work *work) {
    size_t workers = (size_t)work->settings.threads * (size_t)work->ranks;
    size_t size = INPUTS_PER_THREAD * workers, most = work->settings.memory / 2 / BYTES_PER_INPUT;
    most = most > LARGEST_WINDOW ? LARGEST_WINDOW : most < 4 * workers ? 4 * workers : most;
    return work->rank != 0 || workers == 1 ? 1 : size < most ? size : most;
}

static void init_locks(fc_work *work) {
    pthread_mutexattr_t spinning;
    pthread_mutexattr_init(&spinning);
#ifdef __GLIBC__
    pthread_mutexattr_settype(&spinning, PTHREAD_MUTEX_ADAPTIVE_NP);
#endif
    pthread_mutex_init(&work->lock, &spinning);
    pthread_mutexattr_destroy(&spinning);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&work->work_appeared, &monotonic);
    pthread_cond_init(&work->lead_is_needed, &monotonic);
    pthread_condattr_destroy(&monotonic);
}

static void *allocate_aligned(size_t size) {
    void *memory = aligned_alloc(_Alignof(fc_thread), size);
    return memory ? memset(memory, 0, size) : NULL;
}

fc_status fc_work_new(const fc_work_settings *settings, fc_work **made, fc_error *error) {
    fc_work *work = *made = allocate_aligned(sizeof *work);
    if (!work)
        return fc_fail_memory(error);
    work->settings = *settings;
    work->rank = fc_link_rank(settings->link);
    work->ranks = fc_link_ranks(settings->link);
    work->budget = (uint64_t)fc_option_integer(settings->options, "work.budget");
    work->splits = settings->threads > 1 || work->ranks > 1 || work->budget > 0;
    work->lead_serves = settings->threads == 1 && work->ranks > 1;
    work->jobs.speculates = fc_option_choice(settings->options, "work.speculate");
    work->jobs.send = fc_send_to_owner_locked;
    work->jobs.update = fc_update_owner_locked;
    work->jobs.user = work;
    work->waiting_doubt = FC_NO_CHANCE;
    work->facts.limit = settings->memory / 2;
    work->shard.limit = settings->memory / 2;
    work->has_shards = work->ranks > 1 && fc_option_choice(settings->options, "work.shards");
    work->exchange.random.state = (uint64_t)work->rank;
    work->exchange.next_exchange = INFINITY; // until the run begins
    work->awaited_prefix = UINT64_MAX;
    work->alone_until = INFINITY;
    work->busy_since = fc_now();
    init_locks(work);
    work->window_size = window_size(work);
    work->window = calloc(work->window_size, sizeof(fc_input));
    work->threads = allocate_aligned((size_t)settings->threads * sizeof(fc_thread));
    if (!work->window || !work->threads || !fc_gossip_open(work))
        return fc_fail_memory(error);
    // The oracle is a yardstick, so its memory comes on top of the search's.
    FC_TRY(fc_orderer_open(settings->options, settings->threads,
                           settings->threads == 1 && work->ranks == 1, 16 * settings->memory,
                           &work->orderer, error));
    fc_read_replacements(settings->options, fc_orderer_plugin(work->orderer), work->replacements);
    for (int index = 0; index < settings->threads; index++) {
        work->threads[index] =
            (fc_thread){.worker.index = index, .work = work, .quantum = 16, .hit_rate = 0.025};
        fc_orderer_attach(work->orderer, &work->threads[index].worker);
    }
    return FC_OK;
}

void fc_work_free(fc_work *work) {
    if (!work)
        return;
    while (work->queue) {
        fc_input *input = work->queue;
        work->queue = input->next;
        fc_input_free(input);
    }
    for (size_t index = 0; work->window && index < work->window_size; index++)
        fc_input_free(&work->window[index]);
    for (int index = 0; work->threads && index < work->settings.threads; index++) {
        fc_buffer_free(&work->threads[index].named);
        fc_buffer_free(&work->threads[index].answer);
        fc_buffer_free(&work->threads[index].shared);
        fc_buffer_free(&work->threads[index].gossip);
        fc_buffer_free(&work->threads[index].mail);
        fc_buffer_free(&work->threads[index].inbox);
        fc_parcel_free(&work->threads[index].entries_heard);
    }
    for (fc_job_kind_id kind = 0; kind < work->kind_count; kind++)
        fc_buffer_free(&work->kinds[kind].name);
    fc_orderer_close(work->orderer);
    fc_exchange_free(work);
    fc_jobs_free(&work->jobs);
    fc_facts_clear(&work->facts);
    fc_facts_clear(&work->shard);
    fc_buffer_free(&work->inbox);
    fc_buffer_free(&work->result_log);
    pthread_mutex_destroy(&work->lock);
    pthread_cond_destroy(&work->work_appeared);
    pthread_cond_destroy(&work->lead_is_needed);
    free(work->window);
    free(work->threads);
    free(work);
}

void fc_wake_locked(fc_work *work) {
    if (work->sleepers)
        pthread_cond_broadcast(&work->work_appeared);
}

void fc_wake_one_locked(fc_work *work) {
    if (work->sleepers)
        pthread_cond_signal(&work->work_appeared);
}

void fc_wait_locked(fc_work *work, pthread_cond_t *condition, double seconds) {
    double whole, fraction = modf(fc_now() + seconds, &whole);
    struct timespec until = {(time_t)whole, (long)(fraction * 1e9)};
    pthread_cond_timedwait(condition, &work->lock, &until);
}

void fc_sleep_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    double start = fc_now(), seconds = SLEEP_SECONDS;
    // One sleeper listens to the other ranks for all.
    bool listens = work->ranks > 1 && !work->exchange.has_listener;
    if (listens) {
        work->exchange.has_listener = true;
        seconds = fc_exchange_idle_locked(thread, start);
    }
    if (work->lead_serves) {
        if (seconds > 0)
            fc_link_wait(work->settings.link, seconds);
        fc_unlock(work);
        fc_tend_as_lead(thread, start);
        fc_lock(work);
    } else if (seconds > 0) {
        work->sleepers++;
        fc_wait_locked(work, &work->work_appeared, seconds);
        work->sleepers--;
    }
    if (listens)
        work->exchange.has_listener = false;
    work->busy_since = fc_now();
    thread->idle_seconds += work->busy_since - start;
}

bool fc_settle_memory_locked(fc_work *work) {
    if (!work->must_forget)
        return true;
    if (work->inside)
        return false;
    work->settings.forget(work->settings.user);
    fc_orderer_forget(work->orderer);
    if (work->settings.cold) {
        fc_facts_clear(&work->facts);
        fc_facts_clear(&work->shard);
        fc_gossip_forget(work);
    }
    fc_buffer_clear(&work->inbox);
    work->started_since_forgetting = 0;
    work->must_forget = false;
    fc_wake_locked(work);
    return true;
}

void fc_serve_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_review_deferral_locked(work);
    // A job that another rank waits for comes before a new input, and that before any other job.
    if (!fc_settle_memory_locked(work) ||
        !((work->ranks > 1 && fc_run_job_locked(thread, FC_SPECULATION)) ||
          fc_run_input_locked(thread) || fc_run_job_locked(thread, FC_NO_CHANCE) ||
          fc_take_turn_locked(thread)))
        fc_sleep_locked(thread);
    // Inputs too short to poll would otherwise cut this rank off.
    else if (work->ranks > 1 && fc_now() >= work->exchange.next_exchange)
        fc_exchange_locked(thread, fc_now());
}

static void serve(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_lock(work);
    while (!work->ended)
        fc_serve_locked(thread);
    fc_unlock(work);
}

static void lead_team(fc_work *work, void (*lead)(void *user)) {
    if (work->rank == 0)
        lead(work->settings.user);
    while (work->rank != 0 && !work->ended)
        fc_work_wait(work, 0);
    fc_lock(work);
    if (work->rank == 0)
        fc_broadcast_locked(work, FC_SEND_END, 0);
    work->stopping = work->ended = true;
    fc_wake_locked(work);
    fc_unlock(work);
}

static void *serve_all(void *shared) {
    fc_work *work = shared;
#pragma omp parallel num_threads(work->settings.threads)
    serve(&work->threads[omp_get_thread_num()]);
    return NULL;
}

// The lead mostly sleeps, so it is not one of the OpenMP threads and takes none of their places.
void fc_start_team_locked(fc_work *work) {
    work->alone_until = INFINITY;
    work->lead_works =
        work->settings.threads == 1 || pthread_create(&work->team, NULL, serve_all, work) != 0;
    if (work->lead_works && work->ranks > 1)
        abort(); // the other ranks cannot be told, but the launcher ends them
}

void fc_work_run(fc_work *work, void (*lead)(void *user)) {
    work->exchange.next_exchange = 0;
    fc_lock(work);
    if (!work->lead_works && !work->lead_serves)
        fc_start_team_locked(work);
    fc_unlock(work);
    lead_team(work, lead);
    if (!work->lead_works && !work->lead_serves)
        pthread_join(work->team, NULL);
    if (work->ranks > 1)
        fc_exchange_finish(work);
}

void fc_work_rewind(fc_work *work, bool starts_alone) {
    assert(work->ranks == 1);
    work->stopping = work->ended = false;
    // A stop leaves inputs behind.
    work->queue = NULL;
    work->queued = 0;
    work->result_bytes = 0;
    work->retired = work->posted;
    work->lead_works = starts_alone && work->settings.threads > 1;
    work->alone_until = work->lead_works ? fc_now() + SECONDS_ALONE : INFINITY;
}

void fc_work_keep_inputs(fc_work *work) {
    work->keeps_inputs = true;
}

void fc_work_stop(fc_work *work) {
    work->stopping = true;
}

bool fc_work_stopped(const fc_work *work) {
    return work->stopping || *work->settings.stop;
}

uint64_t fc_work_progress(fc_work *work, fc_buffer *description) {
    uint64_t nodes = work->exchange.nodes_elsewhere;
    const fc_thread *oldest = NULL;
    fc_lock(work);
    for (int index = 0; index < work->settings.threads; index++) {
        const fc_thread *thread = &work->threads[index];
        nodes += thread->nodes;
        if (thread->input && thread->input->ordinal == work->retired)
            oldest = thread;
    }
    fc_buffer_add_text(description, oldest ? oldest->description : "");
    fc_unlock(work);
    return nodes;
}

double fc_work_idle_seconds(fc_work *work) {
    double seconds = 0;
    fc_lock(work);
    for (int index = 0; index < work->settings.threads; index++)
        seconds += work->threads[index].idle_seconds;
    fc_unlock(work);
    return seconds;
}

void fc_work_report(const fc_work *work, fc_record *report) {
    fc_counters sum = {0};
    uint64_t nodes = 0, span = 0, jobs = 0;
    double idle_seconds = 0;
    for (int index = 0; index < work->settings.threads; index++) {
        const fc_thread *thread = &work->threads[index];
        sum.probes += thread->worker.counters.probes;
        sum.hits += thread->worker.counters.hits;
        sum.cutoffs += thread->worker.counters.cutoffs;
        sum.first_move_cutoffs += thread->worker.counters.first_move_cutoffs;
        sum.shard_lookups += thread->worker.counters.shard_lookups;
        sum.shard_hits += thread->worker.counters.shard_hits;
        nodes += thread->nodes;
        span += thread->span;
        jobs += thread->jobs_run;
        idle_seconds += thread->idle_seconds;
    }
    fc_traffic traffic = fc_link_traffic(work->settings.link);
    const struct {
        const char *key;
        uint64_t count;
    } counts[] = {{"rank", (uint64_t)work->rank},
                  {"threads", (uint64_t)work->settings.threads},
                  {"nodes", nodes},
                  {"critical_path", span},
                  {"table_probes", sum.probes},
                  {"table_hits", sum.hits},
                  {"cutoffs", sum.cutoffs},
                  {"first_move_cutoffs", sum.first_move_cutoffs},
                  {"jobs", jobs},
                  {"loans", work->exchange.jobs_received},
                  {"shard_lookups", work->exchange.lookups + sum.shard_lookups},
                  {"shard_hits", work->exchange.lookup_hits + sum.shard_hits},
                  {"shard_facts", work->shard.count},
                  {"messages", traffic.messages},
                  {"batches", traffic.batches},
                  {"bytes", traffic.bytes}};
    for (size_t index = 0; index < sizeof counts / sizeof *counts; index++)
        fc_record_integer(report, counts[index].key, (int64_t)counts[index].count);
    fc_record_real(report, "idle_seconds", idle_seconds);
}
