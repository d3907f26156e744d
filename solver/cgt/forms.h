// How forms are stored. Only this folder includes it.
//
// A game that is not a number plus a nimber is stored once for all its translates and their
// negatives: centred between its stops, with one list of options a player. Each list is seen by
// the player who moves, so Right's options are negated. Negation then only exchanges the lists,
// and every algorithm is written for Left alone.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "cgt/profile.h"
#include "cgt/value.h"

// A form's number is its place in the arena, in units, followed by these two bits.
enum { FC_FORM_NEGATED = 1, FC_FORM_SIGNED = 2, FC_FORM_FLAG_BITS = 2, FC_ARENA_UNIT = 16 };

// fc_value.radius counts steps of 2^-16, or says that only the form knows it.
enum { FC_RADIUS_SHIFT = 16 };
#define FC_RADIUS_UNLISTED UINT32_MAX

enum { FC_MEMO_SHARDS = 64, FC_MAX_DEPTH = 3000 };

typedef struct {
    fc_profile profiles[2]; // its own, and its negative's
    fc_dyadic radius;
    uint32_t counts[2];
    fc_value options[]; // Left's, then Right's negated, unless those are the same list
} fc_form;

typedef struct {
    const fc_value *items;
    size_t count;
} fc_option_list;

// An exact map from words to values, which only grows. Readers take no lock.
typedef struct {
    struct fc_memo_table *_Atomic tables[FC_MEMO_SHARDS];
    struct {
        _Alignas(64) pthread_mutex_t lock;
        size_t count;
    } writers[FC_MEMO_SHARDS];
} fc_memo;

struct fc_forms {
    fc_memo by_content; // a hash of the options, stepped on past collisions, to the form
    fc_memo results;    // two forms to their sum, or a form and FC_RESULT_WALL to its walls
    fc_memo reduced_sums;
    char *arena;
    size_t arena_size;
    _Atomic size_t arena_used;
    size_t cache_allowance; // for the comparison caches of all threads
    _Atomic size_t cache_used;
    _Atomic size_t users;
    _Atomic bool full;
    uint64_t epoch;           // counts the clearings
    _Atomic size_t set_aside; // see fc_forms_set_aside
    struct fc_names *names;   // see names.h
};

// No form is negated without being signed, so such numbers are free for other uses.
enum { FC_RESULT_WALL = 1 << 16 | FC_FORM_NEGATED, FC_FIRST_DRAFT = FC_RESULT_WALL + 4 };

// What is known of a + b + x <= 0. It is monotone in the number x, so two bounds say it all.
typedef struct {
    uint64_t forms;
    int32_t holds_up_to, fails_from;
} fc_comparison;

typedef struct {
    fc_value value;
    uint32_t group; // options of one group other than 0 are known to be incomparable
    bool kept;      // known not to be reversible
} fc_candidate;

typedef struct {
    fc_candidate *items;
    size_t count, capacity;
} fc_candidates;

// Games are simplified either exactly or up to infinitesimals. For the second, each comparison
// grants a slack: a number below the distance between any two stops, and above every infinitesimal.
typedef enum { FC_EXACTLY = 0, FC_UP_TO_INFINITESIMALS = 1 } fc_slack;

// A game on its way to canonical form. It is known not to equal a number.
typedef struct {
    fc_slack slack;
    fc_candidates sides[2]; // each as its player sees it
    fc_dyadic centre, radius;
    fc_profile profiles[2];
    uint32_t name; // stands for the game in the comparison cache
    uint32_t groups;
} fc_draft_form;

// Where the corners of a thermograph's wall lie in the arena.
typedef struct {
    uint32_t unit, count;
} fc_wall_place;

enum { FC_RECENT_WALLS = 8192 };

struct fc_cgt {
    fc_forms *forms;
    const char *arena;
    uint64_t epoch;
    char *chunk, *chunk_end; // this thread's part of the arena
    struct fc_spare_chunk *spare_chunks;
    fc_cgt_failure failure;
    unsigned scale; // see fc_cgt_coarsen
    size_t depth, steps;
    bool (*poll)(void *context);
    void *poll_context;
    fc_comparison *cache;
    size_t cache_mask, cache_writes;
    fc_profile nimber_profiles[3];
    fc_draft_form draft;
    fc_value *stack; // options that recursive operations have found so far
    size_t stack_size, stack_capacity;
    fc_wall_place recent_walls[FC_RECENT_WALLS];
};

static inline fc_value fc_cgt_fail(fc_cgt *cgt, fc_cgt_failure failure) {
    if (!cgt->failure)
        cgt->failure = failure;
    return FC_NO_VALUE;
}

// Starts an operation. False if an earlier one has failed.
bool fc_cgt_begin(fc_cgt *cgt);

