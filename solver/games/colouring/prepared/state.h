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
    fc_thread_caches caches[FC_PREPARED_WIDTHS];
} fc_prepared_engine;

extern const fc_table_methods fc_prepared_table_methods;
