// A glance at every option of a position before any is searched. It settles those that the table
// knows, and orders the rest by the work that they will probably take.
#pragma once

#include "games/colouring/kayles/node.inc"
#include "games/colouring/prepared/moves.h"

enum { BATCH_PARTS = 6, OPEN_PARTS = 2 };

// An option costs what its largest open part does. A part that has been ruled out for some nimbers
// is likelier to have the one sought, and cheaper to test, above all if those are the smaller ones.
enum {
    VERTEX_COST = 8,
    SEEN_REBATE = 8,
    EXCLUSION_REBATE = 3,
    SMALLER_NIMBER_COST = 4,
    LEAST_NIMBER_REBATE = 10
};

// Searches for the nimber. UNKNOWN_NIMBER if it is open.
static int node_nimber(fc_prepared_search *search, node *n);

// What is left to learn of an option: its parts whose nimbers are unknown.
typedef struct {
    memo_key keys[OPEN_PARTS];
    uint8_t sizes[OPEN_PARTS];
    uint8_t vertex;
    uint8_t nimber; // of its other parts together
    uint8_t open_parts;
} option;

// Splitting the options is most of the work, so all the queries that are put to a node share it.
typedef struct survey {
    set unseen; // the moves that are not split yet, or left more than OPEN_PARTS
    int count;
    option *options; // those whose nimbers the node does not exclude yet
} survey;

// Parts whose table entries are being fetched together, so that the waits for memory overlap.
typedef struct {
    int option_count, part_count;
    struct {
        int vertex, nimber;
        int end; // its parts come before this one, and after the previous option's
    } options[BATCH_PARTS];
    node parts[BATCH_PARTS + SET_BITS / 3];
} batch;

FC_INLINE void split_option(fc_prepared_search *search, const slopes *shortcuts, int vertex,
                            batch *b) {
    int nimber = 0;
    for (remains left = remains_after(search, shortcuts, vertex); set_any(left.rest);) {
        set part = take_component(search, shortcuts, &left);
        int size = set_count(part);
        if (size <= 2) {
            nimber ^= 1;
            continue;
        }
        node *n = &b->parts[b->part_count++];
        identify(search, part, size, n);
        memo_prefetch(search, &n->key);
    }
    b->options[b->option_count].vertex = vertex;
    b->options[b->option_count].nimber = nimber;
    b->options[b->option_count++].end = b->part_count;
}

FC_INLINE facts look_ahead(fc_prepared_search *search, const memo_key *key) {
    return search->settings.rules & FC_KAYLES_LOOKAHEAD ? memo_get(search, key) : 0;
}

// A tiny part is valued on the spot.
FC_INLINE facts look_ahead_or_value(fc_prepared_search *search, node *n) {
    n->known = look_ahead(search, &n->key);
    if (known_nimber(n->known) == UNKNOWN_NIMBER && n->size <= TINY && n->key.small &&
        search->settings.rules & FC_KAYLES_LOOKAHEAD)
        node_nimber(search, n);
    return n->known;
}

// An option, as far as its parts have been looked up.
typedef struct {
    option *kept;
    int nimber, open_parts, cost;
    facts last_open;
} review;

FC_INLINE review start_review(const node *n, int nimber) {
    return (review){&n->survey->options[n->survey->count], nimber};
}

FC_INLINE void review_part(review *r, const memo_key *key, int size, facts known) {
    if (known_nimber(known) != UNKNOWN_NIMBER) {
        r->nimber ^= known_nimber(known);
        return;
    }
    if (r->open_parts < OPEN_PARTS) {
        r->kept->keys[r->open_parts] = *key;
        r->kept->sizes[r->open_parts] = (uint8_t)size;
    }
    r->open_parts++;
    r->last_open = known;
    int cost =
        size * VERTEX_COST - (known != 0) * SEEN_REBATE - fc_count_64(known) * EXCLUSION_REBATE;
    r->cost = cost > r->cost ? cost : r->cost;
}

FC_INLINE void add_if_open(const fc_prepared_search *search, fc_verdict verdict, int vertex,
                           int cost, fc_move_list *moves) {
    if (verdict == FC_OPEN)
        fc_move_list_add(moves, vertex, search->settings.rules & FC_KAYLES_ORDER ? cost : 0);
}

