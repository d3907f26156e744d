#include "cgt/dyadic.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

enum { FRACTION_BITS = 32 };

bool fc_dyadic_make(int64_t numerator, unsigned exponent, fc_dyadic *x) {
    for (; exponent > 0 && numerator % 2 == 0; exponent--)
        numerator /= 2;
    return exponent <= FC_DYADIC_BITS &&
           !__builtin_mul_overflow(numerator, FC_DYADIC_ONE >> exponent, x) &&
           fc_dyadic_is_valid(*x);
}

void fc_dyadic_split(fc_dyadic x, int64_t *numerator, unsigned *exponent) {
    fc_dyadic grain = fc_dyadic_grain(x);
    unsigned zeros = (unsigned)__builtin_ctzll((uint64_t)grain);
    *numerator = x >> zeros;
    *exponent = FRACTION_BITS - zeros;
}

fc_dyadic fc_dyadic_simplest(fc_dyadic low, fc_dyadic high) {
    assert(low <= high);
    if (high < 0)
        return -fc_dyadic_simplest(-high, -low);
    if (low <= 0)
        return 0;
    for (fc_dyadic grain = FC_DYADIC_ONE;; grain /= 2) {
        fc_dyadic rounded_up = (low + grain - 1) & -grain;
        if (rounded_up <= high)
            return rounded_up;
    }
}

char *fc_dyadic_format(fc_dyadic x, char text[FC_DYADIC_TEXT_SIZE]) {
    int64_t numerator;
    unsigned exponent;
    fc_dyadic_split(x, &numerator, &exponent);
    if (exponent > 0) {
        snprintf(text, FC_DYADIC_TEXT_SIZE, "%" PRId64 "/%" PRId64, numerator,
                 INT64_C(1) << exponent);
    } else if (numerator < -9 || numerator > 9) {
        snprintf(text, FC_DYADIC_TEXT_SIZE, "%" PRId64, numerator);
    } else { // most of a long value's text
        char *next = text;
        if (numerator < 0)
            *next++ = '-';
        *next++ = (char)('0' + (numerator < 0 ? -numerator : numerator));
        *next = '\0';
    }
    return text;
}
