/* Holds the library to its header. Exits with 0, or names the check that failed. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stackstone.h"

#define CHECK(condition)                                        \
    if (!(condition)) {                                         \
        fprintf(stderr, "line %d: %s\n", __LINE__, #condition); \
        exit(1);                                                \
    }

enum { GUARD = 64, UNTOUCHED = 0xa5 };

typedef int init_function(stackstone **, void *, size_t);

static _Alignas(STACKSTONE_ALIGNMENT) unsigned char memory[STACKSTONE_SMALL_BYTES + 3 * GUARD];
static unsigned char *const buffer = memory + GUARD;

static void play_all(stackstone *game, const char *moves) {
    char letter;
    for (int number, length; sscanf(moves, "%c%d%n", &letter, &number, &length) == 2;) {
        CHECK(stackstone_play(game, letter - 'a', number - 1) == STACKSTONE_OK);
        moves += length;
    }
}

static void bad_buffers(init_function *init, size_t bytes) {
    stackstone *game = (stackstone *)buffer;
    CHECK(init(NULL, buffer, bytes) == STACKSTONE_ERROR_NULL);
    CHECK(init(&game, NULL, bytes) == STACKSTONE_ERROR_NULL && game == NULL);
    CHECK(init(&game, buffer, bytes - 1) == STACKSTONE_ERROR_SHORT);
    CHECK(init(&game, buffer, 0) == STACKSTONE_ERROR_SHORT);
    for (size_t offset = 1; offset < STACKSTONE_ALIGNMENT; offset++) {
        CHECK(init(&game, buffer + offset, bytes) == STACKSTONE_ERROR_MISALIGNED);
    }
}

static void null_handles(void) {
    int column, row;
    CHECK(stackstone_new_game(NULL, STACKSTONE_RENJU, 15) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_play(NULL, 0, 0) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_undo(NULL) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_stone(NULL, 0, 0) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_to_move(NULL) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_result(NULL) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_start(NULL, 0, 0, 0, 0) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_step(NULL, 1, 0) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_best_move(NULL, &column, &row) == STACKSTONE_ERROR_NULL);
}

static void refusals(stackstone *game) {
    CHECK(stackstone_new_game(game, STACKSTONE_RENJU, 15) == STACKSTONE_OK);
    CHECK(stackstone_undo(game) == STACKSTONE_ERROR_NO_MOVES);
    play_all(game, "f8a1g8a3h6a5h7a7");
    CHECK(stackstone_play(game, 7, 7) == STACKSTONE_ERROR_FOUL);
    CHECK(stackstone_play(game, 0, 0) == STACKSTONE_ERROR_OCCUPIED);
    const int outside[] = {-1, 15, 256 + 7, INT_MAX, INT_MIN};
    for (size_t at = 0; at < sizeof outside / sizeof *outside; at++) {
        CHECK(stackstone_play(game, outside[at], 9) == STACKSTONE_ERROR_OFF_BOARD);
        CHECK(stackstone_stone(game, 9, outside[at]) == STACKSTONE_ERROR_OFF_BOARD);
        CHECK(stackstone_new_game(game, outside[at], 15) == STACKSTONE_ERROR_ARGUMENT);
        CHECK(stackstone_start(game, outside[at], 0, 0, 0) == STACKSTONE_ERROR_ARGUMENT);
    }
    CHECK(stackstone_new_game(game, STACKSTONE_CARO, 4) == STACKSTONE_ERROR_ARGUMENT);
    CHECK(stackstone_new_game(game, STACKSTONE_CARO, 16) == STACKSTONE_ERROR_ARGUMENT);
    CHECK(stackstone_to_move(game) == STACKSTONE_BLACK);
    CHECK(stackstone_stone(game, 7, 7) == STACKSTONE_NONE);
    CHECK(stackstone_stone(game, 5, 7) == STACKSTONE_BLACK);
    CHECK(stackstone_stone(game, 0, 6) == STACKSTONE_WHITE);
}

/* Each rule's code, told apart by a six and by a five that is blocked at both ends. */
static void rules(stackstone *game) {
    const struct {
        int rule, six, blocked_five;
    } cases[] = {{STACKSTONE_FREESTYLE, STACKSTONE_BLACK, STACKSTONE_BLACK},
                 {STACKSTONE_STANDARD, STACKSTONE_NONE, STACKSTONE_BLACK},
                 {STACKSTONE_CARO, STACKSTONE_NONE, STACKSTONE_NONE},
                 {STACKSTONE_CARO_OVERLINE, STACKSTONE_BLACK, STACKSTONE_NONE}};
    for (size_t at = 0; at < sizeof cases / sizeof *cases; at++) {
        CHECK(stackstone_new_game(game, cases[at].rule, 15) == STACKSTONE_OK);
        play_all(game, "c8a1d8a3e8a5g8a7h8a9f8");
        CHECK(stackstone_result(game) == cases[at].six);
        CHECK(stackstone_new_game(game, cases[at].rule, 15) == STACKSTONE_OK);
        play_all(game, "c8b8d8h8e8a1f8a3g8");
        CHECK(stackstone_result(game) == cases[at].blocked_five);
    }
}

