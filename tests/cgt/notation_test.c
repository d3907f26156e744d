#include <string.h>

#include "cgt/expression.h"
#include "cgt/values.h"

static fc_buffer text;
static fc_error error;
static bool truncated;

static fc_status calculate(fc_cgt *cgt, const char *expression, fc_value_style style) {
    fc_value g;
    fc_buffer_clear(&text);
    return fc_expression_evaluate(cgt, expression, NULL, style, &text, &g, &truncated, &error);
}

static void expect(fc_cgt *cgt, fc_notation notation, const char *const (*rows)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (calculate(cgt, rows[i][0], (fc_value_style){notation, 0}) != FC_OK)
            fail_msg("%s: %s", rows[i][0], error.message);
        assert_string_equal(fc_buffer_text(&text), rows[i][1]);
    }
}

static void expressions_give_the_textbook_results(void **state) {
    static const char *const rows[][2] = {
        {"{0|*}", "^"},
        {"{0,*|0}", "^*"},
        {"^+^+*", "^^*"},
        {"{0|^}", "^^*"},
        {"times(9,v)+*8+73/16", "73/16v9*8"},
        {"-1+^", "-1^"},
        {"-1^ + 1", "^"},
        {"-(1^) + 1", "v"},
        {"{1|-1}", "+-1"},
        {"2+-1", "{3|1}"},
        {"{2*|-2*}", "+-(2*)"},
        {"+-{1,{3|0}}", "+-(1,{3|0})"},
        {"{{2|1}|{-1|-2}}", "+-{2|1}"},
        {"{3|{2*|1*}}", "{3||2*|1*}"},
        {"{0||0|-3/2}", "Tiny(3/2)"},
        {"2-Tiny(1)", "2Miny(1)"},
        {"{0|*||*|||*||||*} == ^[4]", "true"},
        {"{0|v*} = ^<2>", "true"},
        {"^<2", "true"},
        {"0.75 + 2/8", "1"},
        {" ±1 − ↑∗ <=> +-1 + v* ", "="},
        {"{2|1} + * > 0", "true"},
        {"* || 0", "true"},
        {"* <| 0", "true"},
        {"* <= 0", "false"},
        {"^* <=> 0", "<>"},
        {"outcome({1|-1} + 2)", "L"},
        {"temperature(3/4)", "-1/4"},
        {"mean({4|1||-1})", "3/4"},
        {"LeftStop({4|1||-1}) - right_stop({4|1||-1})", "2"},
        {"cool({3|1},1)", "2*"},
        {"cool({3|1},2)", "2"},
        {"thermograph({4|1||-1})", "left (1,0) (1,3/2) (3/4,7/4); right (-1,0) (3/4,7/4)"},
    };
    expect(*state, FC_NOTATION_CGSUITE, rows, sizeof rows / sizeof *rows);
    static const char *const braces[][2] = {
        {"^*", "{0,*|0}"}, {"{3||2*|*3}", "{3|{2*|*3}}"}, {"+-1", "{1|-1}"}};
    expect(*state, FC_NOTATION_BRACES, braces, 3);
    static const char *const latex[][2] = {
        {"{3||-1/2^*2|-2}", "\\{3\\mathrel{||}-\\frac{1}{2}{\\uparrow}{\\ast}2\\mid -2\\}"},
        {"+-1", "\\pm 1"}};
    expect(*state, FC_NOTATION_LATEX, latex, 2);
}

static void mistakes_are_named(void **state) {
    static const char *const rows[][2] = {
        {"", "at the end: expected a value"},
        {"{1|2", "expected '}'"},
        {"{1,2}", "column 5: expected '|'"},
        {"{3|2|1}", "ambiguous"},
        {"1/3", "power of 2"},
        {"1/0", "division by zero"},
        {"1 2", "column 3: expected an operator"},
        {"heat(1)", "unknown name 'heat'"},
        {"cool(1,*)", "needs a number"},
        {"atomic_weight(1)", "all-small"},
        {"1+outcome(1)", "whole expression"},
        {"^99999", "ups"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        assert_int_equal(calculate(*state, rows[i][0], (fc_value_style){0}), FC_BAD_INPUT);
        if (!strstr(error.message, rows[i][1]))
            fail_msg("%s: %s", rows[i][0], error.message);
    }
    static const char *const openings[] = {"(",   "{",  "-",     "+-",    "+-(",
                                           "+-{", "{|", "mean(", "1Tiny("};
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        fc_buffer deep = {0};
        fc_buffer_add_text(&deep, "0+-");
        for (int level = 0; level < 100000; level++)
            fc_buffer_add_text(&deep, openings[i]);
        assert_int_equal(calculate(*state, deep.data, (fc_value_style){0}), FC_BAD_INPUT);
        assert_non_null(strstr(error.message, "nested"));
        fc_buffer_free(&deep);
    }
}

