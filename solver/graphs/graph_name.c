#include "graphs/graph_name.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "graphs/families.h"
#include "graphs/graph6.h"

enum { LONGEST_NAME = 2048, LONGEST_NUMBER = 20 };

typedef struct {
    const char *name, *colon;
    const fc_family *family;
    const fc_variables *variables;
    int64_t values[FC_VARIABLE_COUNT];
    fc_family_numbers numbers;
    char separators[FC_MAX_VERTICES]; // the character before each number
    int64_t found;
    fc_name_visitor *visit; // NULL while the names are only checked and counted
    void *context;
    fc_error *error;
} expansion;

static bool is_digit(char c) {
    return '0' <= c && c <= '9';
}

// The letter x separates numbers.
static bool is_variable(char c) {
    return 'a' <= (c | 32) && (c | 32) <= 'z' && (c | 32) != 'x';
}

static fc_status too_large(const expansion *state) {
    return fc_fail(state->error, FC_BAD_INPUT, "a number is too large");
}

static fc_status read_factor(const expansion *state, const char **text, int64_t *value) {
    if (is_variable(**text)) {
        char letter = *(*text)++;
        for (int i = 0; i < state->variables->count; i++) {
            *value = state->values[i];
            if (state->variables->at[i].letter == letter)
                return FC_OK;
        }
        return fc_fail(state->error, FC_BAD_INPUT,
                       "'%c' is not a number; --for %c=1..9 would make it a variable", letter,
                       letter);
    }
    if (!is_digit(**text))
        return fc_fail(state->error, FC_BAD_INPUT, "expected a number of 0 or more at '%.20s'",
                       *text);
    for (*value = 0; is_digit(**text); ++*text)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, **text - '0', value))
            return too_large(state);
    return FC_OK;
}

static fc_status read_product(const expansion *state, const char **text, int64_t *value) {
    FC_TRY(read_factor(state, text, value));
    while (**text == '*' || is_variable(**text)) {
        *text += **text == '*';
        int64_t factor;
        FC_TRY(read_factor(state, text, &factor));
        if (__builtin_mul_overflow(*value, factor, value))
            return too_large(state);
    }
    return FC_OK;
}

static fc_status read_sum(const expansion *state, const char **text, int64_t *value) {
    FC_TRY(read_product(state, text, value));
    while (**text == '+' || **text == '-') {
        char sign = *(*text)++;
        int64_t term;
        FC_TRY(read_product(state, text, &term));
        if (sign == '+' ? __builtin_add_overflow(*value, term, value)
                        : __builtin_sub_overflow(*value, term, value))
            return too_large(state);
    }
    return FC_OK;
}

static fc_status too_many(const expansion *state) {
    return fc_fail(state->error, FC_BAD_INPUT, "the ranges name more than %d graphs",
                   FC_MAX_EXPANSION);
}

static fc_status read_range(const expansion *state, const char **text, int64_t *first,
                            int64_t *last) {
    FC_TRY(read_sum(state, text, first));
    *last = *first;
    if (strncmp(*text, "..", 2) != 0)
        return FC_OK;
    *text += 2;
    FC_TRY(read_sum(state, text, last));
    if (*last < *first)
        return fc_fail(state->error, FC_BAD_INPUT,
                       "the range %" PRId64 "..%" PRId64 " runs backwards", *first, *last);
    return (uint64_t)*last - (uint64_t)*first < FC_MAX_EXPANSION ? FC_OK : too_many(state);
}

static fc_status visit_numbers(expansion *state) {
    if (!state->visit)
        return ++state->found > FC_MAX_EXPANSION
                   ? too_many(state)
                   : fc_family_check_size(state->family, &state->numbers, state->error);
    char name[(LONGEST_NUMBER + 1) * (FC_MAX_VERTICES + 1)];
    int length = sprintf(name, "%.*s", (int)(state->colon - state->name), state->name);
    for (int i = 0; i < state->numbers.count; i++)
        length += sprintf(name + length, "%c%" PRId64, state->separators[i], state->numbers.at[i]);
    return state->visit(state->context, name);
}

// `text` is at the separator before number `index`. `choices` multiplies the ranges so far.
static fc_status expand_numbers(expansion *state, const char *text, int index, int64_t choices) {
    if (!*text) {
        state->numbers.count = index;
        return visit_numbers(state);
    }
    if (index == state->family->most || (index > 0 && !strchr(",xX", *text)))
        return fc_fail(state->error, FC_BAD_INPUT, "unexpected '%.20s'; write it as %s:%s", text,
                       state->family->name, state->family->form);
    state->separators[index] = *text++;
    int64_t first, last;
    FC_TRY(read_range(state, &text, &first, &last));
    if ((choices *= last - first + 1) > FC_MAX_EXPANSION)
        return too_many(state);
    for (int64_t step = 0; step <= last - first; step++) {
        state->numbers.at[index] = first + step;
        FC_TRY(expand_numbers(state, text, index + 1, choices));
    }
    return FC_OK;
}

