// What the parts of the expression parser share. Only this folder includes it.
//
// The parser evaluates as it reads. After the first error every function returns FC_NO_VALUE.
#pragma once

#include "cgt/expression.h"

typedef struct {
    fc_cgt *cgt;
    const fc_position_namer *namer;
    const char *text, *next;
    int nesting;
    fc_status status;
    fc_error *error;
} fc_parser;

// Records the first error, with the place at which the parser stands.
FC_PRINTF(2) fc_value fc_parser_fail(fc_parser *parser, const char *format, ...);

// Whether there has been no error, nor a failed operation.
bool fc_parser_ok(const fc_parser *parser);

// The status at the end of the text, where the parser must stand.
fc_status fc_parser_finish(fc_parser *parser);

// Skips blanks. Then, if `word` or its typeset form is next, skips it too and returns true.
bool fc_parser_accept(fc_parser *parser, const char *word);
bool fc_parser_expect(fc_parser *parser, const char *word);

// The same as fc_parser_accept for "name(", whatever the name's case and underscores.
bool fc_parser_accept_call(fc_parser *parser, const char *name);

fc_value fc_parse_sum(fc_parser *parser);

// A literal such as -3/4^*2, if one is next.
bool fc_parse_atom(fc_parser *parser, fc_value *g);

// A function of values or a named position, with its arguments.
fc_value fc_parse_call(fc_parser *parser);
