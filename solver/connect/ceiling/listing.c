#include "connect/ceiling/listing.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, MOST_POSITIONS = 1 << 29 };

void fc_listing_free(fc_listing *listing) {
    free(listing->keys);
    free(listing->references);
    free(listing->choices);
    free(listing->slots);
}

// The slot that holds the key's number, or else the empty one where it belongs.
static int32_t *slot_of(const fc_listing *listing, fc_u128 key) {
    size_t mask = 2 * (size_t)listing->capacity - 1;
    size_t slot = fc_wide_key_of(key, 0).hash & mask;
    while (listing->slots[slot] >= 0 && listing->keys[listing->slots[slot]] != key)
        slot = (slot + 1) & mask;
    return &listing->slots[slot];
}

// Keeps the old array if the new size is refused.
static void *resized(fc_listing *listing, void *array, size_t bytes) {
    void *moved = realloc(array, bytes);
    listing->out_of_memory |= !moved;
    return moved ? moved : array;
}

static void grow(fc_listing *listing) {
    size_t capacity = listing->capacity ? 2 * (size_t)listing->capacity : FIRST_CAPACITY;
    listing->out_of_memory |= capacity > MOST_POSITIONS;
    if (listing->out_of_memory)
        return;
    listing->keys = resized(listing, listing->keys, capacity * sizeof(fc_u128));
    listing->references = resized(listing, listing->references, capacity * sizeof(int32_t));
    listing->choices =
        resized(listing, listing->choices, capacity * (size_t)listing->width * sizeof(fc_choice));
    listing->slots = resized(listing, listing->slots, 2 * capacity * sizeof(int32_t));
    if (listing->out_of_memory)
        return;
    listing->capacity = (int32_t)capacity;
    memset(listing->slots, -1, 2 * capacity * sizeof(int32_t));
    for (int32_t i = 0; i < listing->count; i++)
        *slot_of(listing, listing->keys[i]) = i;
}

fc_link fc_listing_find(const fc_listing *listing, fc_u128 key) {
    fc_link position = listing->count ? *slot_of(listing, key) : -1;
    return position >= 0 && listing->references[position] > 0 ? position : -1;
}

fc_link fc_listing_open(fc_listing *listing, fc_u128 key) {
    if (listing->count == listing->capacity)
        grow(listing);
    if (listing->out_of_memory)
        return -1;
    int32_t *slot = slot_of(listing, key);
    assert(*slot < 0 || listing->references[*slot] == 0);
    if (*slot < 0)
        *slot = listing->count++;
    listing->keys[*slot] = key;
    listing->references[*slot] = 1;
    listing->listed++;
    for (int column = 0; column < listing->width; column++)
        fc_listing_choices(listing, *slot)[column] = (fc_choice){FC_CEILING_NEXT_CLOSED, -1};
    return *slot;
}

void fc_listing_retain(fc_listing *listing, fc_link link) {
    if (link < 0 || listing->references[link]++ > 0)
        return;
    listing->listed++;
    for (int column = 0; column < listing->width; column++)
        fc_listing_retain(listing, fc_listing_choices(listing, link)[column].link);
}

void fc_listing_release(fc_listing *listing, fc_link link) {
    if (link < 0 || --listing->references[link] > 0)
        return;
    listing->listed--;
    for (int column = 0; column < listing->width; column++)
        fc_listing_release(listing, fc_listing_choices(listing, link)[column].link);
}

static void write_columns(int width, fc_u128 key, fc_side defender, int32_t *columns) {
    memset(columns, 0, (size_t)width * sizeof *columns);
    for (; key; key &= key - 1) {
        int bit = fc_lowest_128(key);
        columns[bit % width] |= 1 << bit / width;
    }
    // The key marks the attacker's discs, and a certificate marks Black's.
    for (int column = 0; column < width && defender == FC_BLACK; column++)
        columns[column] ^= (1 << (31 - __builtin_clz((unsigned)columns[column]))) - 1;
}

// Gives rows in depth-first order, which keeps a line of play together. `rows` starts as -1.
static int32_t write_row(const fc_listing *listing, fc_link position, int32_t *rows,
                         fc_ceiling_certificate *certificate) {
    if (position < 0 || rows[position] >= 0)
        return position < 0 ? position : rows[position];
    rows[position] = (int32_t)certificate->count;
    size_t first = certificate->count++ * (size_t)listing->width;
    write_columns(listing->width, listing->keys[position], certificate->defender,
                  &certificate->columns[first]);
    for (int column = 0; column < listing->width; column++) {
        fc_choice choice = fc_listing_choices(listing, position)[column];
        certificate->replies[first + column] = (int8_t)(choice.column + 1);
        certificate->next[first + column] = write_row(listing, choice.link, rows, certificate);
    }
    return rows[position];
}

void fc_listing_to_certificate(fc_listing *listing, fc_ceiling_certificate *certificate) {
    size_t items = (size_t)listing->listed * (size_t)listing->width;
    certificate->columns = resized(listing, NULL, items * sizeof(int32_t));
    certificate->replies = resized(listing, NULL, items * sizeof(int8_t));
    certificate->next = resized(listing, NULL, items * sizeof(int32_t));
    int32_t *rows = resized(listing, NULL, (size_t)listing->count * sizeof *rows);
    if (!listing->out_of_memory) {
        memset(rows, -1, (size_t)listing->count * sizeof *rows);
        write_row(listing, 0, rows, certificate);
        assert(certificate->count == (size_t)listing->listed);
    }
    free(rows);
}