static fc_status expand_variables(expansion *state, int index, int64_t choices) {
    if (index == state->variables->count)
        return expand_numbers(state, state->colon, 0, choices);
    int64_t first = state->variables->at[index].first;
    bool is_used = strchr(state->colon, state->variables->at[index].letter);
    int64_t count = is_used ? state->variables->at[index].last - first + 1 : 1;
    if ((choices *= count) > FC_MAX_EXPANSION)
        return too_many(state);
    for (int64_t step = 0; step < count; step++) {
        state->values[index] = first + step;
        FC_TRY(expand_variables(state, index + 1, choices));
    }
    return FC_OK;
}

// NULL for graph6, which has no colon, and for sparse6, which starts with one.
static const char *family_colon(const char *name) {
    return *name == ':' || *name == '>' ? NULL : strchr(name, ':');
}

static fc_status check_family(expansion *state) {
    if (strlen(state->name) > LONGEST_NAME)
        return fc_fail(state->error, FC_BAD_INPUT, "a family's name has at most %d characters",
                       LONGEST_NAME);
    FC_TRY(fc_family_find(state->name, (size_t)(state->colon - state->name), &state->family,
                          state->error));
    return expand_variables(state, 0, 1);
}

fc_status fc_expand_name(const char *name, const fc_variables *variables, fc_name_visitor *visit,
                         void *context, fc_error *error) {
    const char *colon = family_colon(name);
    if (!colon)
        return visit(context, name);
    expansion state = {.name = name, .colon = colon, .variables = variables, .error = error};
    FC_TRY(check_family(&state));
    state.visit = visit;
    state.context = context;
    return expand_variables(&state, 0, 1);
}

static fc_status read_unnamed(const char *name, fc_graph *graph, fc_error *error) {
    fc_status status = fc_graph6_read(name, graph, error);
    if (status == FC_OK)
        return FC_OK;
    const fc_family *family;
    if (fc_family_find(name, strcspn(name, "0123456789(=_-"), &family, NULL) == FC_OK)
        return fc_fail(error, status, "write it as %s:%s", family->name, family->form);
    if (strpbrk(name, "./"))
        return fc_fail(error, status,
                       "this is not graph6, sparse6 or a family such as grid:3x7; a file needs "
                       "--graph, --map or --input");
    return status;
}

fc_status fc_graph_from_name(const char *name, uint64_t seed, fc_graph *graph, fc_error *error) {
    const char *colon = family_colon(name);
    if (!colon)
        return read_unnamed(name, graph, error);
    const fc_variables none = {0};
    expansion state = {.name = name, .colon = colon, .variables = &none, .error = error};
    FC_TRY(check_family(&state));
    if (state.found > 1)
        return fc_fail(error, FC_BAD_INPUT, "a range names several graphs, where one is needed");
    state.numbers.seed = seed;
    return fc_family_build(state.family, &state.numbers, graph, error);
}

fc_status fc_variables_add(fc_variables *variables, const char *text, fc_error *error) {
    char letter = text[0];
    if (!is_variable(letter) || text[1] != '=')
        return fc_fail(error, FC_BAD_INPUT, "write it as n=1..30, with any one letter but x");
    if (variables->count == FC_VARIABLE_COUNT)
        return fc_fail(error, FC_BAD_INPUT, "there can be at most %d variables", FC_VARIABLE_COUNT);
    for (int i = 0; i < variables->count; i++)
        if (variables->at[i].letter == letter)
            return fc_fail(error, FC_BAD_INPUT, "%c already has a range", letter);
    text += 2;
    if (text[strspn(text, "0123456789.")])
        return fc_fail(error, FC_BAD_INPUT, "the range must be two whole numbers, as in n=1..30");
    const expansion state = {.variables = variables, .error = error};
    int64_t first, last;
    FC_TRY(read_range(&state, &text, &first, &last));
    if (*text)
        return fc_fail(error, FC_BAD_INPUT, "unexpected '%.20s' after the range", text);
    variables->at[variables->count].letter = letter;
    variables->at[variables->count].first = first;
    variables->at[variables->count++].last = last;
    return FC_OK;
}
