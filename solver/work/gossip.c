// How results reach other ranks' tables: an entry goes to its owner (see entries.h), and what cost
// the most goes to all. A rank tells all of only as many as keep listening to a small share of
// their time, so with more ranks only costlier results go to all.
//
// Many ranks stand in a grid. A rank tells its own row and one rank of each other row, which tells
// the rest of that row. So each has about twice the square root of their number to talk to.
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "work/entries.h"
#include "work/exchange.h"

#define SECONDS_PER_PEER 5e-5
#define LONGEST_FILLING_SECONDS 20
#define REVIEW_SECONDS 4e-3
#define MOST_LISTENING 0.15 // of a rank's time
// Learning a job with its answer takes this much longer, for each byte, than learning a key.
enum { JOB_WEIGHT = 8 };
// The inputs of a batch have less in common than the jobs of one search, so fewer results are told.
enum { BATCH_WEIGHT = 4 };
enum { MOST_RANKS_IN_ONE_ROW = 8, BYTES_PER_ENTRY = 32 };
enum { STORABLE_PER_WORK_MEMORY = 48 }; // a few times what the tables hold

static int width_of_row(const fc_work *work, int row) {
    int length = work->exchange.gossip.row_length, rest = work->ranks - row * length;
    return rest < length ? rest : length;
}

bool fc_gossip_open(fc_work *work) {
    fc_gossip *gossip = &work->exchange.gossip;
    int length = work->ranks <= MOST_RANKS_IN_ONE_ROW ? work->ranks : (int)ceil(sqrt(work->ranks));
    *gossip = (fc_gossip){.least_nodes = (uint64_t)work->ranks,
                          .opened = fc_now(),
                          .row_length = length,
                          .rows = (work->ranks + length - 1) / length,
                          .row = work->rank / length,
                          .column = work->rank % length,
                          .to_rows = calloc((size_t)length, sizeof(fc_parcel)),
                          .to_columns = calloc((size_t)length, sizeof(fc_parcel))};
    if (work->ranks > 1)
        gossip->bytes_per_second = 1e3 * BYTES_PER_ENTRY *
                                   (double)fc_option_integer(work->settings.options, "work.gossip");
    return gossip->to_rows && gossip->to_columns;
}

void fc_work_spread(fc_worker *worker, fc_bytes job, fc_bytes answer, uint64_t nodes) {
    fc_thread *thread = (fc_thread *)worker;
    fc_fact_encode((fc_fact){thread->kind, nodes, job, answer}, &thread->gossip);
    thread->gossip_weight += JOB_WEIGHT * (job.size + answer.size);
}

int fc_work_owner(const fc_worker *worker, uint64_t hash) {
    return fc_owner_of(((const fc_thread *)worker)->work, hash);
}

int fc_work_rank(const fc_worker *worker) {
    return ((const fc_thread *)worker)->work->rank;
}

int fc_work_ranks(const fc_worker *worker) {
    return ((const fc_thread *)worker)->work->ranks;
}

void fc_work_enter(fc_worker *worker, fc_bytes context, fc_bytes entries) {
    fc_thread *thread = (fc_thread *)worker;
    fc_fact_encode((fc_fact){thread->kind, 0, context, entries}, &thread->gossip);
    FC_FOR_EACH_ENTRY (entry, entries)
        thread->gossip_weight += entry->purpose == FC_FOR_ALL ? sizeof *entry + entry->size : 0;
    worker->entries_are_due = false;
}

void fc_work_send_entries(fc_worker *worker, int rank, fc_bytes context, fc_bytes entries) {
    fc_thread *thread = (fc_thread *)worker;
    fc_buffer_put_unsigned(&thread->mail, (uint64_t)rank);
    fc_fact_encode((fc_fact){thread->kind, 0, context, entries}, &thread->mail);
}

// Gossip is dropped rather than queued.
static void tell_locked(fc_work *work, int to, fc_send_kind kind, fc_bytes facts) {
    if (facts.size && fc_link_backlog(work->settings.link) < work->settings.memory / 4)
        fc_link_post(work->settings.link, to, kind, facts);
}

static fc_reader reader_if_whole(const fc_buffer *buffer) {
    return fc_reader_of(buffer->failed ? (fc_bytes){"", 0} : fc_buffer_bytes(buffer));
}

