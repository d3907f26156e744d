#include "graphs/maps/facing.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    fc_facing *facing;
    const fc_segment *segment;
    fc_point unit;
    double length;
} survey;

static void add_stretch(fc_buffer *list, fc_stretch stretch) {
    fc_buffer_append(list, &stretch, sizeof stretch);
}

static void look_for_twin(void *context, const fc_segment *other) {
    survey *site = context;
    if (site->facing->has_twin || !fc_point_equal(other->from, site->segment->to) ||
        !fc_point_equal(other->to, site->segment->from))
        return;
    site->facing->has_twin = true;
    add_stretch(&site->facing->stretches, (fc_stretch){0, site->length, 0, other->region});
}

// x is the distance along the segment, and y the distance from it into its region.
static fc_point seen_from_segment(const survey *site, fc_point point) {
    fc_point offset = fc_point_minus(point, site->segment->from);
    return (fc_point){fc_dot(site->unit, offset), fc_cross(site->unit, offset)};
}

static bool crosses(const survey *site, fc_point a, fc_point b) {
    double depth = site->facing->depth;
    if (fmin(a.y, b.y) >= -depth || fmax(a.y, b.y) <= depth)
        return false;
    double at = fc_point_between(a, b, a.y / (a.y - b.y)).x;
    double sine = fabs(a.y - b.y) / fc_point_distance(a, b);
    return at * sine > depth && (site->length - at) * sine > depth;
}

static void consider(void *context, const fc_segment *other) {
    survey *site = context;
    fc_point a = seen_from_segment(site, other->to), b = seen_from_segment(site, other->from);
    if (crosses(site, a, b))
        fc_set_add(&site->facing->crossed, other->region);
    double start = a.x > 0 ? a.x : 0, end = b.x < site->length ? b.x : site->length;
    if (start >= end)
        return;
    double slope = (b.y - a.y) / (b.x - a.x);
    double first_gap = a.y + slope * (start - a.x), last_gap = a.y + slope * (end - a.x);
    double gap = fmax(fabs(first_gap), fabs(last_gap));
    // A thin polygon's own far side would look like an overlap.
    bool is_far_side = other->polygon == site->segment->polygon &&
                       first_gap + last_gap > 1e-6 * site->facing->depth;
    if (gap <= site->facing->reach && !is_far_side)
        add_stretch(&site->facing->candidates, (fc_stretch){start, end, gap, other->region});
}

static int compare_starts(const void *left, const void *right) {
    const fc_stretch *a = left, *b = right;
    return (a->start > b->start) - (a->start < b->start);
}

// Sweeps along the segment. The candidates that cover `position` are kept at the front of the list.
static void keep_nearest(fc_facing *facing, double length) {
    fc_stretch *list = (fc_stretch *)(void *)facing->candidates.data;
    size_t count = facing->candidates.size / sizeof *list, active = 0, next = 0;
    if (count > 1)
        qsort(list, count, sizeof *list, compare_starts);
    for (double position = 0; position < length;) {
        while (next < count && list[next].start <= position)
            list[active++] = list[next++];
        fc_stretch nearest = {.end = length, .gap = INFINITY, .region = FC_FACES_NOTHING};
        for (size_t i = active; i-- > 0;) {
            if (list[i].end <= position)
                list[i] = list[--active];
            else if (list[i].gap < nearest.gap)
                nearest = list[i];
        }
        nearest.start = position;
        if (next < count && list[next].start < nearest.end)
            nearest.end = list[next].start;
        add_stretch(&facing->stretches, nearest);
        position = nearest.end;
    }
}

bool fc_find_facing(fc_facing *facing, const fc_segment *segment) {
    fc_buffer_clear(&facing->stretches);
    fc_buffer_clear(&facing->candidates);
    facing->has_twin = false;
    facing->crossed = fc_set_none();
    double length = fc_point_distance(segment->from, segment->to);
    fc_point step = fc_point_minus(segment->to, segment->from);
    survey site = {facing, segment, {step.x / length, step.y / length}, length};
    fc_segment_tree_visit(facing->tree, segment->from, segment->from, 0, look_for_twin, &site);
    if (!facing->has_twin) {
        fc_segment_tree_visit(facing->tree, segment->from, segment->to, facing->reach, consider,
                              &site);
        keep_nearest(facing, length);
    }
    return !facing->stretches.failed && !facing->candidates.failed;
}
