// Whole-file text. Unlike base/lines.h, it keeps indentation, which matters in a map, and takes
// lines of any length, as GeoJSON has.
#include "graphs/files/file_formats.h"

#include <iconv.h>
#include <string.h>

#include "base/file.h"

static const char blanks[] = " \t\f\v\x1a";

static bool is_ascii(fc_bytes bytes) {
    unsigned char bits = 0;
    for (size_t i = 0; i < bytes.size; i++)
        bits |= ((const unsigned char *)bytes.data)[i];
    return bits < 0x80;
}

static bool convert(fc_buffer *text, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) // NOLINT(performance-no-int-to-ptr): as POSIX defines it
        return false;
    fc_buffer converted = {0};
    size_t unread = text->size, room = (strcmp(encoding, "UTF-8") ? 3 : 1) * text->size;
    char *in = text->data, *out = fc_buffer_extend(&converted, room);
    bool done = out && iconv(converter, &in, &unread, &out, &room) != (size_t)-1;
    iconv_close(converter);
    text->failed |= converted.failed;
    if (done)
        fc_buffer_truncate(&converted, converted.size - room);
    fc_buffer_free(done ? text : &converted);
    if (done)
        *text = converted;
    return done;
}

static bool decode(fc_buffer *text) {
    if (strncmp(text->data, "\xff\xfe", 2) == 0 || strncmp(text->data, "\xfe\xff", 2) == 0)
        return convert(text, "UTF-16");
    return is_ascii(fc_buffer_bytes(text)) || convert(text, "UTF-8") ||
           convert(text, "WINDOWS-1252");
}

// Drops byte-order marks, and makes line ends and no-break spaces plain.
static void tidy(fc_buffer *text) {
    char *out = text->data;
    for (const char *in = text->data; *in; in++) {
        if (in[0] == '\xef' && in[1] == '\xbb' && in[2] == '\xbf') {
            in += 2;
        } else if (in[0] == '\xc2' && in[1] == '\xa0') {
            *out++ = ' ';
            in++;
        } else if (in[0] != '\r' || in[1] != '\n') {
            *out++ = *in == '\r' ? '\n' : *in;
        }
    }
    fc_buffer_truncate(text, (size_t)(out - text->data));
}

fc_status fc_read_text(const char *path, size_t limit, fc_buffer *text, fc_error *error) {
    FC_TRY(fc_read_file(path, limit, text, error));
    if (!fc_buffer_extend(text, 0))
        return fc_fail_memory(error);
    bool decoded = decode(text);
    if (text->failed)
        return fc_fail_memory(error);
    if (!decoded || memchr(text->data, 0, text->size))
        return fc_fail(error, FC_BAD_INPUT, "%s: this is not a text file", path);
    tidy(text);
    return FC_OK;
}

char *fc_next_line(fc_line_cursor *cursor) {
    char *line = cursor->rest, *end = line + strcspn(line, "\n");
    if (!*line)
        return NULL;
    cursor->rest = end + (*end != '\0');
    cursor->number++;
    *end = '\0';
    return line;
}

char *fc_trim(char *text) {
    text += strspn(text, blanks);
    for (size_t length = strlen(text); length > 0 && strchr(blanks, text[length - 1]);)
        text[--length] = '\0';
    return text;
}

// The closing quote of a field that starts with one, or NULL. Two in a row stand for one.
static char *closing_quote(char *field) {
    if (*field != '"')
        return NULL;
    char *quote = strchr(field + 1, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote;
}

static char *unquote(char *field) {
    char *last = closing_quote(field), *out = field;
    if (!last || last[1])
        return field;
    for (const char *in = field + 1; in < last; in += 1 + (*in == '"'))
        *out++ = *in;
    *out = '\0';
    return fc_trim(field);
}

char *fc_next_field(char **rest, char separator) {
    char *field = *rest;
    if (!field)
        return NULL;
    field += strspn(field, separator == '\t' ? " " : blanks);
    if (separator == ' ' && !*field)
        return NULL;
    char *quote = closing_quote(field), *end = quote ? quote : field;
    const char one[] = {separator, '\0'};
    end += strcspn(end, *field == '{' ? "" : separator == ' ' ? blanks : one);
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return unquote(fc_trim(field));
}
