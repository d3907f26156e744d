// The checker of strategy trees, against minimax on the endings of small boards.
#include <string.h>

#include "base/random.h"
#include "check/verdicts.h"
#include "support/test.h"

// Whether `player` wins, or does not lose, within so many plies.
static bool achieves(fc_position *position, fc_side player, int plies, bool to_win);

static bool move_achieves(fc_position *position, int column, fc_side player, int plies,
                          bool to_win) {
    bool own = fc_side_to_move(position->plies) == player;
    bool good =
        fc_position_play(position, column) ? own : achieves(position, player, plies - 1, to_win);
    fc_position_undo(position, column);
    return good;
}

static bool achieves(fc_position *position, fc_side player, int plies, bool to_win) {
    if (fc_position_is_full(position) || plies == 0)
        return !to_win;
    bool own = fc_side_to_move(position->plies) == player;
    for (int column = 0; column < position->board.width; column++)
        if (fc_position_can_play(position, column) &&
            move_achieves(position, column, player, plies, to_win) == own)
            return own;
    return !own;
}

typedef struct {
    fc_position position;
    fc_side player;
    bool to_win;
    fc_random *random;
    int blunders; // in a hundred replies
    fc_buffer lines;
} writer;

// A good move if there is one and no blunder is due, and otherwise any.
static int choose(writer *w, int plies) {
    int width = w->position.board.width, offset = fc_random_below(w->random, width), any = -1;
    bool blunder = fc_random_below(w->random, 100) < w->blunders;
    for (int i = 0; i < width; i++) {
        int column = (offset + i) % width;
        if (!fc_position_can_play(&w->position, column))
            continue;
        any = column;
        if (blunder || move_achieves(&w->position, column, w->player, plies, w->to_win))
            break;
    }
    return any;
}

static bool is_listed(const writer *w) {
    int width = w->position.board.width;
    bool listed = false;
    for (int image = 0; image < 2 * width && !listed; image++) {
        if (!w->position.board.cylinder && image != 0 && image != 2 * width - 1)
            continue;
        fc_buffer text = {0};
        fc_buffer_add_char(&text, '\n');
        naive_write(&w->position, image / 2, image % 2 ? -1 : 1, &text);
        fc_buffer_add_char(&text, ' ');
        listed = strstr(fc_buffer_text(&w->lines), text.data) != NULL;
        fc_buffer_free(&text);
    }
    return listed;
}

static void list_after(writer *w, int column, int plies);

static void list(writer *w, int plies) {
    if (plies <= 0 || is_listed(w))
        return;
    int replies[FC_MAX_WIDTH] = {0};
    for (int column = 0; column < w->position.board.width; column++) {
        replies[column] = -1;
        if (!fc_position_can_play(&w->position, column))
            continue;
        if (!fc_position_play(&w->position, column) && plies > 1)
            replies[column] = choose(w, plies - 1);
        if (replies[column] >= 0)
            list_after(w, replies[column], plies - 1);
        fc_position_undo(&w->position, column);
    }
    fc_buffer_add_char(&w->lines, '\n');
    naive_write(&w->position, 0, 1, &w->lines);
    fc_buffer_add_text(&w->lines, " reply");
    for (int column = 0; column < w->position.board.width; column++)
        fc_buffer_printf(&w->lines, replies[column] < 0 ? " -" : " %d", replies[column] + 1);
}

static void list_after(writer *w, int column, int plies) {
    if (!fc_position_play(&w->position, column))
        list(w, plies - 1);
    fc_position_undo(&w->position, column);
}

static void write_tree(writer *w, const fc_moves *start, int plies, fc_buffer *text) {
    bool own = fc_side_to_move(start->count) == w->player;
    int first = own ? choose(w, plies) : -1;
    if (own)
        list_after(w, first, plies);
    else
        list(w, plies);
    char board[FC_BOARD_TEXT_SIZE], moves[FC_MOVES_TEXT_SIZE];
    fc_buffer_printf(text, "strategy-tree 1\nboard %s\nplayer %s\nclaim %s\nstart %s\n",
                     fc_board_name(w->position.board, board), fc_side_name(w->player),
                     w->to_win ? "win" : "cannot-lose",
                     fc_moves_format(start, w->position.board, FC_MOVES_LETTERS, moves));
    fc_buffer_printf(text, own ? "first %d\n" : "first -\n", first + 1);
    fc_buffer_printf(text, w->to_win ? "length %d" : "length -", plies);
    fc_buffer_add_text(text, fc_buffer_text(&w->lines));
    fc_buffer_free(&w->lines);
}

static bool play_randomly(fc_position *position, fc_moves *moves, int count, fc_random *random) {
    for (moves->count = 0; moves->count < count;) {
        int column = fc_random_below(random, position->board.width);
        if (!fc_position_can_play(position, column))
            continue;
        moves->column[moves->count++] = (uint8_t)column;
        if (fc_position_play(position, column))
            return false;
    }
    return true;
}

