#include "store/journal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

// It precedes the entry: the input's bytes with their count, then the encoded record.
typedef struct {
    uint64_t size, checksum;
} entry_header;

// The hash only says where to look; the stored input is compared whole.
typedef struct {
    uint64_t input_hash, offset_after_header;
} index_slot;

struct fc_journal {
    char *name;
    FILE *file;
    uint64_t size;
    index_slot *index;
    size_t index_size, indexed;
    fc_buffer entry;
};

static void place(index_slot *index, size_t size, index_slot slot) {
    size_t at = slot.input_hash & (size - 1);
    while (index[at].offset_after_header)
        at = (at + 1) & (size - 1);
    index[at] = slot;
}

static bool add_to_index(fc_journal *journal, fc_bytes input, uint64_t offset) {
    if (3 * journal->indexed >= 2 * journal->index_size) {
        size_t size = journal->index_size ? 2 * journal->index_size : 64;
        index_slot *index = calloc(size, sizeof *index);
        if (!index)
            return false;
        for (size_t at = 0; at < journal->index_size; at++)
            if (journal->index[at].offset_after_header)
                place(index, size, journal->index[at]);
        free(journal->index);
        journal->index = index;
        journal->index_size = size;
    }
    place(journal->index, journal->index_size,
          (index_slot){XXH3_64bits(input.data, input.size), offset + sizeof(entry_header)});
    journal->indexed++;
    return true;
}

static bool read_entry(fc_journal *journal, uint64_t offset) {
    entry_header header;
    int descriptor = fileno(journal->file);
    fc_buffer_clear(&journal->entry);
    if (journal->size - offset < sizeof header ||
        pread(descriptor, &header, sizeof header, (off_t)offset) != sizeof header ||
        header.size > journal->size - offset - sizeof header ||
        !fc_buffer_extend(&journal->entry, header.size))
        return false;
    char *entry = journal->entry.data;
    return pread(descriptor, entry, header.size, (off_t)(offset + sizeof header)) ==
               (ssize_t)header.size &&
           XXH3_64bits(entry, header.size) == header.checksum;
}

static fc_status cannot_write(const fc_journal *journal, fc_error *error) {
    return fc_fail(error, FC_IO_ERROR, "cannot write %s: %s", journal->name,
                   strerror(errno ? errno : EIO));
}

static fc_status index_entries(fc_journal *journal, fc_error *error) {
    for (uint64_t offset = 0; offset < journal->size;
         offset += sizeof(entry_header) + journal->entry.size) {
        if (!read_entry(journal, offset))
            return fc_fail(error, FC_BAD_INPUT, "the checkpoint is damaged: %s fails its checksum",
                           journal->name);
        fc_reader reader = fc_reader_of(fc_buffer_bytes(&journal->entry));
        if (!add_to_index(journal, fc_read_bytes(&reader), offset))
            return fc_fail_memory(error);
    }
    if (ftruncate(fileno(journal->file), (off_t)journal->size) != 0)
        return cannot_write(journal, error);
    return FC_OK;
}

fc_status fc_journal_open(const char *path, uint64_t size, fc_journal **opened, fc_error *error) {
    *opened = NULL;
    fc_journal *journal = calloc(1, sizeof *journal);
    if (journal)
        journal->name = strdup(path ? path : "a temporary file");
    fc_status status = journal && journal->name ? FC_OK : fc_fail_memory(error);
    if (status == FC_OK) {
        journal->size = size;
        journal->file = path ? fopen(path, "a+e") : tmpfile();
        status = journal->file ? index_entries(journal, error) : cannot_write(journal, error);
    }
    if (status == FC_OK)
        *opened = journal;
    else
        fc_journal_close(journal);
    return status;
}

void fc_journal_close(fc_journal *journal) {
    if (!journal)
        return;
    if (journal->file)
        fclose(journal->file);
    fc_buffer_free(&journal->entry);
    free(journal->index);
    free(journal->name);
    free(journal);
}

fc_status fc_journal_append(fc_journal *journal, fc_bytes input, const fc_record *result,
                            bool findable, fc_error *error) {
    fc_buffer *entry = &journal->entry;
    fc_buffer_clear(entry);
    fc_buffer_put_bytes(entry, input);
    fc_record_encode(result, entry);
    if (entry->failed || (findable && !add_to_index(journal, input, journal->size)))
        return fc_fail_memory(error);
    entry_header header = {entry->size, XXH3_64bits(entry->data, entry->size)};
    journal->size += sizeof header + entry->size;
    if (fwrite(&header, sizeof header, 1, journal->file) != 1 ||
        fwrite(entry->data, entry->size, 1, journal->file) != 1 ||
        (findable && fflush(journal->file) != 0))
        return cannot_write(journal, error);
    return FC_OK;
}

bool fc_journal_find(fc_journal *journal, fc_bytes input, fc_record *result) {
    if (!journal->indexed)
        return false;
    uint64_t hash = XXH3_64bits(input.data, input.size);
    for (uint64_t at = hash;; at++) {
        index_slot slot = journal->index[at & (journal->index_size - 1)];
        if (!slot.offset_after_header)
            return false;
        if (slot.input_hash != hash ||
            !read_entry(journal, slot.offset_after_header - sizeof(entry_header)))
            continue;
        fc_reader reader = fc_reader_of(fc_buffer_bytes(&journal->entry));
        if (fc_bytes_equal(fc_read_bytes(&reader), input))
            return fc_record_decode(result, fc_read_rest(&reader));
    }
}

fc_status fc_journal_sync(fc_journal *journal, uint64_t *size, fc_error *error) {
    *size = journal->size;
    if (fflush(journal->file) != 0 || ferror(journal->file) || fsync(fileno(journal->file)) != 0)
        return cannot_write(journal, error);
    return FC_OK;
}
