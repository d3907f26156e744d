// A list of words in a buffer, each ending in a zero byte.
#pragma once

#include <string.h>

#include "base/buffer.h"

// NOLINTBEGIN(bugprone-macro-parentheses): `word` is declared here
#define FC_FOR_EACH_WORD(word, words)                                                              \
    for (const char *word = fc_buffer_text(words); (word) < fc_buffer_text(words) + (words)->size; \
         (word) += strlen(word) + 1)
// NOLINTEND(bugprone-macro-parentheses)

static inline void fc_words_add(fc_buffer *words, const char *word) {
    fc_buffer_append(words, word, strlen(word) + 1);
}

static inline void fc_words_add_all(fc_buffer *words, const fc_buffer *more) {
    fc_buffer_append(words, more->data, more->size);
    words->failed |= more->failed;
}

// Splits at blanks. There is no quoting, and no shell ever sees the words.
static inline void fc_words_split(fc_buffer *words, const char *text) {
    while (*(text += strspn(text, " \t"))) {
        size_t length = strcspn(text, " \t");
        fc_buffer_append(words, text, length);
        fc_buffer_add_char(words, '\0');
        text += length;
    }
}
