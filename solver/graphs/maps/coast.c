// Runs of shore are linked end to start into loops. With the land on the left, a loop that runs
// anticlockwise goes round land and one that runs clockwise round a lake. The outside is what lies
// beyond the loops round land that no other such loop encloses.
#include "graphs/maps/coast.h"

#include <math.h>
#include <stdlib.h>

#include "graphs/maps/segment_tree.h"

// Closed gaps leave crumbs of shore at their corners, up to about this many tolerances long.
enum { LONGEST_CRUMB = 4 };

typedef struct {
    const fc_segment *first, *last;
    size_t next; // the run that follows
    size_t loop; // a run of the same loop; following these leads to the one that stands for it
    double twice_area; // of the loop, in the run that stands for it
} run;

typedef struct {
    run *runs;
    size_t count;
    double tolerance;
    fc_point origin; // near the map, so that areas keep their precision
} coast;

static bool is_ring(const run *shore) {
    return fc_point_equal(shore->first->from, shore->last->to);
}

static void collect_runs(coast *map, const fc_segment *shores, size_t count) {
    for (size_t i = 0; i < count;) {
        run shore = {&shores[i], &shores[i], map->count, map->count, 0};
        double length = 0;
        do {
            shore.last = &shores[i++];
            length += fc_point_distance(shore.last->from, shore.last->to);
        } while (i < count && !is_ring(&shore) && shores[i].region == shore.first->region &&
                 fc_point_equal(shores[i].from, shore.last->to));
        if (is_ring(&shore) || length > LONGEST_CRUMB * map->tolerance)
            map->runs[map->count++] = shore;
    }
}

static double left_turn(const fc_segment *from, const fc_segment *onto) {
    fc_point a = fc_point_minus(from->to, from->from), b = fc_point_minus(onto->to, onto->from);
    return atan2(fc_cross(a, b), fc_dot(a, b));
}

typedef struct {
    const coast *map;
    const fc_segment *starts, *last;
    size_t best;
    double distance;
} next_run_search;

// The nearest start follows. Of several at one corner, the one furthest right stays by this water.
static void consider_start(void *context, const fc_segment *start) {
    next_run_search *search = context;
    size_t index = (size_t)(start - search->starts);
    const run *runs = search->map->runs;
    double distance = fc_point_distance(search->last->to, start->from);
    bool ties = fabs(distance - search->distance) <= search->map->tolerance;
    if (!is_ring(&runs[index]) &&
        (ties ? left_turn(search->last, start) < left_turn(search->last, runs[search->best].first)
              : distance < search->distance)) {
        search->best = index;
        search->distance = distance;
    }
}

static bool link_runs(coast *map) {
    fc_segment *starts = malloc(map->count * sizeof *starts);
    for (size_t i = 0; starts && i < map->count; i++)
        starts[i] = *map->runs[i].first;
    fc_segment_tree *tree = starts ? fc_segment_tree_new(starts, map->count) : NULL;
    for (size_t i = 0; tree && i < map->count; i++) {
        const fc_segment *last = map->runs[i].last;
        next_run_search search = {map, starts, last, i, INFINITY};
        for (double radius = map->tolerance; !is_ring(&map->runs[i]); radius *= 8) {
            fc_segment_tree_visit(tree, last->to, last->to, radius + map->tolerance, consider_start,
                                  &search);
            if (search.distance <= radius)
                break;
        }
        map->runs[i].next = search.best;
    }
    bool done = tree != NULL;
    fc_segment_tree_free(tree);
    free(starts);
    return done;
}

static size_t loop_of(coast *map, size_t index) {
    run *runs = map->runs;
    while (runs[index].loop != index)
        index = runs[index].loop = runs[runs[index].loop].loop;
    return index;
}

static fc_segment link_after(const coast *map, const run *shore) {
    return (fc_segment){shore->last->to, map->runs[shore->next].first->from, 0};
}

static double swept_area(const coast *map, fc_segment segment) {
    return fc_cross(fc_point_minus(segment.from, map->origin),
                    fc_point_minus(segment.to, map->origin));
}

static void measure_loops(coast *map) {
    for (size_t i = 0; i < map->count; i++) {
        size_t own = loop_of(map, i);
        map->runs[own].loop = loop_of(map, map->runs[i].next);
    }
    for (size_t i = 0; i < map->count; i++) {
        run *shore = &map->runs[i], *loop = &map->runs[loop_of(map, i)];
        loop->twice_area += swept_area(map, link_after(map, shore));
        for (const fc_segment *segment = shore->first; segment <= shore->last; segment++)
            loop->twice_area += swept_area(map, *segment);
    }
}

static bool surrounds_land(coast *map, size_t index) {
    return map->runs[loop_of(map, index)].twice_area > 0;
}

static bool is_enclosed(coast *map, size_t index) {
    const fc_segment *first = map->runs[index].first;
    fc_point point = fc_point_between(first->from, first->to, 0.5);
    int winding = 0;
    for (size_t i = 0; i < map->count; i++) {
        if (loop_of(map, i) == loop_of(map, index) || !surrounds_land(map, i))
            continue;
        const run *shore = &map->runs[i];
        fc_segment link = link_after(map, shore);
        winding += fc_winding(link.from, link.to, point);
        for (const fc_segment *segment = shore->first; segment <= shore->last; segment++)
            winding += fc_winding(segment->from, segment->to, point);
    }
    return winding > 0;
}

bool fc_find_rim(const fc_segment *shores, size_t count, double tolerance, fc_vertex_set *rim) {
    *rim = fc_set_none();
    if (count == 0)
        return true;
    coast map = {malloc(count * sizeof(run)), 0, tolerance, shores[0].from};
    if (!map.runs)
        return false;
    collect_runs(&map, shores, count);
    bool linked = map.count == 0 || link_runs(&map);
    if (linked)
        measure_loops(&map);
    for (size_t i = 0; linked && i < map.count; i++) {
        int region = map.runs[i].first->region;
        if (!fc_set_has(*rim, region) && surrounds_land(&map, i) && !is_enclosed(&map, i))
            fc_set_add(rim, region);
    }
    free(map.runs);
    return linked;
}
