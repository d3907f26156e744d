#include "world.h"

#include <linux/futex.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "base/usage.h"

#define MOMENT_SECONDS 3e-6
#define SPIN_SECONDS 5e-4
#define HEAP_BYTES ((size_t)1 << 30)
enum { SIZE_CLASSES = 32, NO_TAG = -1 };

typedef struct message {
    struct message *next;
    double arrival;
    envelope about;
    int size_class;
    char data[];
} message;

typedef struct {
    _Atomic int has_turn;
    message *first, *last; // by arrival
    int awaited_rank, awaited_tag;
    double waits_since, idle_seconds, ended, link_free;
} rank_state;

// All ranks map this at one address. It needs no locks, as they take turns.
static struct {
    int size;
    network links;
    bool has_cores;            // one for each rank
    double clocks[MOST_RANKS]; // when each goes on
    rank_state ranks[MOST_RANKS];
    message *spare[SIZE_CLASSES];
    size_t heap_used;
    double most_megabytes; // that a rank has held
    fc_random random;
    _Alignas(16) char heap[];
} * world;

static int me = -1;
static double clock_offset; // simulated time, less this process's processor time
static double last_arrival[MOST_RANKS];

int __real_clock_gettime(clockid_t id, struct timespec *time);

static double seconds_on(clockid_t clock) {
    struct timespec time;
    __real_clock_gettime(clock, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

// Reading it is a system call, which would cost a rank more than the real program's clock does. But
// nothing else can have run in a very short time, so then the wall clock will do.
static double processor_seconds(void) {
    static double wall_before, seconds;
    double wall = seconds_on(CLOCK_MONOTONIC);
    seconds = wall - wall_before < MOMENT_SECONDS
                  ? seconds + wall - wall_before
                  : fmax(seconds, seconds_on(CLOCK_THREAD_CPUTIME_ID));
    wall_before = wall;
    return seconds;
}

int world_rank(void) {
    return me;
}

int world_size(void) {
    return world->size;
}

double world_now(void) {
    return clock_offset + processor_seconds();
}

static int earliest_rank(void) {
    int earliest = 0;
    for (int rank = 1; rank < world->size; rank++)
        earliest = world->clocks[rank] < world->clocks[earliest] ? rank : earliest;
    return earliest;
}

static void give_turn(int rank) {
    world->ranks[rank].has_turn = 1;
    syscall(SYS_futex, &world->ranks[rank].has_turn, FUTEX_WAKE, 1, NULL, NULL, 0);
}

// Waiting for its turn costs a rank nothing.
static void await_turn(void) {
    double spin_until = world->has_cores ? seconds_on(CLOCK_MONOTONIC) + SPIN_SECONDS : 0;
    while (world->has_cores && !world->ranks[me].has_turn &&
           seconds_on(CLOCK_MONOTONIC) < spin_until)
        continue;
    while (!atomic_exchange(&world->ranks[me].has_turn, 0))
        syscall(SYS_futex, &world->ranks[me].has_turn, FUTEX_WAIT, 0, NULL, NULL, 0);
    clock_offset = world->clocks[me] - processor_seconds();
}

// Lets the others run until none can send a message that arrives before this time.
static void go_on_at(double time, bool is_waiting) {
    world->clocks[me] = time;
    int earliest = earliest_rank();
    if (world->clocks[earliest] == INFINITY) {
        fputs("simulator: every rank waits for another\n", stderr);
        abort();
    }
    if (world->clocks[earliest] + world->links.latency < time) {
        give_turn(earliest);
        await_turn();
    } else if (is_waiting) {
        clock_offset = time - processor_seconds();
    }
}

static bool matches(envelope about, int from, int tag) {
    return about.tag == tag && (from == ANY_RANK || about.from == from);
}

static message *new_message(size_t size) {
    int size_class = 64 - __builtin_clzll(sizeof(message) + size);
    message *made = world->spare[size_class];
    if (made) {
        world->spare[size_class] = made->next;
        return made;
    }
    made = (void *)(world->heap + world->heap_used);
    world->heap_used += (size_t)1 << size_class;
    if (world->heap_used > HEAP_BYTES) {
        fputs("simulator: too many bytes are on their way\n", stderr);
        abort();
    }
    made->size_class = size_class;
    return made;
}

void world_send(int to, int tag, const void *data, size_t size) {
    rank_state *sender = &world->ranks[me], *receiver = &world->ranks[to];
    const network *links = &world->links;
    clock_offset += links->overhead;
    sender->link_free =
        fmax(sender->link_free, world_now()) + (double)size / links->bytes_per_second;
    double delay = links->latency + links->jitter * fc_random_below(&world->random, 1000) / 1000;
    message *sent = new_message(size);
    sent->arrival = last_arrival[to] = fmax(last_arrival[to], sender->link_free + delay);
    sent->about = (envelope){me, tag, size};
    memcpy(sent->data, data, size);

    bool is_last = receiver->first && receiver->last->arrival <= sent->arrival;
    message **place = is_last ? &receiver->last->next : &receiver->first;
    while (*place && (*place)->arrival <= sent->arrival)
        place = &(*place)->next;
    sent->next = *place;
    *place = sent;
    receiver->last = sent->next ? receiver->last : sent;
    if (matches(sent->about, receiver->awaited_rank, receiver->awaited_tag))
        world->clocks[to] = fmin(world->clocks[to], fmax(receiver->waits_since, sent->arrival));
}

// The first such message, whether or not it has arrived, and the one before it.
static message *find(int from, int tag, message **before) {
    message *found = world->ranks[me].first;
    for (*before = NULL; found && !matches(found->about, from, tag); found = found->next)
        *before = found;
    return found;
}

bool world_probe(int from, int tag, envelope *found) {
    double now = world_now();
    go_on_at(now, false);
    const message *first = find(from, tag, &(message *){NULL});
    if (first)
        *found = first->about;
    return first && first->arrival <= now;
}

void world_wait(int from, int tag, double seconds) {
    rank_state *own = &world->ranks[me];
    double start = world_now();
    const message *first = find(from, tag, &(message *){NULL});
    own->waits_since = start;
    own->awaited_rank = from;
    own->awaited_tag = tag;
    go_on_at(fmax(start, fmin(start + seconds, first ? first->arrival : INFINITY)), true);
    own->awaited_tag = NO_TAG;
    own->idle_seconds += world->clocks[me] - start;
}

void world_receive(int from, int tag, void *data) {
    rank_state *own = &world->ranks[me];
    message *before, *found = find(from, tag, &before);
    *(before ? &before->next : &own->first) = found->next;
    own->last = found->next ? own->last : before;
    memcpy(data, found->data, found->about.size);
    found->next = world->spare[found->size_class];
    world->spare[found->size_class] = found;
    clock_offset += world->links.overhead;
}

void world_leave(void) {
    world->ranks[me].ended = world_now();
    // The shared pages hold all ranks' messages on their way, so they stand for the network.
    double held = fc_peak_megabytes() - fc_shared_megabytes();
    world->most_megabytes = fmax(world->most_megabytes, held);
    world->clocks[me] = INFINITY;
    give_turn(earliest_rank());
}

// One rank's failure ends the others, as under a launcher.
static int await_ranks(const pid_t *processes) {
    int exit_code = 0, status;
    for (pid_t ended; (ended = wait(&status)) > 0;) {
        int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        exit_code = exit_code ? exit_code : code;
        for (int rank = 0; code && rank < world->size; rank++)
            if (processes[rank] != ended && world->ranks[rank].ended == 0)
                kill(processes[rank], SIGKILL);
    }
    return exit_code;
}

static int core_after(int core, const cpu_set_t *allowed) {
    do
        core++;
    while (!CPU_ISSET(core, allowed));
    return core;
}

static void move_to(int core) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(core, &only);
    sched_setaffinity(0, sizeof only, &only);
}

// With a core each, ranks keep their caches as real ones do. Otherwise they all share one, where
// handing over is quickest.
int world_start(int ranks, network links, int *exit_code) {
    world = mmap(NULL, sizeof *world + HEAP_BYTES, PROT_READ | PROT_WRITE,
                 MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (world == MAP_FAILED)
        abort();
    world->size = ranks;
    world->links = links;
    world->random.state = (uint64_t)getpid();
    cpu_set_t allowed;
    world->has_cores =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) >= ranks;
    int core = world->has_cores ? -1 : sched_getcpu();
    pid_t processes[MOST_RANKS];
    for (int rank = 0; rank < ranks; rank++) {
        world->ranks[rank].awaited_tag = NO_TAG;
        core = world->has_cores ? core_after(core, &allowed) : core;
        if ((processes[rank] = fork()) < 0)
            abort();
        if (processes[rank] == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            me = rank;
            move_to(core);
            await_turn();
            return me;
        }
    }
    give_turn(0);
    *exit_code = await_ranks(processes);
    return -1;
}

void world_report(void) {
    double seconds = 0, idle = 0;
    for (int rank = 0; rank < world->size; rank++) {
        seconds = fmax(seconds, world->ranks[rank].ended);
        idle += world->ranks[rank].idle_seconds;
    }
    fprintf(stderr,
            "SIMULATED on %d ranks (%g us, %g GB/s, %g us of processor a message): %.3f s, %.1f%% "
            "idle, %ld MB on the largest rank\n",
            world->size, world->links.latency * 1e6, world->links.bytes_per_second / 1e9,
            world->links.overhead * 1e6, seconds, 100 * idle / (seconds * world->size),
            (long)world->most_megabytes);
}
