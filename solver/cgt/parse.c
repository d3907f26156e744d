// Sums, signs, brackets and braces.
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cgt/forms.h"
#include "cgt/parser.h"

bool fc_parser_ok(const fc_parser *parser) {
    return parser->status == FC_OK && !parser->cgt->failure;
}

fc_value fc_parser_fail(fc_parser *parser, const char *format, ...) {
    if (!fc_parser_ok(parser))
        return FC_NO_VALUE;
    char cause[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    size_t column = 1;
    for (const char *c = parser->text; c < parser->next; c++)
        column += (*c & 0xc0) != 0x80; // UTF-8 continuation bytes take no column
    parser->status = *parser->next
                         ? fc_fail(parser->error, FC_BAD_INPUT, "column %zu: %s", column, cause)
                         : fc_fail(parser->error, FC_BAD_INPUT, "at the end: %s", cause);
    return FC_NO_VALUE;
}

static bool skip(fc_parser *parser, const char *word) {
    size_t length = strlen(word);
    bool found = strncmp(parser->next, word, length) == 0;
    parser->next += found ? length : 0;
    return found;
}

bool fc_parser_accept(fc_parser *parser, const char *word) {
    static const char *const typeset[][2] = {{"+-", "±"}, {"-", "−"},  {"*", "∗"},
                                             {"^", "↑"},  {"v", "↓"},  {"^^", "⇑"},
                                             {"vv", "⇓"}, {"<=", "≤"}, {">=", "≥"}};
    while (isspace((unsigned char)*parser->next))
        parser->next++;
    for (size_t i = 0; *parser->next & 0x80 && i < sizeof typeset / sizeof *typeset; i++)
        if (strcmp(word, typeset[i][0]) == 0 && skip(parser, typeset[i][1]))
            return true;
    return skip(parser, word);
}

bool fc_parser_expect(fc_parser *parser, const char *word) {
    if (!fc_parser_accept(parser, word))
        fc_parser_fail(parser, "expected '%s'", word);
    return fc_parser_ok(parser);
}

bool fc_parser_accept_call(fc_parser *parser, const char *name) {
    fc_parser_accept(parser, "");
    const char *start = parser->next;
    for (; *name; name++) {
        if (tolower((unsigned char)*parser->next) == *name)
            parser->next++;
        else if (*name != '_')
            break;
    }
    if (!*name && fc_parser_accept(parser, "("))
        return true;
    parser->next = start;
    return false;
}

fc_status fc_parser_finish(fc_parser *parser) {
    fc_parser_accept(parser, "");
    if (*parser->next)
        fc_parser_fail(parser, "expected an operator or the end");
    return parser->cgt->failure ? fc_cgt_report(parser->cgt, parser->error) : parser->status;
}

static bool nest(fc_parser *parser) {
    if (parser->nesting >= FC_MAX_NESTING)
        fc_parser_fail(parser, "nested more than %d deep", FC_MAX_NESTING);
    parser->nesting += fc_parser_ok(parser);
    return fc_parser_ok(parser);
}

static size_t bars_ahead(fc_parser *parser) {
    fc_parser_accept(parser, "");
    return strspn(parser->next, "|");
}

static void push_list(fc_parser *parser) {
    if (bars_ahead(parser) > 0 || *parser->next == '}')
        return;
    while (fc_cgt_push(parser->cgt, fc_parse_sum(parser)) && fc_parser_accept(parser, ","))
        continue;
}

// Pushes a list of options, or the one game that bars, fewer than `limit` at a time, make of such
// lists. Returns whether there were bars.
static bool push_side(fc_parser *parser, size_t limit) {
    fc_cgt *cgt = parser->cgt;
    size_t left = cgt->stack_size, last_bars = 0;
    push_list(parser);
    for (size_t bars; (bars = bars_ahead(parser)) > 0 && bars < limit && nest(parser);) {
        if (bars == last_bars)
            fc_parser_fail(parser, "ambiguous bars: add braces, or a bar at the main division");
        parser->next += last_bars = bars;
        size_t right = cgt->stack_size;
        push_side(parser, bars);
        parser->nesting--;
        if (fc_parser_ok(parser))
            fc_cgt_push(cgt, fc_cgt_make_from_stack(cgt, left, right));
    }
    return last_bars > 0;
}

static fc_value pop_from(fc_parser *parser, size_t base) {
    parser->cgt->stack_size = base;
    return fc_parser_ok(parser) ? parser->cgt->stack[base] : FC_NO_VALUE;
}

static fc_value parse_braces(fc_parser *parser) {
    size_t base = parser->cgt->stack_size;
    if (!push_side(parser, SIZE_MAX))
        fc_parser_fail(parser, "expected '|'");
    fc_parser_expect(parser, "}");
    return pop_from(parser, base);
}

static fc_value parse_term(fc_parser *parser);

// After "+-": one term, or a list in brackets or braces.
static fc_value parse_switch(fc_parser *parser) {
    fc_cgt *cgt = parser->cgt;
    size_t left = cgt->stack_size;
    if (fc_parser_accept(parser, "(")) {
        push_list(parser);
        fc_parser_expect(parser, ")");
    } else if (fc_parser_accept(parser, "{")) {
        push_side(parser, SIZE_MAX);
        fc_parser_expect(parser, "}");
    } else {
        fc_cgt_push(cgt, parse_term(parser));
    }
    size_t right = cgt->stack_size;
    for (size_t i = left; i < right; i++)
        fc_cgt_push(cgt, fc_value_negate(cgt->stack[i]));
    if (fc_parser_ok(parser))
        fc_cgt_push(cgt, fc_cgt_make_from_stack(cgt, left, right));
    return pop_from(parser, left);
}

static fc_value parse_nested_term(fc_parser *parser) {
    fc_value g;
    if (fc_parse_atom(parser, &g))
        return g;
    if (fc_parser_accept(parser, "+-"))
        return parse_switch(parser);
    if (fc_parser_accept(parser, "-"))
        return fc_value_negate(parse_term(parser));
    if (fc_parser_accept(parser, "+"))
        return parse_term(parser);
    if (fc_parser_accept(parser, "{"))
        return parse_braces(parser);
    if (!fc_parser_accept(parser, "("))
        return fc_parse_call(parser);
    g = fc_parse_sum(parser);
    fc_parser_expect(parser, ")");
    return g;
}

static fc_value parse_term(fc_parser *parser) {
    if (!nest(parser))
        return FC_NO_VALUE;
    fc_value g = parse_nested_term(parser);
    parser->nesting--;
    return fc_parser_ok(parser) ? g : FC_NO_VALUE;
}

fc_value fc_parse_sum(fc_parser *parser) {
    fc_value sum = parse_term(parser);
    while (fc_parser_ok(parser)) {
        fc_value term;
        if (fc_parser_accept(parser, "+-"))
            term = parse_switch(parser);
        else if (fc_parser_accept(parser, "+"))
            term = parse_term(parser);
        else if (fc_parser_accept(parser, "-"))
            term = fc_value_negate(parse_term(parser));
        else
            return sum;
        sum = fc_value_add(parser->cgt, sum, term);
    }
    return FC_NO_VALUE;
}

fc_status fc_value_parse(fc_cgt *cgt, const char *text, fc_value *g, fc_error *error) {
    fc_parser parser = {.cgt = cgt, .text = text, .next = text, .error = error};
    fc_cgt_begin(cgt);
    *g = fc_parse_sum(&parser);
    return fc_parser_finish(&parser);
}
