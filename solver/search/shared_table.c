#include "search/shared_table.h"

#include "search/job_codec.h"
#include "work/entries.h"

// What the table knows the query by, within `key`. Empty if there is nothing.
static fc_bytes put_key(fc_search *search, const void *query, fc_buffer *key) {
    fc_buffer_clear(key);
    if (!fc_methods_of(search)->put_key)
        return (fc_bytes){0};
    fc_buffer_put_bytes(key, fc_description_of(search));
    size_t start = key->size;
    fc_methods_of(search)->put_key(search, query, key);
    size_t size = key->size - start;
    fc_buffer_add_char(key, FC_KEYED_BY_TABLE);
    return key->failed ? (fc_bytes){0} : (fc_bytes){key->data + start, size};
}

bool fc_put_shared_key(fc_search *search, const void *query, fc_buffer *key) {
    return put_key(search, query, key).size > 0;
}

static fc_bytes entry_key(fc_search *search, const void *query) {
    fc_bytes key = put_key(search, query, &search->key);
    return key.size <= UINT8_MAX ? key : (fc_bytes){0};
}

static int owner_of_last_key(const fc_search *search) {
    return fc_work_owner(search->worker, fc_buffer_bytes(&search->key));
}

void fc_pass_on_entries(fc_search *search) {
    if (search->entries.size && !search->entries.failed)
        fc_work_enter(search->worker, fc_description_of(search), fc_buffer_bytes(&search->entries));
    fc_buffer_clear(&search->entries);
}

bool fc_enter_result(fc_search *search, const void *query, fc_verdict verdict, uint64_t nodes) {
    fc_bytes key = fc_methods_of(search)->learn_key ? entry_key(search, query) : (fc_bytes){0};
    if (key.size == 0)
        return false;
    fc_entry entry = {.rank = owner_of_last_key(search),
                      .is_for_all = nodes >= search->worker->worth_spreading,
                      .verdict = (int8_t)verdict,
                      .node_bits = (uint8_t)(63 - __builtin_clzll(nodes | 1)),
                      .size = (uint8_t)key.size};
    if (entry.is_for_all || entry.rank != fc_work_rank(search->worker))
        fc_add_entry(&search->entries, entry, key.data);
    if (search->worker->entries_are_due)
        fc_pass_on_entries(search);
    return true;
}

static void send_entry(fc_search *search, int rank, fc_entry head, const void *key) {
    fc_buffer list = {0};
    fc_add_entry(&list, head, key);
    if (!list.failed)
        fc_work_send_entries(search->worker, rank, fc_description_of(search),
                             fc_buffer_bytes(&list));
    fc_buffer_free(&list);
}

bool fc_review_line(void *running, uint64_t least_nodes) {
    fc_search *search = running;
    fc_worker *worker = search->worker;
    int rank = fc_work_rank(worker);
    for (fc_open_query *open = search->line; open; open = open->outer) {
        if (fc_worker_nodes(worker) - open->start < least_nodes)
            continue;
        fc_bytes key = entry_key(search, open->query);
        if (key.size == 0)
            continue;
        if (fc_methods_of(search)->recall_key(search, key) != FC_OPEN)
            return true;
        if (open->is_asked)
            continue;
        open->is_asked = true;
        int owner = owner_of_last_key(search);
        if (owner != rank)
            send_entry(search, owner,
                       (fc_entry){rank, .verdict = FC_OPEN, .size = (uint8_t)key.size}, key.data);
    }
    return false;
}

static void answer_question(fc_search *search, fc_entry question, fc_bytes key) {
    question.verdict = (int8_t)fc_methods_of(search)->recall_key(search, key);
    search->worker->counters.shard_lookups++;
    search->worker->counters.shard_hits += question.verdict != FC_OPEN;
    if (question.verdict != FC_OPEN)
        send_entry(search, question.rank, question, key.data);
}

// In nodes, for a table that must choose what to keep. The owner keeps an entry for all ranks, and
// a copy can be had again.
static uint64_t worth_of(const fc_worker *worker, const fc_entry *entry) {
    uint64_t nodes = UINT64_C(1) << entry->node_bits;
    return entry->rank == fc_work_rank(worker) ? 4 * nodes
                                               : nodes / (uint64_t)fc_work_ranks(worker) + 1;
}

// All entries are fetched first, so that the waits for memory overlap.
void fc_take_entries(void *state, fc_worker *worker, fc_bytes description, fc_bytes entries) {
    fc_driver *driver = state;
    fc_search search = {.worker = worker, .state = driver->state, .driver = driver};
    if (driver->table && !(search.graph = fc_graph_cache_borrow(&driver->graphs, description)))
        return;
    const fc_search_methods *methods = fc_methods_of(&search);
    FC_FOR_EACH_ENTRY (entry, entries)
        methods->learn_key(&search, fc_entry_key(entry), FC_OPEN, 0);
    FC_FOR_EACH_ENTRY (entry, entries) {
        if (entry->verdict == FC_OPEN)
            answer_question(&search, *entry, fc_entry_key(entry));
        else
            methods->learn_key(&search, fc_entry_key(entry), (fc_verdict)entry->verdict,
                               worth_of(worker, entry));
    }
    if (search.graph)
        fc_graph_cache_give_back(&driver->graphs, (fc_cached_graph *)search.graph);
}
