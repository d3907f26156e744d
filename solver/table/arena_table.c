#include "table/arena_table.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "table/pages.h"

// An entry is its value, then the key's bytes after their 16-bit count, padded to whole words.
// It lies within one chunk. The rings' chunks are interleaved, so a small job touches few pages.
enum { CHUNK_WORDS = 2048, CHUNK_BYTES = CHUNK_WORDS * 8, PLACE_BITS = 36, FIRST_WORD_BYTES = 6 };

static size_t arena_bytes(const fc_arena_table *table) {
    return table->ring_count * table->chunks_per_ring * CHUNK_BYTES;
}

bool fc_arena_table_init(fc_arena_table *table, size_t bytes) {
    *table = (fc_arena_table){.ring_count = 1};
    size_t index_bytes = 256;
    while (index_bytes * 2 <= bytes / 3)
        index_bytes *= 2;
    size_t chunks = bytes > index_bytes ? (bytes - index_bytes) / CHUNK_BYTES : 0;
    while (table->ring_count < FC_ARENA_MOST_RINGS && table->ring_count * 16 <= chunks)
        table->ring_count *= 2;
    table->chunks_per_ring = chunks < 2 ? 2 : chunks / table->ring_count;
    int hash_bits = 36;
    while (!fc_word_table_fits(index_bytes, hash_bits, PLACE_BITS))
        hash_bits--;
    table->words = fc_pages_map(arena_bytes(table));
    if (table->words && fc_word_table_init(&table->index, index_bytes, hash_bits, PLACE_BITS))
        return true;
    fc_arena_table_free(table);
    return false;
}

void fc_arena_table_free(fc_arena_table *table) {
    fc_pages_unmap((void *)table->words, arena_bytes(table));
    table->words = NULL;
    fc_buckets_free(&table->index.buckets);
}

void fc_arena_table_clear(fc_arena_table *table) {
    fc_buckets_clear(&table->index.buckets);
    table->has_overwritten = false;
    for (int ring = 0; ring < FC_ARENA_MOST_RINGS; ring++)
        table->rings[ring].head = 0;
}

uint64_t fc_arena_hash(fc_bytes key) {
    return XXH3_64bits(key.data, key.size);
}

// The ring comes from these bits too, so a place is never read in another ring than its own.
static uint64_t index_key(const fc_arena_table *table, uint64_t hash) {
    return hash & table->index.key_mask;
}

void fc_arena_table_prefetch(const fc_arena_table *table, uint64_t hash) {
    fc_word_table_prefetch(&table->index, index_key(table, hash));
}

static _Atomic uint64_t *entry_at(const fc_arena_table *table, uint64_t ring, uint64_t place) {
    uint64_t chunk = (uint32_t)(place / CHUNK_WORDS) % (uint32_t)table->chunks_per_ring;
    return table->words + (chunk * table->ring_count + ring) * CHUNK_WORDS + place % CHUNK_WORDS;
}

void fc_arena_table_prefetch_entry(const fc_arena_table *table, uint64_t hash) {
    uint64_t place;
    if (!fc_word_table_probe(&table->index, index_key(table, hash), &place))
        return;
    const char *entry = (const char *)entry_at(table, hash & (table->ring_count - 1), place);
    __builtin_prefetch(entry);
    __builtin_prefetch(entry + FC_CACHE_LINE / 2);
}

static size_t key_words(fc_bytes key) {
    return (key.size + 2 + 7) / 8;
}

FC_INLINE uint64_t key_word(fc_bytes key, size_t index) {
    const unsigned char *bytes = key.data;
    size_t start = index ? 8 * index - 2 : 0, room = index ? 8 : FIRST_WORD_BYTES;
    uint64_t word = 0;
    if (start + 8 <= key.size)
        memcpy(&word, bytes + start, 8);
    else if (key.size >= 8) {
        memcpy(&word, bytes + key.size - 8, 8);
        word >>= 8 * (start + 8 - key.size);
    } else
        for (size_t i = 0; i < room && start + i < key.size; i++)
            word |= (uint64_t)bytes[start + i] << 8 * i;
    return index ? word : word << 16 | key.size;
}

