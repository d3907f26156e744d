// The immutable files of a checkpoint: a header with the format version, content, and a checksum.
#pragma once

#include "base/buffer.h"

enum { FC_CHECKPOINT_VERSION = 1 };

fc_status fc_segment_write(const char *path, fc_bytes content, fc_error *error);
// Replaces `content`. A missing or damaged segment, or one of a later version, is FC_BAD_INPUT.
fc_status fc_segment_read(const char *path, fc_buffer *content, fc_error *error);
