// The engine for any rules: picks the method that is right for each question.
#include "games/colouring/general/general.h"
#include "games/colouring/general/labelled_graph.h"
#include "games/colouring/solver.h"

const fc_option fc_general_heuristics[] = {
    {"colouring.engine", FC_OPTION_CHOICE, "best|general", "best",
     "general uses the engine for any rules even where a game has its own", .free_on_resume = true},
    FC_RULE_HEURISTIC("general.isomorphism", "share results between isomorphic positions"),
    FC_RULE_HEURISTIC("general.colours",
                      "exchange equivalent colours, and the players by negation"),
    FC_RULE_HEURISTIC("general.split", "split a position into components where it is their sum"),
    FC_RULE_HEURISTIC("general.parity", "count the regions if none can ever be shut out"),
    FC_RULE_HEURISTIC("general.dominated",
                      "skip a move if another denies the opponent as much, at no cost"),
    FC_RULE_HEURISTIC("general.order", "try first the moves that leave the fewest replies"),
    FC_RULE_HEURISTIC("general.cache", "look a position up by its vertex numbers before keying it"),
    {"general.small", FC_OPTION_INTEGER, "N", "6",
     "for an outcome, replace components of up to N vertices by their values", 0, FC_MAX_VERTICES,
     true},
    {0},
};

// More entries than fit the processor's cache are no quicker.
enum { CACHE_ENTRIES = 1 << 14 };

// A graph's description is a labelled graph: the rules, and the state that was first asked about.
typedef struct {
    fc_compiled_rules compiled; // first, as the searches expect
    fc_state root;
} prepared_question;

static const fc_search_methods *prepare(void *generic, fc_reader *description, void *prepared) {
    (void)generic;
    prepared_question *question = prepared;
    return fc_labelled_graph_decode(description, &question->compiled, &question->root)
               ? fc_general_methods
               : NULL;
}

static const fc_search_kind kind = {"colouring/2", .budget = 300, .miss_chance = 0.3F,
                                    .passing = FC_PASS_BATCHES,
                                    .preparer = {sizeof(prepared_question), prepare}};

static fc_status open_engine(const fc_engine_setup *setup, void **state, fc_error *error) {
    const fc_options *options = setup->options;
    fc_generic_settings settings = {
        .isomorphism = fc_option_choice(options, "general.isomorphism"),
        .cache = fc_option_choice(options, "general.cache"),
        .small = (int)fc_option_integer(options, "general.small"),
        .spare_bytes = setup->spare_bytes,
        .rules = fc_rule_bit(options, "general.colours", FC_GENERAL_COLOURS) |
                 fc_rule_bit(options, "general.split", FC_GENERAL_SPLIT) |
                 fc_rule_bit(options, "general.parity", FC_GENERAL_PARITY) |
                 fc_rule_bit(options, "general.dominated", FC_GENERAL_DOMINATED) |
                 fc_rule_bit(options, "general.order", FC_GENERAL_ORDER)};
    fc_generic_setup generic = {&kind,
                                settings,
                                .position_words = {0, FC_GENERAL_POSITION_WORDS},
                                .cache_entries = CACHE_ENTRIES,
                                .memory = setup->memory,
                                .threads = setup->threads,
                                .work = setup->work,
                                .values = setup->values};
    return fc_generic_open(&generic, state, error);
}

// A question with only what still matters of it, renumbered, and with one side as Left.
typedef struct {
    fc_search search;
    const fc_state *root;
    int decided; // the territory that Left has already, less Right's
} posed_question;

static bool pose(fc_generic *generic, fc_question question, fc_player left, posed_question *posed) {
    fc_compiled_rules compiled;
    fc_state state;
    fc_labelled_graph labelled;
    fc_buffer description = {0};
    posed->decided = fc_state_from_position(question.rules, question.position, &compiled, &state);
    fc_labelled_graph_build(&labelled, &compiled, &state, (fc_viewpoint)left, false);
    fc_labelled_graph_encode(&labelled, &description);
    posed->search = fc_search_begin(&generic->driver, question.worker, FC_SOLVE);
    if (!fc_search_load_graph(&posed->search, &description))
        return false;
    posed->root = &((const prepared_question *)posed->search.graph->prepared)->root;
    return true;
}

static bool find_value(void *generic, fc_question question, fc_value *value) {
    posed_question p;
    if (!pose(generic, question, FC_LEFT, &p))
        return false;
    *value = fc_general_value(&p.search, p.root);
    return fc_search_end(&p.search);
}

static bool find_temperature(void *generic, fc_question question, int cooling,
                             fc_temperature *found) {
    posed_question p;
    if (!pose(generic, question, FC_LEFT, &p))
        return false;
    fc_general_temperature(&p.search, p.root, cooling, found);
    return fc_search_end(&p.search);
}

static bool find_winner(void *generic, fc_question question, fc_player mover, bool *wins) {
    posed_question p;
    if (!pose(generic, question, mover, &p))
        return false;
    *wins = fc_general_wins(&p.search, p.root, FC_LEFT) == FC_YES;
    return fc_search_end(&p.search);
}

static bool find_score(void *generic, fc_question question, fc_player mover, int *score) {
    posed_question p;
    if (!pose(generic, question, mover, &p))
        return false;
    int most = fc_set_count(p.root->blank), least = -most;
    while (least < most && !fc_worker_halted(question.worker)) {
        int target = least + (most - least + 1) / 2;
        if (fc_general_gains(&p.search, p.root, FC_LEFT, target) == FC_YES)
            least = target;
        else
            most = target - 1;
    }
    *score = p.decided + (mover == FC_LEFT ? least : -least);
    return fc_search_end(&p.search);
}

const fc_engine fc_general_engine = {
    .forms_percent = 50,
    .open = open_engine,
    .close = fc_generic_close,
    .forget = fc_generic_forget,
    .value = find_value,
    .temperature = find_temperature,
    .wins = find_winner,
    .score = find_score,
};
