// Finds the fewest diagrams that it can for one circumference.
#pragma once

#include "connect/pave/network.h"

// Appends a diagram certificate for the whole game. False if the search has halted or found none.
bool fc_ring_find(fc_budget *budget, int circumference, fc_side defender, fc_effort effort,
                  fc_buffer *text);
