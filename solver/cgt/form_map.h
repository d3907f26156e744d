// What one walk over a value has found out about each of its forms.
#pragma once

#include "cgt/forms.h"

// Starts as {0}. Keys are the numbers of stored forms.
typedef struct {
    struct fc_form_map_entry *entries;
    size_t count, capacity;
} fc_form_map;

void fc_form_map_free(fc_form_map *map);
bool fc_form_map_find(const fc_form_map *map, uint32_t form, fc_value *value);

// Needs a new key. Returns `value`, or FC_NO_VALUE after any failure.
fc_value fc_form_map_add(fc_cgt *cgt, fc_form_map *map, uint32_t form, fc_value value);
