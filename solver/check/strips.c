// strip-certificate: the defender cannot lose at any circumference past a bound.
//
// The ring is cut into one first strip, which holds the opening, and any number of copies of a
// repeated strip. The defender answers inside the strip that was attacked, so each strip is a game
// of its own, and is checked once. A strip has at least four columns, so a four that is not inside
// one crosses a single junction. That is ruled out by how far the attacker's cells can reach from
// each edge. docs/every-circumference.md has the argument in full.
#include "diagrams.h"
#include "kinds.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MIN_STRIP = 4,
    MAX_STRIP = 32,
    // No disc lies above row CK_MAX_LINE, counting from 0, and from there on the cells repeat every
    // two rows. So any four has a copy within this many rows.
    ROWS = CK_MAX_LINE + 7,
};

// The most cells in a line, up to 3, that the attacker ever has from a cell of the edge inwards.
typedef struct {
    int length;
    char *play; // how it comes about
} run;

typedef struct {
    int width;
    run runs[2][3][ROWS]; // by edge (left, right), slope + 1 from left to right, and the edge's row
} strip;

static bool measure_runs(void *state, const ck_board *board, const bool *closed) {
    strip *s = state;
    for (int edge = 0; edge < 2; edge++) {
        int column = edge == 0 ? 0 : board->width - 1, inwards = edge == 0 ? 1 : -1;
        for (int row = 0; row < ROWS; row++) {
            for (int slope = -1; slope <= 1; slope++) {
                int length = 0;
                while (length < 3 &&
                       ck_owns(board, ck_to_move(board), closed, column + length * inwards,
                               row + length * inwards * slope))
                    length++;
                run *longest = &s->runs[edge][slope + 1][row];
                if (length <= longest->length)
                    continue;
                free(longest->play);
                *longest = (run){length, ck_history(board)};
                if (!longest->play)
                    return false;
            }
        }
    }
    return true;
}

static void forget_runs(strip *s) {
    for (int edge = 0; edge < 2; edge++) {
        for (int slope = 0; slope < 3; slope++) {
            for (int row = 0; row < ROWS; row++) {
                free(s->runs[edge][slope][row].play);
                s->runs[edge][slope][row] = (run){0, NULL};
            }
        }
    }
}

static bool check_junction(const strip *left, const strip *right, fc_verdict *verdict) {
    for (int slope = -1; slope <= 1; slope++) {
        for (int row = slope < 0 ? 1 : 0; row < ROWS && row + slope < ROWS; row++) {
            const run *a = &left->runs[1][slope + 1][row];
            const run *b = &right->runs[0][slope + 1][row + slope];
            if (a->length + b->length < 4)
                continue;
            verdict->play =
                ck_format("%s on the left and %s on the right", *a->play ? a->play : "no move",
                          *b->play ? b->play : "no move");
            return ck_refuted(verdict,
                              "a four runs from row %d of a strip of %d into row %d of "
                              "the strip of %d on its right",
                              row + 1, left->width, row + slope + 1, right->width);
        }
    }
    return true;
}

// Reads a strip and plays it out. The repeated strip starts empty, with the attacker to move.
static bool check_strip(ck_reader *reader, bool repeated, strip *s, ck_board *board) {
    fc_verdict *v = reader->verdict;
    if (!ck_expect(reader, "strip") ||
        !ck_number(reader, "a width", MIN_STRIP, MAX_STRIP, &s->width))
        return false;
    ck_clear(board, &(fc_verdict){.width = s->width, .height = -1, .flat = true});
    if (repeated)
        board->opener = ck_opponent(v->player);
    if (!(repeated ? ck_expect(reader, "repeated") && ck_end_line(reader)
                   : ck_read_opening(reader, board)))
        return false;
    ck_diagrams diagrams = {.width = s->width, .flat = true};
    forget_runs(s);
    bool holds = ck_read_diagrams(reader, &diagrams) &&
                 ck_play_diagrams(&diagrams, board, measure_runs, s, v);
    ck_diagrams_free(&diagrams);
    if (v->result == FC_CHECK_REFUTED) {
        fc_verdict inside = *v;
        ck_refuted(v, "in the strip of %d, %s", s->width, inside.fault);
    }
    return holds;
}

// A first strip of width w covers w, w + period, w + 2 period and so on. `narrowest` has the least
// such w for each remainder, or 0.
static bool state_bound(fc_verdict *v, const int *narrowest, int period, int strips) {
    int bound = 1;
    for (int remainder = 0; remainder < period; remainder++) {
        if (narrowest[remainder] == 0)
            return ck_refuted(v, "no first strip has a width of %d modulo %d", remainder, period);
        if (narrowest[remainder] - period + 1 > bound)
            bound = narrowest[remainder] - period + 1;
    }
    v->width = bound;
    v->and_wider = true;
    v->start = calloc(1, 1);
    char detail[32];
    snprintf(detail, sizeof detail, "%d strips", strips);
    return v->start ? ck_state_claim(v, detail) : ck_no_memory(v);
}

static bool check(ck_reader *reader, strip *repeated, strip *first, ck_board *board) {
    fc_verdict *v = reader->verdict;
    if (!ck_expect(reader, "defender") || !ck_player(reader, &v->player) || !ck_end_line(reader) ||
        !check_strip(reader, true, repeated, board) || !check_junction(repeated, repeated, v))
        return false;
    int narrowest[MAX_STRIP] = {0}, strips = 1;
    for (; ck_in_certificate(reader); strips++) {
        // With no copy of the repeated strip, the first strip meets itself.
        if (!check_strip(reader, false, first, board) || !check_junction(first, repeated, v) ||
            !check_junction(repeated, first, v) || !check_junction(first, first, v))
            return false;
        int *least = &narrowest[first->width % repeated->width];
        if (*least == 0 || first->width < *least)
            *least = first->width;
    }
    return state_bound(v, narrowest, repeated->width, strips);
}

bool ck_check_strips(ck_reader *reader) {
    struct {
        strip repeated, first;
        ck_board board;
    } *w = calloc(1, sizeof *w);
    if (!w)
        return ck_no_memory(reader->verdict);
    bool proved = check(reader, &w->repeated, &w->first, &w->board);
    forget_runs(&w->repeated);
    forget_runs(&w->first);
    free(w);
    return proved;
}
