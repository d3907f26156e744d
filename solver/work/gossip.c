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

#define SECONDS_PER_PEER 2e-5
#define REVIEW_SECONDS 4e-3
#define MOST_LISTENING 0.15 // of a rank's time
// Learning a job with its answer takes this much longer, for each byte, than learning a key.
enum { JOB_WEIGHT = 8, MOST_RANKS_IN_ONE_ROW = 8 };

static int row_length(const fc_work *work) {
    return work->ranks <= MOST_RANKS_IN_ONE_ROW ? work->ranks : (int)ceil(sqrt(work->ranks));
}

static int width_of_row(const fc_work *work, int first) {
    return work->ranks - first < row_length(work) ? work->ranks - first : row_length(work);
}

struct fc_outgoing {
    fc_buffer facts, entries;
};

void fc_work_spread(fc_worker *worker, fc_bytes job, fc_bytes answer, uint64_t nodes) {
    fc_thread *thread = (fc_thread *)worker;
    fc_fact_encode((fc_fact){thread->kind, nodes, job, answer}, &thread->gossip);
    thread->gossip_weight += JOB_WEIGHT * (job.size + answer.size);
}

int fc_work_owner(const fc_worker *worker, fc_bytes job_key) {
    const fc_thread *thread = (const fc_thread *)worker;
    return fc_owner_of(thread->work, fc_job_hash(thread->kind, job_key));
}

int fc_work_rank(const fc_worker *worker) {
    return ((const fc_thread *)worker)->work->rank;
}

int fc_work_ranks(const fc_worker *worker) {
    return ((const fc_thread *)worker)->work->ranks;
}

