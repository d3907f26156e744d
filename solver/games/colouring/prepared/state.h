// Inside the engine around the Col and Node Kayles searches.
#pragma once

#include "games/colouring/prepared/engine.h"

enum { FC_PREPARED_WIDTHS = 3 };

typedef struct {
    const fc_prepared_game *game;
    fc_search_settings settings;
    fc_kernel kernel;
    fc_driver driver;
    fc_arena_table table;
    fc_reserve reserve;
    // Which table gives isomorphism keys their serials, once a graph has needed any.
    fc_arena_table *canonical_keys, spare_table;
    pthread_mutex_t lock; // for making that choice
    size_t memory;
    fc_thread_caches caches[FC_PREPARED_WIDTHS];
} fc_prepared_engine;

extern const fc_table_methods fc_prepared_table_methods;
