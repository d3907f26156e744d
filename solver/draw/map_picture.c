#include "draw/map_picture.h"

#include <math.h>
#include <stdlib.h>

enum { AREA_PER_REGION = 7, LARGEST_EXTENT = 48, SCAN_LINES = 15 };
#define FINEST_DETAIL 0.02

// One region's segments, in the picture's units.
typedef struct {
    const fc_segment *at;
    size_t count;
} boundary;

typedef struct {
    fc_point low, scale;
} projection;

static fc_point project(projection view, fc_point point) {
    return (fc_point){(point.x - view.low.x) * view.scale.x, (point.y - view.low.y) * view.scale.y};
}

// Degrees of longitude shrink with the cosine of the middle latitude.
static projection choose_projection(const fc_graph_file *map) {
    fc_box box = fc_outline_box(&map->outline);
    bool in_degrees = !map->outline.has_square_cells && box.low.y >= -90 && box.high.y <= 90 &&
                      box.low.x >= -360 && box.high.x <= 360;
    double squeeze = in_degrees ? cos((box.low.y + box.high.y) / 2 * M_PI / 180) : 1;
    projection view = {box.low, {squeeze, 1}};
    double area = 0;
    for (size_t i = 0; i < fc_outline_size(&map->outline); i++) {
        fc_segment segment = fc_outline_segments(&map->outline)[i];
        area += fc_cross(project(view, segment.from), project(view, segment.to)) / 2;
    }
    double extent = fc_box_extent((fc_box){{0, 0}, project(view, box.high)});
    double scale =
        fmin(sqrt(AREA_PER_REGION * map->graph.order / fabs(area)), LARGEST_EXTENT / extent);
    return (projection){box.low, {squeeze * scale, scale}};
}

static void trace(fc_canvas *canvas, boundary region) {
    for (size_t i = 0; i < region.count;) {
        fc_point start = region.at[i].from, last = start;
        fc_canvas_move(canvas, start);
        for (; i < region.count && !fc_point_equal(region.at[i].to, start); i++)
            if (fc_point_distance(last, region.at[i].to) > FINEST_DETAIL)
                fc_canvas_extend(canvas, last = region.at[i].to);
        fc_canvas_close(canvas);
        i++;
    }
}

static fc_box box_of_largest_polygon(boundary region) {
    fc_box largest = {region.at[0].from, region.at[0].from};
    double largest_area = 0;
    for (size_t i = 0; i < region.count;) {
        fc_box box = {region.at[i].from, region.at[i].from};
        double area = 0;
        for (int polygon = region.at[i].polygon;
             i < region.count && region.at[i].polygon == polygon; i++) {
            box = fc_box_with(box, region.at[i].to);
            area += fc_cross(region.at[i].from, region.at[i].to);
        }
        if (area > largest_area)
            largest = box, largest_area = area;
    }
    return largest;
}

static double clearance(boundary region, fc_point point) {
    double least = INFINITY;
    for (size_t i = 0; i < region.count; i++) {
        fc_point from = region.at[i].from, step = fc_point_minus(region.at[i].to, from);
        double part = fc_dot(fc_point_minus(point, from), step) / fc_dot(step, step);
        fc_point nearest = fc_point_between(from, region.at[i].to, fmin(1, fmax(0, part)));
        least = fmin(least, fc_point_distance(point, nearest));
    }
    return least;
}

static int compare_reals(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

// The middle of the region's widest stretch at this height. `crossings` has room for all segments.
static bool widest_middle(boundary region, double y, double *crossings, fc_point *middle) {
    size_t count = 0;
    for (size_t i = 0; i < region.count; i++) {
        fc_point from = region.at[i].from, to = region.at[i].to;
        if ((from.y <= y) != (to.y <= y))
            crossings[count++] = fc_point_between(from, to, (y - from.y) / (to.y - from.y)).x;
    }
    qsort(crossings, count, sizeof *crossings, compare_reals);
    if (count < 2)
        return false;
    size_t widest = 0;
    for (size_t i = 2; i + 1 < count; i += 2)
        if (crossings[i + 1] - crossings[i] > crossings[widest + 1] - crossings[widest])
            widest = i;
    *middle = (fc_point){(crossings[widest] + crossings[widest + 1]) / 2, y};
    return true;
}

// Of a few points across the largest polygon, one far from the boundary and near the middle.
static fc_point find_heart(boundary region, double *crossings) {
    fc_box box = box_of_largest_polygon(region);
    fc_point centre = fc_point_between(box.low, box.high, 0.5), best = centre, point;
    double best_merit = -INFINITY;
    for (int line = 0; line < SCAN_LINES; line++) {
        double y = fc_point_between(box.low, box.high, (line + 0.5) / SCAN_LINES).y;
        if (!widest_middle(region, y, crossings, &point))
            continue;
        double merit = clearance(region, point) - 0.05 * fc_point_distance(point, centre);
        if (merit > best_merit)
            best = point, best_merit = merit;
    }
    return best;
}

static boundary collect(const fc_outline *outline, projection view, int region, fc_segment *room) {
    size_t count = 0;
    for (size_t i = 0; i < fc_outline_size(outline); i++) {
        fc_segment segment = fc_outline_segments(outline)[i];
        if (segment.region == region)
            room[count++] = (fc_segment){project(view, segment.from), project(view, segment.to),
                                         region, segment.polygon};
    }
    return (boundary){room, count};
}

// A band round the map stands for the outside, so that lakes stay blank.
static void draw_frame(fc_canvas *canvas, fc_point corner, fc_ink fill) {
    fc_canvas_box(canvas, (fc_box){{-0.8, -1.9}, {corner.x + 0.8, corner.y + 0.8}},
                  (fc_pen){fill, FC_INK_GREY, 0.02, true});
    fc_canvas_box(canvas, (fc_box){{0, 0}, corner}, (fc_pen){FC_INK_WHITE});
}

void fc_draw_regions(fc_canvas *canvas, const fc_graph_file *map, const fc_ink *fills,
                     fc_point *places) {
    projection view = choose_projection(map);
    fc_point corner = project(view, fc_outline_box(&map->outline).high);
    if (map->has_outside)
        draw_frame(canvas, corner, fills[map->graph.order - 1]);
    fc_segment *room = malloc(fc_outline_size(&map->outline) * sizeof *room);
    double *crossings = malloc(fc_outline_size(&map->outline) * sizeof *crossings);
    canvas->body.failed |= !room || !crossings;
    for (int index = 0; index < map->graph.order; index++) {
        places[index] = (fc_point){corner.x / 2, -0.8};
        boundary region =
            room && crossings ? collect(&map->outline, view, index, room) : (boundary){0};
        if (region.count == 0)
            continue;
        trace(canvas, region);
        fc_canvas_paint(canvas, (fc_pen){fills[index], FC_INK_GREY, 0.03});
        places[index] = find_heart(region, crossings);
    }
    free(room);
    free(crossings);
}