// Hot games, their sums and their walls are the same at any scale, so a calculation can trade fine
// fractions for large numbers: an fc_dyadic x then stands for x * 2^scale. After an overflow, this
// recovers and raises the scale for another try. False if there was none, or no scale is left.
// Values must not leave this folder until the scale is 0 again.
bool fc_cgt_coarsen(fc_cgt *cgt);

static inline fc_dyadic fc_one(const fc_cgt *cgt) {
    return FC_DYADIC_ONE >> cgt->scale;
}

static inline bool fc_is_integer(const fc_cgt *cgt, fc_value g) {
    return fc_value_is_number(g) && g.centre % fc_one(cgt) == 0;
}

// As fc_dyadic_grain, at the calculation's scale.
static inline fc_dyadic fc_grain(const fc_cgt *cgt, fc_dyadic x) {
    return (x | fc_one(cgt)) & -(x | fc_one(cgt));
}

// Counts work, in options looked at, and polls about once in a hundred microseconds of it.
static inline void fc_cgt_spend(fc_cgt *cgt, size_t steps) {
    enum { STEPS_BETWEEN_POLLS = 1 << 12 };
    if ((cgt->steps += steps) < STEPS_BETWEEN_POLLS)
        return;
    cgt->steps = 0;
    if (cgt->poll && !cgt->poll(cgt->poll_context))
        fc_cgt_fail(cgt, FC_CGT_INTERRUPTED);
}

// Brackets each level of a recursion. Do not leave if entering returned false.
static inline bool fc_cgt_enter(fc_cgt *cgt) {
    fc_cgt_spend(cgt, 8);
    if (cgt->depth >= FC_MAX_DEPTH)
        fc_cgt_fail(cgt, FC_CGT_TOO_DEEP);
    cgt->depth += !cgt->failure;
    return !cgt->failure;
}

static inline void fc_cgt_leave(fc_cgt *cgt) {
    cgt->depth--;
}

// Makes room for `needed` items in a malloc'ed array, or fails.
bool fc_cgt_reserve(fc_cgt *cgt, void **items, size_t *capacity, size_t needed, size_t item_size);

// Pushes a value, if it exists and there is room. The stack may move.
static inline bool fc_cgt_push(fc_cgt *cgt, fc_value g) {
    if (!fc_value_exists(g) || (cgt->stack_size == cgt->stack_capacity &&
                                !fc_cgt_reserve(cgt, (void **)&cgt->stack, &cgt->stack_capacity,
                                                cgt->stack_size + 1, sizeof g)))
        return false;
    cgt->stack[cgt->stack_size++] = g;
    return true;
}

// The game whose options lie on the stack, Left's from `left` and Right's from `right`. Pops them.
fc_value fc_cgt_make_from_stack(fc_cgt *cgt, size_t left, size_t right);

// Doubles the comparison cache, if the allowance permits.
void fc_cgt_grow_cache(fc_cgt *cgt);
void fc_cgt_empty_cache(fc_cgt *cgt);

// Zeroed memory that lasts until the forms are cleared, or NULL after failing.
void *fc_arena_take(fc_cgt *cgt, size_t bytes);
// It is used again only if there is no other thread, which might still be reading it.
void fc_arena_give_back(fc_cgt *cgt, void *taken, size_t bytes);

// `key` is not 0. Adding returns the value that the key has afterwards, which may be another's.
bool fc_memo_find(const fc_memo *memo, uint64_t key, fc_value *value);
fc_value fc_memo_add(fc_cgt *cgt, fc_memo *memo, uint64_t key, fc_value value);

// The value with these options, which are canonical and each seen by its player. It is not a
// number. The lists are overwritten.
fc_value fc_form_intern(fc_cgt *cgt, fc_value *left, size_t left_count, fc_value *right,
                        size_t right_count);

// The form with these lists, which are just as it stores them. Right's is empty if it is Left's.
fc_value fc_form_intern_stored(fc_cgt *cgt, fc_option_list left, fc_option_list right);

// For fc_forms_clear.
void fc_names_clear(fc_forms *forms);

// The stored form with just these lists, or FC_NO_VALUE. It may miss one that is there.
fc_value fc_form_find(const fc_cgt *cgt, fc_option_list left, fc_option_list right);

// A total order that depends only on the games: by falling right stop, then by structure.
int fc_value_order(const fc_cgt *cgt, fc_value a, fc_value b);

// Whether a + b <= 0.
bool fc_sum_is_nonpositive(fc_cgt *cgt, fc_value a, fc_value b);

// Whether b <= 0 once the draft is added to it, as `side` sees the draft.
bool fc_draft_sum_is_nonpositive(fc_cgt *cgt, fc_player side, fc_value b);

