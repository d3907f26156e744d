// Comparing a row's key with a text, or with another row's.
#pragma once

#include "base/record.h"

typedef struct {
    char key[64];
    bool accepts_less, accepts_equal, accepts_greater;
    const char *text; // borrowed
} fc_condition;

// Such as "temperature>=5/2" or "outcome!=N".
fc_status fc_condition_parse(const char *text, fc_condition *condition, fc_error *error);
bool fc_condition_holds(const fc_condition *condition, const fc_record *row);

// Numbers by size, also where they are stored as text; then other text, with runs of digits by
// size. Neither key may be null.
int fc_compare_rows(const fc_record *a, const fc_record *b, const char *key);
