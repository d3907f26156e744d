// Values as text. The order of options depends only on the games, never on how they were found.
#pragma once

#include "base/buffer.h"
#include "cgt/value.h"

typedef enum { FC_NOTATION_CGSUITE, FC_NOTATION_BRACES, FC_NOTATION_LATEX } fc_notation;

typedef struct {
    fc_notation notation;
    size_t max_length; // in bytes; a longer text is cut and ends in "...". 0 means no limit.
} fc_value_style;

// Reads "cgsuite", "braces" or "latex".
bool fc_notation_from_name(const char *name, fc_notation *notation);

// Appends g to `text`. False on failure (see fc_cgt_failed). `truncated` may be NULL.
bool fc_value_print(fc_cgt *cgt, fc_value g, fc_value_style style, fc_buffer *text,
                    bool *truncated);

// Reads a value in CGSuite's notation or in braces. Sums and differences are allowed.
fc_status fc_value_parse(fc_cgt *cgt, const char *text, fc_value *g, fc_error *error);
