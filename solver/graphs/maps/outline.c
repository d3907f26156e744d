#include "graphs/maps/outline.h"

bool fc_outline_add_ring(fc_outline *outline, int region, const fc_point *points, size_t count,
                         bool is_hole) {
    outline->polygon_count += !is_hole;
    double twice_area = 0;
    for (size_t i = 2; i < count; i++)
        twice_area += fc_cross(fc_point_minus(points[i - 1], points[0]),
                               fc_point_minus(points[i], points[0]));
    if (twice_area == 0)
        return false;
    bool forwards = (twice_area > 0) != is_hole;
    for (size_t i = 0; i < count; i++) {
        size_t from = forwards ? i : (count - i) % count;
        size_t to = forwards ? (i + 1) % count : count - i - 1;
        fc_segment segment = {points[from], points[to], region, outline->polygon_count};
        if (fc_point_distance(segment.from, segment.to) > 0)
            fc_buffer_append(&outline->segments, &segment, sizeof segment);
    }
    return true;
}

fc_box fc_outline_box(const fc_outline *outline) {
    const fc_segment *segments = fc_outline_segments(outline);
    fc_box box = {segments[0].from, segments[0].from};
    for (size_t i = 0; i < fc_outline_size(outline); i++)
        box = fc_box_with(box, segments[i].to);
    return box;
}
