#include "check/reading.h"

#include <stdlib.h>
#include <string.h>

#include "check/verdicts.h"
#include "support/test.h"

static int number_after(const char *line, const char *word, int otherwise) {
    const char *found = strstr(line, word);
    return found ? (int)strtol(found + strlen(word), NULL, 10) : otherwise;
}

static void read_exception(const char *line, naive_diagram *d) {
    assert_true(d->exception_count < NAIVE_EXCEPTIONS);
    naive_exception *e = &d->exceptions[d->exception_count++];
    char *rest;
    e->column = (int)strtol(line + strlen("except"), &rest, 10) - 1;
    e->row = (int)strtol(rest, &rest, 10) - 1;
    if (strncmp(rest, " if ", 4) == 0)
        memcpy(e->condition, rest + 4, (size_t)(strstr(rest, " reply") - rest - 4));
    e->reply = number_after(line, "reply", 0) - 1;
    e->target = number_after(line, "then", 0) - 1;
    e->at = number_after(line, " at", 1) - 1;
    e->step = strstr(line, "mirrored") ? -1 : 1;
}

// Each new row goes in at the bottom.
static void read_row(const char *line, int width, naive_diagram *d) {
    for (int column = 0; column < width; column++) {
        line += strspn(line, " ");
        memmove(&d->mark[column][1], &d->mark[column][0], NAIVE_ROWS - 1);
        d->mark[column][0] = *line++;
    }
}

static void read_line(char *line, naive_proof *proof) {
    bool is_strip = strncmp(line, "strip ", 6) == 0;
    if (is_strip || strncmp(line, "circumference", 13) == 0)
        proof->parts[proof->count++] = (naive_part){number_after(line, " ", 0), is_strip};
    if (strncmp(line, "defender", 8) == 0)
        proof->defender = strstr(line, "black") ? FC_BLACK : FC_WHITE;
    if (proof->count == 0)
        return;
    naive_part *part = &proof->parts[proof->count - 1];
    if (strstr(line, "opening"))
        snprintf(part->opening, sizeof part->opening, "%s", strrchr(line, ' ') + 1);
    if (strncmp(line, "diagram ", 8) == 0) {
        part->diagrams = realloc(part->diagrams, (size_t)++part->count * sizeof *part->diagrams);
        part->diagrams[part->count - 1] = (naive_diagram){0};
        memset(part->diagrams[part->count - 1].mark, '.', sizeof part->diagrams->mark);
    }
    if (part->count == 0)
        return;
    naive_diagram *d = &part->diagrams[part->count - 1];
    if (strncmp(line, "line", 4) == 0) {
        line += 4;
        for (int column = 0; column < part->width; column++)
            d->line[column] = (int)strtol(line, &line, 10);
    } else if (strncmp(line, "except", 6) == 0) {
        read_exception(line, d);
    } else if (line[0] == ' ') {
        read_row(line, part->width, d);
    }
}

void naive_read(const char *text, naive_proof *proof) {
    *proof = (naive_proof){0};
    char *copy = strdup(text), *place;
    strtok_r(copy, "\n", &place);
    for (char *line; (line = strtok_r(NULL, "\n", &place)) && !strstr(line, "-certificate");)
        read_line(line, proof);
    free(copy);
}

void naive_free(naive_proof *proof) {
    for (int i = 0; i < proof->count; i++)
        free(proof->parts[i].diagrams);
}

void naive_begin(naive_player *p, const naive_part *part, fc_side defender) {
    *p = (naive_player){.part = part, .defender = defender, .step = 1};
    // A strip gets three more columns, full of the defender's discs, so that no four wraps round.
    fc_board board = fc_infinite_cylinder(part->width + 3 * part->is_strip);
    fc_moves moves = {0};
    if (part->opening[0])
        assert_int_equal(fc_moves_parse(part->opening, board, &moves, NULL), FC_OK);
    fc_position_from_moves(&p->board, board, &moves);
    for (int column = part->width; column < board.width; column++) {
        p->board.height[column] = NAIVE_ROWS;
        memset(p->board.disc[column], (int)defender, NAIVE_ROWS);
    }
    p->board.plies += fc_side_to_move(p->board.plies) == defender;
}

static const naive_diagram *diagram_of(const naive_player *p) {
    return &p->part->diagrams[p->diagram];
}

static int column_of(const naive_player *p, int i) {
    return (p->first + i * p->step + p->part->width) % p->part->width;
}

static int height_of(const naive_player *p, int i) {
    return p->board.height[column_of(p, i)];
}

uint64_t naive_closed(const naive_player *p) {
    uint64_t closed = 0;
    for (int i = 0; i < p->part->width; i++)
        closed |= (uint64_t)(height_of(p, i) >= diagram_of(p)->line[i]) << column_of(p, i);
    return closed;
}

