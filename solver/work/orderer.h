// The owner of a run's outside move order. Only solver/work includes this.
#pragma once

#include "base/options.h"
#include "work/ordering.h"

typedef struct fc_orderer fc_orderer;

// From --plugin and the heuristic order.moves. Leaves `opened` NULL if the searches keep their own
// orders; the other functions accept that. The oracle may use `memory` bytes.
fc_status fc_orderer_open(const fc_options *options, int threads, bool alone, size_t memory,
                          fc_orderer **opened, fc_error *error);
void fc_orderer_close(fc_orderer *orderer);
// For fc_worker.ordering.
struct fc_ordering *fc_orderer_thread(fc_orderer *orderer, int thread);
// Makes every thread's state afresh. No thread may be searching.
void fc_orderer_forget(fc_orderer *orderer);

// The oracle learns its order by searching an input over and over, until it has nothing to correct.
// Returns whether to rehearse once more, having done so `rehearsals` times for this input.
bool fc_orderer_wants_rehearsal(fc_orderer *orderer, int rehearsals);
