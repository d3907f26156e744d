#include <fourcol/fourcol.h>

const char *fc_version(void) {
    return FC_VERSION;
}