// A list goes as a fact that cost nothing.
void fc_work_enter(fc_worker *worker, fc_bytes context, fc_bytes entries) {
    fc_thread *thread = (fc_thread *)worker;
    fc_fact_encode((fc_fact){thread->kind, 0, context, entries}, &thread->gossip);
    FC_FOR_EACH_ENTRY (entry, entries)
        thread->gossip_weight += entry->is_for_all ? sizeof *entry + entry->size : 0;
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

void fc_publish_gossip_locked(fc_thread *thread) {
    fc_gossip *gossip = &thread->work->exchange.gossip;
    if (!thread->gossip.failed)
        fc_buffer_append(&gossip->own, thread->gossip.data, thread->gossip.size);
    gossip->weight += thread->gossip_weight;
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
static double bytes_allowed_per_second(const fc_work *work) {
    const fc_gossip *gossip = &work->exchange.gossip;
    double affordable = gossip->learning_seconds > 0
                            ? MOST_LISTENING * gossip->learned_bytes / gossip->learning_seconds
                            : INFINITY;
    return work->settings.threads * fmin(gossip->bytes_per_second, affordable);
}

static void review_least_nodes(fc_work *work, double now) {
    fc_gossip *gossip = &work->exchange.gossip;
    if (now < gossip->reviewed + REVIEW_SECONDS)
        return;
    double allowed = bytes_allowed_per_second(work) * (now - gossip->reviewed) / (work->ranks - 1);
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

// Deals facts to `count` lists, of which each is for `span` ranks, from rank `first` on.
static void deal(fc_gossip *gossip, fc_buffer *facts, int first, int span, int count) {
    struct fc_outgoing *to = gossip->outgoing;
    for (fc_reader reader = reader_if_whole(facts); fc_reader_has_more(&reader);) {
        fc_fact fact = fc_fact_decode(&reader);
        fc_bytes entries = fact.nodes ? (fc_bytes){"", 0} : fact.answer;
        FC_FOR_EACH_ENTRY (entry, entries) {
            int only = entry->is_for_all ? -1 : (entry->rank - first) / span;
            for (int i = only < 0 ? 0 : only; i < (only < 0 ? count : only + 1); i++)
                fc_add_entry(&to[i].entries, *entry, entry->key);
        }
        for (int i = 0; i < count; i++) {
            fact.answer = fact.nodes ? fact.answer : fc_buffer_bytes(&to[i].entries);
            if (fact.nodes || (fact.answer.size && !to[i].entries.failed))
                fc_fact_encode(fact, &to[i].facts);
            fc_buffer_clear(&to[i].entries);
        }
    }
    fc_buffer_clear(facts);
}

static void hear(fc_work *work, fc_bytes facts) {
    for (fc_reader reader = fc_reader_of(facts); fc_reader_has_more(&reader);) {
        fc_fact fact = fc_fact_decode(&reader);
        fc_buffer *inbox = fact.nodes ? &work->inbox : &work->exchange.gossip.entries_heard;
        if (inbox->size < work->settings.memory / 4)
            fc_fact_encode(fact, inbox);
    }
}

static fc_bytes dealt(const fc_gossip *gossip, int index) {
    const fc_buffer *facts = &gossip->outgoing[index].facts;
    return facts->failed ? (fc_bytes){"", 0} : fc_buffer_bytes(facts);
}

void fc_spread_gossip_locked(fc_work *work, double now) {
    fc_gossip *gossip = &work->exchange.gossip;
    if (now < gossip->next_round)
        return;
    int length = row_length(work), row = work->rank - work->rank % length;
    int rows = (work->ranks + length - 1) / length, width = width_of_row(work, row);
    if (!gossip->outgoing)
        gossip->outgoing = fc_required(calloc((size_t)length, sizeof *gossip->outgoing));
    deal(gossip, &gossip->own, 0, length, rows);
    for (int index = 0, first = 0; index < rows; index++, first += length) {
        if (first == row)
            fc_buffer_append(&gossip->own, dealt(gossip, index).data, dealt(gossip, index).size);
        else
            tell_locked(work, first + work->rank % length % width_of_row(work, first),
                        FC_SEND_GOSSIP_FOR_ROW, dealt(gossip, index));
        fc_buffer_clear(&gossip->outgoing[index].facts);
    }
    deal(gossip, &gossip->for_row, row, 1, width);
    hear(work, dealt(gossip, work->rank - row)); // before its own are added
    deal(gossip, &gossip->own, row, 1, width);
    for (int index = 0; index < width; index++) {
        if (row + index != work->rank)
            tell_locked(work, row + index, FC_SEND_GOSSIP, dealt(gossip, index));
        fc_buffer_clear(&gossip->outgoing[index].facts);
    }
    gossip->next_round = now + SECONDS_PER_PEER * (rows + width);
    review_least_nodes(work, now);
}

void fc_receive_gossip_locked(fc_work *work, fc_send_kind kind, fc_bytes facts) {
    fc_gossip *gossip = &work->exchange.gossip;
    if (kind == FC_SEND_GOSSIP)
        hear(work, facts);
    else if (gossip->for_row.size < work->settings.memory / 4)
        fc_buffer_append(&gossip->for_row, facts.data, facts.size);
}

void fc_take_entries_locked(fc_thread *thread) {
    fc_work *work = thread->work;
    fc_buffer taken = work->exchange.gossip.entries_heard;
    if (taken.size == 0 || work->must_forget)
        return;
    work->exchange.gossip.entries_heard = thread->entries_heard;
    work->inside++;
    fc_unlock(work);
    double start = fc_now(), bytes = 0;
    fc_job_kind_id running = thread->kind;
    for (fc_reader reader = reader_if_whole(&taken); fc_reader_has_more(&reader);) {
        fc_fact fact = fc_fact_decode(&reader);
        const fc_registered_kind *registered = &work->kinds[thread->kind = fact.kind];
        registered->kind->take_entries(registered->state, &thread->worker, fact.job, fact.answer);
        bytes += (double)fact.answer.size;
    }
    thread->kind = running;
    double seconds = fc_now() - start;
    fc_buffer_clear(&taken);
    thread->entries_heard = taken;
    fc_lock(work);
    fc_publish_gossip_locked(thread);
    work->exchange.gossip.learning_seconds += seconds;
    work->exchange.gossip.learned_bytes += bytes;
    work->inside--;
}

void fc_gossip_free(fc_work *work) {
    fc_gossip *gossip = &work->exchange.gossip;
    for (int index = 0; gossip->outgoing && index < row_length(work); index++) {
        fc_buffer_free(&gossip->outgoing[index].facts);
        fc_buffer_free(&gossip->outgoing[index].entries);
    }
    free(gossip->outgoing);
    fc_buffer_free(&gossip->own);
    fc_buffer_free(&gossip->for_row);
    fc_buffer_free(&gossip->entries_heard);
}
