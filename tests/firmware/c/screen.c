/* Holds to the header the functions that a screen needs, with set-up positions and saved games. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "stackstone.h"

#define OK(call) assert((call) == STACKSTONE_OK)

static STACKSTONE_BUFFER(buffer, STACKSTONE_TINY_BYTES);
static stackstone *game;
static int column, row;

/* Every later version must load this: renju on 9, black c3 and white d4 set up, then White e5, f6. */
static const unsigned char first_format[STACKSTONE_SAVED_BYTES] = {
    'S', 't', 'C', '1', 2, 9, 2, 1, 1, 2, 0x22, 0x33, 0x44, 0x55, [236] = 0x69, 0x84, 0xa3, 0xe4};

static void set_up(int rule, const char *black) {
    char letter;
    OK(stackstone_new_game(game, rule, 15));
    for (int number, length; sscanf(black, "%c%d%n", &letter, &number, &length) == 2; black += length) {
        OK(stackstone_set_stone(game, letter - 'a', number - 1, STACKSTONE_BLACK));
    }
}

static void search(void) {
    OK(stackstone_start(game, 0, 0, 2000, 0));
    while (stackstone_step(game, 100, 0) == STACKSTONE_PENDING) {
    }
}

static void fouls(void) {
    set_up(STACKSTONE_RENJU, "f8g8h6h7");
    assert(stackstone_foul(game, 7, 7) == STACKSTONE_DOUBLE_THREE);
    assert(stackstone_foul(game, 0, 0) == STACKSTONE_NONE);
    assert(stackstone_foul(game, 5, 7) == STACKSTONE_NONE);
    assert(stackstone_foul(game, 15, 0) == STACKSTONE_ERROR_OFF_BOARD);
    set_up(STACKSTONE_RENJU, "e8f8g8h5h6h7");
    assert(stackstone_foul(game, 7, 7) == STACKSTONE_DOUBLE_FOUR);
    set_up(STACKSTONE_RENJU, "e8f8g8i8j8");
    assert(stackstone_foul(game, 7, 7) == STACKSTONE_OVERLINE);
    set_up(STACKSTONE_FREESTYLE, "e8f8g8i8j8");
    assert(stackstone_foul(game, 7, 7) == STACKSTONE_NONE);
}

static void the_winning_row(void) {
    set_up(STACKSTONE_FREESTYLE, "e8f8g8i8j8");
    assert(stackstone_winning_stone(game, 0, &column, &row) == STACKSTONE_ERROR_NO_LINE);
    OK(stackstone_play(game, 7, 7));
    for (int at = 0; at < 6; at++) {
        OK(stackstone_winning_stone(game, at, &column, &row));
        assert(column == 4 + at && row == 7);
    }
    assert(stackstone_winning_stone(game, 6, &column, &row) == STACKSTONE_ERROR_NO_LINE);
    assert(stackstone_winning_stone(game, -1, &column, &row) == STACKSTONE_ERROR_NO_LINE);
}

static void the_score_and_the_line(void) {
    int value, win_in, best[2], reply[2];
    set_up(STACKSTONE_FREESTYLE, "g8h8i8");
    assert(stackstone_score(game, &value, &win_in) == STACKSTONE_ERROR_NO_SEARCH);
    assert(stackstone_depth(game) == STACKSTONE_ERROR_NO_SEARCH);
    search();
    OK(stackstone_score(game, &value, &win_in));
    assert(value > 0 && win_in == 3 && stackstone_win_permille(game) == 1000);
    assert(stackstone_score(game, &value, NULL) == STACKSTONE_ERROR_NULL);

    set_up(STACKSTONE_FREESTYLE, "g8h8i8j8");
    OK(stackstone_set_to_move(game, STACKSTONE_WHITE));
    search();
    OK(stackstone_score(game, &value, &win_in));
    assert(value < 0 && win_in == -2 && stackstone_win_permille(game) == 0);

    set_up(STACKSTONE_FREESTYLE, "");
    OK(stackstone_play(game, 7, 7));
    OK(stackstone_start(game, 0, 0, 0, 0));
    assert(stackstone_win_permille(game) == STACKSTONE_ERROR_NO_LINE);
    search();
    OK(stackstone_score(game, &value, &win_in));
    assert(win_in == 0 && stackstone_depth(game) > 1);
    assert(stackstone_win_permille(game) > 0 && stackstone_win_permille(game) < 500);
    OK(stackstone_best_move(game, &best[0], &best[1]));
    OK(stackstone_line_move(game, 0, &column, &row));
    OK(stackstone_line_move(game, 1, &reply[0], &reply[1]));
    assert(column == best[0] && row == best[1]);
    assert(stackstone_line_move(game, 225, &column, &row) == STACKSTONE_ERROR_NO_LINE);
    OK(stackstone_play(game, best[0], best[1]));
    assert(stackstone_line_move(game, 0, &column, &row) == STACKSTONE_ERROR_NO_SEARCH);
    OK(stackstone_play(game, reply[0], reply[1]));
}

