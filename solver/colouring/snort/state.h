// The Snort engine's state, and its two games of the job layer.
#pragma once

#include "colouring/snort/searcher.h"

typedef struct {
    fc_arena_table table;
    fc_value_pool *values;
    fc_game_id value_game, outcome_game;
    int threads;
    fc_snort_searcher *searchers[];
} fc_snort;

extern const fc_game fc_snort_value_game, fc_snort_outcome_game;

// This worker's searcher, ready for a new question.
fc_snort_searcher *fc_snort_enter(fc_snort *snort, fc_worker *worker);
