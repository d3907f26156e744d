#include "cgt/thermograph.h"
#include "cgt/values.h"

// Three moves above the halves, every corner lies on this grid.
enum { STEPS_PER_UNIT = 32, STEPS = 12 * STEPS_PER_UNIT };
static const fc_dyadic step = FC_DYADIC_ONE / STEPS_PER_UNIT;

typedef struct {
    fc_dyadic walls[2][STEPS];
    fc_dyadic temperature;
} sampled;

static void sample_walls(fc_cgt *cgt, fc_value g, sampled *out) {
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
        int sign = side == FC_LEFT ? 1 : -1;
        for (int t = 0; t < STEPS; t++)
            out->walls[side][t] = g.centre;
        for (size_t i = 0; !fc_value_is_number(g) && i < fc_value_option_count(cgt, g, side); i++) {
            sampled option;
            sample_walls(cgt, fc_value_option(cgt, g, side, i), &option);
            for (int t = 0; t < STEPS; t++) {
                fc_dyadic taxed = option.walls[!side][t] - sign * t * step;
                if (i == 0 || sign * taxed > sign * out->walls[side][t])
                    out->walls[side][t] = taxed;
            }
        }
    }
    int foot = 0;
    while (foot < STEPS - 1 && out->walls[FC_LEFT][foot] != out->walls[FC_RIGHT][foot])
        foot++;
    out->temperature = foot * step;
    for (int t = foot; t < STEPS; t++)
        out->walls[FC_LEFT][t] = out->walls[FC_RIGHT][t] = out->walls[FC_LEFT][foot];
}

static void walls_follow_the_definition(void **state) {
    fc_cgt *cgt = *state;
    fc_random random = {1};
    for (int trial = 0; trial < 600; trial++) {
        fc_value g = random_value(cgt, &random, 3, false);
        fc_thermograph thermograph;
        sampled expected;
        sample_walls(cgt, g, &expected);
        assert_true(fc_value_thermograph(cgt, g, &thermograph));
        assert_int_equal(thermograph.temperature,
                         fc_value_is_number(g) ? -fc_dyadic_grain(g.centre) : expected.temperature);
        assert_int_equal(thermograph.mean, expected.walls[FC_LEFT][STEPS - 1]);
        fc_dyadic tax = fc_random_below(&random, 9) * (FC_DYADIC_ONE / 4);
        fc_value cooled = fc_value_cool(cgt, g, tax);
        for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
            for (int t = 0; t < STEPS; t++)
                assert_int_equal(fc_wall_at(&thermograph.walls[side], t * step),
                                 expected.walls[side][t]);
            assert_int_equal(fc_value_stop(cgt, cooled, side), expected.walls[side][tax / step]);
        }
        fc_thermograph_free(&thermograph);
    }
}

static void cooling_and_means_are_additive(void **state) {
    fc_cgt *cgt = *state;
    fc_random random = {2};
    for (int trial = 0; trial < 600; trial++) {
        fc_value a = random_value(cgt, &random, 3, false), b = random_value(cgt, &random, 2, false);
        fc_value sum = fc_value_add(cgt, a, b);
        fc_dyadic t = fc_random_below(&random, 9) * (FC_DYADIC_ONE / 4);
        assert_same_value(fc_value_cool(cgt, sum, t),
                          fc_value_add(cgt, fc_value_cool(cgt, a, t), fc_value_cool(cgt, b, t)));
        fc_mast of_a = {0}, of_b = {0}, of_sum = {0};
        assert_true(fc_value_mast(cgt, a, &of_a) && fc_value_mast(cgt, b, &of_b) &&
                    fc_value_mast(cgt, sum, &of_sum));
        assert_int_equal(of_sum.mean, of_a.mean + of_b.mean);
    }
}

static void atomic_weights_add_and_two_ahead_wins(void **state) {
    fc_cgt *cgt = *state;
    static const char *const known[][2] = {
        {"*8", "0"},   {"^*6", "1"},       {"v9*8", "-9"},       {"^[4]", "1"},
        {"^<2>", "0"}, {"{0||0|v3}", "0"}, {"{^3|vv}", "{1|0}"}, {"{^^|v}", "1/2"}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        assert_same_value(fc_value_atomic_weight(cgt, parsed(cgt, known[i][0])),
                          parsed(cgt, known[i][1]));
    assert_false(fc_value_exists(fc_value_atomic_weight(cgt, parsed(cgt, "Tiny(1)"))));
    assert_int_equal(fc_cgt_failed(cgt), FC_CGT_FINE);

    fc_random random = {3};
    for (int trial = 0; trial < 600; trial++) {
        fc_value a = random_value(cgt, &random, 4, true), b = random_value(cgt, &random, 3, true);
        fc_value sum = fc_value_add(cgt, a, b), weight = fc_value_atomic_weight(cgt, sum);
        assert_same_value(weight, fc_value_add(cgt, fc_value_atomic_weight(cgt, a),
                                               fc_value_atomic_weight(cgt, b)));
        if (fc_value_at_most(cgt, fc_value_integer(2), weight))
            assert_int_equal(fc_value_compare(cgt, sum, FC_ZERO), FC_GREATER);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_follow_the_definition),
        cmocka_unit_test(cooling_and_means_are_additive),
        cmocka_unit_test(atomic_weights_add_and_two_ahead_wins),
    };
    return cmocka_run_group_tests(tests, open_values, close_values);
}
