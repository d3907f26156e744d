#include <pthread.h>
#include <string.h>

#include "cgt/encoding.h"
#include "cgt/values.h"

// Game trees, with nothing simplified: the definitions, word for word.
enum { TREES = 120, MOST_OPTIONS = 3 };

typedef struct {
    int counts[2], options[2][MOST_OPTIONS];
} tree;

static tree trees[TREES];
static signed char known[TREES][TREES][TREES];

// Whether Left, moving first, loses a + b - c.
static bool naive_at_most(int a, int b, int c);
static signed char known_reverse[TREES][TREES][TREES];

// Whether Right, moving first, loses a + b - c.
static bool naive_at_least(int a, int b, int c) {
    if (!known_reverse[a][b][c]) {
        bool wins = false;
        for (int i = 0; i < trees[a].counts[FC_RIGHT]; i++)
            wins = wins || naive_at_most(trees[a].options[FC_RIGHT][i], b, c);
        for (int i = 0; i < trees[b].counts[FC_RIGHT]; i++)
            wins = wins || naive_at_most(a, trees[b].options[FC_RIGHT][i], c);
        for (int i = 0; i < trees[c].counts[FC_LEFT]; i++)
            wins = wins || naive_at_most(a, b, trees[c].options[FC_LEFT][i]);
        known_reverse[a][b][c] = wins ? -1 : 1;
    }
    return known_reverse[a][b][c] > 0;
}

static bool naive_at_most(int a, int b, int c) {
    if (!known[a][b][c]) {
        bool wins = false;
        for (int i = 0; i < trees[a].counts[FC_LEFT]; i++)
            wins = wins || naive_at_least(trees[a].options[FC_LEFT][i], b, c);
        for (int i = 0; i < trees[b].counts[FC_LEFT]; i++)
            wins = wins || naive_at_least(a, trees[b].options[FC_LEFT][i], c);
        for (int i = 0; i < trees[c].counts[FC_RIGHT]; i++)
            wins = wins || naive_at_least(a, b, trees[c].options[FC_RIGHT][i]);
        known[a][b][c] = wins ? -1 : 1;
    }
    return known[a][b][c] > 0;
}

static void plant_trees(fc_cgt *cgt, fc_random *random, fc_value *values) {
    memset(known, 0, sizeof known);
    memset(known_reverse, 0, sizeof known_reverse);
    for (int t = 0; t < TREES; t++) {
        fc_value options[2][MOST_OPTIONS];
        for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
            trees[t].counts[side] = t ? fc_random_below(random, t < 20 ? 2 : MOST_OPTIONS + 1) : 0;
            for (int i = 0; i < trees[t].counts[side]; i++)
                options[side][i] = values[trees[t].options[side][i] = fc_random_below(random, t)];
        }
        values[t] = fc_value_make(cgt, options[FC_LEFT], (size_t)trees[t].counts[FC_LEFT],
                                  options[FC_RIGHT], (size_t)trees[t].counts[FC_RIGHT]);
    }
}

static void sums_compare_as_their_trees_do(void **state) {
    fc_cgt *cgt = *state;
    fc_random random = {1};
    for (int forest = 0; forest < 12; forest++) {
        fc_value values[TREES];
        plant_trees(cgt, &random, values);
        for (int trial = 0; trial < 300; trial++) {
            int a = fc_random_below(&random, TREES), b = trial % 3 ? trial % TREES : 0;
            fc_value sum = fc_value_add(cgt, values[a], values[b]);
            for (int c = 0; c < TREES; c++) {
                bool below = naive_at_most(a, b, c), above = naive_at_least(a, b, c);
                assert_int_equal(fc_value_compare(cgt, sum, values[c]),
                                 below   ? above ? FC_EQUAL : FC_LESS
                                 : above ? FC_GREATER
                                         : FC_CONFUSED);
            }
        }
    }
}

static void values_form_an_ordered_group(void **state) {
    fc_cgt *cgt = *state;
    fc_random random = {2};
    for (int trial = 0; trial < 1500; trial++) {
        fc_value a = random_value(cgt, &random, 3, trial % 4 == 0);
        fc_value b = random_value(cgt, &random, 2, trial % 3 == 0);
        fc_value c = random_value(cgt, &random, 2, trial % 2 == 0);
        fc_value ab = fc_value_add(cgt, a, b), bc = fc_value_add(cgt, b, c);
        assert_same_value(ab, fc_value_add(cgt, b, a));
        assert_same_value(fc_value_add(cgt, ab, c), fc_value_add(cgt, a, bc));
        assert_same_value(fc_value_add(cgt, ab, fc_value_negate(b)), a);
        assert_int_equal(fc_value_compare(cgt, ab, bc), fc_value_compare(cgt, a, c));
        if (fc_value_at_most(cgt, a, b) && fc_value_at_most(cgt, b, c))
            assert_true(fc_value_at_most(cgt, a, c));
        assert_same_value(fc_value_times(cgt, c, -3),
                          fc_value_negate(fc_value_add(cgt, c, fc_value_add(cgt, c, c))));
        uint64_t word;
        assert_true(fc_value_pack(ab, &word));
        fc_value unpacked = fc_value_unpack(cgt, word);
        assert_memory_equal(&unpacked, &ab, sizeof ab);
    }
}

