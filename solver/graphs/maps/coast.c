// Runs of shore are linked end to start into loops. With the land on the left, a loop that runs
// anticlockwise goes round land and one that runs clockwise round a lake. The outside is what lies
// beyond the loops round land that no other such loop encloses.
#include "graphs/maps/coast.h"

#include <math.h>
#include <stdlib.h>

#include "graphs/maps/segment_tree.h"

// In tolerances: how far apart the copies of one corner may be.
enum { CORNER_SIZE = 2 };

typedef struct {
    const fc_segment *first, *last;
    bool is_ring; // a loop by itself
    size_t next;  // the run that follows
    size_t loop;  // a run of the same loop; following these leads to the one that stands for it
    double twice_area; // of the loop, in the run that stands for it
} run;

typedef struct {
    run *runs;
    size_t count;
    double corner_size;
    fc_point origin; // near the map, so that areas keep their precision
} coast;

typedef struct {
    const fc_segment *shore;
    double tolerance;
    bool found;
} fork_search;

static void look_for_fork(void *context, const fc_segment *other) {
    fork_search *search = context;
    search->found |= other->polygon != search->shore->polygon &&
                     fc_point_distance(other->from, search->shore->to) <= search->tolerance;
}

// Where two polygons meet at a corner, the shore of either may follow.
static bool ends_at_fork(const fc_segment_tree *tree, const fc_segment *shore, double tolerance) {
    fork_search search = {shore, tolerance, false};
    fc_segment_tree_visit(tree, shore->to, shore->to, tolerance, look_for_fork, &search);
    return search.found;
}

static bool collect_runs(coast *map, const fc_segment *shores, size_t count) {
    fc_segment_tree *tree = fc_segment_tree_new(shores, count);
    if (!tree)
        return false;
    for (size_t i = 0; i < count;) {
        run shore = {.first = &shores[i], .next = map->count, .loop = map->count};
        double length = 0;
        bool forks;
        do {
            shore.last = &shores[i++];
            length += fc_point_distance(shore.last->from, shore.last->to);
            forks = ends_at_fork(tree, shore.last, map->corner_size);
            shore.is_ring = !forks && fc_point_equal(shore.first->from, shore.last->to);
        } while (i < count && !forks && !shore.is_ring &&
                 shores[i].polygon == shore.last->polygon &&
                 fc_point_equal(shores[i].from, shore.last->to));
        // Closed gaps leave crumbs of shore at their corners.
        if (shore.is_ring || length > 2 * map->corner_size)
            map->runs[map->count++] = shore;
    }
    fc_segment_tree_free(tree);
    return true;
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
    bool ties = fabs(distance - search->distance) <= search->map->corner_size;
    if (!runs[index].is_ring &&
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
        double radius = map->corner_size;
        while (!map->runs[i].is_ring) {
            fc_segment_tree_visit(tree, last->to, last->to, radius + map->corner_size,
                                  consider_start, &search);
            if (search.distance <= radius)
                break;
            radius *= 8;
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
    coast map = {malloc(count * sizeof(run)), 0, CORNER_SIZE * tolerance, shores[0].from};
    if (!map.runs)
        return false;
    bool linked = collect_runs(&map, shores, count) && (map.count == 0 || link_runs(&map));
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
