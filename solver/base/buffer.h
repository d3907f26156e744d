// Growing byte strings, views of them, and a reader that decodes what was appended.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    const void *data;
    size_t size;
} fc_bytes;

// Starts as {0}. After a failed allocation `failed` stays set and appends do nothing, so that one
// test at the end is enough. A zero byte always follows the data.
typedef struct {
    char *data;
    size_t size, capacity;
    bool failed;
} fc_buffer;

void fc_buffer_free(fc_buffer *buffer);
// Empties it and forgets a failure, keeping the allocation.
void fc_buffer_clear(fc_buffer *buffer);
void fc_buffer_truncate(fc_buffer *buffer, size_t size);
// Makes room for `more` bytes, or else sets `failed`.
bool fc_buffer_reserve(fc_buffer *buffer, size_t more);

// Appends `size` unset bytes and returns them, or NULL.
static inline void *fc_buffer_extend(fc_buffer *buffer, size_t size) {
    if ((buffer->failed || size >= buffer->capacity - buffer->size) &&
        !fc_buffer_reserve(buffer, size))
        return NULL;
    char *added = buffer->data + buffer->size;
    buffer->size += size;
    added[size] = '\0';
    return added;
}

static inline void fc_buffer_add_char(fc_buffer *buffer, char c) {
    char *added = fc_buffer_extend(buffer, 1);
    if (added)
        *added = c;
}

void fc_buffer_append(fc_buffer *buffer, const void *data, size_t size);
void fc_buffer_add_text(fc_buffer *buffer, const char *text);
FC_PRINTF(2) void fc_buffer_printf(fc_buffer *buffer, const char *format, ...);
void fc_buffer_vprintf(fc_buffer *buffer, const char *format, va_list arguments);
// A JSON string with its quotes. Bytes that are not UTF-8 become U+FFFD.
void fc_buffer_add_json(fc_buffer *buffer, const char *text);

// Portable encodings, for jobs and files: numbers take as few bytes as they need.
static inline unsigned char *fc_write_unsigned(unsigned char *next, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        *next++ = (unsigned char)(number | 0x80);
    *next++ = (unsigned char)number;
    return next;
}

static inline void fc_buffer_put_unsigned(fc_buffer *buffer, uint64_t number) {
    unsigned char *next = fc_buffer_extend(buffer, (size_t)(70 - __builtin_clzll(number | 1)) / 7);
    if (next)
        fc_write_unsigned(next, number);
}

// 0, -1, 1, -2, ... are stored as 0, 1, 2, 3, ...
static inline void fc_buffer_put_signed(fc_buffer *buffer, int64_t number) {
    uint64_t doubled = (uint64_t)number << 1;
    fc_buffer_put_unsigned(buffer, number < 0 ? ~doubled : doubled);
}

void fc_buffer_put_bytes(fc_buffer *buffer, fc_bytes bytes);

static inline const char *fc_buffer_text(const fc_buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

static inline fc_bytes fc_buffer_bytes(const fc_buffer *buffer) {
    return (fc_bytes){fc_buffer_text(buffer), buffer->size};
}

fc_bytes fc_text_bytes(const char *text);
bool fc_bytes_equal(fc_bytes a, fc_bytes b);

// Reading past the end sets `failed` and yields zeros.
typedef struct {
    const unsigned char *next, *end;
    bool failed;
} fc_reader;

fc_reader fc_reader_of(fc_bytes bytes);
uint64_t fc_read_long_unsigned(fc_reader *reader); // the slow path of the next

static inline uint64_t fc_read_unsigned(fc_reader *reader) {
    bool is_short = !reader->failed && reader->next < reader->end && *reader->next < 0x80;
    return is_short ? *reader->next++ : fc_read_long_unsigned(reader);
}

static inline int64_t fc_read_signed(fc_reader *reader) {
    uint64_t code = fc_read_unsigned(reader);
    return (int64_t)(code & 1 ? ~(code >> 1) : code >> 1);
}

fc_bytes fc_read_bytes(fc_reader *reader);
// The inverse of fc_buffer_append.
void fc_read_raw(fc_reader *reader, void *data, size_t size);

static inline fc_bytes fc_read_rest(fc_reader *reader) {
    fc_bytes rest = {reader->next, (size_t)(reader->end - reader->next)};
    reader->next = reader->end;
    return rest;
}

static inline bool fc_reader_has_more(const fc_reader *reader) {
    return !reader->failed && reader->next < reader->end;
}
