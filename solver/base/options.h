// Options and heuristics as data. One declaration yields parsing, checking, defaults and help.
#pragma once

#include "base/buffer.h"

typedef enum {
    FC_OPTION_FLAG,
    FC_OPTION_INTEGER, // from `least` to `most`
    FC_OPTION_REAL,    // not negative
    FC_OPTION_SIZE,    // bytes, such as 512M; read it as an integer
    FC_OPTION_CHOICE,  // `value` lists them, as "a|b|c"; read it as an index or as text
    FC_OPTION_TEXT,
    FC_OPTION_LIST // text that may be given many times
} fc_option_kind;

// Declared in arrays that end with {0}. A heuristic is an option too, named like "prove.order" and
// given as --set NAME=VALUE; a switch is the choice "off|on".
typedef struct {
    const char *name;
    fc_option_kind kind;
    const char *value;    // its name in the help, such as "FILE"
    const char *fallback; // as the user would write it, or NULL
    const char *help;
    int64_t least, most;
    bool free_on_resume; // it cannot change a decided result, so a resumed run may differ in it
} fc_option;

typedef struct {
    const fc_option *option;
    char *text;
} fc_setting;

// What the user gave. Starts as {0}. Read it when a command opens, not per node or per input.
typedef struct {
    fc_buffer declared; // of const fc_option *
    fc_buffer settings; // of fc_setting, in the order given
} fc_options;

void fc_options_free(fc_options *options);
// A name that is already declared keeps its first declaration.
void fc_options_declare(fc_options *options, const fc_option *array);
const fc_option *fc_options_find(const fc_options *options, const char *name);
// Checks the value, which is NULL for a flag.
fc_status fc_options_set(fc_options *options, const char *name, const char *value, fc_error *error);
const fc_setting *fc_options_settings(const fc_options *options, size_t *count);

// An undeclared name reads as not given. Without a value or a fallback: 0, or NULL.
bool fc_option_given(const fc_options *options, const char *name);
const char *fc_option_text(const fc_options *options, const char *name);
int64_t fc_option_integer(const fc_options *options, const char *name);
double fc_option_real(const fc_options *options, const char *name);
int fc_option_choice(const fc_options *options, const char *name);
// The values of a list in order, then NULL.
const char *fc_option_item(const fc_options *options, const char *name, size_t index);

// Whole-string parsers that ignore the locale.
bool fc_parse_integer(const char *text, int64_t *value);
bool fc_parse_real(const char *text, double *value);
bool fc_parse_size(const char *text, int64_t *bytes);
