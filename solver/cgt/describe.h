// The keys that a result has for its value.
#pragma once

#include "base/record.h"
#include "cgt/notation.h"

// Adds value, temperature, mean, left_stop and right_stop as text, "truncated" if the value was
// cut, and the stored-only value_graph and KEY_number. The caller adds outcome and nimber.
// False on failure (see fc_cgt_failed); nothing has then been added.
bool fc_value_describe(fc_cgt *cgt, fc_value g, fc_value_style style, fc_record *record);