bool fc_arena_table_probe(fc_arena_table *table, fc_bytes key, uint64_t hash, uint64_t *value) {
    uint64_t place, ring = hash & (table->ring_count - 1);
    if (key.size > FC_ARENA_LONGEST_KEY ||
        !fc_word_table_probe(&table->index, index_key(table, hash), &place) ||
        place % CHUNK_WORDS + 1 + key_words(key) > CHUNK_WORDS)
        return false;
#ifndef __SANITIZE_THREAD__ // which lacks fences, and sees only atomics here
    atomic_thread_fence(memory_order_acquire);
#endif
    _Atomic uint64_t *entry = entry_at(table, ring, place);
    for (size_t index = 0; index < key_words(key); index++)
        if (atomic_load_explicit(&entry[1 + index], memory_order_acquire) != key_word(key, index))
            return false;
    uint64_t found = atomic_load_explicit(&entry[0], memory_order_acquire);
    // A writer advances the head before it overwrites, so this tells whether the entry was whole.
    uint64_t age = atomic_load_explicit(&table->rings[ring].head, memory_order_relaxed) - place;
    uint64_t capacity = table->chunks_per_ring * CHUNK_WORDS;
    if (age > capacity)
        return false;
    if (age > capacity / 4 * 3)
        fc_arena_table_store(table, key, hash, found);
    *value = found;
    return true;
}

// Lets the policy empty a slot of the key's bucket, if that is full. False if it drops the key. An
// entry that its ring has overwritten goes without asking. A race can only mislead the policy.
static __attribute__((noinline)) bool make_room(fc_arena_table *table, fc_bytes key,
                                                uint64_t hash) {
    uint64_t place, ring = hash & (table->ring_count - 1), wanted = index_key(table, hash);
    if (fc_word_table_probe(&table->index, wanted, &place))
        return true;
    _Atomic uint64_t *bucket = fc_word_table_bucket(&table->index, wanted);
    uint64_t head = atomic_load_explicit(&table->rings[ring].head, memory_order_relaxed);
    fc_plugin_entry entries[FC_WORD_WAYS + 1] = {[FC_WORD_WAYS] = {(int)key.size}};
    int first = (int)(hash >> 48), victim = -1;
    for (int index = 0; index < FC_WORD_WAYS; index++) {
        uint64_t slot = bucket[(first + index) % FC_WORD_WAYS];
        if (!slot)
            return true;
        // The keys of a bucket share a ring, since the same low bits pick both.
        place = slot >> FC_WORK_BITS & (((uint64_t)1 << PLACE_BITS) - 1);
        entries[index].work = (uint16_t)entry_at(table, ring, place)[1];
        entries[index].age =
            (double)(head - place) / (double)(table->chunks_per_ring * CHUNK_WORDS);
        victim = entries[index].age > 1 ? index : victim;
    }
    if (victim < 0)
        victim = fc_choose_victim(table->replacement, entries, FC_WORD_WAYS);
    if (victim < FC_WORD_WAYS)
        bucket[(first + victim) % FC_WORD_WAYS] = 0;
    if (fc_buckets_wants_sample(&table->index.buckets, wanted))
        fc_buckets_sample_eviction(&table->index.buckets, fc_word_table_move, &table->index);
    return victim < FC_WORD_WAYS;
}

void fc_arena_table_store(fc_arena_table *table, fc_bytes key, uint64_t hash, uint64_t value) {
    if (__builtin_expect(table->replacement.policy != NULL, 0) && !make_room(table, key, hash))
        return;
    uint64_t ring_index = hash & (table->ring_count - 1), size = 1 + key_words(key);
    fc_arena_ring *ring = &table->rings[ring_index];
    if (key.size > FC_ARENA_LONGEST_KEY ||
        atomic_flag_test_and_set_explicit(&ring->writing, memory_order_acquire))
        return;
    uint64_t place = atomic_load_explicit(&ring->head, memory_order_relaxed);
    if (place % CHUNK_WORDS + size > CHUNK_WORDS)
        place += CHUNK_WORDS - place % CHUNK_WORDS;
    if (!table->has_overwritten && place >= table->chunks_per_ring * CHUNK_WORDS)
        table->has_overwritten = true;
    bool addressable = place >> PLACE_BITS == 0;
    if (addressable) {
        atomic_store_explicit(&ring->head, place + size, memory_order_relaxed);
        _Atomic uint64_t *entry = entry_at(table, ring_index, place);
        __builtin_prefetch((const char *)entry + 2 * FC_CACHE_LINE, 1); // for the ring's next ones
        atomic_store_explicit(&entry[0], value, memory_order_release);
        for (size_t index = 0; index < key_words(key); index++)
            atomic_store_explicit(&entry[1 + index], key_word(key, index), memory_order_release);
    }
    atomic_flag_clear_explicit(&ring->writing, memory_order_release);
#ifndef __SANITIZE_THREAD__
    atomic_thread_fence(memory_order_release);
#endif
    if (addressable)
        fc_word_table_store(&table->index, index_key(table, hash), place, 1);
}
