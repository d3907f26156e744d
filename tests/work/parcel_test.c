#include "work/parcel.h"

#include "support/test.h"

static fc_fact fact_of(fc_job_kind_id kind, uint64_t nodes, const char *job, const char *answer) {
    return (fc_fact){kind, nodes, fc_text_bytes(job), fc_text_bytes(answer)};
}

static void expect_next(fc_reader *reader, fc_fact expected) {
    fc_fact fact = fc_fact_decode(reader);
    assert_false(reader->failed);
    assert_int_equal(fact.kind, expected.kind);
    assert_int_equal(fact.nodes, expected.nodes);
    assert_true(fc_bytes_equal(fact.job, expected.job));
    assert_true(fc_bytes_equal(fact.answer, expected.answer));
}

static void only_lists_of_one_kind_and_context_are_joined(void **state) {
    (void)state;
    fc_parcel parcel = {0};
    fc_parcel_add(&parcel, fact_of(0, 0, "path", "a"));
    fc_parcel_add(&parcel, fact_of(0, 7, "job", "answer"));
    fc_parcel_add(&parcel, fact_of(0, 0, "path", "b"));
    fc_parcel_add(&parcel, fact_of(1, 0, "path", "c"));
    fc_parcel_add(&parcel, fact_of(1, 0, "cycle", "d"));
    fc_reader reader = fc_reader_of(fc_parcel_seal(&parcel));
    expect_next(&reader, fact_of(0, 7, "job", "answer"));
    expect_next(&reader, fact_of(0, 0, "path", "ab"));
    expect_next(&reader, fact_of(1, 0, "path", "c"));
    expect_next(&reader, fact_of(1, 0, "cycle", "d"));
    assert_false(fc_reader_has_more(&reader));

    fc_parcel_clear(&parcel);
    fc_parcel_add(&parcel, fact_of(1, 0, "cycle", "e"));
    reader = fc_reader_of(fc_parcel_seal(&parcel));
    expect_next(&reader, fact_of(1, 0, "cycle", "e"));
    assert_false(fc_reader_has_more(&reader));
    fc_parcel_free(&parcel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_lists_of_one_kind_and_context_are_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
