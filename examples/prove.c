// The main job from C.
//
//   cc prove.c $(pkg-config --cflags --libs fourcol) -o prove
#include <stdio.h>

#include <fourcol/fourcol.h>

static void print(void *user, const fc_result *result) {
    fprintf(user, "%s %s\n", fc_result_text(result, "player"), fc_result_text(result, "result"));
}

int main(void) {
    fc_run *run = fc_run_new("prove");
    if (!run)
        return 1;
    fc_run_add(run, "6");
    fc_run_on_result(run, print, stdout);
    fc_status status = fc_run_execute(run);
    fc_run_free(run);
    return (int)status;
}