// How many cells of the tile are filled. `playable` gets the column of one that is playable.
static int filled_in(const naive_player *p, char tile, int *playable) {
    int filled = 0;
    *playable = -1;
    for (int i = 0; i < p->part->width; i++) {
        for (int row = 0; row < NAIVE_ROWS; row++) {
            filled += diagram_of(p)->mark[i][row] == tile && row < height_of(p, i);
            if (diagram_of(p)->mark[i][row] == tile && row == height_of(p, i))
                *playable = i;
        }
    }
    return filled;
}

static int spare_move(const naive_player *p) {
    for (int any_tile = 0; any_tile < 2; any_tile++) {
        for (int i = 0, ignored; i < p->part->width; i++) {
            char mark = diagram_of(p)->mark[i][height_of(p, i)];
            if (mark == 'F' || (mark >= 'a' && (any_tile || filled_in(p, mark, &ignored) == 1)))
                return i;
        }
    }
    return NAIVE_STUCK;
}

static int count_discs(const naive_player *p, bool shown) {
    int count = 0;
    for (int i = 0; i < p->part->width; i++)
        for (int row = 0; row < NAIVE_ROWS; row++)
            count +=
                shown ? strchr("BW", diagram_of(p)->mark[i][row]) != NULL : row < height_of(p, i);
    return count;
}

static bool applies(const naive_player *p, const naive_exception *e, bool asks_spare) {
    int ignored;
    if (e->condition[0] == '\0' || strcmp(e->condition, "spare") == 0)
        return e->condition[0] == '\0' || asks_spare;
    if (strcmp(e->condition, "first") == 0)
        return count_discs(p, false) == count_discs(p, true) + 1;
    return (filled_in(p, e->condition[0], &ignored) == 2) ==
           (strstr(e->condition, "filled") != NULL);
}

// The first open column of the diagram where a disc of `side` would make a four.
static int four_in(const naive_player *p, fc_side side, uint64_t closed) {
    for (int i = 0; i < p->part->width; i++) {
        int column = column_of(p, i);
        if (closed >> column & 1)
            continue;
        fc_position tried = p->board;
        tried.disc[column][tried.height[column]++] = (uint8_t)side;
        if (naive_credited_four(&tried, side, side == p->defender ? 0 : closed))
            return i;
    }
    return -1;
}

static bool fits(const naive_player *p) {
    for (int i = 0; i < p->part->width; i++) {
        for (int row = 0; row < NAIVE_ROWS; row++) {
            fc_side owner = fc_position_at(&p->board, column_of(p, i), row);
            char mark = diagram_of(p)->mark[i][row];
            if ((mark == 'B' && owner != FC_BLACK) || (mark == 'W' && owner != FC_WHITE))
                return false;
        }
    }
    return true;
}

// The reply in the diagram's columns, with the attack on the board.
static int choose(const naive_player *p, int attack, uint64_t closed,
                  const naive_exception **used) {
    int win = p->part->is_strip ? -1 : four_in(p, p->defender, closed);
    if (win >= 0)
        return win;
    int forced = four_in(p, fc_opponent(p->defender), closed), marked = attack;
    char mark = diagram_of(p)->mark[attack][height_of(p, attack) - 1];
    if (mark >= 'a')
        filled_in(p, mark, &marked);
    if (mark == 'F')
        marked = -1;
    for (int k = 0; k < diagram_of(p)->exception_count; k++) {
        const naive_exception *e = &diagram_of(p)->exceptions[k];
        if (e->column == attack && e->row == height_of(p, attack) - 1 &&
            applies(p, e, marked < 0) && !(closed >> column_of(p, e->reply) & 1) &&
            (forced < 0 || forced == e->reply)) {
            *used = e;
            return e->reply;
        }
    }
    return forced >= 0 ? forced : marked >= 0 ? marked : spare_move(p);
}

int naive_answer(naive_player *p, int attack) {
    if (!p->part->is_strip && !naive_credited_four(&p->board, fc_opponent(p->defender), UINT64_MAX))
        p->follows_up = true;
    uint64_t closed = naive_closed(p);
    if (p->follows_up || closed >> attack & 1)
        return attack;
    int i = 0;
    while (column_of(p, i) != attack)
        i++;
    fc_position_play(&p->board, attack);
    const naive_exception *used = NULL;
    int chosen = choose(p, i, closed, &used);
    if (chosen < 0)
        return NAIVE_STUCK;
    int reply = column_of(p, chosen);
    fc_position_play(&p->board, reply);
    if (!used || used->target < 0)
        return reply;
    p->first = column_of(p, used->at);
    p->step *= used->step;
    p->diagram = used->target;
    return fits(p) && (closed & ~naive_closed(p)) == 0 ? reply : NAIVE_STUCK;
}