static void hear(fc_work *work, fc_fact fact) {
    fc_parcel *heard = &work->exchange.gossip.entries_heard;
    if (fact.nodes && work->inbox.size < work->settings.memory / 4)
        fc_fact_encode(fact, &work->inbox);
    else if (!fact.nodes && fc_parcel_size(heard) < work->settings.memory / 4)
        fc_parcel_add(heard, fact);
}

// What another row has told goes no further than this one.
static void address_to_all(fc_work *work, fc_fact fact, bool is_own) {
    fc_gossip *gossip = &work->exchange.gossip;
    for (int row = 0; is_own && row < gossip->rows; row++)
        if (row != gossip->row)
            fc_parcel_add(&gossip->to_rows[row], fact);
    for (int column = 0; column < width_of_row(work, gossip->row); column++)
        if (column != gossip->column)
            fc_parcel_add(&gossip->to_columns[column], fact);
    if (!is_own)
        hear(work, fact);
}

static void address_to(fc_work *work, fc_fact fact, int rank) {
    fc_gossip *gossip = &work->exchange.gossip;
    int row = rank / gossip->row_length, column = rank % gossip->row_length;
    if (rank == work->rank)
        hear(work, fact);
    else
        fc_parcel_add(row == gossip->row ? &gossip->to_columns[column] : &gossip->to_rows[row],
                      fact);
}

static void address(fc_work *work, fc_reader facts, bool is_own) {
    fc_buffer *for_all = &work->exchange.gossip.entries_for_all;
    while (fc_reader_has_more(&facts)) {
        fc_fact fact = fc_fact_decode(&facts);
        fc_bytes entries = fact.nodes ? (fc_bytes){"", 0} : fact.answer;
        fc_buffer_clear(for_all);
        FC_FOR_EACH_ENTRY (entry, entries) {
            fact.answer = (fc_bytes){entry, sizeof *entry + entry->size};
            if (entry->purpose == FC_FOR_ALL)
                fc_buffer_append(for_all, fact.answer.data, fact.answer.size);
            else
                address_to(work, fact, entry->rank);
        }
        if (!fact.nodes)
            fact.answer = for_all->failed ? (fc_bytes){"", 0} : fc_buffer_bytes(for_all);
        if (fact.nodes || fact.answer.size)
            address_to_all(work, fact, is_own);
    }
}

void fc_publish_gossip_locked(fc_thread *thread) {
    fc_gossip *gossip = &thread->work->exchange.gossip;
    address(thread->work, reader_if_whole(&thread->gossip), true);
    bool is_in_batch =
        thread->gossip_weight && thread->input && !fc_spreads_locked(thread->work, &thread->own);
    gossip->weight += thread->gossip_weight * (is_in_batch ? BATCH_WEIGHT : 1);
    fc_buffer_clear(&thread->gossip);
    thread->gossip_weight = 0;
    for (fc_reader reader = reader_if_whole(&thread->mail); fc_reader_has_more(&reader);) {
        int rank = (int)fc_read_unsigned(&reader);
        const unsigned char *start = reader.next;
        fc_fact_decode(&reader);
        tell_locked(thread->work, rank, FC_SEND_GOSSIP,
                    (fc_bytes){start, (size_t)(reader.next - start)});
    }
    fc_buffer_clear(&thread->mail);
}

// What a key costs to learn depends on the game, the table's size and the machine. The other ranks
// are taken to be like this one.
//
// Copies push out what only this rank knows, so they must not fill its tables too soon either.
static double bytes_allowed_per_second(const fc_work *work, double now) {
    const fc_gossip *gossip = &work->exchange.gossip;
    double affordable = gossip->learning_seconds > 0
                            ? MOST_LISTENING * gossip->learned_bytes / gossip->learning_seconds
                            : INFINITY;
    double storable = (double)work->settings.memory * STORABLE_PER_WORK_MEMORY /
                      fmin(2 * (now - gossip->opened), LONGEST_FILLING_SECONDS);
    return fmin(work->settings.threads * fmin(gossip->bytes_per_second, affordable), storable);
}

