// What `draw` can draw. A subject is one file here, and one row of the table in draw_command.c.
#pragma once

#include "commands/command.h"
#include "draw/canvas.h"

// The subject's name is the command's first argument, and its own arguments follow.
typedef struct {
    const char *options; // those that it reads, each between blanks; the others are refused
    bool has_page;       // it can be drawn as HTML
    fc_status (*draw)(fc_context *context, fc_canvas *canvas, fc_error *error);
    // Optional: a command that `draw` may put its inputs to, with fc_ask. It gets default options.
    const char *helper;
} fc_subject;

#define FC_GRAPH_OPTION_NAMES " graph map name tolerance outside for playable coloured previous "

extern const fc_subject fc_colouring_subject, fc_graph_subject, fc_thermograph_subject;
extern const fc_subject fc_position_subject, fc_proof_subject;
