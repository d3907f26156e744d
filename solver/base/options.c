#include "base/options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool fc_parse_integer(const char *text, int64_t *value) {
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && !*end && errno == 0;
}

// Returns the text after the number, or NULL if there is none.
static const char *read_real(const char *text, double *value) {
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", NULL);
    if (!plain)
        return NULL;
    char *end;
    *value = strtod_l(text, &end, plain);
    freelocale(plain);
    return end != text && isfinite(*value) ? end : NULL;
}

bool fc_parse_real(const char *text, double *value) {
    const char *end = read_real(text, value);
    return end && !*end;
}

bool fc_parse_size(const char *text, int64_t *bytes) {
    static const char units[] = "KMGT";
    double size;
    const char *end = read_real(text, &size);
    if (!end)
        return false;
    end += *end == ' ';
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        size = ldexp(size, 10 * (int)(unit - units + 1));
        end++;
    }
    if (size < 0 || size > 0x1p60 ||
        (*end && strcasecmp(end, "B") != 0 && strcasecmp(end, "iB") != 0))
        return false;
    *bytes = (int64_t)size;
    return true;
}

// The index of `text` in "a|b|c", or -1.
static int choice_index(const char *choices, const char *text) {
    for (int index = 0;; index++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(text) && strncasecmp(choices, text, length) == 0)
            return index;
        if (!choices[length])
            return -1;
        choices += length + 1;
    }
}

static fc_status check_value(const fc_option *option, const char *text, fc_error *error) {
    int64_t integer;
    double real;
    if (option->kind == FC_OPTION_FLAG)
        return text ? fc_fail(error, FC_BAD_INPUT, "takes no value") : FC_OK;
    if (!text)
        return fc_fail(error, FC_BAD_INPUT, "needs a value (%s)", option->value);
    if (option->kind == FC_OPTION_INTEGER &&
        !(fc_parse_integer(text, &integer) && integer >= option->least && integer <= option->most))
        return fc_fail(error, FC_BAD_INPUT,
                       "'%s' is not a whole number from %" PRId64 " to %" PRId64, text,
                       option->least, option->most);
    if (option->kind == FC_OPTION_REAL && !(fc_parse_real(text, &real) && real >= 0))
        return fc_fail(error, FC_BAD_INPUT, "'%s' is not a number such as 0.5 or 60", text);
    if (option->kind == FC_OPTION_SIZE && !fc_parse_size(text, &integer))
        return fc_fail(error, FC_BAD_INPUT, "'%s' is not a size such as 512M or 8G", text);
    if (option->kind == FC_OPTION_CHOICE && choice_index(option->value, text) < 0)
        return fc_fail(error, FC_BAD_INPUT, "'%s' is not one of %s", text, option->value);
    return FC_OK;
}

const fc_setting *fc_options_settings(const fc_options *options, size_t *count) {
    *count = options->settings.size / sizeof(fc_setting);
    return (const fc_setting *)(const void *)options->settings.data;
}

void fc_options_free(fc_options *options) {
    size_t count;
    const fc_setting *settings = fc_options_settings(options, &count);
    for (size_t index = 0; index < count; index++)
        free(settings[index].text);
    fc_buffer_free(&options->settings);
    fc_buffer_free(&options->declared);
}

void fc_options_declare(fc_options *options, const fc_option *array) {
    for (const fc_option *option = array; option && option->name; option++)
        if (!fc_options_find(options, option->name))
            fc_buffer_append(&options->declared, &option, sizeof(const fc_option *));
}

const fc_option *fc_options_find(const fc_options *options, const char *name) {
    const fc_option *const *declared = (const void *)options->declared.data;
    for (size_t index = 0; index < options->declared.size / sizeof(const fc_option *); index++)
        if (strcmp(declared[index]->name, name) == 0)
            return declared[index];
    return NULL;
}

fc_status fc_options_set(fc_options *options, const char *name, const char *value,
                         fc_error *error) {
    const char *dashes = strchr(name, '.') ? "--set " : "--";
    const fc_option *option = fc_options_find(options, name);
    if (!option)
        return fc_fail(error, FC_BAD_INPUT, "unknown option %s%s", dashes, name);
    if (check_value(option, value, error) != FC_OK) {
        fc_error_prefix(error, "%s%s", dashes, name);
        return FC_BAD_INPUT;
    }
    fc_setting setting = {option, strdup(value ? value : "")};
    if (setting.text)
        fc_buffer_append(&options->settings, &setting, sizeof setting);
    if (!setting.text || options->settings.failed) {
        free(setting.text);
        return fc_fail_memory(error);
    }
    if (option->kind == FC_OPTION_CHOICE)
        for (char *c = setting.text; *c; c++)
            *c = (char)tolower((unsigned char)*c);
    return FC_OK;
}

static const char *latest_text(const fc_options *options, const char *name) {
    size_t count;
    const fc_setting *settings = fc_options_settings(options, &count);
    while (count--)
        if (strcmp(settings[count].option->name, name) == 0)
            return settings[count].text;
    return NULL;
}

const char *fc_option_item(const fc_options *options, const char *name, size_t index) {
    size_t count;
    const fc_setting *settings = fc_options_settings(options, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(settings[i].option->name, name) == 0 && index-- == 0)
            return settings[i].text;
    return NULL;
}

bool fc_option_given(const fc_options *options, const char *name) {
    return latest_text(options, name) != NULL;
}

const char *fc_option_text(const fc_options *options, const char *name) {
    const char *text = latest_text(options, name);
    const fc_option *option = text ? NULL : fc_options_find(options, name);
    return option ? option->fallback : text;
}

int64_t fc_option_integer(const fc_options *options, const char *name) {
    const char *text = fc_option_text(options, name);
    int64_t value;
    return text && (fc_parse_integer(text, &value) || fc_parse_size(text, &value)) ? value : 0;
}

double fc_option_real(const fc_options *options, const char *name) {
    const char *text = fc_option_text(options, name);
    double value;
    return text && fc_parse_real(text, &value) ? value : 0;
}

int fc_option_choice(const fc_options *options, const char *name) {
    const char *text = fc_option_text(options, name);
    return text ? choice_index(fc_options_find(options, name)->value, text) : 0;
}
