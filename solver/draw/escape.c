#include "draw/canvas.h"

#include <string.h>

// The length of the UTF-8 character at `text`, or 0 if it is malformed or XML forbids it.
static size_t character_size(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return bytes[0] >= ' ' && bytes[0] != 0x7f;
    size_t size = bytes[0] < 0xc2 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = bytes[0] & (0xffU >> (size + 1));
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    bool is_overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
    bool is_forbidden = (code >= 0xd800 && code < 0xe000) || (code | 1) == 0xffff ||
                        code > 0x10ffff || bytes[0] > 0xf4;
    return is_overlong || is_forbidden ? 0 : size;
}

static void escape(fc_buffer *out, const char *text, const char *special,
                   const char *const *replacements) {
    for (size_t size; *text; text += size ? size : 1) {
        size = character_size(text);
        const char *found = strchr(special, *text);
        if (found)
            fc_buffer_add_text(out, replacements[found - special]);
        else
            fc_buffer_append(out, size ? text : "?", size ? size : 1);
    }
}

void fc_escape_xml(fc_buffer *out, const char *text) {
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    escape(out, text, "&<>\"'", entities);
}

// Besides TeX's own special characters, those that its default font lacks or joins in ligatures.
void fc_escape_latex(fc_buffer *out, const char *text) {
    static const char *const commands[] = {
        "\\textbackslash{}",
        "\\{",
        "\\}",
        "\\$",
        "\\&",
        "\\#",
        "\\_",
        "\\%",
        "\\textasciicircum{}",
        "\\textasciitilde{}",
        "\\textless{}",
        "\\textgreater{}",
        "\\textbar{}",
        "{\\ttfamily\\char34}",
        "-{}",
        "{}`{}",
    };
    escape(out, text, "\\{}$&#_%^~<>|\"-`", commands);
}
