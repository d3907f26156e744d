#include "cgt/describe.h"

#include "cgt/encoding.h"
#include "cgt/forms.h"
#include "cgt/thermograph.h"

static void add_number(fc_record *record, const char *key, const char *number_key, fc_dyadic x) {
    char text[FC_DYADIC_TEXT_SIZE];
    fc_record_text(record, key, fc_dyadic_format(x, text));
    fc_record_real(record, number_key, fc_dyadic_to_double(x));
}

bool fc_value_describe(fc_cgt *cgt, fc_value g, fc_value_style style, fc_record *record) {
    fc_buffer text = {0}, graph = {0};
    fc_mast mast;
    bool truncated;
    bool described = fc_value_mast(cgt, g, &mast) && fc_value_encode(cgt, g, &graph) &&
                     fc_value_print(cgt, g, style, &text, &truncated);
    if (described) {
        fc_record_text(record, "value", fc_buffer_text(&text));
        if (fc_value_is_number(g))
            fc_record_real(record, "value_number", fc_dyadic_to_double(g.centre));
        else
            fc_record_null(record, "value_number");
        add_number(record, "temperature", "temperature_number", mast.temperature);
        add_number(record, "mean", "mean_number", mast.mean);
        add_number(record, "left_stop", "left_stop_number", fc_value_stop(cgt, g, FC_LEFT));
        add_number(record, "right_stop", "right_stop_number", fc_value_stop(cgt, g, FC_RIGHT));
        if (truncated)
            fc_record_boolean(record, "truncated", true);
        fc_record_array(record, "value_graph", FC_INT8_ARRAY, graph.data, graph.size);
    }
    fc_buffer_free(&text);
    fc_buffer_free(&graph);
    return described;
}
