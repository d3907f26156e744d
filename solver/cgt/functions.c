// The calculator's functions of values. Adding one is a function and a row.
#include <ctype.h>
#include <string.h>

#include "cgt/atoms.h"
#include "cgt/forms.h"
#include "cgt/parser.h"
#include "cgt/thermograph.h"

enum { MAX_ARGUMENTS = 2, MAX_NAME = 40 };

static fc_value number(fc_parser *parser, fc_dyadic x) {
    return fc_checked(parser->cgt, fc_value_numberish(x, 0));
}

static fc_value temperature(fc_parser *parser, const fc_value *given) {
    fc_mast mast;
    return fc_value_mast(parser->cgt, given[0], &mast) ? number(parser, mast.temperature)
                                                       : FC_NO_VALUE;
}

static fc_value mean(fc_parser *parser, const fc_value *given) {
    fc_mast mast;
    return fc_value_mast(parser->cgt, given[0], &mast) ? number(parser, mast.mean) : FC_NO_VALUE;
}

static fc_value left_stop(fc_parser *parser, const fc_value *given) {
    return number(parser, fc_value_stop(parser->cgt, given[0], FC_LEFT));
}

static fc_value right_stop(fc_parser *parser, const fc_value *given) {
    return number(parser, fc_value_stop(parser->cgt, given[0], FC_RIGHT));
}

static fc_value cool(fc_parser *parser, const fc_value *given) {
    if (!fc_value_is_number(given[1]) || given[1].centre < 0)
        return fc_parser_fail(parser, "cool(G, t) needs a number t that is not negative");
    return fc_value_cool(parser->cgt, given[0], given[1].centre);
}

static fc_value atomic_weight(fc_parser *parser, const fc_value *given) {
    fc_value weight = fc_value_atomic_weight(parser->cgt, given[0]);
    return fc_value_exists(weight)
               ? weight
               : fc_parser_fail(parser, "atomic_weight needs an all-small game");
}

static fc_value times(fc_parser *parser, const fc_value *given) {
    if (!fc_value_is_number(given[0]) || !fc_dyadic_is_integer(given[0].centre))
        return fc_parser_fail(parser, "times(n, G) needs an integer n");
    return fc_value_times(parser->cgt, given[1], given[0].centre / FC_DYADIC_ONE);
}

static fc_value tiny(fc_parser *parser, const fc_value *given) {
    return fc_value_tiny(parser->cgt, given[0]);
}

static fc_value miny(fc_parser *parser, const fc_value *given) {
    return fc_value_negate(tiny(parser, given));
}

static const struct {
    const char *name;
    int arguments;
    fc_value (*apply)(fc_parser *parser, const fc_value *given);
} functions[] = {
    {"temperature", 1, temperature},
    {"mean", 1, mean},
    {"left_stop", 1, left_stop},
    {"right_stop", 1, right_stop},
    {"cool", 2, cool},
    {"atomic_weight", 1, atomic_weight},
    {"times", 2, times},
    {"tiny", 1, tiny},
    {"miny", 1, miny},
};

// The argument is the namer's to read. No graph's text holds a round bracket.
static fc_value parse_position(fc_parser *parser) {
    const char *start = parser->next, *open = start;
    while (isalnum((unsigned char)*open) || (*open && strchr("_-:", *open)))
        open++;
    int length = open - start > MAX_NAME ? MAX_NAME : (int)(open - start);
    if (!isalpha((unsigned char)*start))
        return fc_parser_fail(parser, "expected a value");
    open += strspn(open, " \t");
    if (*open != '(' || !parser->namer)
        return fc_parser_fail(parser, "unknown name '%.*s'", length, start);
    size_t argument_length = strcspn(open + 1, ")");
    parser->next = open + 1 + argument_length;
    if (!fc_parser_expect(parser, ")"))
        return FC_NO_VALUE;

    fc_buffer name = {0}, argument = {0};
    fc_buffer_append(&name, start, (size_t)length);
    fc_buffer_append(&argument, open + 1, argument_length);
    fc_value g = FC_NO_VALUE;
    if (name.failed || argument.failed)
        fc_cgt_fail(parser->cgt, FC_CGT_MEMORY);
    else
        parser->status = parser->namer->evaluate(parser->namer->context, fc_buffer_text(&name),
                                                 fc_buffer_text(&argument), &g, parser->error);
    fc_buffer_free(&name);
    fc_buffer_free(&argument);
    return g;
}

fc_value fc_parse_call(fc_parser *parser) {
    for (size_t f = 0; f < sizeof functions / sizeof *functions; f++) {
        if (!fc_parser_accept_call(parser, functions[f].name))
            continue;
        fc_value given[MAX_ARGUMENTS];
        for (int i = 0; i < functions[f].arguments; i++) {
            given[i] = fc_parse_sum(parser);
            if (!fc_parser_expect(parser, i + 1 < functions[f].arguments ? "," : ")"))
                return FC_NO_VALUE;
        }
        return functions[f].apply(parser, given);
    }
    if (fc_parser_accept_call(parser, "outcome") || fc_parser_accept_call(parser, "thermograph"))
        return fc_parser_fail(parser, "this gives no value, so it must be the whole expression");
    return parse_position(parser);
}
