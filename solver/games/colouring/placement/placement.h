// Placement games on a graph, whose position is the vertices that are open to each player. Such a
// game supplies only its rules (see rules.inc), and the generic searches are its engine. A game
// with other positions may share all but those rules, and supply only `wins`.
#pragma once

#include "games/colouring/engine.h"
#include "games/colouring/mirror.h"
#include "search/generic/generic.h"

enum { FC_NARROW_VERTICES = 64 };

typedef struct {
    int order;
    uint64_t narrow_rows[FC_NARROW_VERTICES];
    fc_vertex_set rows[FC_MAX_VERTICES];
    int mirror_count;
    fc_mirror mirrors[FC_MOST_MIRRORS];
} fc_placement_graph;

// A game's searches, for one width of vertex set. `open` is by fc_player.
typedef struct {
    const fc_search_methods *methods;
    size_t position_words;
    fc_value (*value)(fc_search *search, const fc_placement_graph *on, uint64_t serial,
                      const fc_vertex_set open[2]);
    void (*temperature)(fc_search *search, const fc_placement_graph *on, uint64_t serial,
                        const fc_vertex_set open[2], int cooling, fc_temperature *found);
    fc_verdict (*wins)(fc_search *search, const fc_placement_graph *on, uint64_t serial,
                       fc_question question, fc_player mover);
    // As in fc_adviser, for an integer.
    int (*winning_move)(fc_search *search, const fc_placement_graph *on, uint64_t serial,
                        const fc_vertex_set open[2], fc_dyadic number);
} fc_placement_searches;

typedef struct {
    fc_search_kind kind;                        // from FC_PLACEMENT_KIND
    const fc_placement_searches *narrow, *wide; // the first is optional
    unsigned mirror_rule;                       // the switch under which it wants the mirrors
} fc_placement_game;

const fc_search_methods *fc_placement_prepare(void *generic, fc_reader *description,
                                              void *prepared);

#define FC_PLACEMENT_KIND(name)                                                                    \
    {                                                                                              \
        name, .budget = 1000, .miss_chance = 0.3F, .passing = FC_PASS_BATCHES, .preparer = {       \
            sizeof(fc_placement_graph),                                                            \
            fc_placement_prepare                                                                   \
        }                                                                                          \
    }

// For a game without heuristics.
#define FC_PLACEMENT_SETTINGS                                                                      \
    ((fc_generic_settings){.isomorphism = true, .cache = true, .small = 7, .least_job = 11})

// These have the contracts of fc_engine's members.
fc_status fc_placement_open(const fc_placement_game *game, fc_generic_settings settings,
                            const fc_engine_setup *setup, void **state, fc_error *error);
bool fc_placement_value(void *state, fc_question question, fc_value *value);
bool fc_placement_temperature(void *state, fc_question question, int cooling,
                              fc_temperature *found);
bool fc_placement_wins(void *state, fc_question question, fc_player mover, bool *wins);
void fc_placement_advise(void *state, fc_question question, fc_adviser_user *use, void *user);

// The members of an fc_engine that all these games share.
#define FC_PLACEMENT_ENGINE                                                                        \
    .forms_percent = 85, .close = fc_generic_close, .forget = fc_generic_forget,                   \
    .value = fc_placement_value, .temperature = fc_placement_temperature,                          \
    .wins = fc_placement_wins
