// relay DEVICE DEVICE MICROSECONDS: joins two new TUN devices by a link with that delay each way.
// It stands in for netem, which some kernels lack. It needs the right to make network devices.
#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"

enum { QUEUE_SIZE = 4096, LARGEST_PACKET = 9216 };

typedef struct {
    double due;
    int to;
    ssize_t size;
    char bytes[LARGEST_PACKET];
} packet;

static int open_device(const char *name) {
    struct ifreq request = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    snprintf(request.ifr_name, sizeof request.ifr_name, "%s", name);
    int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    if (device < 0 || ioctl(device, TUNSETIFF, &request) != 0) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    return device;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: relay DEVICE DEVICE MICROSECONDS\n", stderr);
        return EXIT_FAILURE;
    }
    static packet queue[QUEUE_SIZE];
    struct pollfd ends[2] = {{open_device(argv[1]), POLLIN}, {open_device(argv[2]), POLLIN}};
    double delay = strtod(argv[3], NULL) / 1e6;
    for (size_t first = 0, end = 0;;) {
        double wait = first < end ? queue[first % QUEUE_SIZE].due - fc_now() : 0.5;
        if (wait > 0)
            ppoll(ends, 2, &(struct timespec){(time_t)wait, (long)(wait * 1e9) % 1000000000}, NULL);
        for (int from = 0; from < 2; from++)
            while (end - first < QUEUE_SIZE) {
                packet *next = &queue[end % QUEUE_SIZE];
                next->size = read(ends[from].fd, next->bytes, sizeof next->bytes);
                if (next->size <= 0)
                    break;
                next->due = fc_now() + delay;
                next->to = ends[1 - from].fd;
                end++;
            }
        for (; first < end && queue[first % QUEUE_SIZE].due <= fc_now(); first++) {
            const packet *next = &queue[first % QUEUE_SIZE];
            if (write(next->to, next->bytes, (size_t)next->size) < 0)
                continue; // as on any link, TCP sends it again
        }
    }
}
