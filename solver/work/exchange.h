// The protocol between ranks. There is no master: every thread takes a turn at the link when it
// polls. Inputs go to the ranks that ask for them, and jobs to those that own or bid for them.
#pragma once

#include "work/team.h"

typedef enum {
    // Inputs: see stealing.c.
    FC_SEND_REQUEST,
    FC_SEND_REFUSAL,
    FC_SEND_INPUT,
    FC_SEND_RESULT,
    // Jobs: see owners.c and loans.c.
    FC_SEND_JOB,
    FC_SEND_LOAN,
    FC_SEND_BID,
    FC_SEND_DOUBT,
    FC_SEND_RECALL,
    FC_SEND_ANSWER,
    FC_SEND_FULL, // the owner's memory is
    FC_SEND_NODES,
    FC_SEND_FINISHED,
    // Results: see sharing.c and gossip.c.
    FC_SEND_STORE,
    FC_SEND_GOSSIP,
    FC_SEND_GOSSIP_FOR_ROW,
    // Collective searches: see deferral.c and collective.c.
    FC_SEND_FEW_INPUTS,
    FC_SEND_DEFERRED,
    FC_SEND_SESSION,
    FC_SEND_PART_READY,
    FC_SEND_PART_FULL,
    FC_SEND_PART_NODES,
    FC_SEND_LETTER,
    // The run as a whole.
    FC_SEND_FORGET,
    FC_SEND_SAVE,
    FC_SEND_SAVED,
    FC_SEND_STOP,
    FC_SEND_END
} fc_send_kind;

// exchange.c
// Ends the run if this is NULL: without memory for a message, its sender would wait for ever.
void *fc_required(void *memory);
// Starts a message in the one scratch buffer, which fc_send_locked then posts.
fc_buffer *fc_compose_locked(fc_work *work);
void fc_send_locked(fc_work *work, int to, fc_send_kind kind);
int fc_random_other_rank(fc_work *work);
// To every other rank, if there are any.
void fc_broadcast_locked(fc_work *work, fc_send_kind kind, uint64_t number);
// Takes a turn at the link.
void fc_exchange_locked(fc_thread *thread, double now); // (*)
// The same for a thread with nothing to do. Returns how long to sleep.
double fc_exchange_idle_locked(fc_thread *thread, double now); // (*)
// After the team has ended, on every rank: delivers the results that are still on their way.
void fc_exchange_finish(fc_work *work);
void fc_exchange_free(fc_work *work);

// stealing.c
void fc_receive_about_inputs_locked(fc_work *work, int from, fc_send_kind kind, fc_reader *message);
void fc_request_inputs_locked(fc_work *work, double now);
void fc_send_input_locked(fc_work *work, const fc_input *input, int to);
void fc_send_result_locked(fc_work *work, const fc_input *input);
// Whether the account's jobs go to their owners, as they do while some rank has no input.
bool fc_spreads_locked(const fc_work *work, const fc_account *account);

// owners.c
int fc_owner_of(const fc_work *work, uint64_t hash);
// The job must be fresh, and in no queue.
void fc_send_job_locked(fc_work *work, fc_job *job, int to, fc_send_kind kind);
// The two hooks of fc_jobs.
bool fc_send_to_owner_locked(void *work, fc_job *job, bool is_certain);
void fc_update_owner_locked(void *work, fc_job *job);
void fc_receive_about_jobs_locked(fc_work *work, int from, fc_send_kind kind, fc_reader *message);
// Tells other ranks of the claims that have ended.
void fc_settle_claims_locked(fc_work *work);
void fc_report_guests_locked(fc_work *work);

// loans.c
void fc_note_bid_locked(fc_work *work, fc_bid bid);
// Answers the highest bid that has just come, and makes one if that is due.
void fc_balance_jobs_locked(fc_thread *thread, double now);

// deferral.c
// Takes an input that has a deferred job.
void fc_defer_locked(fc_work *work, fc_input *input);
void fc_receive_deferred_locked(fc_work *work, fc_reader *message);
// On rank 0: tells all ranks whether few inputs can run.
void fc_count_inputs_locked(fc_work *work);
// Takes the holder's next step, if it is due.
void fc_review_deferral_locked(fc_work *work);
void fc_deferred_job_answered_locked(fc_work *work, fc_bytes answer);
void fc_end_session_locked(fc_work *work);
void fc_holder_done_locked(fc_work *work);

// collective.c
void fc_set_session_locked(fc_work *work, uint32_t session, fc_job_kind_id kind, fc_bytes job);
void fc_receive_about_parts_locked(fc_work *work, int from, fc_send_kind kind, fc_reader *message);
void fc_deliver_letters_locked(fc_thread *thread); // (*)
bool fc_take_turn_locked(fc_thread *thread);       // (*) false if there is nothing to do
// After the team has ended.
void fc_collective_free(fc_work *work);

// gossip.c
bool fc_gossip_open(fc_work *work); // false without memory
void fc_publish_gossip_locked(fc_thread *thread);
void fc_spread_gossip_locked(fc_work *work, double now);
void fc_receive_gossip_locked(fc_work *work, fc_send_kind kind, fc_bytes facts);
void fc_take_entries_locked(fc_thread *thread); // (*)
void fc_gossip_forget(fc_work *work);
void fc_gossip_free(fc_work *work);
