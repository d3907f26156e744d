// Times each copy of the cylinder kernels on the same positions, for bench/kernels.
// Prints: circumference, ceiling, word bits, kernel, and nanoseconds a position in the best round.
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/random.h"
#include "kernels/cylinder.h"

enum { POSITIONS = 2048 };

static fc_cylinder_position random_position(fc_cylinder_shape shape, fc_random *random) {
    fc_cylinder_position position = {.next = fc_cylinder_rows(shape.width, 1)};
    fc_u128 open_rows = fc_cylinder_rows(shape.width, shape.ceiling);
    for (int ply = fc_random_below(random, shape.width * shape.ceiling); ply > 0; ply--) {
        fc_u128 column = fc_cylinder_column(shape.width, fc_random_below(random, shape.width));
        fc_u128 cell = position.next & column & open_rows;
        position.attacker |= ply % 2 ? 0 : cell;
        position.next = fc_cylinder_drop(shape.width, position.next, cell);
    }
    return position;
}

static void time_shape(fc_cylinder_shape shape, int rounds) {
    static fc_cylinder_position positions[POSITIONS];
    static fc_cylinder_facts facts[POSITIONS];
    fc_random random = {1};
    for (int i = 0; i < POSITIONS; i++)
        positions[i] = random_position(shape, &random);
    bool wide = fc_cylinder_is_wide(shape);
    for (fc_kernel kernel = 0; kernel < FC_KERNEL_COUNT; kernel++) {
        if (!fc_kernel_available(kernel))
            continue;
        fc_cylinder_describer *describe = FC_PICK_WORD_COPY(fc_cylinder_describe, kernel, wide);
        double best = 0;
        for (int round = 0; round < rounds; round++) {
            double start = fc_now();
            describe(shape, positions, POSITIONS, facts);
            double seconds = fc_now() - start;
            best = round == 0 || seconds < best ? seconds : best;
        }
        printf("%d %d %d %s %.1f\n", shape.width, shape.ceiling, wide ? 128 : 64,
               fc_kernel_name(kernel), 1e9 * best / POSITIONS);
    }
}

int main(int count, char **arguments) {
    int rounds = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 100;
    time_shape((fc_cylinder_shape){6, 5, 7}, rounds);
    time_shape((fc_cylinder_shape){12, 2, 4}, rounds);
    time_shape((fc_cylinder_shape){6, 9, 11}, rounds);
    return 0;
}
