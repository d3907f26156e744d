// A whole expression: a value, a comparison, an outcome or a thermograph.
#include "cgt/forms.h"
#include "cgt/parser.h"
#include "cgt/thermograph.h"

enum {
    EQUAL = 1 << FC_EQUAL,
    GREATER = 1 << FC_GREATER,
    LESS = 1 << FC_LESS,
    CONFUSED = 1 << FC_CONFUSED,
    WHICH = 0 // asks for the relation itself
};

// A symbol comes before any that begins it.
static const struct {
    const char *symbol;
    unsigned true_for;
} comparisons[] = {
    {"<=>", WHICH},   {"<=", LESS | EQUAL}, {">=", GREATER | EQUAL},
    {"<>", CONFUSED}, {"||", CONFUSED},     {"<|", LESS | CONFUSED},
    {"<", LESS},      {">", GREATER},       {"|>", GREATER | CONFUSED},
    {"==", EQUAL},    {"=", EQUAL},         {"!=", LESS | GREATER | CONFUSED},
};

static bool print_comparison(fc_parser *parser, fc_value left, fc_buffer *result) {
    static const char *const symbols[] = {[FC_EQUAL] = "=",
                                          [FC_GREATER] = ">",
                                          [FC_LESS] = "<",
                                          [FC_CONFUSED] = "<>",
                                          [FC_NO_RELATION] = ""};
    for (size_t i = 0; i < sizeof comparisons / sizeof *comparisons; i++) {
        if (!fc_parser_accept(parser, comparisons[i].symbol))
            continue;
        fc_relation relation = fc_value_compare(parser->cgt, left, fc_parse_sum(parser));
        unsigned true_for = comparisons[i].true_for;
        fc_buffer_add_text(result, true_for == WHICH          ? symbols[relation]
                                   : true_for >> relation & 1 ? "true"
                                                              : "false");
        return true;
    }
    return false;
}

static void print_thermograph(fc_cgt *cgt, fc_value g, fc_buffer *result) {
    fc_thermograph thermograph;
    if (!fc_value_thermograph(cgt, g, &thermograph))
        return;
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
        const fc_wall *wall = &thermograph.walls[side];
        fc_buffer_add_text(result, side == FC_LEFT ? "left" : "; right");
        for (size_t i = 0; i < wall->count; i++) {
            char x[FC_DYADIC_TEXT_SIZE], t[FC_DYADIC_TEXT_SIZE];
            fc_buffer_printf(result, " (%s,%s)", fc_dyadic_format(wall->points[i].position, x),
                             fc_dyadic_format(wall->points[i].temperature, t));
        }
    }
    fc_thermograph_free(&thermograph);
}

static fc_value parse_last_argument(fc_parser *parser) {
    fc_value g = fc_parse_sum(parser);
    return fc_parser_expect(parser, ")") ? g : FC_NO_VALUE;
}

fc_status fc_expression_evaluate(fc_cgt *cgt, const char *expression,
                                 const fc_position_namer *namer, fc_value_style style,
                                 fc_buffer *result, fc_value *g, bool *truncated, fc_error *error) {
    fc_parser parser = {cgt, namer, expression, expression, .error = error};
    *g = FC_NO_VALUE;
    *truncated = false;
    fc_cgt_begin(cgt);
    if (fc_parser_accept_call(&parser, "outcome")) {
        fc_relation relation = fc_value_compare(cgt, parse_last_argument(&parser), FC_ZERO);
        fc_buffer_add_text(result, fc_relation_outcome(relation));
    } else if (fc_parser_accept_call(&parser, "thermograph")) {
        print_thermograph(cgt, parse_last_argument(&parser), result);
    } else {
        fc_value first = fc_parse_sum(&parser);
        if (!print_comparison(&parser, first, result))
            fc_value_print(cgt, *g = first, style, result, truncated);
    }
    if (result->failed)
        fc_cgt_fail(cgt, FC_CGT_MEMORY);
    return fc_parser_finish(&parser);
}
