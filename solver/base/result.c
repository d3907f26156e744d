// The public view of a record: its printed keys.
#include "base/record.h"

size_t fc_result_size(const fc_result *result) {
    size_t printed = 0;
    for (size_t index = 0; index < fc_record_size(result); index++)
        printed += fc_field_is_printed(fc_record_at(result, index));
    return printed;
}

const char *fc_result_key(const fc_result *result, size_t index) {
    for (size_t stored = 0; stored < fc_record_size(result); stored++) {
        fc_field field = fc_record_at(result, stored);
        if (fc_field_is_printed(field) && index-- == 0)
            return field.key;
    }
    return NULL;
}

fc_type fc_result_type(const fc_result *result, const char *key) {
    int type = fc_record_get(result, key).type;
    return type <= FC_JSON ? (fc_type)type : FC_NULL;
}

const char *fc_result_text(const fc_result *result, const char *key) {
    fc_field field = fc_record_get(result, key);
    return field.type == FC_TEXT || field.type == FC_JSON ? field.bytes.data : NULL;
}

int64_t fc_result_integer(const fc_result *result, const char *key) {
    fc_field field = fc_record_get(result, key);
    return field.type == FC_BOOLEAN || field.type == FC_INTEGER ? field.integer : 0;
}

double fc_result_real(const fc_result *result, const char *key) {
    fc_field field = fc_record_get(result, key);
    return field.type == FC_REAL      ? field.real
           : field.type == FC_INTEGER ? (double)field.integer
                                      : 0;
}