static void review_least_nodes(fc_work *work, double now) {
    fc_gossip *gossip = &work->exchange.gossip;
    if (now < gossip->reviewed + REVIEW_SECONDS)
        return;
    double allowed =
        bytes_allowed_per_second(work, now) * (now - gossip->reviewed) / (work->ranks - 1);
    uint64_t least = gossip->least_nodes;
    if ((double)gossip->weight > allowed)
        gossip->least_nodes = least + least / 4 + 1;
    else if (gossip->weight > 0 && (double)gossip->weight < allowed * 0.7)
        gossip->least_nodes = least - (least + 6) / 8;
    else if (gossip->weight == 0)
        gossip->least_nodes = least - least / 16;
    gossip->weight = 0;
    gossip->learning_seconds *= 0.95;
    gossip->learned_bytes *= 0.95;
    gossip->reviewed = now;
}

static void send_parcel_locked(fc_work *work, int to, fc_send_kind kind, fc_parcel *parcel) {
    tell_locked(work, to, kind, fc_parcel_seal(parcel));
    fc_parcel_clear(parcel);
}

void fc_spread_gossip_locked(fc_work *work, double now) {
    fc_gossip *gossip = &work->exchange.gossip;
    if (now < gossip->next_round)
        return;
    int length = gossip->row_length, width = width_of_row(work, gossip->row);
    for (int row = 0; row < gossip->rows; row++)
        send_parcel_locked(work, row * length + gossip->column % width_of_row(work, row),
                           FC_SEND_GOSSIP_FOR_ROW, &gossip->to_rows[row]);
    for (int column = 0; column < width; column++)
        send_parcel_locked(work, gossip->row * length + column, FC_SEND_GOSSIP,
                           &gossip->to_columns[column]);
    gossip->next_round = now + SECONDS_PER_PEER * (gossip->rows + width);
    review_least_nodes(work, now);
}

void fc_receive_gossip_locked(fc_work *work, fc_send_kind kind, fc_bytes facts) {
    fc_reader reader = fc_reader_of(facts);
    if (kind == FC_SEND_GOSSIP_FOR_ROW)
        address(work, reader, false);
    else
        while (fc_reader_has_more(&reader))
            hear(work, fc_fact_decode(&reader));
}

void fc_take_entries_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_parcel taken = work->exchange.gossip.entries_heard;
    if (fc_parcel_size(&taken) == 0 || work->must_forget)
        return;
    work->exchange.gossip.entries_heard = thread->entries_heard;
    work->inside++;
    fc_unlock(work);
    double start = fc_now(), bytes = 0;
    fc_job_kind_id running = thread->kind;
    for (fc_reader reader = fc_reader_of(fc_parcel_seal(&taken)); fc_reader_has_more(&reader);) {
        fc_fact fact = fc_fact_decode(&reader);
        const fc_registered_kind *registered = &work->kinds[thread->kind = fact.kind];
        registered->kind->take_entries(registered->state, &thread->worker, fact.job, fact.answer);
        bytes += (double)fact.answer.size;
    }
    thread->kind = running;
    double seconds = fc_now() - start;
    fc_parcel_clear(&taken);
    thread->entries_heard = taken;
    fc_lock(work);
    fc_publish_gossip_locked(thread);
    work->exchange.gossip.learning_seconds += seconds;
    work->exchange.gossip.learned_bytes += bytes;
    work->inside--;
}

void fc_gossip_forget(fc_work *work) {
    fc_gossip *gossip = &work->exchange.gossip;
    for (int index = 0; index < gossip->row_length; index++) {
        fc_parcel_clear(&gossip->to_rows[index]);
        fc_parcel_clear(&gossip->to_columns[index]);
    }
    fc_parcel_clear(&gossip->entries_heard);
}

void fc_gossip_free(fc_work *work) {
    fc_gossip *gossip = &work->exchange.gossip;
    for (int index = 0; gossip->to_rows && gossip->to_columns && index < gossip->row_length;
         index++) {
        fc_parcel_free(&gossip->to_rows[index]);
        fc_parcel_free(&gossip->to_columns[index]);
    }
    free(gossip->to_rows);
    free(gossip->to_columns);
    fc_parcel_free(&gossip->entries_heard);
    fc_buffer_free(&gossip->entries_for_all);
}
