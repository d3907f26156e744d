#include "search/shared_table.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "search/job_codec.h"
#include "work/entries.h"

// The low bits of a position's hash pick its place in a table, so another hash picks its owner.
enum { OWNER_SEED = 1 };

typedef struct {
    fc_bytes position; // empty if the query has no key that fits an entry
    fc_goal goal;
} query_key;

static const fc_table_methods *table_of(const fc_search *search) {
    return fc_methods_of(search)->table;
}

// It may last only until the next call.
static query_key key_of(fc_search *search, const fc_open_query *open) {
    fc_bytes whole = open->key;
    if (whole.size == 0) {
        fc_buffer_clear(&search->key);
        fc_methods_of(search)->put_key(search, open->query, &search->key);
        whole = search->key.failed ? whole : fc_buffer_bytes(&search->key);
    }
    query_key key = {{whole.data, 0}};
    if (whole.size > sizeof key.goal && whole.size - sizeof key.goal <= UINT8_MAX) {
        key.position.size = whole.size - sizeof key.goal;
        memcpy(&key.goal, (const char *)whole.data + key.position.size, sizeof key.goal);
    }
    return key;
}

static int owner_of(const fc_search *search, fc_bytes position) {
    return fc_work_owner(search->worker,
                         XXH3_64bits_withSeed(position.data, position.size, OWNER_SEED));
}

static uint8_t node_bits(uint64_t nodes) {
    return (uint8_t)(63 - __builtin_clzll(nodes | 1));
}

void fc_pass_on_entries(fc_search *search) {
    if (search->entries.size && !search->entries.failed)
        fc_work_enter(search->worker, fc_description_of(search), fc_buffer_bytes(&search->entries));
    fc_buffer_clear(&search->entries);
}

// An owned entry serves all ranks, and a copy can be had again.
static void merge(fc_search *search, fc_bytes position, uint64_t known, uint64_t nodes,
                  bool is_owned) {
    uint64_t worth = is_owned ? 2 * nodes : 1 + nodes / (uint64_t)fc_work_ranks(search->worker);
    table_of(search)->merge(search, position, known, worth, is_owned);
}

static void enter(fc_search *search, fc_bytes position, uint64_t known, uint64_t nodes) {
    const fc_worker *worker = search->worker;
    if (position.size == 0 || known == 0)
        return;
    fc_entry entry = {.rank = nodes >= worker->worth_entering ? owner_of(search, position) : -1,
                      .purpose = nodes >= worker->worth_spreading ? FC_FOR_ALL : FC_FOR_OWNER,
                      .node_bits = node_bits(nodes),
                      .size = (uint8_t)position.size,
                      .word = known};
    bool is_owned = entry.rank == fc_work_rank(worker);
    if (is_owned)
        merge(search, position, known, nodes, true);
    if (entry.purpose == FC_FOR_ALL || (entry.rank >= 0 && !is_owned))
        fc_add_entry(&search->entries, entry, position.data);
    if (worker->entries_are_due)
        fc_pass_on_entries(search);
}

void fc_enter_costly(fc_search *search, const fc_open_query *closed, uint64_t known) {
    if (!closed->overtaken_by)
        enter(search, key_of(search, closed).position, known,
              fc_worker_nodes(search->worker) - closed->start);
}

void fc_enter_query(fc_search *search, const void *query, uint64_t nodes) {
    fc_bytes position = key_of(search, &(fc_open_query){.query = query}).position;
    if (position.size)
        enter(search, position, table_of(search)->recall(search, position), nodes);
}

static void send_entry(fc_search *search, int rank, fc_entry head, const void *position) {
    char list[sizeof head + UINT8_MAX];
    memcpy(list, &head, sizeof head);
    memcpy(list + sizeof head, position, head.size);
    fc_work_send_entries(search->worker, rank, fc_description_of(search),
                         (fc_bytes){list, sizeof head + head.size});
}

// Looks whether the table has learned the answer, and asks for it the first time that it has not.
static bool is_overtaken(fc_search *search, fc_open_query *open, uint64_t nodes) {
    const fc_table_methods *table = table_of(search);
    query_key key = key_of(search, open);
    if (key.position.size == 0)
        return false;
    uint64_t known = table->recall(search, key.position);
    open->verdict = table->judge(search, known, key.goal);
    if (open->verdict != FC_OPEN) {
        open->overtaken_by = known;
        return true;
    }
    int rank = fc_work_rank(search->worker);
    int owner = open->is_asked ? rank : owner_of(search, key.position);
    open->is_asked = true;
    if (owner != rank && search->worker->worth_entering < UINT64_MAX)
        send_entry(search, owner,
                   (fc_entry){rank, FC_QUESTION, node_bits(nodes), (uint8_t)key.position.size,
                              (uint64_t)key.goal},
                   key.position.data);
    return false;
}

// The longer a query has lasted, the more seldom it is looked at.
bool fc_review_line(void *running, uint64_t least_nodes) {
    enum { REVIEWS_PER_DOUBLING = 4 };
    fc_search *search = running;
    uint64_t now = fc_worker_nodes(search->worker);
    for (fc_open_query *open = search->line; open; open = open->outer) {
        uint64_t nodes = now - open->start;
        if (nodes < least_nodes || now < open->next_review)
            continue;
        open->next_review = now + nodes / REVIEWS_PER_DOUBLING;
        if (is_overtaken(search, open, nodes))
            return true;
    }
    return false;
}

static void answer_question(fc_search *search, const fc_entry *question) {
    const fc_table_methods *table = table_of(search);
    fc_entry answer = *question;
    answer.purpose = FC_ANSWER;
    answer.word = table->recall(search, fc_entry_key(question));
    bool settles = table->judge(search, answer.word, (fc_goal)question->word) != FC_OPEN;
    search->worker->counters.shard_lookups++;
    search->worker->counters.shard_hits += settles;
    if (settles)
        send_entry(search, question->rank, answer, question->key);
}

static void take_entry(fc_search *search, const fc_entry *entry, int rank) {
    uint64_t nodes = UINT64_C(1) << entry->node_bits;
    if (entry->purpose == FC_QUESTION)
        answer_question(search, entry);
    if (entry->purpose == FC_ANSWER || entry->purpose == FC_FOR_ALL)
        merge(search, fc_entry_key(entry), entry->word, nodes, false);
    if (entry->purpose == FC_FOR_OWNER || (entry->purpose == FC_FOR_ALL && entry->rank == rank))
        merge(search, fc_entry_key(entry), entry->word, nodes, true);
}

// Each entry is fetched some way ahead, so that the waits for memory overlap.
void fc_take_entries(fc_search *search, fc_bytes entries) {
    enum { AHEAD = 16 };
    const fc_entry *taken = entries.data;
    int rank = fc_work_rank(search->worker), waiting = 0;
    FC_FOR_EACH_ENTRY (entry, entries) {
        table_of(search)->prefetch(search, fc_entry_key(entry));
        if (waiting < AHEAD) {
            waiting++;
        } else {
            take_entry(search, taken, rank);
            taken = fc_entry_after(taken);
        }
    }
    for (; waiting > 0; waiting--, taken = fc_entry_after(taken))
        take_entry(search, taken, rank);
}