static void printing_then_parsing_is_the_identity(void **state) {
    fc_cgt *cgt = *state;
    fc_random random = {1};
    fc_value chain = FC_ZERO;
    for (int trial = 0; trial < 3000; trial++) {
        fc_value g = random_value(cgt, &random, 1 + trial % 4, trial % 3 == 0);
        if (trial % 5 == 0)
            g = fc_value_add(cgt, g, random_value(cgt, &random, 2, trial % 2));
        if (trial < 40) { // lone options, ever deeper
            fc_value high = fc_value_integer(trial + 1);
            g = chain = fc_value_make(cgt, &high, 1, &chain, 1);
        }
        for (fc_notation notation = 0; notation <= FC_NOTATION_BRACES; notation++) {
            fc_buffer_clear(&text);
            assert_true(fc_value_print(cgt, g, (fc_value_style){notation, 0}, &text, NULL));
            assert_same_value(parsed(cgt, text.data), g);
        }
    }
}

static void long_values_are_cut_at_once(void **state) {
    const char *huge = "+-1+-2+-4+-8+-16+-32+-64+-128+-256+-512+-1024+-2048+-4096+-8192+-16384"
                       "+-32768+-65536+-131072+-262144+-524288+-1048576+-2097152+-4194304+-8388608";
    for (fc_notation notation = 0; notation <= FC_NOTATION_LATEX; notation++) {
        assert_int_equal(calculate(*state, huge, (fc_value_style){notation, 100}), FC_OK);
        assert_true(truncated);
        assert_in_range(text.size, 80, 100);
        assert_string_equal(text.data + text.size - 3, "...");
    }
    assert_int_equal(calculate(*state, "{3|1}", (fc_value_style){0, 5}), FC_OK);
    assert_false(truncated);
    assert_int_equal(calculate(*state, "{3|1}", (fc_value_style){0, 4}), FC_OK);
    assert_string_equal(text.data, "{...");
}

static void any_text_is_read_or_refused(void **state) {
    static const char *const pieces[] = {"{",
                                         "{",
                                         "}",
                                         "}",
                                         "|",
                                         "|",
                                         "||",
                                         ",",
                                         "(",
                                         ")",
                                         "+",
                                         "-",
                                         "+-",
                                         "*",
                                         "^",
                                         "v",
                                         "0",
                                         "1",
                                         "2",
                                         "/",
                                         ".",
                                         " ",
                                         "<",
                                         ">",
                                         "[",
                                         "]",
                                         "=",
                                         "T",
                                         "x",
                                         "±",
                                         "\xff",
                                         "268435455",
                                         "cool(",
                                         "mean(",
                                         "Tiny(",
                                         "outcome(",
                                         "atomic_weight(",
                                         "thermograph(",
                                         "{1|",
                                         "|-1}",
                                         "{0|*}"};
    fc_random random = {2};
    int accepted = 0;
    for (int trial = 0; trial < 100000; trial++) {
        fc_buffer input = {0};
        for (int n = 1 + fc_random_below(&random, 8); n > 0; n--)
            fc_buffer_add_text(&input,
                               pieces[fc_random_below(&random, sizeof pieces / sizeof *pieces)]);
        fc_value g;
        fc_status status = calculate(*state, input.data, (fc_value_style){0, 10000});
        assert_true(status == FC_OK || status == FC_BAD_INPUT);
        if (fc_value_parse(*state, input.data, &g, NULL) == FC_OK && status == FC_OK &&
            !truncated) {
            assert_same_value(parsed(*state, text.data), g);
            accepted++;
        }
        fc_buffer_free(&input);
    }
    assert_true(accepted > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_give_the_textbook_results),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(printing_then_parsing_is_the_identity),
        cmocka_unit_test(long_values_are_cut_at_once),
        cmocka_unit_test(any_text_is_read_or_refused),
    };
    int failed = cmocka_run_group_tests(tests, open_values, close_values);
    fc_buffer_free(&text);
    return failed;
}
