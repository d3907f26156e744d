// Temperature theory: thermographs, cooling and atomic weight.
#pragma once

#include "cgt/value.h"

typedef struct {
    fc_dyadic temperature, position;
} fc_wall_point;

// The corners of a wall, by rising temperature, from temperature 0 to the foot of the mast, which
// is the last. Between corners the wall is straight. A number has the one corner.
typedef struct {
    fc_wall_point *points;
    size_t count;
} fc_wall;

typedef struct {
    fc_wall walls[2];      // by fc_player
    fc_dyadic mean;        // where the mast stands
    fc_dyadic temperature; // where it starts, but -1/d for a number with denominator d
} fc_thermograph;

typedef struct {
    fc_dyadic mean, temperature; // as in a thermograph
} fc_mast;

// False on failure (see fc_cgt_failed).
bool fc_value_mast(fc_cgt *cgt, fc_value g, fc_mast *mast);

// False on failure. Otherwise the caller frees the thermograph.
bool fc_value_thermograph(fc_cgt *cgt, fc_value g, fc_thermograph *thermograph);
void fc_thermograph_free(fc_thermograph *thermograph);

// Where a wall stands at a temperature of 0 or more.
fc_dyadic fc_wall_at(const fc_wall *wall, fc_dyadic temperature);

// g cooled by t >= 0.
fc_value fc_value_cool(fc_cgt *cgt, fc_value g, fc_dyadic t);

// The atomic weight of g. FC_NO_VALUE without a failure means that g is not all-small.
fc_value fc_value_atomic_weight(fc_cgt *cgt, fc_value g);
