#include "games/colouring/prepared/engine.h"
#include "games/colouring/col/col.h"
#include "games/colouring/col/score.h"
#include "games/colouring/solver.h"

const fc_option fc_col_heuristics[] = {
    FC_KEYS_HEURISTIC("col.keys"),
    FC_SMALL_HEURISTIC("col.small", "10"),
    FC_RULE_HEURISTIC("col.mirror", "look for a mirror strategy before searching"),
    FC_RULE_HEURISTIC("col.simplify", "delete vertices that their only owner never needs"),
    FC_RULE_HEURISTIC("col.dominance", "skip dominated moves, and all but one of a set of twins"),
    FC_RULE_HEURISTIC("col.bounds", "bound a position by cutting edges and giving up moves"),
    FC_RULE_HEURISTIC("col.shared-first",
                      "try a vertex of one player only if nothing else decides"),
    FC_RULE_HEURISTIC("col.order", "try first the moves that bar the least"),
    FC_RULE_HEURISTIC("col.network", "put the first of those moves in the learned order"),
    FC_RULE_HEURISTIC("col.tabulate", "list every position of a graph of up to 9 vertices"),
    FC_LEARNED_ORDER_HEURISTICS,
    {0}};

static void play(const fc_graph *graph, fc_vertex_set sets[2], int vertex) {
    fc_vertex_set own = fc_set_minus(sets[0], graph->neighbours[vertex]);
    sets[0] = fc_set_minus(sets[1], fc_set_of(vertex));
    sets[1] = fc_set_minus(own, fc_set_of(vertex));
}

static uint64_t merge_facts(uint64_t a, uint64_t b) {
    bounds first = bounds_unpack(a), second = bounds_unpack(b);
    return bounds_pack(
        (bounds){bound_best(first.mover, second.mover), bound_best(first.other, second.other)});
}

static fc_verdict judge_facts(uint64_t facts, int64_t q, bool swapped) {
    return bounds_verdict(bounds_swap_if(swapped, bounds_unpack(facts)), q);
}

static const fc_search_copy *copy(fc_kernel kernel, int words) {
    return words > 2 ? &fc_col_search_256 : FC_PICK_WORD_COPY(fc_col_search, kernel, words == 2);
}

static const fc_prepared_game game = {FC_PREPARED_KIND("col/2", 1500, 0.3F),
                                      .position_sets = 2,
                                      .mirror_touches = true,
                                      .mirror_rule = FC_COL_MIRROR,
                                      .play = play,
                                      .merge_facts = merge_facts,
                                      .judge_facts = judge_facts,
                                      .copy = copy,
                                      .order = {"col/1", 1, "col.network"}};

static bool accepts(const fc_rules *rules) {
    return fc_rules_are(rules, "col");
}

static fc_status open_col(const fc_engine_setup *setup, void **state, fc_error *error) {
    const fc_options *options = setup->options;
    fc_search_settings settings = {
        .keys = (fc_key_kind)fc_option_choice(options, "col.keys"),
        .small = (int)fc_option_integer(options, "col.small"),
        .rules = fc_rule_bit(options, "col.mirror", FC_COL_MIRROR) |
                 fc_rule_bit(options, "col.simplify", FC_COL_SIMPLIFY) |
                 fc_rule_bit(options, "col.dominance", FC_COL_DOMINANCE) |
                 fc_rule_bit(options, "col.bounds", FC_COL_BOUNDS) |
                 fc_rule_bit(options, "col.shared-first", FC_COL_SHARED_FIRST) |
                 fc_rule_bit(options, "col.order", FC_COL_ORDER) |
                 fc_rule_bit(options, "col.tabulate", FC_COL_TABULATE)};
    return fc_prepared_open(&game, settings, setup, state, error);
}

const fc_engine fc_col_engine = {.accepts = accepts,
                                 .open = open_col,
                                 .close = fc_prepared_close,
                                 .forget = fc_prepared_forget,
                                 .value = fc_prepared_value,
                                 .wins = fc_prepared_wins,
                                 .advise = fc_prepared_advise};
