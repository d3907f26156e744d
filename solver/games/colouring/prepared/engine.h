// The engine around the Col and Node Kayles searches: their tables, and mirror strategies.
#pragma once

#include "games/colouring/engine.h"
#include "games/colouring/prepared/query.h"

typedef struct {
    fc_search_kind kind; // from FC_PREPARED_KIND
    int position_sets;   // 1 if both players have the same moves, else 2
    bool mirror_touches; // whether a mirror strategy may pair neighbours
    unsigned mirror_rule;
    fc_order_kind order;
    // Plays at `vertex` for the owner of sets[0], and hands sets[0] to the other player.
    void (*play)(const fc_graph *graph, fc_vertex_set sets[2], int vertex);
    // All that two words of facts say together.
    uint64_t (*merge_facts)(uint64_t a, uint64_t b);
    // What they say of a query, whose key may have the players `swapped`.
    fc_verdict (*judge_facts)(uint64_t facts, int64_t number, bool swapped);
    const fc_search_copy *(*copy)(fc_kernel kernel, int words);
} fc_prepared_game;

// These have the contracts of fc_engine's members.
fc_status fc_prepared_open(const fc_prepared_game *game, fc_search_settings settings,
                           const fc_engine_setup *setup, void **state, fc_error *error);
void fc_prepared_close(void *state);
void fc_prepared_forget(void *state);
bool fc_prepared_value(void *state, fc_question question, fc_value *value);
bool fc_prepared_wins(void *state, fc_question question, fc_player mover, bool *wins);
void fc_prepared_advise(void *state, fc_question question, fc_adviser_user *use, void *user);

const fc_search_methods *fc_prepared_prepare(void *state, fc_reader *description, void *prepared);
void fc_prepared_release(void *prepared);

#define FC_PREPARED_KIND(name, budget, miss_chance)                                                \
    {                                                                                              \
        name, budget, miss_chance, FC_PASS_BATCHES, .preparer = {                                  \
            sizeof(fc_prepared_graph),                                                             \
            fc_prepared_prepare,                                                                   \
            fc_prepared_release                                                                    \
        }                                                                                          \
    }

#define FC_KEYS_HEURISTIC(name)                                                                    \
    {                                                                                              \
        name, FC_OPTION_CHOICE, "auto|labels|symmetry|isomorphism", "auto",                        \
            "which positions share an entry of the table", .free_on_resume = true                  \
    }
#define FC_SMALL_HEURISTIC(name, fallback)                                                         \
    {                                                                                              \
        name, FC_OPTION_INTEGER, "N", fallback,                                                    \
            "positions of up to N vertices stay in one thread's cache", 0, 16, true                \
    }
