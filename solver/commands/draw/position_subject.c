#include "commands/draw/subject.h"
#include "draw/connect/position_picture.h"

static fc_status draw(fc_context *context, fc_canvas *canvas, fc_error *error) {
    const char *name = fc_option_text(context->options, "board");
    if (!name || context->argument_count != 2)
        return fc_fail(
            error, FC_BAD_INPUT,
            "give a board and one position, as in: draw position --board cylinder:6 B1W1B3");
    fc_board board;
    fc_moves moves;
    FC_TRY(fc_board_parse(name, &board, error));
    FC_TRY(fc_moves_parse(context->arguments[1], board, &moves, error));
    fc_draw_moves(canvas, board, &moves);
    return FC_OK;
}

const fc_subject fc_position_subject = {.options = " board ", .draw = draw};