// A true claim with best replies is accepted, and a false claim never is.
static void verdicts_agree_with_minimax(void **state) {
    (void)state;
    static const fc_board boards[] = {{4, 4, false}, {5, 4, false}, {4, 5, true}, {5, 3, true},
                                      {3, 6, true},  {2, 8, true},  {1, 9, true}, {4, 0, true}};
    fc_random random = {7};
    int accepted[2] = {0}, refuted = 0;
    for (int round = 0; round < 4000; round++) {
        fc_board board = boards[round % 8];
        writer w = {.player = (fc_side)fc_random_below(&random, 2), .random = &random};
        w.to_win = board.height == 0 || fc_random_below(&random, 2);
        w.blunders = 20 * fc_random_below(&random, 2);
        int empty = 1 + fc_random_below(&random, 8);
        int plies = w.to_win ? 1 + fc_random_below(&random, 5) : empty;
        fc_moves start;
        fc_position_init(&w.position, board);
        if (!play_randomly(&w.position, &start,
                           (board.height ? board.width * board.height : 16) - empty, &random))
            continue;
        bool is_true = achieves(&w.position, w.player, plies, w.to_win);
        fc_buffer text = {0};
        write_tree(&w, &start, plies, &text);
        fc_check_result result = result_of(text.data);
        if (!is_true || w.blunders == 0)
            assert_int_equal(result, is_true ? FC_CHECK_VALID : FC_CHECK_REFUTED);
        accepted[w.to_win] += result == FC_CHECK_VALID;
        refuted += result == FC_CHECK_REFUTED;
        fc_buffer_free(&text);
    }
    assert_true(accepted[false] > 100 && accepted[true] > 100 && refuted > 100);
}

#define TREE(board, player, claim, start, first, length)                                           \
    "strategy-tree 1\nboard " board "\nplayer " player "\nclaim " claim "\nstart " start           \
    "\nfirst " first "\nlength " length "\n"

static void claims_are_exact(void **state) {
    (void)state;
    expect_conclusion(TREE("cylinder:6", "black", "win", "B1W1B3W3", "2", "3"),
                      "Black wins at circumference 6 after B1W1B3W3.");
    expect_verdict(TREE("cylinder:6", "black", "win", "B1W1B3W3", "2", "2"), FC_CHECK_REFUTED,
                   "more than 2 plies");
    expect_verdict(TREE("flat:6x6", "black", "win", "B1W1B3W3", "2", "3"), FC_CHECK_REFUTED,
                   "not listed");
    expect_conclusion(TREE("flat:3x3", "black", "cannot-lose", "-", "1", "-"),
                      "Black cannot lose on flat:3x3.");
    expect_conclusion(TREE("flat:3x3", "black", "cannot-lose", "-", "1", "-")
                          TREE("flat:3x3", "white", "cannot-lose", "-", "-", "-"),
                      "The game is a draw on flat:3x3.");
    expect_conclusion(TREE("flat:3x3", "black", "cannot-lose", "-", "1", "-")
                          TREE("cylinder:3x3", "white", "cannot-lose", "-", "-", "-"),
                      "Black cannot lose on flat:3x3. White cannot lose on cylinder:3x3.");
}

static void malformed_trees_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {TREE("flat:6", "black", "win", "-", "1", "9"), "flat:WxH"},
        {TREE("cylinder:6x0", "black", "win", "-", "1", "9"), "flat:WxH"},
        {TREE("cylinder:6", "black", "cannot-lose", "-", "1", "-"), "needs a finite board"},
        {TREE("flat:4x4", "black", "win", "-", "-", "9"), "a number from 1 to 4"},
        {TREE("flat:4x4", "white", "win", "-", "1", "9"), "'-'"},
        {TREE("flat:4x4", "black", "win", "-", "1", "-"), "a number"},
        {TREE("flat:4x1", "black", "win", "B1W1", "1", "9"), "a column that is full"},
        {TREE("flat:2x1", "black", "cannot-lose", "B1W2", "1", "-"), "fills the board"},
        {TREE("flat:2x1", "black", "win", "-", "1", "1") "BW/- reply 1 1", "too tall"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_verdict(cases[i][0], FC_CHECK_MALFORMED, cases[i][1]);
}

// On one column the players alternate for ever, and the walk must not take its limit for a win.
static void an_endless_game_is_no_win(void **state) {
    (void)state;
    fc_buffer text = {0}, column = {0};
    fc_buffer_add_text(&text, TREE("cylinder:1", "black", "win", "-", "1", "8000"));
    for (fc_buffer_add_char(&column, 'B'); column.size < 250; fc_buffer_add_text(&column, "WB"))
        fc_buffer_printf(&text, "%s reply 1\n", column.data);
    expect_verdict(text.data, FC_CHECK_REFUTED, "grows past 127");
    fc_buffer_free(&text);
    fc_buffer_free(&column);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_agree_with_minimax),
        cmocka_unit_test(claims_are_exact),
        cmocka_unit_test(malformed_trees_are_refused),
        cmocka_unit_test(an_endless_game_is_no_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
