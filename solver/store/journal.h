// Finished inputs and their records, in a file that only grows. A manifest says how much of it
// counts, so a kill in the middle of an append loses nothing that was saved.
#pragma once

#include "base/record.h"

typedef struct fc_journal fc_journal;

// Checks and indexes the first `size` bytes, and drops the rest. A NULL path is a temporary file.
fc_status fc_journal_open(const char *path, uint64_t size, fc_journal **opened, fc_error *error);
void fc_journal_close(fc_journal *journal);

// Entries are found by later runs, and by this one only if `findable`, which costs memory.
fc_status fc_journal_append(fc_journal *journal, fc_bytes input, const fc_record *result,
                            bool findable, fc_error *error);
bool fc_journal_find(fc_journal *journal, fc_bytes input, fc_record *result);
// Makes everything appended durable, and gives its size for the manifest.
fc_status fc_journal_sync(fc_journal *journal, uint64_t *size, fc_error *error);
