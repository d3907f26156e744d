// What this process has used so far.
#pragma once

// Of all its threads, in the program and in the system.
double fc_cpu_seconds(void);
// Its largest resident size, or 0 if that is unknown.
double fc_peak_megabytes(void);
// The pages that it now holds in memory shared with other processes.
double fc_shared_megabytes(void);
