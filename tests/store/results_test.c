#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/random.h"
#include "store/results.h"
#include "support/test.h"

// Any key may be absent or null, and one changes its type.
static void make_row(uint64_t number, fc_record *row) {
    fc_random random = {number};
    static int64_t items[20000];
    fc_record_clear(row);
    fc_record_integer(row, "number", (int64_t)fc_random_next(&random));
    if (fc_random_below(&random, 2))
        fc_record_printf(row, "text", "%.*s", fc_random_below(&random, 9), "a\tb\"\xc3\xa9 z");
    if (number < 9000)
        fc_record_null(row, "late");
    else
        fc_record_real(row, "late", (double)number / 8);
    if (fc_random_below(&random, 3))
        fc_record_boolean(row, "mixed", number % 2);
    else
        fc_record_json(row, "mixed", "[1]");
    size_t count = number % 1000 == 7 ? 20000 : (size_t)fc_random_below(&random, 3);
    for (size_t index = 0; index < count; index++)
        items[index] = (int64_t)(number * index);
    fc_record_array(row, "group/items", FC_INT64_ARRAY, items, count);
    fc_record_null(row, "never");
}

static void write_rows(char *path, uint64_t rows) {
    close(mkstemp(path));
    fc_results_writer *writer;
    fc_record row = {0};
    assert_int_equal(fc_results_create(path, &writer, NULL), FC_OK);
    for (uint64_t number = 0; number < rows; number++) {
        make_row(number, &row);
        assert_int_equal(fc_results_append(writer, "results", &row, NULL), FC_OK);
    }
    fc_record_clear(&row);
    fc_record_text(&row, "command", "test");
    assert_int_equal(fc_results_commit(writer, &row, NULL), FC_OK);
    fc_record_free(&row);
}

static void assert_same(const fc_record *read, const fc_record *written) {
    assert_int_equal(fc_record_size(read), fc_record_size(written));
    for (size_t index = 0; index < fc_record_size(written); index++) {
        fc_field a = fc_record_at(written, index), b = fc_record_get(read, a.key);
        assert_true(b.key && a.type == b.type && a.integer == b.integer && a.real == b.real &&
                    fc_bytes_equal(a.bytes, b.bytes));
    }
}

// Whatever is read without an error must be what was written.
static fc_status read_rows(const char *path, uint64_t rows) {
    fc_results_reader *reader;
    FC_TRY(fc_results_open(path, "results", &reader, NULL));
    assert_int_equal(fc_results_rows(reader), rows);
    fc_record read = {0}, written = {0};
    fc_status status = FC_OK;
    for (uint64_t number = 0; number < rows && status == FC_OK; number++) {
        make_row(number, &written);
        status = fc_results_read(reader, number, true, &read, NULL);
        if (status == FC_OK)
            assert_same(&read, &written);
    }
    fc_record_free(&read);
    fc_record_free(&written);
    fc_results_close(reader);
    return status;
}

static void rows_come_back_as_they_were_stored(void **state) {
    (void)state;
    const uint64_t sizes[] = {0, 1, 10000};
    for (size_t index = 0; index < sizeof sizes / sizeof *sizes; index++) {
        char path[] = "/tmp/fourcol-results-XXXXXX";
        write_rows(path, sizes[index]);
        assert_int_equal(read_rows(path, sizes[index]), FC_OK);
        unlink(path);
    }
}

static void damage_is_noticed_or_harmless(void **state) {
    (void)state;
    char path[] = "/tmp/fourcol-results-XXXXXX";
    write_rows(path, 20);
    fc_buffer whole = {0};
    assert_int_equal(fc_read_file(path, 1 << 20, &whole, NULL), FC_OK);
    fc_random random = {5};
    int noticed = 0;
    for (int round = 0; round < 100; round++) {
        size_t place = (size_t)fc_random_below(&random, (int)whole.size);
        bool cuts = round % 10 == 0;
        whole.data[place] ^= 0x10;
        FILE *file = fopen(path, "w");
        fwrite(whole.data, 1, cuts ? place : whole.size, file);
        fclose(file);
        whole.data[place] ^= 0x10;
        noticed += read_rows(path, 20) == FC_BAD_INPUT;
    }
    assert_true(noticed > 25);
    fc_buffer_free(&whole);
    unlink(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rows_come_back_as_they_were_stored),
                                       cmocka_unit_test(damage_is_noticed_or_harmless)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
