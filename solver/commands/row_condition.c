#include "commands/row_condition.h"

#include <stdio.h>
#include <string.h>

#include "base/options.h"

fc_status fc_condition_parse(const char *text, fc_condition *condition, fc_error *error) {
    static const struct {
        const char *sign;
        bool less, equal, greater;
    } relations[] = {{"<=", 1, 1, 0}, {">=", 0, 1, 1}, {"!=", 1, 0, 1}, {"==", 0, 1, 0},
                     {"=", 0, 1, 0},  {"<", 1, 0, 0},  {">", 0, 0, 1}};
    const char *key = text + strspn(text, " ");
    size_t length = strcspn(key, " <>=!");
    const char *rest = key + length + strspn(key + length, " ");
    for (size_t index = 0; index < sizeof relations / sizeof *relations; index++) {
        size_t sign_length = strlen(relations[index].sign);
        if (length == 0 || length >= sizeof condition->key ||
            strncmp(rest, relations[index].sign, sign_length) != 0)
            continue;
        rest += sign_length;
        *condition = (fc_condition){"", relations[index].less, relations[index].equal,
                                    relations[index].greater, rest + strspn(rest, " ")};
        memcpy(condition->key, key, length);
        return FC_OK;
    }
    return fc_fail(error, FC_BAD_INPUT, "--where: '%s' is not like KEY=TEXT or 'KEY>=NUMBER'",
                   text);
}

// Such as 3, -0.25 or 5/2. A long double holds every 64-bit integer exactly.
static bool parse_number(const char *text, long double *number) {
    char numerator[32];
    size_t length = strcspn(text, "/");
    int64_t top, bottom = 1;
    double real;
    if (length >= sizeof numerator || text[strspn(text, "0123456789+-./e")])
        return false;
    snprintf(numerator, sizeof numerator, "%.*s", (int)length, text);
    if (fc_parse_integer(numerator, &top) &&
        (!text[length] || (fc_parse_integer(text + length + 1, &bottom) && bottom > 0)))
        *number = (long double)top / (long double)bottom;
    else if (fc_parse_real(text, &real))
        *number = real;
    else
        return false;
    return true;
}

// Text counts as a number only in a key that is stored as one too, which moves such as 4453 are
// not.
static bool number_of(const fc_record *row, const char *key, long double *number) {
    fc_field field = fc_record_get(row, key);
    if (field.type == FC_TEXT) {
        char twin[80];
        snprintf(twin, sizeof twin, "%s_number", key);
        return fc_record_get(row, twin).type != FC_NULL && parse_number(field.bytes.data, number);
    }
    *number = field.type == FC_REAL ? field.real : (long double)field.integer;
    return field.type == FC_INTEGER || field.type == FC_REAL;
}

static const char *text_of(fc_field field) {
    if (field.type == FC_BOOLEAN)
        return field.integer ? "true" : "false";
    return field.type == FC_TEXT || field.type == FC_JSON ? field.bytes.data : "null";
}

bool fc_condition_holds(const fc_condition *condition, const fc_record *row) {
    long double stored, wanted;
    bool is_number = number_of(row, condition->key, &stored);
    if (!is_number && strcmp(text_of(fc_record_get(row, condition->key)), condition->text) == 0)
        return condition->accepts_equal;
    // What is not a number is neither less nor greater, only different.
    if (!is_number || !parse_number(condition->text, &wanted))
        return condition->accepts_less && condition->accepts_greater;
    return stored < wanted   ? condition->accepts_less
           : stored > wanted ? condition->accepts_greater
                             : condition->accepts_equal;
}

int fc_compare_rows(const fc_record *a, const fc_record *b, const char *key) {
    long double first, second;
    bool first_is_number = number_of(a, key, &first), second_is_number = number_of(b, key, &second);
    if (first_is_number && second_is_number)
        return (first > second) - (first < second);
    if (first_is_number || second_is_number)
        return first_is_number ? -1 : 1;
    return strverscmp(text_of(fc_record_get(a, key)), text_of(fc_record_get(b, key)));
}