// Whether the option is known to have nimber k. Whichever it has, the node has another, since a
// nimber is the least that no option has.
FC_INLINE bool end_review(const fc_prepared_search *search, node *n, const review *r, int vertex,
                          int k, fc_move_list *moves) {
    r->kept->vertex = (uint8_t)vertex;
    r->kept->nimber = (uint8_t)r->nimber;
    r->kept->open_parts = (uint8_t)r->open_parts;
    if (r->open_parts > OPEN_PARTS)
        n->survey->unseen |= set_of(vertex);
    else
        n->survey->count += r->open_parts > 0 || r->nimber >= EXCLUSION_BITS;
    if (r->open_parts == 0) {
        n->known = with_verdict(n->known, r->nimber, false);
        return r->nimber == k;
    }
    if (r->open_parts > 1) {
        add_if_open(search, FC_OPEN, vertex, r->cost, moves);
        return false;
    }
    int sought = k ^ r->nimber, smaller = open_nimbers_below(r->last_open, sought);
    add_if_open(search, known_verdict(r->last_open, sought), vertex,
                r->cost + (smaller ? smaller * SMALLER_NIMBER_COST : -LEAST_NIMBER_REBATE), moves);
    return false;
}

FC_INLINE bool review_again(fc_prepared_search *search, node *n, int k, fc_move_list *moves) {
    const option *first = n->survey->options, *end = first + n->survey->count;
    bool found = false;
    n->survey->count = 0;
    for (const option *o = first; o < end; o++) {
        review r = start_review(n, o->nimber);
        int vertex = o->vertex, open_parts = o->open_parts;
        for (int i = 0; i < open_parts; i++)
            review_part(&r, &o->keys[i], o->sizes[i], look_ahead(search, &o->keys[i]));
        found |= end_review(search, n, &r, vertex, k, moves);
    }
    return found;
}

// Not inlined, so that its arrays leave the stack before the recursion goes on.
__attribute__((noinline)) static bool review_unseen(fc_prepared_search *search, node *n, int k,
                                                    fc_move_list *moves) {
    slopes shortcuts;
    set left = n->survey->unseen;
    find_slopes(search, n->vertices, &shortcuts);
    n->survey->unseen = NO_VERTICES;
    bool found = false;
    while (set_any(left) && !found) {
        batch b;
        b.option_count = b.part_count = 0;
        for (; set_any(left) && b.part_count < BATCH_PARTS && b.option_count < BATCH_PARTS;
             left = set_without_first(left))
            split_option(search, &shortcuts, set_first(left), &b);
        for (int i = 0; i < b.part_count; i++)
            if (!b.parts[i].key.small)
                fc_arena_table_prefetch_entry(search->table, b.parts[i].key.hash);
        node *part = b.parts;
        for (int i = 0; i < b.option_count; i++) {
            review r = start_review(n, b.options[i].nimber);
            for (; part < b.parts + b.options[i].end; part++)
                review_part(&r, &part->key, part->size, look_ahead_or_value(search, part));
            found |= end_review(search, n, &r, b.options[i].vertex, k, moves);
        }
    }
    n->survey->unseen |= left;
    return found;
}

// On a dense graph only large options are looked up, and whole: the table has nothing on one that
// has fallen apart.
static bool list_dense_moves(fc_prepared_search *search, set s, int k, fc_move_list *moves) {
    FOR_EACH (vertex, s) {
        set child = s & ~neighbourhood(search, vertex);
        int size = set_count(child);
        fc_verdict seen = FC_OPEN;
        if (search->settings.rules & FC_KAYLES_LOOKAHEAD && 3 * size > search->prepared->order) {
            node n;
            recall(search, child, size, &n);
            seen = known_verdict(n.known, k);
        }
        if (seen == FC_YES)
            return true;
        add_if_open(search, seen, vertex, size, moves);
    }
    return false;
}

// Lists the moves that may lead to nimber k. Returns true instead if one is known to.
FC_INLINE bool list_moves(fc_prepared_search *search, node *n, int k, fc_move_list *moves) {
    moves->count = 0;
    if (!(search->settings.rules & (FC_KAYLES_ORDER | FC_KAYLES_LOOKAHEAD))) {
        FOR_EACH (vertex, n->vertices)
            fc_move_list_add(moves, vertex, 0);
        return false;
    }
    if (search->prepared->dense)
        return list_dense_moves(search, n->vertices, k, moves);
    return review_again(search, n, k, moves) ||
           (set_any(n->survey->unseen) && review_unseen(search, n, k, moves));
}
