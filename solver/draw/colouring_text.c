#include "draw/colouring_text.h"

#include <stdio.h>

static void add_state(const fc_colouring *position, int vertex, fc_buffer *text) {
    int who = 2 * fc_set_has(position->playable[FC_LEFT], vertex) +
              fc_set_has(position->playable[FC_RIGHT], vertex);
    char state[8] = {"-RL."[who]};
    if (position->colours[vertex])
        snprintf(state, sizeof state, vertex == position->previous ? "[%d" : "%d",
                 position->colours[vertex]);
    fc_buffer_printf(text, "%3s%c", state, vertex == position->previous ? ']' : ' ');
}

static void draw_board(const fc_colouring *position, fc_shape shape, fc_buffer *text) {
    int digits = snprintf(NULL, 0, "%d", position->graph->order - 1);
    for (int row = 0; row < shape.rows; row++) {
        for (int column = 0; column < shape.columns; column++)
            add_state(position, row * shape.columns + column, text);
        fc_buffer_add_text(text, "   ");
        for (int column = 0; column < shape.columns; column++)
            fc_buffer_printf(text, " %*d", digits, row * shape.columns + column);
        fc_buffer_add_char(text, '\n');
    }
}

static void draw_list(const fc_colouring *position, fc_buffer *text) {
    const fc_graph *graph = position->graph;
    fc_vertex_label label;
    for (int vertex = 0; vertex < graph->order; vertex++) {
        add_state(position, vertex, text);
        fc_buffer_printf(text, " %s", fc_graph_name(graph, vertex, &label));
        FC_FOR_EACH_VERTEX (other, graph->neighbours[vertex])
            fc_buffer_printf(text, "%s %s",
                             other == fc_set_first(graph->neighbours[vertex]) ? ":" : ",",
                             fc_graph_name(graph, other, &label));
        fc_buffer_add_char(text, '\n');
    }
}

void fc_draw_colouring_text(const fc_colouring *position, fc_buffer *text) {
    fc_shape shape = position->graph->shape;
    if (shape.kind == FC_SHAPE_NONE || shape.kind == FC_SHAPE_PETERSEN || shape.columns == 1)
        draw_list(position, text);
    else
        draw_board(position, shape, text);
}
