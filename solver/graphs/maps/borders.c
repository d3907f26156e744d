// Decides which regions are neighbours, from how long their boundaries face each other across gaps
// of each width. docs/maps.md states the rule for users.
#include "graphs/files/file_formats.h"

#include <math.h>
#include <stdlib.h>

#include "graphs/maps/coast.h"
#include "graphs/maps/facing.h"

enum {
    // Level 0 takes gaps up to ten times the tolerance, level 1 up to the tolerance, and each
    // further level a tenth of the last.
    LEVELS = 10,
    LENGTH_PER_GAP = 4,
    OVERLAP_SAMPLES = 4000,
    MOST_WARNINGS_OF_A_KIND = 10,
};

// As seen from one region's boundary towards another region.
typedef struct {
    double lengths[LEVELS];
    double narrowest_gap, widest_closed_gap;
    bool shares_segment, overlaps;
} contact;

typedef struct {
    fc_graph_file *file;
    double tolerance, rounding; // the latter is a gap that counts as none
    fc_facing facing;
    contact *contacts;
    fc_buffer shores; // of fc_segment
} border_search;

static contact *contact_of(const border_search *search, int from, int to) {
    return &search->contacts[from * search->file->graph.order + to];
}

static void note_contact(const border_search *search, int region, fc_stretch stretch) {
    contact *pair = contact_of(search, region, stretch.region);
    if (pair->lengths[0] == 0 || stretch.gap < pair->narrowest_gap)
        pair->narrowest_gap = stretch.gap;
    if (stretch.gap <= search->tolerance)
        pair->widest_closed_gap = fmax(pair->widest_closed_gap, stretch.gap);
    pair->shares_segment |= search->facing.has_twin;
    double widest = search->facing.reach;
    for (int level = 0; level < LEVELS && stretch.gap <= fmax(widest, search->rounding); level++) {
        pair->lengths[level] += stretch.end - stretch.start;
        widest = level == 0 ? search->tolerance : widest / 10;
    }
}

static bool survey_segment(border_search *search, const fc_segment *segment) {
    if (!fc_find_facing(&search->facing, segment))
        return false;
    FC_FOR_EACH_VERTEX (other, search->facing.crossed)
        contact_of(search, segment->region, other)->overlaps = true;
    const fc_stretch *stretches = (const fc_stretch *)(void *)search->facing.stretches.data;
    size_t count = search->facing.stretches.size / sizeof *stretches;
    fc_point from = segment->from;
    for (size_t i = 0; i < count; i++) {
        double part = stretches[i].end / stretches[count - 1].end;
        fc_point to =
            i + 1 < count ? fc_point_between(segment->from, segment->to, part) : segment->to;
        if (stretches[i].region != FC_FACES_NOTHING)
            note_contact(search, segment->region, stretches[i]);
        if (stretches[i].gap > search->tolerance && fc_point_distance(from, to) > 0)
            fc_buffer_append(&search->shores,
                             &(fc_segment){from, to, segment->region, segment->polygon},
                             sizeof(fc_segment));
        from = to;
    }
    return !search->shores.failed;
}

// Corners that should coincide may miss by the tolerance, so a border must be longer than that, and
// clearly longer than its gap is wide. Boundaries that meet at a point and part again, even as
// slowly as two tangent circles, are over three times as long within a tenfold gap. Along a border,
// a wider gap adds little.
static bool is_border(const border_search *search, const contact *pair) {
    double gap = search->tolerance;
    for (int level = 1; level < LEVELS; level++) {
        if (pair->lengths[level] > search->tolerance + LENGTH_PER_GAP * gap &&
            2 * pair->lengths[level] >= pair->lengths[level - 1])
            return true;
        gap /= 10;
    }
    return pair->shares_segment;
}

// The regions that hold the point and its surroundings, which no mere sliver does.
static fc_vertex_set regions_around(const border_search *search, fc_point centre) {
    int order = search->file->graph.order, windings[FC_MAX_VERTICES];
    fc_vertex_set regions = fc_set_below(order);
    for (int corner = 0; corner < 4 && fc_set_count(regions) > 1; corner++) {
        fc_point point = {centre.x + (corner & 1 ? 1 : -1) * search->tolerance,
                          centre.y + (corner & 2 ? 1 : -1) * search->tolerance};
        fc_segment_tree_windings(search->facing.tree, point, windings);
        FC_FOR_EACH_VERTEX (region, regions)
            if (windings[region] <= 0)
                fc_set_remove(&regions, region);
    }
    return regions;
}