static void searches(stackstone *game) {
    int column, row;
    CHECK(stackstone_new_game(game, STACKSTONE_FREESTYLE, 9) == STACKSTONE_OK);
    play_all(game, "e5d4");
    CHECK(stackstone_step(game, 1, 0) == STACKSTONE_ERROR_NO_SEARCH);
    CHECK(stackstone_start(game, 0, 0, 0, 50) == STACKSTONE_OK);
    CHECK(stackstone_step(game, 1, 0) == STACKSTONE_PENDING);
    CHECK(stackstone_step(game, 1, 50) == STACKSTONE_DONE);
    CHECK(stackstone_best_move(game, NULL, &row) == STACKSTONE_ERROR_NULL);
    CHECK(stackstone_best_move(game, &column, NULL) == STACKSTONE_ERROR_NULL);
    play_all(game, "f5i5g5a1h5a3");
    CHECK(stackstone_best_move(game, &column, &row) == STACKSTONE_ERROR_NO_SEARCH);
    CHECK(stackstone_start(game, 1, 7, 100, 0) == STACKSTONE_OK);
    CHECK(stackstone_step(game, 1000, 0) == STACKSTONE_DONE);
    CHECK(stackstone_best_move(game, &column, &row) == STACKSTONE_OK && column == 3 && row == 4);
    play_all(game, "d5");
    CHECK(stackstone_result(game) == STACKSTONE_BLACK);
    CHECK(stackstone_play(game, 8, 8) == STACKSTONE_ERROR_GAME_OVER);
    CHECK(stackstone_start(game, 0, 0, 0, 0) == STACKSTONE_ERROR_GAME_OVER);
    CHECK(stackstone_undo(game) == STACKSTONE_OK && stackstone_result(game) == STACKSTONE_NONE);
}

static int plays_out(stackstone *game, int size) {
    int column, row;
    CHECK(stackstone_new_game(game, STACKSTONE_RENJU, size) == STACKSTONE_OK);
    while (stackstone_result(game) == STACKSTONE_NONE) {
        CHECK(stackstone_start(game, 0, 0, 3000, 0) == STACKSTONE_OK);
        CHECK(stackstone_step(game, UINT32_MAX, 0) == STACKSTONE_DONE);
        CHECK(stackstone_best_move(game, &column, &row) == STACKSTONE_OK);
        CHECK(stackstone_play(game, column, row) == STACKSTONE_OK);
    }
    return stackstone_result(game);
}

static void profile(init_function *init, size_t bytes, size_t spare) {
    stackstone *game;
    memset(memory, UNTOUCHED, sizeof memory);
    bad_buffers(init, bytes);
    CHECK(init(&game, buffer, bytes + spare) == STACKSTONE_OK);
    refusals(game);
    rules(game);
    searches(game);
    CHECK(plays_out(game, 5) == STACKSTONE_DRAW);
    plays_out(game, 15);
    for (int at = 0; at < GUARD; at++) {
        CHECK(memory[at] == UNTOUCHED && buffer[bytes + spare + at] == UNTOUCHED);
    }
}

int main(void) {
    null_handles();
    profile(stackstone_init_tiny, STACKSTONE_TINY_BYTES, 0);
    profile(stackstone_init_tiny, STACKSTONE_TINY_BYTES, 1003);
    profile(stackstone_init_small, STACKSTONE_SMALL_BYTES, 0);
    for (int error = STACKSTONE_ERROR_NO_SEARCH; error < 0; error++) {
        CHECK(strcmp(stackstone_error_text(error), stackstone_error_text(INT_MIN)) != 0);
    }
    return 0;
}
