#include "table/pages.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

static size_t rounded(size_t bytes) {
    return (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

void *fc_pages_map(size_t bytes) {
    size_t size = rounded(bytes);
    char *mapped = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapped == MAP_FAILED)
        return NULL;
    size_t skipped = rounded((uintptr_t)mapped) - (uintptr_t)mapped;
    if (skipped)
        munmap(mapped, skipped);
    munmap(mapped + skipped + size, HUGE_PAGE - skipped);
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE)
        madvise(mapped + skipped, size, MADV_HUGEPAGE);
#endif
    return mapped + skipped;
}

void fc_pages_unmap(void *pages, size_t bytes) {
    if (pages)
        munmap(pages, rounded(bytes));
}

void fc_pages_trim(void *pages, size_t bytes, size_t kept_bytes) {
    size_t kept = rounded(kept_bytes);
    if (kept < rounded(bytes))
        munmap((char *)pages + kept, rounded(bytes) - kept);
}

void fc_pages_clear(void *pages, size_t bytes) {
    memset(pages, 0, bytes < HUGE_PAGE ? bytes : HUGE_PAGE);
    if (bytes <= HUGE_PAGE)
        return;
    char *rest = (char *)pages + HUGE_PAGE;
    if (madvise(rest, rounded(bytes) - HUGE_PAGE, MADV_DONTNEED) != 0)
        memset(rest, 0, bytes - HUGE_PAGE);
}