static void numbers_are_simplest_and_never_rounded(void **state) {
    fc_cgt *cgt = *state;
    static const char *const equal[][2] = {{"{|}", "0"},
                                           {"{-1|}", "0"},
                                           {"{5/2|}", "3"},
                                           {"{|-2}", "-3"},
                                           {"{1/4|1}", "1/2"},
                                           {"{1*|2}", "1"},
                                           {"{1|1*}", "1^"},
                                           {"{*|*}", "0"},
                                           {"{0,*,*3|0,*,*3}", "*2"},
                                           {"{0|1/536870912}", "1/1073741824"},
                                           {"{200000|1/1024}+{200000|1/1024}", "200000+1/1024"}};
    for (size_t i = 0; i < sizeof equal / sizeof *equal; i++)
        assert_same_value(parsed(cgt, equal[i][0]), parsed(cgt, equal[i][1]));
    static const char *const too_much[] = {"{0|1/1073741824}",
                                           "268435455+1",
                                           "{268435455|}",
                                           "99999999999999999999",
                                           "*65536",
                                           "+-268435455+1",
                                           "temperature({1/1073741824|0})"};
    for (size_t i = 0; i < sizeof too_much / sizeof *too_much; i++) {
        fc_value g;
        fc_error error;
        assert_int_equal(fc_value_parse(cgt, too_much[i], &g, &error), FC_BAD_INPUT);
        assert_non_null(strstr(error.message, "overflow"));
    }
}

static bool refuse(void *context) {
    (void)context;
    return false;
}

static const char large_sum[] =
    "times(6,{5|2||-1})+times(5,{4,{7|1}|{0|-3}})+times(4,{3|*||-2|-7})";

static void failures_leave_nothing_wrong_behind(void **state) {
    fc_buffer expected = {0}, actual = {0};
    const char *small_sum = "times(3,{5|2||-1})+^";
    assert_true(fc_value_encode(*state, parsed(*state, small_sum), &expected));
    fc_forms *forms = fc_forms_create(128 << 10);
    fc_cgt *cgt = fc_cgt_create(forms);
    fc_random random = {3};
    fc_value g = FC_ZERO;
    while (fc_value_exists(g))
        g = fc_value_add(cgt, g, random_value(cgt, &random, 3, false));
    assert_int_equal(fc_cgt_failed(cgt), FC_CGT_MEMORY);
    assert_true(fc_forms_full(forms));
    fc_cgt_recover(cgt);
    fc_forms_clear(forms);
    assert_true(fc_value_encode(cgt, parsed(cgt, small_sum), &actual));
    assert_true(fc_bytes_equal(fc_buffer_bytes(&actual), fc_buffer_bytes(&expected)));
    fc_cgt_destroy(cgt);
    fc_forms_destroy(forms);

    // Stopped again and again, the sum still comes out as it does in one go.
    fc_buffer_clear(&expected);
    fc_buffer_clear(&actual);
    assert_true(fc_value_encode(*state, parsed(*state, large_sum), &expected));
    cgt = fc_cgt_create(forms = fc_forms_create(64 << 20));
    fc_cgt_set_poll(cgt, refuse, NULL);
    int interruptions = 0;
    while (fc_value_parse(cgt, large_sum, &g, NULL) == FC_UNDECIDED)
        if (++interruptions == 20)
            fc_cgt_set_poll(cgt, NULL, NULL);
    fc_cgt_set_poll(cgt, NULL, NULL);
    assert_true(interruptions > 0);
    assert_true(fc_value_encode(cgt, g, &actual));
    assert_true(fc_bytes_equal(fc_buffer_bytes(&actual), fc_buffer_bytes(&expected)));
    fc_cgt_destroy(cgt);
    fc_forms_destroy(forms);
    fc_buffer_free(&expected);
    fc_buffer_free(&actual);
}

enum { THREADS = 4, SHARED_SUMS = 400 };

typedef struct {
    fc_forms *forms;
    fc_value sums[SHARED_SUMS];
} racer;

static void *race(void *argument) {
    racer *self = argument;
    fc_cgt *cgt = fc_cgt_create(self->forms);
    fc_random random = {4};
    for (int i = 0; i < SHARED_SUMS; i++) {
        fc_value a = random_value(cgt, &random, 3, false);
        self->sums[i] = fc_value_add(cgt, a, random_value(cgt, &random, 3, false));
    }
    fc_cgt_destroy(cgt);
    return NULL;
}

static void threads_get_the_same_handles(void **state) {
    (void)state;
    static racer racers[THREADS];
    pthread_t threads[THREADS];
    fc_forms *forms = fc_forms_create(256 << 20);
    for (int t = 0; t < THREADS; t++) {
        racers[t].forms = forms;
        assert_int_equal(pthread_create(&threads[t], NULL, race, &racers[t]), 0);
    }
    for (int t = 0; t < THREADS; t++)
        pthread_join(threads[t], NULL);
    for (int t = 1; t < THREADS; t++)
        for (int i = 0; i < SHARED_SUMS; i++)
            assert_same_value(racers[t].sums[i], racers[0].sums[i]);
    fc_forms_destroy(forms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_compare_as_their_trees_do),
        cmocka_unit_test(values_form_an_ordered_group),
        cmocka_unit_test(numbers_are_simplest_and_never_rounded),
        cmocka_unit_test(failures_leave_nothing_wrong_behind),
        cmocka_unit_test(threads_get_the_same_handles),
    };
    return cmocka_run_group_tests(tests, open_values, close_values);
}
