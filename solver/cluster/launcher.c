#include <stdlib.h>

#include "base/options.h"
#include "cluster/launcher.h"
#include "cluster/link.h"

static int64_t environment_number(const char *name) {
    const char *text = getenv(name);
    int64_t number;
    return text && fc_parse_integer(text, &number) ? number : 0;
}

int fc_launcher_rank(void) {
    return (int)environment_number(getenv("PMIX_RANK") ? "PMIX_RANK" : "OMPI_COMM_WORLD_RANK");
}

// SLURM_PROCID is no sign of a launcher, since the batch shell has it too.
fc_status fc_detect_launcher(bool *launched, fc_error *error) {
    *launched = getenv("PMIX_RANK") || getenv("OMPI_COMM_WORLD_SIZE");
    if (!*launched && environment_number("SLURM_STEP_NUM_TASKS") > 1)
        return fc_fail(error, FC_BAD_INPUT,
                       "srun started several tasks that cannot reach each other: add --mpi=pmix");
    return FC_OK;
}
