#pragma once

#include <stdbool.h>

#include "base/error.h"

// Whether mpirun or srun started this process. Copies that would each do the whole job are refused.
fc_status fc_detect_launcher(bool *launched, fc_error *error);
