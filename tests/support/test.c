#include "support/test.h"

#include <stdlib.h>

FILE *open_reference(const char *name) {
    const char *folder = getenv("FOURCOL_REFERENCE");
    if (!folder) {
        print_message("no reference folder\n");
        skip();
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    return file;
}