// Drafting: begin, offer each option as its player sees it, and finish. It does not nest. With
// slack, the options are reduced, and Left's best stop is not below Right's.
void fc_draft_begin(fc_cgt *cgt, fc_slack slack);
void fc_draft_offer(fc_cgt *cgt, fc_player side, fc_value option, uint32_t group);
fc_value fc_draft_finish(fc_cgt *cgt);

// Offers a list of one player's options, each less `tax`. False if one does not exist.
bool fc_draft_offer_all(fc_cgt *cgt, fc_player side, const fc_value *options, size_t count,
                        fc_dyadic tax);

// The stop that a player reaches by moving first in the draft, as that player sees it. With no move
// it is below every number.
fc_dyadic fc_draft_stop(const fc_cgt *cgt, fc_player side);

// Groups up to this number are the caller's.
enum { FC_CALLER_GROUPS = 2 };

static inline uint64_t fc_mix(uint64_t x) {
    x = (x ^ x >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return x ^ x >> 29;
}

static inline const fc_form *fc_form_at(const fc_cgt *cgt, uint32_t form) {
    return (const void *)(cgt->arena + (size_t)(form >> FC_FORM_FLAG_BITS) * FC_ARENA_UNIT);
}

static inline uint32_t fc_form_negate(uint32_t form) {
    return form > FC_MAX_NIMBER ? form ^ (form >> 1 & 1) : form;
}

// fc_value_negate for a value that is known to exist.
static inline fc_value fc_minus(fc_value g) {
    return (fc_value){-g.centre, fc_form_negate(g.form), g.radius};
}

static inline fc_value fc_seen_by(fc_player side, fc_value g) {
    return side == FC_LEFT ? g : fc_minus(g);
}

static inline fc_value fc_plus_number(fc_value g, fc_dyadic x) {
    g.centre += x;
    return g;
}

static inline fc_value fc_centred(fc_value g) {
    g.centre = 0;
    return g;
}

static inline uint32_t fc_radius_listing(fc_dyadic radius) {
    fc_dyadic steps = radius >> FC_RADIUS_SHIFT;
    bool fits = steps << FC_RADIUS_SHIFT == radius && steps < FC_RADIUS_UNLISTED;
    return fits ? (uint32_t)steps : FC_RADIUS_UNLISTED;
}

static inline fc_dyadic fc_radius(const fc_cgt *cgt, fc_value g) {
    if (__builtin_expect(g.radius == FC_RADIUS_UNLISTED, 0))
        return fc_form_at(cgt, g.form)->radius;
    return (fc_dyadic)g.radius << FC_RADIUS_SHIFT;
}

static inline fc_dyadic fc_right_stop(const fc_cgt *cgt, fc_value g) {
    return g.centre - fc_radius(cgt, g);
}

// g, or a failure if a stop is out of range.
static inline fc_value fc_checked(fc_cgt *cgt, fc_value g) {
    fc_dyadic radius = fc_radius(cgt, g);
    bool valid = fc_dyadic_is_valid(g.centre - radius) && fc_dyadic_is_valid(g.centre + radius);
    return valid ? g : fc_cgt_fail(cgt, FC_CGT_OVERFLOW);
}

// Relative to the form's centre.
static inline fc_profile fc_form_profile(const fc_cgt *cgt, uint32_t form) {
    return *(form <= FC_MAX_NIMBER ? &cgt->nimber_profiles[form < 2 ? form : 2]
                                   : &fc_form_at(cgt, form)->profiles[form & FC_FORM_NEGATED]);
}

static inline void fc_profile_option(const fc_cgt *cgt, fc_profiler *profiler, fc_player side,
                                     fc_value option) {
    fc_profiler_offer(profiler, side, option.centre,
                      fc_form_profile(cgt, fc_form_negate(option.form)));
}

// Left's options in a stored form, relative to its centre.
static inline fc_option_list fc_form_options(const fc_cgt *cgt, uint32_t form) {
    const fc_form *stored = fc_form_at(cgt, form);
    unsigned negated = form & FC_FORM_NEGATED;
    return (fc_option_list){stored->options + (negated ? stored->counts[0] : 0),
                            stored->counts[negated]};
}

// Left's moves in g. Numbers have none here: no game that matters is won by moving in a number.
static inline size_t fc_move_count(const fc_cgt *cgt, fc_value g) {
    return fc_value_is_numberish(g) ? g.form : fc_form_options(cgt, g.form).count;
}

static inline fc_value fc_move(const fc_cgt *cgt, fc_value g, size_t index) {
    if (fc_value_is_numberish(g))
        return fc_value_numberish(g.centre, (unsigned)index);
    return fc_plus_number(fc_form_options(cgt, g.form).items[index], g.centre);
}
