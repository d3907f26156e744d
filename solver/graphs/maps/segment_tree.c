// The segments are sorted along a Z-order curve, and a binary tree of bounding boxes is laid over
// that order. Node 1 is the root, and node n has the children 2n and 2n + 1.
#include "graphs/maps/segment_tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAF_SIZE = 4, AXIS_BITS = 24 };

typedef struct {
    uint64_t place;
    const fc_segment *segment;
} entry;

struct fc_segment_tree {
    entry *entries;
    fc_box *boxes;
    size_t count, first_leaf;
};

typedef struct {
    fc_box box;
    fc_point from, direction;
    double reach; // the margin times the direction's length
    fc_segment_visitor *visit;
    void *context;
} query;

static const fc_box no_box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static fc_box box_with_segment(fc_box box, const fc_segment *segment) {
    return fc_box_with(fc_box_with(box, segment->from), segment->to);
}

static uint64_t z_order(const fc_segment *segment, fc_box all) {
    fc_point offset = fc_point_minus(fc_point_between(segment->from, segment->to, 0.5), all.low);
    double scale = ((1 << AXIS_BITS) - 1) / fc_box_extent(all);
    uint64_t x = (uint64_t)(offset.x * scale), y = (uint64_t)(offset.y * scale), place = 0;
    for (int bit = 0; bit < AXIS_BITS; bit++)
        place |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
    return place;
}

static int compare_entries(const void *left, const void *right) {
    const entry *a = left, *b = right;
    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    return (a->segment > b->segment) - (a->segment < b->segment);
}

fc_segment_tree *fc_segment_tree_new(const fc_segment *segments, size_t count) {
    fc_segment_tree *tree = calloc(1, sizeof *tree);
    if (!tree)
        return NULL;
    for (tree->first_leaf = 1; tree->first_leaf * LEAF_SIZE < count;)
        tree->first_leaf *= 2;
    tree->count = count;
    tree->entries = malloc(count * sizeof *tree->entries);
    tree->boxes = malloc(2 * tree->first_leaf * sizeof *tree->boxes);
    if (!tree->entries || !tree->boxes) {
        fc_segment_tree_free(tree);
        return NULL;
    }
    fc_box all = no_box;
    for (size_t i = 0; i < count; i++)
        all = box_with_segment(all, &segments[i]);
    for (size_t i = 0; i < count; i++)
        tree->entries[i] = (entry){z_order(&segments[i], all), &segments[i]};
    qsort(tree->entries, count, sizeof *tree->entries, compare_entries);
    for (size_t node = 0; node < 2 * tree->first_leaf; node++)
        tree->boxes[node] = no_box;
    for (size_t i = 0; i < count; i++)
        for (size_t node = tree->first_leaf + i / LEAF_SIZE; node > 0; node /= 2)
            tree->boxes[node] = box_with_segment(tree->boxes[node], tree->entries[i].segment);
    return tree;
}

void fc_segment_tree_free(fc_segment_tree *tree) {
    if (!tree)
        return;
    free(tree->entries);
    free(tree->boxes);
    free(tree);
}

// A box is out of reach if it misses the query's box, or lies wholly to one side of its line.
static bool may_reach(const query *wanted, fc_box box) {
    if (box.low.x > wanted->box.high.x || box.high.x < wanted->box.low.x ||
        box.low.y > wanted->box.high.y || box.high.y < wanted->box.low.y)
        return false;
    fc_point centre = fc_point_between(box.low, box.high, 0.5),
             size = fc_point_minus(box.high, box.low);
    double spread = fabs(wanted->direction.x) * size.y + fabs(wanted->direction.y) * size.x;
    return fabs(fc_cross(wanted->direction, fc_point_minus(centre, wanted->from))) <=
           spread + wanted->reach;
}

static void visit_node(const fc_segment_tree *tree, size_t node, const query *wanted) {
    if (!may_reach(wanted, tree->boxes[node]))
        return;
    if (node < tree->first_leaf) {
        visit_node(tree, 2 * node, wanted);
        visit_node(tree, 2 * node + 1, wanted);
        return;
    }
    size_t first = (node - tree->first_leaf) * LEAF_SIZE;
    for (size_t i = first; i < first + LEAF_SIZE && i < tree->count; i++)
        wanted->visit(wanted->context, tree->entries[i].segment);
}

void fc_segment_tree_visit(const fc_segment_tree *tree, fc_point from, fc_point to, double margin,
                           fc_segment_visitor *visit, void *context) {
    fc_box box = fc_box_with((fc_box){from, from}, to);
    query wanted = {
        .box = {{box.low.x - margin, box.low.y - margin},
                {box.high.x + margin, box.high.y + margin}},
        .from = from,
        .direction = fc_point_minus(to, from),
        .reach = margin * fc_point_distance(from, to),
        .visit = visit,
        .context = context,
    };
    visit_node(tree, 1, &wanted);
}

typedef struct {
    fc_point point;
    int *windings;
} winding_count;

static void count_winding(void *context, const fc_segment *segment) {
    winding_count *count = context;
    count->windings[segment->region] += fc_winding(segment->from, segment->to, count->point);
}

void fc_segment_tree_windings(const fc_segment_tree *tree, fc_point point,
                              int windings[FC_MAX_VERTICES]) {
    memset(windings, 0, FC_MAX_VERTICES * sizeof *windings);
    winding_count count = {point, windings};
    fc_point beyond = {fmax(point.x, tree->boxes[1].high.x), point.y};
    fc_segment_tree_visit(tree, point, beyond, 1e-9 * fc_box_extent(tree->boxes[1]), count_winding,
                          &count);
}