// Where one region overlaps another, part of its boundary faces nothing and lies inside the other.
static void sample_for_overlaps(const border_search *search, const fc_segment *shores,
                                size_t count) {
    for (size_t i = 0, stride = count / OVERLAP_SAMPLES + 1; i < count; i++) {
        const fc_segment *shore = &shores[i];
        if (i % stride && shore->region == shore[-1].region)
            continue;
        fc_point middle = fc_point_between(shore->from, shore->to, 0.5);
        fc_point step = fc_point_minus(shore->to, shore->from);
        double inwards = 1.5 * search->tolerance / fc_point_distance(shore->from, shore->to);
        fc_vertex_set regions = regions_around(
            search, (fc_point){middle.x - inwards * step.y, middle.y + inwards * step.x});
        if (fc_set_has(regions, shore->region))
            FC_FOR_EACH_VERTEX (other, regions)
                contact_of(search, shore->region, other)->overlaps = true;
    }
}

typedef struct {
    int overlaps, near_misses, closed;
    double widest_closed_gap;
} findings;

static void judge_pair(const border_search *search, int a, int b, findings *found) {
    fc_graph_file *file = search->file;
    const contact *there = contact_of(search, a, b), *back = contact_of(search, b, a);
    bool joined = is_border(search, there) || is_border(search, back);
    double length = fmax(there->lengths[0], back->lengths[0]);
    double gap = (there->lengths[0] > 0 ? there : back)->narrowest_gap;
    if (joined)
        fc_graph_join(&file->graph, a, b);
    if (joined && gap > search->rounding) {
        found->closed++;
        found->widest_closed_gap = fmax(found->widest_closed_gap, there->widest_closed_gap);
    }
    if (there->overlaps || back->overlaps) {
        if (found->overlaps++ < MOST_WARNINGS_OF_A_KIND)
            fc_file_warn(file, 0, "'%.80s' and '%.80s' overlap%s", file->names[a], file->names[b],
                         joined ? "" : "; they share no border, so they are not neighbours");
    } else if (!joined && length > search->rounding &&
               found->near_misses++ < MOST_WARNINGS_OF_A_KIND) {
        fc_file_warn(file, 0,
                     "near miss: '%.80s' and '%.80s' run %.2g apart for a length of %.2g, but are "
                     "not neighbours at --tolerance %.2g",
                     file->names[a], file->names[b], gap, length, search->tolerance);
    }
}

static void judge_pairs(const border_search *search) {
    fc_graph_file *file = search->file;
    findings found = {0};
    for (int a = 0; a < file->graph.order; a++)
        for (int b = a + 1; b < file->graph.order; b++)
            judge_pair(search, a, b, &found);
    if (found.overlaps > MOST_WARNINGS_OF_A_KIND)
        fc_file_warn(file, 0, "%d pairs overlap in all", found.overlaps);
    if (found.near_misses > MOST_WARNINGS_OF_A_KIND)
        fc_file_warn(file, 0, "there are %d near misses in all", found.near_misses);
    if (found.closed)
        fc_file_warn(file, 0, "closed gaps or slivers up to %.2g wide, to make %d of the borders",
                     found.widest_closed_gap, found.closed);
}

static bool search_borders(border_search *search) {
    fc_graph_file *file = search->file;
    for (size_t i = 0; i < fc_outline_size(&file->outline); i++)
        if (!survey_segment(search, &fc_outline_segments(&file->outline)[i]))
            return false;
    const fc_segment *shores = (const fc_segment *)(void *)search->shores.data;
    size_t count = search->shores.size / sizeof *shores;
    sample_for_overlaps(search, shores, count);
    judge_pairs(search);
    return fc_find_rim(shores, count, search->tolerance, &file->graph.rim);
}

fc_status fc_find_borders(fc_graph_file *file, double tolerance, fc_error *error) {
    fc_box box = fc_outline_box(&file->outline);
    double extent = fc_box_extent(box);
    if (tolerance < 0)
        tolerance = fmin(fmax(1e-3, 1e-6 * extent), 1e-3 * extent);
    if (tolerance > extent)
        return fc_file_refuse(file, 0, error, "--tolerance is wider than the whole map, at %g",
                              extent);
    double rounding = 1e-13 * fc_box_extent(fc_box_with(box, (fc_point){0, 0}));
    fc_segment_tree *tree =
        fc_segment_tree_new(fc_outline_segments(&file->outline), fc_outline_size(&file->outline));
    border_search search = {
        .file = file,
        .tolerance = tolerance + rounding,
        .rounding = rounding,
        .facing = {.tree = tree,
                   .reach = 10 * (tolerance + rounding),
                   .depth = tolerance + rounding},
        .contacts = calloc((size_t)file->graph.order * (size_t)file->graph.order, sizeof(contact)),
    };
    bool done = tree && search.contacts && search_borders(&search);
    fc_segment_tree_free(tree);
    free(search.contacts);
    fc_buffer_free(&search.shores);
    fc_buffer_free(&search.facing.stretches);
    fc_buffer_free(&search.facing.candidates);
    return done ? FC_OK : fc_fail_memory(error);
}
