#include "base/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { UNKNOWN, UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
enum { END = -1 };

struct fc_lines {
    int descriptor;
    char *name;
    encoding encoding;
    bool ended, after_return;
    int read_errno;
    uint64_t number;
    fc_buffer line;
    size_t next, filled;
    unsigned char chunk[1 << 16];
};

fc_status fc_lines_open(const char *path, fc_lines **lines, fc_error *error) {
    bool standard = strcmp(path, "-") == 0;
    *lines = NULL;
    int descriptor = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fc_fail(error, FC_IO_ERROR, "cannot read %s: %s", path, strerror(errno));
    fc_lines *opened = calloc(1, sizeof *opened);
    char *name = strdup(standard ? "standard input" : path);
    if (!opened || !name) {
        free(opened);
        free(name);
        close(descriptor);
        return fc_fail_memory(error);
    }
    opened->descriptor = descriptor;
    opened->name = name;
    *lines = opened;
    return FC_OK;
}

void fc_lines_close(fc_lines *lines) {
    if (!lines)
        return;
    close(lines->descriptor);
    fc_buffer_free(&lines->line);
    free(lines->name);
    free(lines);
}

// Reads once, behind the bytes that are still to be taken.
static void read_more(fc_lines *lines) {
    lines->filled -= lines->next;
    memmove(lines->chunk, lines->chunk + lines->next, lines->filled);
    lines->next = 0;
    ssize_t size =
        read(lines->descriptor, lines->chunk + lines->filled, sizeof lines->chunk - lines->filled);
    if (size < 0 && errno == EINTR)
        return;
    lines->read_errno = size < 0 ? errno : 0;
    lines->ended = size <= 0;
    lines->filled += size > 0 ? (size_t)size : 0;
}

static int peek_byte(fc_lines *lines) {
    while (lines->next == lines->filled && !lines->ended)
        read_more(lines);
    return lines->next < lines->filled ? lines->chunk[lines->next] : END;
}

static int next_byte(fc_lines *lines) {
    int byte = peek_byte(lines);
    lines->next += byte != END;
    return byte;
}

// The bytes FE and FF never occur in UTF-8, so the first byte tells the encodings apart.
static void detect_encoding(fc_lines *lines) {
    int first = peek_byte(lines);
    lines->encoding = first == 0xff ? UTF16_LITTLE : first == 0xfe ? UTF16_BIG : UTF8;
}

static int next_unit(fc_lines *lines) {
    int first = next_byte(lines);
    if (lines->encoding == UTF8 || first == END)
        return first;
    int second = next_byte(lines);
    if (second == END)
        return END;
    return lines->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void append_unit(fc_lines *lines, int unit) {
    if (lines->encoding == UTF8 || unit < 0x80) {
        fc_buffer_add_char(&lines->line, (char)unit);
        return;
    }
    if (unit >= 0xd800 && unit < 0xdc00)
        unit = 0x10000 + ((unit & 0x3ff) << 10 | (next_unit(lines) & 0x3ff));
    int followers = unit < 0x800 ? 1 : unit < 0x10000 ? 2 : 3;
    fc_buffer_add_char(&lines->line, (char)(0xff80 >> followers | unit >> 6 * followers));
    while (followers--)
        fc_buffer_add_char(&lines->line, (char)(0x80 | (unit >> 6 * followers & 0x3f)));
}

// Most bytes need no decoding, and are copied in runs.
static void append_plain_run(fc_lines *lines) {
    size_t end = lines->next;
    while (end < lines->filled && lines->chunk[end] > '\r')
        end++;
    fc_buffer_append(&lines->line, lines->chunk + lines->next, end - lines->next);
    lines->next = end;
}

static size_t blank_at(const char *text) {
    if (*text && strchr(" \t\f\v\x1a", *text))
        return 1;
    if (strncmp(text, "\xc2\xa0", 2) == 0) // no-break space
        return 2;
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; // byte-order mark
}

static char *trim(char *line) {
    while (blank_at(line))
        line += blank_at(line);
    char *end = line;
    for (char *c = line; *c;) {
        size_t blank = *c > ' ' && *c < 0x7f ? 0 : blank_at(c);
        c += blank ? blank : 1;
        if (!blank)
            end = c;
    }
    *end = '\0';
    return line;
}

static fc_status refuse(fc_lines *lines, const char *cause, fc_error *error) {
    lines->ended = true;
    lines->next = lines->filled;
    return fc_fail(error, FC_BAD_INPUT, "%s:%llu: %s", lines->name,
                   (unsigned long long)lines->number, cause);
}

fc_status fc_lines_next(fc_lines *lines, char **line, fc_error *error) {
    *line = NULL;
    if (lines->encoding == UNKNOWN)
        detect_encoding(lines);
    fc_buffer_clear(&lines->line);
    int unit = next_unit(lines);
    if (unit == '\n' && lines->after_return)
        unit = next_unit(lines);
    bool exists = unit != END;
    lines->number += exists;
    for (; unit != END && unit != '\n' && unit != '\r'; unit = next_unit(lines)) {
        if (unit == 0)
            return refuse(lines, "a zero byte: this is not a text file", error);
        if (lines->line.size > FC_LONGEST_LINE)
            return refuse(lines, "the line is longer than 16 MB", error);
        append_unit(lines, unit);
        if (lines->encoding == UTF8)
            append_plain_run(lines);
    }
    lines->after_return = unit == '\r';
    if (lines->read_errno)
        return fc_fail(error, FC_IO_ERROR, "cannot read %s: %s", lines->name,
                       strerror(lines->read_errno));
    if (!fc_buffer_extend(&lines->line, 0))
        return fc_fail_memory(error);
    if (exists)
        *line = trim(lines->line.data);
    return FC_OK;
}

static bool holds_a_line(const fc_lines *lines) {
    size_t at = lines->next;
    at += lines->after_return && at < lines->filled && lines->chunk[at] == '\n';
    while (at < lines->filled && lines->chunk[at] != '\n' && lines->chunk[at] != '\r')
        at++;
    return at < lines->filled || lines->filled - lines->next == sizeof lines->chunk;
}

// A program that buffers its output pauses in the middle of a line.
bool fc_lines_wait(fc_lines *lines, int milliseconds) {
    struct pollfd wanted = {.fd = lines->descriptor, .events = POLLIN};
    while (!lines->ended && !holds_a_line(lines)) {
        if (poll(&wanted, 1, milliseconds) <= 0)
            return false;
        read_more(lines);
    }
    return true;
}

uint64_t fc_lines_number(const fc_lines *lines) {
    return lines->number;
}

const char *fc_lines_name(const fc_lines *lines) {
    return lines->name;
}
