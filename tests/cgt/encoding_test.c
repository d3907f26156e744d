#include <string.h>
#include <xxhash.h>

#include "cgt/describe.h"
#include "cgt/encoding.h"
#include "cgt/values.h"

static void add_checksum(fc_buffer *bytes) {
    uint32_t sum = XXH32(bytes->data, bytes->size, 0);
    for (int i = 0; i < 4; i++)
        fc_buffer_add_char(bytes, (char)(sum >> 8 * i));
}

static fc_status decode_body(fc_cgt *cgt, const void *body, size_t size, fc_value *g,
                             fc_error *error) {
    fc_buffer bytes = {0};
    fc_buffer_append(&bytes, body, size);
    add_checksum(&bytes);
    fc_status status = fc_value_decode(cgt, fc_buffer_bytes(&bytes), g, error);
    fc_buffer_free(&bytes);
    return status;
}

// The other forms hold other values, so their handles differ.
static void bytes_and_text_depend_on_the_game_alone(void **state) {
    void *other;
    assert_int_equal(open_values(&other), 0);
    fc_random random = {1}, noise = {2};
    for (int trial = 0; trial < 1000; trial++) {
        random_value(other, &noise, 3, trial % 2);
        fc_value g = random_value(*state, &random, 4, trial % 3 == 0), copy;
        fc_buffer here = {0}, there = {0};
        assert_true(fc_value_encode(*state, g, &here));
        if (trial % 2)
            assert_int_equal(fc_value_decode(other, fc_buffer_bytes(&here), &copy, NULL), FC_OK);
        else
            copy = fc_value_decode_trusted(other, fc_buffer_bytes(&here));
        assert_true(fc_value_encode(other, copy, &there));
        assert_true(fc_value_print(*state, g, (fc_value_style){0}, &here, NULL));
        size_t text_start = there.size;
        assert_true(fc_value_print(other, copy, (fc_value_style){0}, &there, NULL));
        assert_true(fc_bytes_equal(fc_buffer_bytes(&here), fc_buffer_bytes(&there)));
        assert_same_value(parsed(other, there.data + text_start), copy);
        fc_buffer_free(&here);
        fc_buffer_free(&there);
    }
    close_values(&other);
}

static void version_1_is_read_as_documented(void **state) {
    // Form 0 is +-1. Form 1 is {2 | form 0 - 3}. The value is minus form 1, plus 1/2.
    const unsigned char body[] = {1, 1, 0, 0, 2, 0, 1, 1, 0, 4, 0, 1, 5, 0, 0, 7, 2, 1};
    fc_value g;
    fc_error error;
    assert_int_equal(decode_body(*state, body, sizeof body, &g, &error), FC_OK);
    assert_same_value(g, parsed(*state, "1/2-{2||-2|-4}"));

    const unsigned char cyclic[] = {1, 1, 0, 1, 2, 0, 0, 1, 0, 0};
    assert_int_equal(decode_body(*state, cyclic, sizeof cyclic, &g, &error), FC_BAD_INPUT);
    assert_non_null(strstr(error.message, "itself"));
    const unsigned char dominated[] = {1, 2, 0, 0, 4, 0, 0, 2, 0, 0, 1, 0, 0};
    assert_int_equal(decode_body(*state, dominated, sizeof dominated, &g, &error), FC_BAD_INPUT);
    assert_non_null(strstr(error.message, "not canonical"));
}

static void damage_is_refused(void **state) {
    fc_cgt *cgt = *state;
    fc_random random = {3};
    for (int trial = 0; trial < 20000; trial++) {
        fc_buffer bytes = {0}, text = {0};
        fc_value g = random_value(cgt, &random, 2, trial % 4 == 0);
        assert_true(fc_value_encode(cgt, g, &bytes));
        int at = fc_random_below(&random, (int)bytes.size);
        assert_int_equal(fc_value_decode(cgt, (fc_bytes){bytes.data, (size_t)at}, &g, NULL),
                         FC_BAD_INPUT);
        bytes.data[at] ^= (char)(1 + fc_random_below(&random, trial % 2 ? 255 : 7));
        assert_int_equal(fc_value_decode(cgt, fc_buffer_bytes(&bytes), &g, NULL), FC_BAD_INPUT);
        // Behind a right checksum it may be another value, but it is a proper one.
        if (decode_body(cgt, bytes.data, bytes.size - 4, &g, NULL) == FC_OK &&
            fc_value_print(cgt, g, (fc_value_style){0}, &text, NULL))
            assert_same_value(parsed(cgt, text.data), g);
        fc_cgt_recover(cgt);
        fc_buffer_free(&bytes);
        fc_buffer_free(&text);
    }
}

static void a_cut_value_is_stored_whole(void **state) {
    fc_record record = {0};
    fc_value g = parsed(*state, "{4|1||-1}"), stored;
    assert_true(fc_value_describe(*state, g, (fc_value_style){0, 5}, &record));
    assert_string_equal(fc_result_text(&record, "value"), "{4...");
    assert_true(fc_record_get(&record, "truncated").integer);
    assert_string_equal(fc_result_text(&record, "temperature"), "7/4");
    assert_true(fc_record_get(&record, "mean_number").real == 0.75);
    assert_int_equal(
        fc_value_decode(*state, fc_record_get(&record, "value_graph").bytes, &stored, NULL), FC_OK);
    assert_same_value(stored, g);
    fc_record_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_and_text_depend_on_the_game_alone),
        cmocka_unit_test(version_1_is_read_as_documented),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(a_cut_value_is_stored_whole),
    };
    return cmocka_run_group_tests(tests, open_values, close_values);
}
