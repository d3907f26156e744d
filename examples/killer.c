// A plug-in for the colouring games. It first tries the killer, the move that last settled a
// position with as many open vertices, and then the moves next to the most open vertices.
//
//   cc -O2 -shared -fPIC $(pkg-config --cflags fourcol) killer.c -o killer.so
//   fourcol bench --suite node-kayles --plugin ./killer.so
#include <stdlib.h>

#include <fourcol/plugin.h>

enum { MOST_VERTICES = 256 };

// By player, then by the number of open vertices.
typedef struct {
    fc_plugin_move killer[3][MOST_VERTICES + 1];
} killers;

static void *create(uint64_t seed) {
    (void)seed;
    return calloc(1, sizeof(killers));
}

// Returns how many vertices somebody may still colour.
static int find_open(const fc_plugin_position *position, uint64_t open[4]) {
    int count = 0;
    for (int vertex = 0; vertex < position->cell_count; vertex++)
        if (position->cells[vertex]) {
            open[vertex / 64] |= (uint64_t)1 << vertex % 64;
            count++;
        }
    return count;
}

static void score(void *state, const fc_plugin_position *position, const fc_plugin_move *moves,
                  int count, int64_t *scores) {
    const killers *known = state;
    if (!known || position->game != FC_PLUGIN_COLOURING)
        return;
    uint64_t open[4] = {0};
    fc_plugin_move killer = known->killer[position->player][find_open(position, open)];
    for (int index = 0; index < count; index++) {
        fc_plugin_move move = moves[index];
        for (int word = 0; word < 4; word++)
            scores[index] +=
                __builtin_popcountll(position->neighbours[move.cell][word] & open[word]);
        if (move.cell == killer.cell && move.colour == killer.colour)
            scores[index] += MOST_VERTICES;
    }
}

static void cutoff(void *state, const fc_plugin_position *position, fc_plugin_move move,
                   uint64_t nodes) {
    (void)nodes;
    killers *known = state;
    uint64_t open[4] = {0};
    if (known && position->game == FC_PLUGIN_COLOURING)
        known->killer[position->player][find_open(position, open)] = move;
}

const fc_plugin fourcol_plugin = {FC_PLUGIN_VERSION, create, free, score, cutoff};
