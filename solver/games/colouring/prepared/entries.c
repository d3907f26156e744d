// How ranks share the tables. The reserve is a rank's shard. Copies go to the table until that is
// full, and then must earn their place in the reserve.
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "games/colouring/prepared/state.h"
#include "search/shared_table.h"

// A memo_key (see keys.inc) of any width.
typedef struct {
    uint64_t room[1 + 2 * sizeof(fc_vertex_set) / sizeof(uint64_t)];
    fc_reserve_key whole;
    fc_bytes bytes;
} table_key;

static void find_key(const fc_search *search, fc_bytes position, table_key *key) {
    const fc_prepared_engine *engine = search->state;
    const fc_prepared_graph *prepared = search->graph->prepared;
    unsigned words = (unsigned)(1 + engine->game->position_sets * prepared->words);
    size_t size = words * sizeof(uint64_t);
    if (prepared->by_isomorphism) {
        memset(key->room, 0, size);
        key->room[0] = fc_isomorphism_serial(search, position);
    } else {
        key->room[0] = search->graph->serial;
        memcpy(key->room + 1, position.data, position.size);
    }
    key->whole = (fc_reserve_key){key->room, words, XXH3_64bits(key->room, size)};
    key->bytes = fc_without_spare_bytes(key->room, size);
}

static uint64_t recent_facts(fc_prepared_engine *engine, const table_key *key) {
    uint64_t facts = 0;
    fc_arena_table_probe(&engine->table, key->bytes, key->whole.hash, &facts);
    return facts;
}

static void prefetch(fc_search *search, fc_bytes position) {
    const fc_prepared_engine *engine = search->state;
    table_key key;
    find_key(search, position, &key);
    fc_arena_table_prefetch(&engine->table, key.whole.hash);
    fc_reserve_prefetch(&engine->reserve, key.whole.hash);
}

static uint64_t recall(fc_search *search, fc_bytes position) {
    fc_prepared_engine *engine = search->state;
    table_key key;
    find_key(search, position, &key);
    return engine->game->merge_facts(recent_facts(engine, &key),
                                     fc_reserve_probe(&engine->reserve, key.whole));
}

static void merge(fc_search *search, fc_bytes position, uint64_t known, uint64_t worth,
                  bool is_owned) {
    fc_prepared_engine *engine = search->state;
    table_key key;
    find_key(search, position, &key);
    if (!is_owned && !engine->table.has_overwritten) {
        uint64_t old = recent_facts(engine, &key), facts = engine->game->merge_facts(old, known);
        if (facts != old)
            fc_arena_table_store(&engine->table, key.bytes, key.whole.hash, facts);
    }
    if (is_owned || worth >= fc_least_reserved(&engine->table)) {
        uint64_t old = fc_reserve_probe(&engine->reserve, key.whole);
        fc_reserve_store(&engine->reserve, key.whole, engine->game->merge_facts(old, known), worth);
    }
}

static fc_verdict judge(const fc_search *search, uint64_t known, fc_goal goal) {
    const fc_prepared_engine *engine = search->state;
    return engine->game->judge_facts(known, goal >> 1, goal & 1);
}

const fc_table_methods fc_prepared_table_methods = {prefetch, recall, merge, judge};
