// A failing function returns a status and explains it in the caller's fc_error.
#pragma once

#include <fourcol/fourcol.h>

#define FC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char message[512];
} fc_error;

// `error` may be NULL.
FC_PRINTF(2) void fc_error_set(fc_error *error, const char *format, ...);
// Puts "PLACE: " before the message.
FC_PRINTF(2) void fc_error_prefix(fc_error *error, const char *format, ...);

// return fc_fail(error, FC_BAD_INPUT, "column %d is full", column);
#define fc_fail(error, status, ...) (fc_error_set(error, __VA_ARGS__), (fc_status)(status))
#define fc_fail_memory(error) fc_fail(error, FC_UNDECIDED, "out of memory")

// Returns from the calling function unless the call succeeds.
#define FC_TRY(call)                                                                               \
    do {                                                                                           \
        fc_status tried_status = (call);                                                           \
        if (tried_status != FC_OK)                                                                 \
            return tried_status;                                                                   \
    } while (0)

// The one that decides the exit code where both occur.
fc_status fc_worse_status(fc_status a, fc_status b);
