#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "graphs/graph_name.h"
#include "graphs/isomorphism.h"

typedef struct {
    int order;
    fc_coloured_graph view;
    fc_vertex_set rows[FC_MAX_RELATIONS][FC_MAX_VERTICES];
    uint32_t colours[FC_MAX_VERTICES];
} sample;

static void start(sample *graph, int order, int relation_count) {
    memset(graph, 0, sizeof *graph);
    graph->order = order;
    graph->view = (fc_coloured_graph){fc_set_below(order),
                                      relation_count,
                                      {graph->rows[0], graph->rows[1], graph->rows[2]},
                                      graph->colours};
}

static void join(sample *graph, int relation, int a, int b) {
    if (a == b)
        return;
    fc_set_add(&graph->rows[relation][a], b);
    fc_set_add(&graph->rows[relation][b], a);
}

// Mostly graphs that refinement alone cannot order: forests, circulants, unions of cycles, copies.
static void make_random(sample *graph, fc_random *random, int order) {
    start(graph, order, 1 + fc_random_below(random, FC_MAX_RELATIONS));
    int kind = fc_random_below(random, 5), density = fc_random_below(random, 100),
        piece = 1 + fc_random_below(random, 6);
    for (int r = 0; r < graph->view.relation_count; r++) {
        int step = fc_random_below(random, order), cycle_start = 0;
        for (int a = 0; a < order; a++) {
            for (int b = 0; b < a; b++)
                if ((kind == 0 && fc_random_below(random, 100) < density) ||
                    (kind == 1 && a / piece == b / piece &&
                     (a < piece ? fc_random_below(random, 2)
                                : fc_set_has(graph->rows[r][a % piece], b % piece))))
                    join(graph, r, a, b);
            if (kind == 2 && a > 0 && r == 0)
                join(graph, fc_random_below(random, graph->view.relation_count), a,
                     fc_random_below(random, a));
            if (kind == 3) {
                join(graph, r, a, (a + step) % order);
                join(graph, r, a, (a + piece) % order);
            }
            if (kind == 4) {
                bool closes =
                    a + 1 == order || (a - cycle_start >= 2 && fc_random_below(random, 2));
                join(graph, r, a, closes ? cycle_start : a + 1);
                cycle_start = closes ? a + 1 : cycle_start;
            }
        }
    }
    for (int tinted = fc_random_below(random, 2) * fc_random_below(random, order); tinted > 0;
         tinted--)
        graph->colours[fc_random_below(random, order)] = UINT32_C(1)
                                                         << 31 * fc_random_below(random, 2);
}

// Scatters the vertices among `room`, and fills the rest with edges and colours to be ignored.
static void relabel(const sample *from, sample *to, fc_random *random, int room) {
    int place[FC_MAX_VERTICES] = {0};
    for (int i = 0; i < room; i++) {
        int j = fc_random_below(random, i + 1);
        place[i] = place[j];
        place[j] = i;
    }
    start(to, room, from->view.relation_count);
    for (int a = 0; a < room; a++) {
        bool is_noise = a >= from->order;
        to->colours[place[a]] = is_noise ? 77 : from->colours[a];
        if (is_noise) {
            fc_set_remove(&to->view.vertices, place[a]);
            join(to, 0, place[a], fc_random_below(random, room));
        }
        for (int r = 0; r < FC_MAX_RELATIONS; r++)
            FC_FOR_EACH_VERTEX (b, from->rows[r][a])
                join(to, r, place[a], place[b]);
    }
}

static bool maps_onto(const sample *from, const sample *to, const uint8_t *a, const uint8_t *b,
                      int count) {
    for (int i = 0; i < count; i++) {
        if (from->colours[a[i]] != to->colours[b[i]])
            return false;
        for (int r = 0; r < from->view.relation_count; r++)
            for (int j = 0; j < i; j++)
                if (fc_set_has(from->rows[r][a[i]], a[j]) != fc_set_has(to->rows[r][b[i]], b[j]))
                    return false;
    }
    return true;
}

static void relabelling_keeps_the_key(void **state) {
    (void)state;
    static sample graph, other;
    static uint8_t key[FC_MAX_KEY_BYTES], other_key[FC_MAX_KEY_BYTES];
    fc_random random = {1};
    for (int trial = 0; trial < 4000; trial++) {
        int order = 1 + fc_random_below(&random, trial % 200 == 0  ? 100
                                                 : trial % 20 == 0 ? 64
                                                                   : 14);
        make_random(&graph, &random, order);
        relabel(&graph, &other, &random,
                order + fc_random_below(&random, trial % 2 ? 3 : 257 - order));
        uint8_t a[FC_MAX_VERTICES], b[FC_MAX_VERTICES];
        size_t length = fc_canonical_key(&graph.view, key, a);
        assert_int_equal(fc_canonical_key(&other.view, other_key, b), length);
        assert_memory_equal(key, other_key, length);
        assert_true(maps_onto(&graph, &other, a, b, order));
    }
}

