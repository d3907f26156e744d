#include "store/segment.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/file.h"

#define HEADER_START "fourcol-checkpoint "

static XXH128_canonical_t checksum(fc_bytes content) {
    XXH128_canonical_t sum;
    XXH128_canonicalFromHash(&sum, XXH3_128bits(content.data, content.size));
    return sum;
}

fc_status fc_segment_write(const char *path, fc_bytes content, fc_error *error) {
    fc_draft draft;
    FC_TRY(fc_draft_open(&draft, path, error));
    XXH128_canonical_t sum = checksum(content);
    fprintf(draft.stream, HEADER_START "%d\n", FC_CHECKPOINT_VERSION);
    fwrite(content.data, 1, content.size, draft.stream);
    fwrite(&sum, 1, sizeof sum, draft.stream);
    return fc_draft_commit(&draft, error);
}

fc_status fc_segment_read(const char *path, fc_buffer *content, fc_error *error) {
    fc_buffer_clear(content);
    if (access(path, F_OK) != 0)
        return fc_fail(error, FC_BAD_INPUT, "the checkpoint is damaged: %s is missing", path);
    FC_TRY(fc_read_file(path, SIZE_MAX / 8, content, error));
    char *end = NULL;
    long version = 0;
    if (strncmp(fc_buffer_text(content), HEADER_START, strlen(HEADER_START)) == 0)
        version = strtol(content->data + strlen(HEADER_START), &end, 10);
    if (version > FC_CHECKPOINT_VERSION)
        return fc_fail(error, FC_BAD_INPUT, "%s has format version %ld, and this fourcol reads %d",
                       path, version, FC_CHECKPOINT_VERSION);
    size_t header = version == FC_CHECKPOINT_VERSION ? (size_t)(end + 1 - content->data) : 0;
    if (header && content->size >= header + sizeof(XXH128_canonical_t)) {
        fc_bytes body = {end + 1, content->size - header - sizeof(XXH128_canonical_t)};
        XXH128_canonical_t sum = checksum(body);
        if (memcmp(&sum, end + 1 + body.size, sizeof sum) == 0) {
            memmove(content->data, body.data, body.size);
            fc_buffer_truncate(content, body.size);
            return FC_OK;
        }
    }
    return fc_fail(error, FC_BAD_INPUT, "the checkpoint is damaged: %s fails its checksum", path);
}
