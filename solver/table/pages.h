// Large zeroed regions, on huge pages where the system gives them. Only touched pages cost memory.
#pragma once

#include <stddef.h>

// NULL if the address space is refused. The region is aligned to at least 4 kB.
void *fc_pages_map(size_t bytes);
void fc_pages_unmap(void *pages, size_t bytes);
// Zeroes the first `bytes`, giving all but the first few pages back to the system.
void fc_pages_clear(void *pages, size_t bytes);
// Unmaps the end, so that the pages are as if they had been mapped with `kept_bytes`.
void fc_pages_trim(void *pages, size_t bytes, size_t kept_bytes);