// Three classes of 22 or 23 twins, so that many pairs of such graphs are isomorphic, and many
// nearly.
static void make_twins(sample *graph, fc_random *random) {
    enum { CLASSES = 3, LEAST = 22 };
    int order = CLASSES * LEAST + fc_random_below(random, 2), joined = fc_random_below(random, 512);
    int tinted = fc_random_below(random, 2 * CLASSES);
    start(graph, order, 1);
    for (int a = 0; a < order; a++) {
        graph->colours[a] = a % CLASSES == tinted;
        for (int b = 0; b < order; b++)
            if (a % CLASSES >= b % CLASSES && joined >> (a % CLASSES * CLASSES + b % CLASSES) & 1)
                join(graph, 0, a, b);
    }
}

static void twins_are_kept_as_counts(void **state) {
    (void)state;
    enum { GRAPHS = 150, LONGEST = 16 };
    static sample graphs[GRAPHS], other;
    static uint8_t keys[GRAPHS][LONGEST], orders[GRAPHS][FC_MAX_VERTICES], key[FC_MAX_KEY_BYTES];
    fc_random random = {2};
    int equal_pairs = 0;
    for (int i = 0; i < GRAPHS; i++) {
        make_twins(&graphs[i], &random);
        size_t length = fc_canonical_key(&graphs[i].view, key, orders[i]);
        assert_in_range(length, 1, LONGEST);
        memcpy(keys[i], key, length);
        relabel(&graphs[i], &other, &random, FC_MAX_VERTICES);
        assert_int_equal(fc_canonical_key(&other.view, key, NULL), length);
        assert_memory_equal(key, keys[i], length);
        for (int j = 0; j < i; j++) {
            bool isomorphic =
                graphs[i].order == graphs[j].order &&
                maps_onto(&graphs[i], &graphs[j], orders[i], orders[j], graphs[i].order);
            assert_int_equal(memcmp(keys[i], keys[j], LONGEST) == 0, isomorphic);
            equal_pairs += isomorphic;
        }
    }
    assert_true(equal_pairs > 20);
}

static void the_longest_key_fits(void **state) {
    (void)state;
    static sample graph;
    static uint8_t key[FC_MAX_KEY_BYTES];
    start(&graph, FC_MAX_VERTICES, FC_MAX_RELATIONS);
    for (int vertex = 0; vertex < FC_MAX_VERTICES; vertex++)
        graph.colours[vertex] = UINT32_MAX - (uint32_t)vertex;
    assert_in_range(fc_canonical_key(&graph.view, key, NULL), 13000, FC_MAX_KEY_BYTES);
}

static int compare_words(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint64_t));
}

// The number of different keys among all labelled graphs with up to `colour_count` colours.
static int count_classes(int order, int relation_count, int colour_count) {
    int bits = relation_count * order * (order - 1) / 2 + (colour_count - 1) * order;
    uint64_t *keys = calloc((size_t)1 << bits, sizeof *keys);
    static sample graph;
    static uint8_t key[FC_MAX_KEY_BYTES];
    start(&graph, order, relation_count);
    for (int code = 0; code < 1 << bits; code++) {
        uint64_t words[8];
        for (int a = 0, rest = code; a < order; a++) {
            graph.colours[a] = (uint32_t)(rest % colour_count);
            rest /= colour_count;
            for (int r = 0; r < relation_count; r++) {
                graph.rows[r][a] = fc_set_none();
                for (int b = 0; b < a; b++, rest /= 2)
                    if (rest % 2)
                        join(&graph, r, a, b);
            }
        }
        size_t length = fc_canonical_key(&graph.view, key, NULL);
        assert_in_range(length, 1, sizeof *keys);
        memcpy(&keys[code], key, length);
        for (int a = 0; a < order; a++)
            words[a] = graph.rows[0][a].words[0];
        if (relation_count == 1) {
            fc_canonical_key64(words, graph.view.vertices.words[0], graph.colours, key, NULL);
            assert_memory_equal(key, &keys[code], length);
        }
    }
    qsort(keys, (size_t)1 << bits, sizeof *keys, compare_words);
    int classes = 1;
    for (int i = 1; i < 1 << bits; i++)
        classes += keys[i] != keys[i - 1];
    free(keys);
    return classes;
}