static void setting_up(void) {
    set_up(STACKSTONE_FREESTYLE, "a1b1c1d1e1");
    assert(stackstone_result(game) == STACKSTONE_BLACK);
    OK(stackstone_set_stone(game, 2, 0, STACKSTONE_WHITE));
    OK(stackstone_set_stone(game, 3, 0, STACKSTONE_NONE));
    assert(stackstone_result(game) == STACKSTONE_NONE && stackstone_stone(game, 3, 0) == STACKSTONE_NONE);
    OK(stackstone_play(game, 7, 7));
    assert(stackstone_set_stone(game, 0, 0, STACKSTONE_DRAW) == STACKSTONE_ERROR_ARGUMENT);
    assert(stackstone_set_stone(game, -1, 0, STACKSTONE_BLACK) == STACKSTONE_ERROR_OFF_BOARD);
    assert(stackstone_set_to_move(game, STACKSTONE_NONE) == STACKSTONE_ERROR_ARGUMENT);
    assert(stackstone_move_count(game) == 1);
    OK(stackstone_set_stone(game, 9, 9, STACKSTONE_BLACK));
    assert(stackstone_to_move(game) == STACKSTONE_WHITE && stackstone_stone(game, 7, 7) == STACKSTONE_BLACK);
    assert(stackstone_undo(game) == STACKSTONE_ERROR_NO_MOVES);
}

static void saving(void) {
    unsigned char memory[STACKSTONE_SAVED_BYTES + 2] = {0}, *const saved = memory + 1;
    const size_t bytes = STACKSTONE_SAVED_BYTES;
    OK(stackstone_load(game, first_format, bytes));
    assert(stackstone_rule(game) == STACKSTONE_RENJU && stackstone_size(game) == 9);
    assert(stackstone_stone(game, 2, 2) == STACKSTONE_BLACK && stackstone_stone(game, 4, 4) == STACKSTONE_WHITE);
    assert(stackstone_move_count(game) == 2 && stackstone_to_move(game) == STACKSTONE_WHITE);
    OK(stackstone_played_move(game, 1, &column, &row));
    assert(column == 5 && row == 5);

    assert(stackstone_load(game, saved, bytes) == STACKSTONE_ERROR_NOT_SAVED);
    assert(stackstone_save(game, saved, bytes - 1) == STACKSTONE_ERROR_SHORT && !saved[0]);
    assert(stackstone_save(game, NULL, bytes) == STACKSTONE_ERROR_NULL);
    OK(stackstone_save(game, saved, bytes + 1));
    assert(!memcmp(saved, first_format, bytes) && !saved[bytes]);
    assert(stackstone_load(game, saved, bytes - 1) == STACKSTONE_ERROR_SHORT);
    assert(stackstone_load(game, NULL, bytes) == STACKSTONE_ERROR_NULL);
    OK(stackstone_undo(game));
    for (size_t bit = 0; bit < 8 * bytes; bit++) {
        saved[bit / 8] ^= 1 << bit % 8;
        assert(stackstone_load(game, saved, bytes) == STACKSTONE_ERROR_NOT_SAVED);
        saved[bit / 8] ^= 1 << bit % 8;
    }
    assert(stackstone_move_count(game) == 1);

    /* The longest game: a full board with no five, all but its last point set up. */
    OK(stackstone_new_game(game, STACKSTONE_FREESTYLE, 15));
    for (int at = 0; at < 224; at++) {
        OK(stackstone_set_stone(game, at % 15, at / 15, (at % 15 / 2 + at / 15) % 2 + 1));
    }
    OK(stackstone_play(game, 14, 14));
    OK(stackstone_save(game, saved, bytes));
    OK(stackstone_new_game(game, STACKSTONE_CARO, 5));
    OK(stackstone_load(game, saved, bytes));
    assert(stackstone_result(game) == STACKSTONE_DRAW);
    OK(stackstone_undo(game));
    assert(stackstone_result(game) == STACKSTONE_NONE);
}

int main(void) {
    OK(stackstone_init_tiny(&game, buffer, sizeof buffer));
    fouls();
    the_winning_row();
    the_score_and_the_line();
    setting_up();
    saving();
    return 0;
}
