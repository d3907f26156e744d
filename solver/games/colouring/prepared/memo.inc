// The word of facts that is kept for each key.
#pragma once

#include "games/colouring/prepared/keys.inc"

// An entry of the cache is a key's words and then its facts.
FC_INLINE uint64_t *cache_entry(const fc_prepared_search *search, const memo_key *key) {
    return fc_thread_cache_entry(search->cache, key->hash, KEY_WORDS + 1);
}

FC_INLINE fc_bytes table_key(const memo_key *key) {
    return fc_without_spare_bytes(key->words, sizeof key->words);
}

FC_INLINE fc_reserve_key reserve_key(const memo_key *key) {
    return (fc_reserve_key){key->words, KEY_WORDS, key->hash};
}

FC_INLINE void memo_prefetch(const fc_prepared_search *search, const memo_key *key) {
    if (key->small) {
        __builtin_prefetch(cache_entry(search, key));
        return;
    }
    fc_arena_table_prefetch(search->table, key->hash);
    if (search->table->has_overwritten)
        fc_reserve_prefetch(search->reserve, key->hash);
}

FC_INLINE uint64_t read_facts(fc_prepared_search *search, const memo_key *key) {
    if (key->small) {
        const uint64_t *entry = cache_entry(search, key);
        return memcmp(entry, key->words, sizeof key->words) == 0 ? entry[KEY_WORDS] : 0;
    }
    uint64_t facts = 0;
    if (!fc_arena_table_probe(search->table, table_key(key), key->hash, &facts) &&
        search->table->has_overwritten)
        facts = fc_reserve_probe(search->reserve, reserve_key(key));
    search->worker->counters.probes++;
    search->worker->counters.hits += facts != 0;
    return facts;
}

FC_INLINE void write_facts(fc_prepared_search *search, const memo_key *key, uint64_t facts) {
    if (key->small) {
        uint64_t *entry = cache_entry(search, key);
        memcpy(entry, key->words, sizeof key->words);
        entry[KEY_WORDS] = facts;
    } else {
        fc_arena_table_store(search->table, table_key(key), key->hash, facts);
    }
}

// No serial has the top bit, so what a trial stores can mislead only another trial.
FC_INLINE memo_key trial_key(const fc_prepared_search *search, memo_key key) {
    key.words[0] = XXH3_64bits_withSeed(key.words, sizeof *key.words, search->trial) | UINT64_C(1)
                                                                                           << 63;
    key.hash ^= key.words[0];
    return key;
}

__attribute__((cold, noinline)) static uint64_t read_in_trial(fc_prepared_search *search,
                                                              const memo_key *key) {
    memo_key own = trial_key(search, *key);
    uint64_t facts = read_facts(search, &own);
    return facts ? facts : read_facts(search, key);
}

__attribute__((cold, noinline)) static void write_in_trial(fc_prepared_search *search,
                                                           const memo_key *key, uint64_t facts) {
    memo_key own = trial_key(search, *key);
    write_facts(search, &own, facts);
}

// 0 if nothing is known.
FC_INLINE uint64_t memo_get(fc_prepared_search *search, const memo_key *key) {
    return search->trial ? read_in_trial(search, key) : read_facts(search, key);
}

FC_INLINE void memo_put(fc_prepared_search *search, const memo_key *key, uint64_t facts) {
    if (search->trial)
        write_in_trial(search, key, facts);
    else
        write_facts(search, key, facts);
}
