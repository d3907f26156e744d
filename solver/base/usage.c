#include "base/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double fc_cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double megabytes_in_status(const char *field) {
    FILE *status = fopen("/proc/self/status", "re");
    if (!status)
        return 0;
    double kilobytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, field, strlen(field)) == 0)
            kilobytes = strtod(line + strlen(field), NULL);
    fclose(status);
    return kilobytes / 1024;
}

// getrusage would count the memory of whatever program started this one.
double fc_peak_megabytes(void) {
    return megabytes_in_status("VmHWM:");
}

double fc_shared_megabytes(void) {
    return megabytes_in_status("RssShmem:");
}
