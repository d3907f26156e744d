// All the moves of one position, in an order that depends on nothing but the position. The job
// layer and extraction use it; the search has its own, lazier plan.
#pragma once

#include "connect/ceiling/solver.h"

typedef struct {
    fc_u128 key; // of the position reached
    fc_cylinder_verdict verdict;
    int column, score;
} fc_survey_reply;

typedef enum { FC_SURVEY_FOR_SEARCH, FC_SURVEY_FOR_LISTING } fc_survey_order;

// The replies that do not fail at once: fours, then leaves, then the rest, each best first.
typedef struct {
    int column, score, count;
    fc_survey_reply replies[FC_CEILING_MAX_WIDTH];
} fc_survey_attack;

// The attacks in open columns, strongest first.
typedef struct {
    int count;
    fc_survey_attack attacks[FC_CEILING_MAX_WIDTH];
} fc_survey;

// The facts of a single position.
fc_cylinder_facts fc_ceiling_describe(fc_kernel kernel, int width, int ceiling,
                                      fc_cylinder_position position);

// For a job whose position does not fail at once. Columns are those of its key.
void fc_survey_position(fc_kernel kernel, fc_ceiling_job job, fc_survey_order order,
                        fc_survey *survey);

// The replies in any column, open or not, as at a start with the defender to move. `last_column`
// is the attacker's latest, or -1.
void fc_survey_free_move(fc_kernel kernel, int width, int ceiling, fc_cylinder_position position,
                         int last_column, fc_survey_attack *moves);

// What a verdict alone decides.
static inline fc_ceiling_result fc_ceiling_verdict_result(const fc_ceiling_solver *solver,
                                                          fc_cylinder_verdict verdict) {
    if (verdict == FC_CYLINDER_OPEN || (verdict == FC_CYLINDER_SAFE && !solver->use.early_fours))
        return FC_CEILING_UNKNOWN;
    return verdict == FC_CYLINDER_FAILS ? FC_CEILING_FAILS : FC_CEILING_HOLDS;
}
