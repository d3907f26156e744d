#include "cgt/form_map.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 32 };

typedef struct fc_form_map_entry {
    uint32_t form; // 0 if empty
    fc_value value;
} entry;

void fc_form_map_free(fc_form_map *map) {
    free(map->entries);
    *map = (fc_form_map){0};
}

static entry *probe(const fc_form_map *map, uint32_t form) {
    for (size_t slot = fc_mix(form);; slot++) {
        entry *at = &map->entries[slot & (map->capacity - 1)];
        if (at->form == form || at->form == 0)
            return at;
    }
}

bool fc_form_map_find(const fc_form_map *map, uint32_t form, fc_value *value) {
    const entry *at = map->count ? probe(map, form) : NULL;
    if (!at || at->form != form)
        return false;
    *value = at->value;
    return true;
}

static bool grow(fc_form_map *map) {
    size_t capacity = map->capacity ? 4 * map->capacity : FIRST_CAPACITY;
    fc_form_map larger = {calloc(capacity, sizeof(entry)), map->count, capacity};
    if (!larger.entries)
        return false;
    for (size_t slot = 0; slot < map->capacity; slot++)
        if (map->entries[slot].form)
            *probe(&larger, map->entries[slot].form) = map->entries[slot];
    free(map->entries);
    *map = larger;
    return true;
}

fc_value fc_form_map_add(fc_cgt *cgt, fc_form_map *map, uint32_t form, fc_value value) {
    if (4 * map->count >= 3 * map->capacity && !grow(map))
        return fc_cgt_fail(cgt, FC_CGT_MEMORY);
    *probe(map, form) = (entry){form, value};
    map->count++;
    return cgt->failure ? FC_NO_VALUE : value;
}
