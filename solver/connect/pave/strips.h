// Finds strips that chain. docs/every-circumference.md says what they prove.
#pragma once

#include "connect/board.h"
#include "connect/pave/budget.h"

// Appends a strip certificate. False if the search has halted or has found none.
bool fc_strips_find(fc_budget *budget, fc_side defender, fc_buffer *text);
