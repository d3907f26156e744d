// The kinds of job of a run, and what a result of each must cost to be passed on.
#include <stdlib.h>

#include "work/team.h"

// Below these shares of a budget, passing a result on would take too much of the search's time.
enum { KEEPING_SHARE = 4, LOGGING_SHARE = 32, ENTERING_SHARE = 512 };

static fc_registered_kind *add_kind(fc_work *work, const fc_job_kind *kind, void *state) {
    if (work->kind_count == FC_MOST_JOB_KINDS)
        abort(); // a command's own fault, whatever its input
    fc_registered_kind *added = &work->kinds[work->kind_count++];
    *added = (fc_registered_kind){.kind = kind,
                                  .state = state,
                                  .batches = -1,
                                  .worth_keeping = UINT64_MAX,
                                  .worth_logging = UINT64_MAX};
    return added;
}

fc_job_kind_id fc_work_register(fc_work *work, const fc_job_kind *kind, void *state,
                                const char *problem) {
    const fc_options *options = work->settings.options;
    uint64_t budget = (uint64_t)fc_option_integer(options, "work.budget");
    bool logs_results = work->settings.checkpoints && fc_option_choice(options, "work.trail");

    fc_job_kind_id id = work->kind_count;
    fc_registered_kind *added = add_kind(work, kind, state);
    fc_buffer_printf(&added->name, "%s %s", kind->name, problem);
    added->learn = kind->learn;
    work->jobs.miss_chances[id] = kind->miss_chance > 0 ? kind->miss_chance : 0.5F;
    if (work->settings.keep_facts || work->settings.checkpoints)
        added->worth_keeping = (budget ? budget : kind->budget) / KEEPING_SHARE + 1;
    added->worth_entering = work->has_shards ? kind->budget / ENTERING_SHARE + 1 : UINT64_MAX;
    if (logs_results)
        added->worth_logging = kind->budget / LOGGING_SHARE + 1;

    if (kind->learn_result_batch) {
        added->batches = work->kind_count;
        fc_registered_kind *results = add_kind(work, kind, state);
        fc_buffer_printf(&results->name, "%s findings %s", kind->name, problem);
        results->learn = kind->learn_result_batch;
        if (logs_results)
            results->worth_logging = 0;
    }
    return id;
}

const char *fc_work_kind_name(const fc_work *work, fc_job_kind_id kind) {
    return kind < work->kind_count ? fc_buffer_text(&work->kinds[kind].name) : NULL;
}

fc_job_kind_id fc_work_kind_named(const fc_work *work, fc_bytes name) {
    for (fc_job_kind_id kind = 0; kind < work->kind_count; kind++)
        if (name.size && fc_bytes_equal(name, fc_buffer_bytes(&work->kinds[kind].name)))
            return kind;
    return -1;
}
