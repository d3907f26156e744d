// Threads hammer each layout. A key's value is a function of the key, so any mix-up of two entries
// shows as a wrong value. Plain pthreads keep ThreadSanitizer free of OpenMP's false reports.
#include <pthread.h>
#include <string.h>

#include "base/random.h"
#include "support/test.h"
#include "table/arena_table.h"
#include "table/reserve.h"
#include "table/wide_table.h"

enum { THREADS = 4, STEPS = 40000, KEY_BITS = 49, VALUE_BITS = 10 };

typedef struct trial trial;
// Stores the numbered key, or probes it and returns whether it was found.
typedef bool accessor(trial *run, uint64_t number, bool stores);

struct trial {
    fc_word_table word;
    fc_wide_table wide;
    fc_arena_table arena;
    fc_reserve reserve;
    accessor *access;
    fc_replacement replacement;
    bool constant_hash, mixes_lengths;
    int keys;
    _Atomic uint64_t next_seed, hits, wrong;
};

static uint64_t scramble(uint64_t number) {
    return fc_random_next(&(fc_random){number});
}

static bool checked(trial *run, bool found, uint64_t value, uint64_t expected) {
    run->wrong += found && value != expected;
    return found;
}

static bool access_word(trial *run, uint64_t number, bool stores) {
    // With a constant hash the keys differ only above the bits that pick a bucket. An odd factor
    // spreads them, and keeps them distinct.
    uint64_t key =
        run->constant_hash ? number << 32 : number * 0x9e3779b97f4a7c15U & run->word.key_mask;
    uint64_t value = 0, expected = scramble(number) >> (64 - VALUE_BITS);
    if (stores)
        fc_word_table_store(&run->word, key, expected, 1 + (unsigned)(number % 3));
    bool found = !stores && fc_word_table_probe(&run->word, key, &value);
    return checked(run, found, value, expected);
}

static bool access_wide(trial *run, uint64_t number, bool stores) {
    // Neighbouring numbers differ in only one of the two words and the tag.
    fc_wide_key key = fc_wide_key_of((fc_u128)(number >> 1 & 1) << 64 | number >> 2, number & 1);
    key.hash = run->constant_hash ? 0 : key.hash;
    unsigned value = 0, expected = (uint16_t)scramble(number);
    if (stores)
        fc_wide_table_store(&run->wide, &key, expected, 1 + (unsigned)(number % 3));
    bool found = !stores && fc_wide_table_probe(&run->wide, &key, &value);
    return checked(run, found, value, expected);
}

static bool access_arena(trial *run, uint64_t number, bool stores) {
    // Neighbouring numbers differ only in how many zero bytes follow.
    unsigned char bytes[64] = {0};
    memcpy(bytes, &(uint32_t){(uint32_t)(number / 40)}, sizeof(uint32_t));
    fc_bytes key = {bytes, sizeof(uint32_t) + number % 40};
    uint64_t hash = run->constant_hash ? 0 : fc_arena_hash(key), value = 0;
    if (stores)
        fc_arena_table_store(&run->arena, key, hash, scramble(number));
    bool found = !stores && fc_arena_table_probe(&run->arena, key, hash, &value);
    return checked(run, found, value, scramble(number));
}

static fc_reserve_key reserve_key(const uint64_t *words, unsigned count) {
    return (fc_reserve_key){words, count, XXH3_64bits(words, count * sizeof *words)};
}

static bool access_reserve(trial *run, uint64_t number, bool stores) {
    // Neighbouring numbers differ only in their last word, or in whether a zero word follows.
    uint64_t words[] = {number >> 2, number >> 1 & 1, run->mixes_lengths ? 0 : number & 1};
    fc_reserve_key key = reserve_key(words, run->mixes_lengths ? 2 + (unsigned)(number & 1) : 3);
    key.hash = run->constant_hash ? 0 : key.hash;
    if (stores)
        fc_reserve_store(&run->reserve, key, scramble(number) | 1, 1 + number % 3);
    uint64_t value = stores ? 0 : fc_reserve_probe(&run->reserve, key);
    return checked(run, value != 0, value, scramble(number) | 1);
}

static accessor *const accessors[] = {access_word, access_wide, access_arena, access_reserve};
enum { LAYOUTS = 4 };

static void open_tables(trial *run, size_t bytes) {
    assert_true(fc_word_table_init(&run->word, bytes, KEY_BITS, VALUE_BITS));
    assert_true(fc_wide_table_init(&run->wide, bytes));
    assert_true(fc_arena_table_init(&run->arena, bytes));
    assert_true(fc_reserve_init(&run->reserve, bytes));
    run->wide.replacement = run->arena.replacement = run->replacement;
}

static void close_tables(trial *run) {
    fc_buckets_free(&run->word.buckets);
    fc_buckets_free(&run->wide.buckets);
    fc_buckets_free(&run->reserve.buckets);
    fc_arena_table_free(&run->arena);
}

static void *hammer(void *shared) {
    trial *run = shared;
    fc_random random = {run->next_seed++ << 32};
    uint64_t hits = 0;
    for (int step = 0; step < STEPS; step++) {
        uint64_t number = (uint64_t)fc_random_below(&random, run->keys);
        run->access(run, number, true);
        hits += run->access(run, step % 2 ? number : number ^ 1, false);
    }
    run->hits += hits;
    return NULL;
}

