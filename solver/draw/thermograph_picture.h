// A thermograph, as in Winning Ways: temperature rises upwards, and values grow to the left.
#pragma once

#include "cgt/thermograph.h"
#include "draw/canvas.h"

// As text, it lists the corners of the walls.
void fc_draw_thermograph(fc_canvas *canvas, const fc_thermograph *thermograph, const char *title);
