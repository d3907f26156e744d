// The values that notation has names for.
#pragma once

#include "cgt/value.h"

// number + ups * up + *nimber + tiny(tiny). A negative `tiny` stands for miny(-tiny), and 0 for
// neither. A tiny comes with a number alone.
typedef struct {
    fc_dyadic number, tiny;
    int ups;
    unsigned nimber;
} fc_atom;

// False if g has no such name.
bool fc_atom_recognise(const fc_cgt *cgt, fc_value g, fc_atom *atom);

// ups * up + *nimber.
fc_value fc_value_ups(fc_cgt *cgt, int ups, unsigned nimber);

// {0 || 0 | -g}.
fc_value fc_value_tiny(fc_cgt *cgt, fc_value g);

// The sum of up, up-second, ..., up-nth, written ^[n].
fc_value fc_value_up_series(fc_cgt *cgt, int n);
