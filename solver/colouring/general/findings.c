// A query and its reply as an entry of findings: the flags below, the target, the barred colour and
// the state's sets. Its values are the other summand and the reply's, where they have one.
#include "colouring/general/search.h"

enum { SAYS_YES = 1, RIGHT_MOVES = 2, HAS_REST = 4, HAS_VALUE = 8, KIND_SHIFT = 4 };

void fc_general_note(fc_general_search *search, const fc_general_query *query, fc_reply reply) {
    fc_findings *findings = &search->scratch->findings;
    bool has_rest = !fc_value_equal(query->rest, FC_ZERO);
    fc_buffer_put_unsigned(&findings->entries,
                           query->kind << KIND_SHIFT | (reply.verdict == FC_YES) * SAYS_YES |
                               query->mover * RIGHT_MOVES | has_rest * HAS_REST |
                               reply.has_value * HAS_VALUE);
    fc_buffer_put_signed(&findings->entries, query->target);
    fc_buffer_put_signed(&findings->entries, query->state->barred);
    fc_vertex_set *sets[FC_MOST_STATE_SETS];
    for (int i = 0, count = fc_state_sets(&search->terrain, (fc_state *)query->state, sets);
         i < count; i++)
        fc_findings_add_set(findings, *sets[i], search->terrain.order);
    if (has_rest)
        fc_findings_add_value(findings, query->rest);
    if (reply.has_value)
        fc_findings_add_value(findings, reply.value);
    fc_findings_end_entry(findings, search->worker, search->cgt);
}

static void read_state(const fc_terrain *terrain, fc_findings_reader *reader, fc_state *state) {
    *state = (fc_state){.barred = (int)fc_read_signed(&reader->entries)};
    fc_vertex_set *sets[FC_MOST_STATE_SETS];
    for (int i = 0, count = fc_state_sets(terrain, state, sets); i < count; i++)
        *sets[i] = fc_findings_read_set(reader, terrain->order);
    for (int colour = 0; colour < terrain->colour_count; colour++)
        state->live = fc_set_or(state->live, state->open[colour]);
    if (!terrain->entail && !terrain->anti_entail)
        state->next = state->live;
}

void fc_general_learn_findings(fc_general_search *search, fc_bytes findings) {
    fc_findings_reader reader = fc_findings_open(findings, search->cgt);
    while (fc_reader_has_more(&reader.entries)) {
        uint64_t flags = fc_read_unsigned(&reader.entries);
        fc_state state;
        fc_general_query query = {.kind = (fc_query_kind)(flags >> KIND_SHIFT),
                                  .state = &state,
                                  .mover = flags & RIGHT_MOVES ? FC_RIGHT : FC_LEFT,
                                  .target = (int)fc_read_signed(&reader.entries)};
        read_state(&search->terrain, &reader, &state);
        fc_reply reply = {flags & SAYS_YES ? FC_YES : FC_NO, flags & HAS_VALUE};
        if (flags & HAS_REST)
            query.rest = fc_findings_read_value(&reader);
        if (reply.has_value)
            reply.value = fc_findings_read_value(&reader);
        if (!reader.entries.failed && query.kind < FC_ASK_KINDS)
            fc_general_learn(search, &query, reply);
    }
    fc_findings_close(&reader);
}
