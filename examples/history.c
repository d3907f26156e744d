// A plug-in for Connect Four: the history heuristic. A cell that settled costly positions before is
// tried early.
//
//   cc -O2 -shared -fPIC $(pkg-config --cflags fourcol) history.c -o history.so
//   fourcol bench --suite flat --plugin ./history.so
#include <stdlib.h>

#include <fourcol/plugin.h>

enum { MOST_CELLS = 4096 };

// By player, then cell.
typedef struct {
    int64_t credit[3][MOST_CELLS];
} history;

static void *create(uint64_t seed) {
    (void)seed;
    return calloc(1, sizeof(history));
}

static void score(void *state, const fc_plugin_position *position, const fc_plugin_move *moves,
                  int count, int64_t *scores) {
    const history *past = state;
    for (int index = 0; past && index < count; index++)
        scores[index] = past->credit[position->player][moves[index].cell % MOST_CELLS];
}

static void cutoff(void *state, const fc_plugin_position *position, fc_plugin_move move,
                   uint64_t nodes) {
    history *past = state;
    if (past)
        past->credit[position->player][move.cell % MOST_CELLS] += (int64_t)nodes;
}

const fc_plugin fourcol_plugin = {FC_PLUGIN_VERSION, create, free, score, cutoff};
