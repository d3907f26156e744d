// The shapes of a map's regions, as directed segments that have their region on the left.
#pragma once

#include "base/buffer.h"
#include "graphs/graph.h"

typedef struct {
    fc_point from, to;
    int region;
    int polygon; // a piece of the region, with its holes
} fc_segment;

// Starts as {0}. A ring's segments follow each other, each starting where the last one ends.
typedef struct {
    fc_buffer segments; // of fc_segment
    int polygon_count;
    bool has_square_cells; // it comes from a grid of letters, so it is not in degrees
} fc_outline;

typedef struct {
    fc_point low, high;
} fc_box;

static inline const fc_segment *fc_outline_segments(const fc_outline *outline) {
    return (const fc_segment *)(const void *)outline->segments.data;
}

static inline size_t fc_outline_size(const fc_outline *outline) {
    return outline->segments.size / sizeof(fc_segment);
}

// Starts a polygon, or adds a hole to the last one. The ring may run either way round, and need not
// repeat its first point. One that encloses no area is left out, and gives false.
bool fc_outline_add_ring(fc_outline *outline, int region, const fc_point *points, size_t count,
                         bool is_hole);

// Needs at least one segment.
fc_box fc_outline_box(const fc_outline *outline);

static inline fc_point fc_point_minus(fc_point a, fc_point b) {
    return (fc_point){a.x - b.x, a.y - b.y};
}

static inline fc_point fc_point_between(fc_point a, fc_point b, double part) {
    return (fc_point){a.x + part * (b.x - a.x), a.y + part * (b.y - a.y)};
}

static inline bool fc_point_equal(fc_point a, fc_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline double fc_dot(fc_point a, fc_point b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if b points to the left of a.
static inline double fc_cross(fc_point a, fc_point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double fc_point_distance(fc_point a, fc_point b) {
    fc_point step = fc_point_minus(a, b);
    return __builtin_sqrt(fc_dot(step, step));
}

static inline fc_box fc_box_with(fc_box box, fc_point point) {
    return (fc_box){
        {point.x < box.low.x ? point.x : box.low.x, point.y < box.low.y ? point.y : box.low.y},
        {point.x > box.high.x ? point.x : box.high.x, point.y > box.high.y ? point.y : box.high.y}};
}

// The longer side.
static inline double fc_box_extent(fc_box box) {
    fc_point size = fc_point_minus(box.high, box.low);
    return size.x > size.y ? size.x : size.y;
}

// What a segment adds to the number of times that its ring winds anticlockwise round a point.
static inline int fc_winding(fc_point from, fc_point to, fc_point point) {
    if ((from.y <= point.y) == (to.y <= point.y))
        return 0;
    double side = fc_cross(fc_point_minus(to, from), fc_point_minus(point, from));
    return from.y <= point.y ? side > 0 : -(side < 0);
}
