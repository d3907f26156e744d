#include "games/colouring/prepared/engine.h"
#include "games/colouring/kayles/facts.h"
#include "games/colouring/kayles/kayles.h"
#include "games/colouring/solver.h"

const fc_option fc_kayles_heuristics[] = {
    FC_KEYS_HEURISTIC("kayles.keys"),
    FC_SMALL_HEURISTIC("kayles.small", "10"),
    FC_RULE_HEURISTIC("kayles.mirror", "look for mirror strategies"),
    FC_RULE_HEURISTIC("kayles.order", "try first the moves that leave the smallest parts"),
    FC_OPTIONAL_NETWORK("kayles.network", "put the first of those moves in the learned order"),
    FC_RULE_HEURISTIC("kayles.lookahead", "look up every option before searching any"),
    FC_RULE_HEURISTIC("kayles.endgame", "finish games on dense graphs without a table"),
    {"kayles.search", FC_OPTION_CHOICE, "full|plain", "full",
     "plain keeps only components, symmetric keys and the search for one nimber",
     .free_on_resume = true},
    FC_LEARNED_ORDER_HEURISTICS,
    {0}};

static void play(const fc_graph *graph, fc_vertex_set sets[2], int vertex) {
    fc_set_remove(&sets[0], vertex);
    sets[0] = sets[1] = fc_set_minus(sets[0], graph->neighbours[vertex]);
}

static fc_verdict judge_facts(facts known, int64_t k, bool swapped) {
    (void)swapped;
    return known_verdict(known, (int)k);
}

static const fc_search_copy *copy(fc_kernel kernel, int words) {
    return words > 2 ? FC_PICK_ISA_COPY(fc_kayles_search_256, kernel)
                     : FC_PICK_WORD_COPY(fc_kayles_search, kernel, words == 2);
}

static const fc_prepared_game game = {FC_PREPARED_KIND("kayles/2", 4000, 0.7F),
                                      .position_sets = 1,
                                      .mirror_rule = FC_KAYLES_MIRROR,
                                      .play = play,
                                      .merge_facts = merge_facts,
                                      .judge_facts = judge_facts,
                                      .copy = copy,
                                      .order = {"kayles/1", 2, "kayles.network"}};

static bool accepts(const fc_rules *rules) {
    return fc_rules_are(rules, "monochrome");
}

static fc_status open_kayles(const fc_engine_setup *setup, void **state, fc_error *error) {
    const fc_options *options = setup->options;
    fc_search_settings settings = {
        .keys = (fc_key_kind)fc_option_choice(options, "kayles.keys"),
        .small = (int)fc_option_integer(options, "kayles.small"),
        .rules = fc_rule_bit(options, "kayles.mirror", FC_KAYLES_MIRROR) |
                 fc_rule_bit(options, "kayles.order", FC_KAYLES_ORDER) |
                 fc_rule_bit(options, "kayles.lookahead", FC_KAYLES_LOOKAHEAD) |
                 fc_rule_bit(options, "kayles.endgame", FC_KAYLES_ENDGAME)};
    if (fc_option_choice(options, "kayles.search") != 0)
        settings.rules = 0;
    return fc_prepared_open(&game, settings, setup, state, error);
}

const fc_engine fc_kayles_engine = {.accepts = accepts,
                                    .impartial_only = true,
                                    .open = open_kayles,
                                    .close = fc_prepared_close,
                                    .forget = fc_prepared_forget,
                                    .value = fc_prepared_value,
                                    .wins = fc_prepared_wins,
                                    .advise = fc_prepared_advise};