static void keys_count_the_unlabelled_graphs(void **state) {
    (void)state;
    assert_int_equal(count_classes(6, 1, 1), 156); // OEIS A000088
    assert_int_equal(count_classes(5, 1, 2), 544); // graphs with loops, A000666
    assert_int_equal(count_classes(4, 2, 1), 276); // (4^6 + 9 * 4^4 + 14 * 4^2) / 24, by Burnside
}

typedef struct {
    const sample *graph, *recoloured;
    const fc_mirror_rules *rules;
    int automorphisms, mirrors;
} census;

static bool is_mirror(const census *counts, const uint8_t *image) {
    int fixed = 0;
    for (int vertex = 0; vertex < counts->graph->order; vertex++) {
        fixed += image[vertex] == vertex;
        if (image[image[vertex]] != vertex)
            return false;
        for (int r = 0; r < FC_MAX_RELATIONS && !counts->rules->allow_adjacent; r++)
            if (fc_set_has(counts->graph->rows[r][vertex], image[vertex]))
                return false;
    }
    return fixed <= counts->rules->max_fixed &&
           maps_onto(counts->recoloured, counts->graph, fc_identity().image, image,
                     counts->graph->order);
}

static void try_all_permutations(census *counts, uint8_t *image, int placed) {
    const sample *graph = counts->graph;
    if (placed == graph->order) {
        counts->automorphisms += maps_onto(graph, graph, fc_identity().image, image, placed);
        counts->mirrors += is_mirror(counts, image);
    }
    for (int i = placed; i < graph->order; i++) {
        uint8_t a = image[placed], b = image[i];
        image[placed] = b, image[i] = a;
        try_all_permutations(counts, image, placed + 1);
        image[placed] = a, image[i] = b;
    }
}

static void symmetries_agree_with_brute_force(void **state) {
    (void)state;
    static sample graph, recoloured;
    static fc_permutation list[720];
    fc_random random = {2};
    for (int trial = 0; trial < 400; trial++) {
        make_random(&graph, &random, 1 + fc_random_below(&random, 6));
        recoloured = graph;
        for (int vertex = 0; vertex < graph.order && trial % 2; vertex++)
            if (graph.colours[vertex])
                recoloured.colours[vertex] ^= UINT32_C(0x80000001);
        fc_mirror_rules rules = {trial % 2 ? recoloured.colours : NULL, trial % 5, trial % 3 > 0};
        census counts = {&graph, &recoloured, &rules, 0, 0};
        fc_permutation image = fc_identity();
        try_all_permutations(&counts, image.image, 0);

        assert_int_equal(fc_automorphisms(&graph.view, list, 720), counts.automorphisms);
        for (int i = 0; i < counts.automorphisms; i++)
            assert_true(maps_onto(&graph, &graph, image.image, list[i].image, graph.order));
        assert_int_equal(fc_automorphisms(&graph.view, list, 2), counts.automorphisms > 1 ? 2 : 1);
        assert_int_equal(fc_involutions(&graph.view, &rules, list, 720), counts.mirrors);
        for (int i = 0; i < counts.mirrors; i++)
            assert_true(is_mirror(&counts, list[i].image));
    }
}

static void expect_mirror(const char *format, int a, int b, bool allow_adjacent) {
    char name[40];
    snprintf(name, sizeof name, format, a, b);
    fc_graph graph;
    assert_int_equal(fc_graph_from_name(name, 0, &graph, NULL), FC_OK);
    fc_coloured_graph view = {fc_graph_vertices(&graph), 1, {graph.neighbours}, NULL};
    fc_permutation mirror;
    if (fc_involutions(&view, &(fc_mirror_rules){NULL, 0, allow_adjacent}, &mirror, 1) != 1)
        fail_msg("no mirror for %s", name);
}

static void the_families_mirrors_are_found_at_every_size(void **state) {
    (void)state;
    for (int even = 2; even <= 128; even += 2) {
        for (int other = FC_MAX_VERTICES / even; other > 1; other = other * 3 / 4) {
            expect_mirror("grid:%dx%d", even, other, other % 2);
            expect_mirror("grid:%dx%d", other, even, other % 2);
            expect_mirror("king:%dx%d", other, even, true);
            if (even > 2 && other > 2)
                expect_mirror(other % 3 ? "torus:%dx%d" : "tube:%dx%d", even, other, false);
        }
        if (even >= 6)
            expect_mirror("petersen:%d,%d", even, 2, false);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(relabelling_keeps_the_key),
        cmocka_unit_test(twins_are_kept_as_counts),
        cmocka_unit_test(the_longest_key_fits),
        cmocka_unit_test(keys_count_the_unlabelled_graphs),
        cmocka_unit_test(symmetries_agree_with_brute_force),
        cmocka_unit_test(the_families_mirrors_are_found_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
