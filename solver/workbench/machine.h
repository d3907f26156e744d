// What a benchmark ran on.
#pragma once

#include "base/record.h"

// Sets the keys `machine` and `build`.
void fc_describe_machine(fc_record *record);
