#include "cgt/expression.h"
#include "commands/draw/subject.h"
#include "draw/thermograph_picture.h"

enum { LONGEST_TITLE = 60 };

static fc_status draw_value(fc_cgt *cgt, const char *expression, fc_buffer *title,
                            fc_canvas *canvas, fc_error *error) {
    fc_value value;
    bool truncated;
    FC_TRY(fc_expression_evaluate(cgt, expression, NULL,
                                  (fc_value_style){FC_NOTATION_CGSUITE, LONGEST_TITLE}, title, &value,
                                  &truncated, error));
    if (!fc_value_exists(value))
        return fc_fail(error, FC_BAD_INPUT, "the expression's result is not a game");
    fc_thermograph thermograph;
    if (!fc_value_thermograph(cgt, value, &thermograph))
        return fc_cgt_report(cgt, error);
    fc_draw_thermograph(canvas, &thermograph, fc_buffer_text(title));
    fc_thermograph_free(&thermograph);
    return FC_OK;
}

static fc_status draw(fc_context *context, fc_canvas *canvas, fc_error *error) {
    if (context->argument_count != 2)
        return fc_fail(error, FC_BAD_INPUT, "give one value, such as '{4||1|-2}'");
    fc_forms *forms = fc_forms_create(context->memory);
    fc_cgt *cgt = forms ? fc_cgt_create(forms) : NULL;
    fc_buffer title = {0};
    fc_status status = cgt ? draw_value(cgt, context->arguments[1], &title, canvas, error)
                           : fc_fail_memory(error);
    fc_buffer_free(&title);
    fc_cgt_destroy(cgt);
    fc_forms_destroy(forms);
    return status;
}

const fc_subject fc_thermograph_subject = {" ", false, draw};
