#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void fc_error_set(fc_error *error, const char *format, ...) {
    if (!error)
        return;
    fc_error fresh; // an argument may be the old message
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void fc_error_prefix(fc_error *error, const char *format, ...) {
    if (!error)
        return;
    char place[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    fc_error_set(error, "%s: %s", place, error->message);
}

fc_status fc_worse_status(fc_status a, fc_status b) {
    static const int gravity[] = {[FC_OK] = 0,        [FC_UNDECIDED] = 1, [FC_REFUTED] = 2,
                                  [FC_BAD_INPUT] = 3, [FC_STOPPED] = 4,   [FC_IO_ERROR] = 5};
    return gravity[a] >= gravity[b] ? a : b;
}
