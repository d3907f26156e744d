// The games of a run, and what a result of each must cost to be passed on.
#include <stdlib.h>

#include "work/team.h"

// Below these shares of a budget, passing a result on would take too much of the search's time.
enum { KEEPING_SHARE = 4, TRAILING_SHARE = 32, LEAST_LISTENERS = 8 };

static fc_registered_game *add_game(fc_work *work, const fc_game *game, void *state) {
    if (work->game_count == FC_MOST_GAMES)
        abort(); // a command's own fault, whatever its input
    fc_registered_game *added = &work->games[work->game_count++];
    *added = (fc_registered_game){.game = game,
                                  .state = state,
                                  .findings = -1,
                                  .worth_keeping = UINT64_MAX,
                                  .worth_spreading = UINT64_MAX,
                                  .worth_trailing = UINT64_MAX};
    return added;
}

fc_game_id fc_work_register(fc_work *work, const fc_game *game, void *state, const char *problem) {
    const fc_options *options = work->settings.options;
    uint64_t budget = (uint64_t)fc_option_integer(options, "work.budget");
    uint64_t gossip = work->ranks > 1 ? (uint64_t)fc_option_integer(options, "work.gossip") : 0;
    uint64_t listeners = work->ranks < LEAST_LISTENERS ? LEAST_LISTENERS : (uint64_t)work->ranks;
    bool trails = work->settings.checkpoints && fc_option_choice(options, "work.trail");

    fc_game_id id = work->game_count;
    fc_registered_game *added = add_game(work, game, state);
    fc_buffer_printf(&added->name, "%s %s", game->name, problem);
    added->learn = game->learn;
    added->budget = budget ? budget : game->budget;
    if (work->settings.keep_facts || work->settings.checkpoints || work->ranks > 1)
        added->worth_keeping = added->budget / KEEPING_SHARE + 1;
    if (gossip)
        added->worth_spreading = game->budget * listeners / gossip + 1;
    if (trails)
        added->worth_trailing = game->budget / TRAILING_SHARE + 1;

    if (game->learn_findings) {
        added->findings = work->game_count;
        fc_registered_game *findings = add_game(work, game, state);
        fc_buffer_printf(&findings->name, "%s findings %s", game->name, problem);
        findings->learn = game->learn_findings;
        if (gossip && game->spreads_findings)
            findings->worth_spreading = 0;
        if (trails)
            findings->worth_trailing = 0;
    }
    return id;
}

const char *fc_work_game_name(const fc_work *work, fc_game_id game) {
    return game < work->game_count ? fc_buffer_text(&work->games[game].name) : NULL;
}

fc_game_id fc_work_game_named(const fc_work *work, fc_bytes name) {
    for (fc_game_id game = 0; game < work->game_count; game++)
        if (name.size && fc_bytes_equal(name, fc_buffer_bytes(&work->games[game].name)))
            return game;
    return -1;
}
