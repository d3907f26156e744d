#include "commands/colouring_options.h"

const fc_option fc_colouring_options[] = {
    {"left-colours", FC_OPTION_TEXT, "C,...", NULL, "Left's colours, in the game custom"},
    {"right-colours", FC_OPTION_TEXT, "C,...", NULL, "Right's colours, in the game custom"},
    {"differ", FC_OPTION_TEXT, "D,...", NULL, "Regions at these distances may not share a colour"},
    {"same", FC_OPTION_TEXT, "D,...", NULL, "Regions at these distances may not differ in colour"},
    {"entail", FC_OPTION_FLAG, NULL, NULL, "A move must be next to the previous one"},
    {"anti-entail", FC_OPTION_FLAG, NULL, NULL, "A move may not be next to the previous one"},
    {"change-colour", FC_OPTION_FLAG, NULL, NULL, "A move may not use the previous move's colour"},
    {"play", FC_OPTION_TEXT, "normal|misere|territory", "normal", "Who wins"},
    {"playable", FC_OPTION_TEXT, "LETTERS", NULL,
     "Who may colour each vertex: . either, L Left, R Right, - neither"},
    {"coloured", FC_OPTION_TEXT, "VERTEX=C,...", NULL, "Start with these vertices coloured"},
    {"previous", FC_OPTION_TEXT, "VERTEX", NULL, "The coloured vertex that came last"},
    {0},
};

const fc_option fc_notation_options[] = {
    {"notation", FC_OPTION_CHOICE, "cgsuite|braces|latex", "cgsuite", "How values are written"},
    {"max-length", FC_OPTION_SIZE, "BYTES", "1M", "Cut the text of a longer value"},
    {0},
};

fc_value_style fc_notation_style(const fc_options *options) {
    fc_value_style style = {.max_length = (size_t)fc_option_integer(options, "max-length")};
    fc_notation_from_name(fc_option_text(options, "notation"), &style.notation);
    return style;
}

fc_rule_words fc_colouring_words(const fc_context *context) {
    const fc_options *options = context->options;
    return (fc_rule_words){
        .game = context->argument_count ? context->arguments[0] : NULL,
        .left_colours = fc_option_text(options, "left-colours"),
        .right_colours = fc_option_text(options, "right-colours"),
        .differ = fc_option_text(options, "differ"),
        .same = fc_option_text(options, "same"),
        .play = fc_option_text(options, "play"),
        .entail = fc_option_given(options, "entail"),
        .anti_entail = fc_option_given(options, "anti-entail"),
        .change_colour = fc_option_given(options, "change-colour"),
    };
}

fc_status fc_colouring_setup_open(fc_context *context, size_t memory, fc_colouring_setup *setup,
                                  fc_error *error) {
    const fc_options *options = context->options;
    setup->words = fc_colouring_words(context);
    setup->start = (fc_start_words){.coloured = fc_option_text(options, "coloured"),
                                    .previous = fc_option_text(options, "previous")};
    FC_TRY(fc_rules_read(&setup->words, &setup->games, error));
    fc_engine_setup engines = {options, context->threads, memory, context->kernel, context->work};
    return fc_solver_open(&setup->games, &engines, &setup->solver, error);
}

fc_status fc_colouring_start(const fc_colouring_setup *setup, const fc_rules *rules,
                             const fc_graph *graph, const char *playable, fc_colouring *position,
                             fc_error *error) {
    fc_start_words words = setup->start;
    words.playable = playable;
    return fc_colouring_read(position, graph, rules, &words, error);
}