static void stress(size_t bytes, int keys, bool constant_hash, fc_replacement_policy *policy) {
    for (int layout = 0; layout < LAYOUTS; layout++) {
        trial run = {.access = accessors[layout],
                     .constant_hash = constant_hash,
                     .mixes_lengths = keys > 50,
                     .keys = keys,
                     .replacement = {policy}};
        open_tables(&run, bytes);
        pthread_t threads[THREADS];
        for (int index = 0; index < THREADS; index++)
            assert_int_equal(pthread_create(&threads[index], NULL, hammer, &run), 0);
        for (int index = 0; index < THREADS; index++)
            pthread_join(threads[index], NULL);
        assert_int_equal(run.wrong, 0);
        assert_true(run.hits > 100);
        close_tables(&run);
    }
}

static void tiny_tables_never_answer_wrongly(void **state) {
    (void)state;
    stress(64, 50, false, NULL);
    stress(1000, 5000, false, NULL);
    stress(1000, 5000, false, fc_replace_oldest);
}

static void a_constant_hash_never_answers_wrongly(void **state) {
    (void)state;
    stress(4096, 16, true, NULL);
}

static void growing_under_load_never_answers_wrongly(void **state) {
    (void)state;
    stress(3 << 20, 1 << 20, false, NULL);
}

static void growing_keeps_entries_and_clearing_drops_them(void **state) {
    (void)state;
    enum { KEYS = 100000 };
    for (int layout = 0; layout < LAYOUTS; layout++) {
        trial run = {0};
        open_tables(&run, 24 << 20);
        int found = 0;
        for (int pass = 0; pass < 2; pass++)
            for (uint64_t number = 0; number < KEYS; number++)
                found += accessors[layout](&run, number, pass == 0);
        assert_in_range(found, KEYS * 9 / 10, KEYS);
        fc_buckets_clear(&run.word.buckets);
        fc_buckets_clear(&run.wide.buckets);
        fc_buckets_clear(&run.reserve.buckets);
        fc_arena_table_clear(&run.arena);
        for (uint64_t number = 0; number < KEYS; number++)
            assert_false(accessors[layout](&run, number, false));
        assert_int_equal(run.wrong, 0);
        close_tables(&run);
    }
}

// Each key is one word, its number, and so is its value.
static void store_numbers(fc_reserve *reserve, uint64_t first, uint64_t count, uint64_t nodes) {
    for (uint64_t number = first; number < first + count; number++)
        fc_reserve_store(reserve, reserve_key(&number, 1), number, nodes);
}

static int count_numbers(const fc_reserve *reserve, uint64_t first, uint64_t count) {
    int found = 0;
    for (uint64_t number = first; number < first + count; number++)
        found += fc_reserve_probe(reserve, reserve_key(&number, 1)) == number;
    return found;
}

enum { BUCKETS = 64, ROOM = BUCKETS * 25, FEW = ROOM / 4 };

static void the_reserve_keeps_an_entry_for_as_long_as_it_cost(void **state) {
    (void)state;
    fc_reserve reserve;
    assert_true(fc_reserve_init(&reserve, BUCKETS * sizeof(fc_reserve_bucket)));
    store_numbers(&reserve, 1, FEW, 512);
    store_numbers(&reserve, 1 << 20, (uint64_t)10 * ROOM, 2);
    assert_int_equal(count_numbers(&reserve, 1, FEW), FEW);
    store_numbers(&reserve, 1 << 24, (uint64_t)100 * ROOM, 32);
    assert_int_equal(count_numbers(&reserve, 1, FEW), 0);
    fc_buckets_free(&reserve.buckets);
}

static void the_reserve_keeps_what_is_used_among_costlier_entries(void **state) {
    (void)state;
    fc_reserve reserve;
    assert_true(fc_reserve_init(&reserve, BUCKETS * sizeof(fc_reserve_bucket)));
    store_numbers(&reserve, 1, (uint64_t)2 * FEW, 2);
    for (uint64_t round = 1; round <= 100; round++) {
        assert_in_range(count_numbers(&reserve, 1, FEW), FEW * 95 / 100, FEW);
        store_numbers(&reserve, round << 20, ROOM / 10, 4);
    }
    assert_int_equal(count_numbers(&reserve, 1 + FEW, FEW), 0);
    fc_buckets_free(&reserve.buckets);
}

static void confined_buckets_keep_their_entries_and_grow_no_further(void **state) {
    (void)state;
    enum { MEGABYTE = 1 << 20 };
    fc_reserve reserve;
    assert_true(fc_reserve_init(&reserve, (size_t)20 * MEGABYTE));
    store_numbers(&reserve, 1, FEW, 1 << 16);
    assert_int_equal(fc_buckets_confine(&reserve.buckets, (size_t)3 * MEGABYTE), 18 * MEGABYTE);
    store_numbers(&reserve, 1 << 20, 1 << 19, 1);
    assert_int_equal((fc_buckets_mask(&reserve.buckets) + 1) * sizeof(fc_reserve_bucket),
                     2 * MEGABYTE);
    assert_int_equal(fc_buckets_confine(&reserve.buckets, MEGABYTE), 0);
    assert_int_equal(count_numbers(&reserve, 1, FEW), FEW);
    fc_buckets_free(&reserve.buckets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiny_tables_never_answer_wrongly),
        cmocka_unit_test(a_constant_hash_never_answers_wrongly),
        cmocka_unit_test(growing_under_load_never_answers_wrongly),
        cmocka_unit_test(growing_keeps_entries_and_clearing_drops_them),
        cmocka_unit_test(the_reserve_keeps_an_entry_for_as_long_as_it_cost),
        cmocka_unit_test(the_reserve_keeps_what_is_used_among_costlier_entries),
        cmocka_unit_test(confined_buckets_keep_their_entries_and_grow_no_further)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
