/* Holds the solver's functions to the header. */
#undef NDEBUG
#include <assert.h>

#include "stackstone.h"

static STACKSTONE_BUFFER(buffer, STACKSTONE_SMALL_BYTES);

static int solve(stackstone *game, int attack, uint32_t max_nodes) {
    assert(stackstone_start_solving(game, attack, max_nodes, 0) == STACKSTONE_OK);
    while (stackstone_step(game, 8, 0) == STACKSTONE_PENDING) {
    }
    return stackstone_verdict(game);
}

static void check(stackstone *game) {
    /* Black has two open twos that cross, and no four to make. */
    const int moves[][2] = {{5, 7}, {0, 0}, {6, 7}, {0, 14}, {7, 5}, {14, 0}, {7, 6}, {14, 14}};
    int line[32][2], plies = 0, column, row;
    for (int at = 0; at < 8; at++) {
        assert(stackstone_play(game, moves[at][0], moves[at][1]) == STACKSTONE_OK);
    }
    assert(stackstone_verdict(game) == STACKSTONE_ERROR_NO_SEARCH);
    assert(stackstone_start_solving(game, 2, 0, 0) == STACKSTONE_ERROR_ARGUMENT);
    assert(solve(game, STACKSTONE_FOURS, 0) == STACKSTONE_NO_WIN);
    assert(stackstone_winning_move(game, 0, &column, &row) == STACKSTONE_ERROR_NO_LINE);
    assert(solve(game, STACKSTONE_THREATS, 1) == STACKSTONE_UNKNOWN);
    assert(solve(game, STACKSTONE_THREATS, 0) == STACKSTONE_WIN);
    assert(stackstone_winning_move(game, -1, &column, &row) == STACKSTONE_ERROR_NO_LINE);
    assert(stackstone_winning_move(game, 0, NULL, &row) == STACKSTONE_ERROR_NULL);

    while (stackstone_winning_move(game, plies, &line[plies][0], &line[plies][1]) == STACKSTONE_OK) {
        assert(++plies < 32);
    }
    for (int ply = 0; ply < plies; ply++) {
        assert(stackstone_play(game, line[ply][0], line[ply][1]) == STACKSTONE_OK);
    }
    assert(stackstone_result(game) == STACKSTONE_BLACK);
    assert(stackstone_verdict(game) == STACKSTONE_ERROR_NO_SEARCH);
    assert(stackstone_start_solving(game, STACKSTONE_FOURS, 0, 0) == STACKSTONE_ERROR_GAME_OVER);
}

int main(void) {
    stackstone *game;
    assert(stackstone_init_tiny(&game, buffer, sizeof buffer) == STACKSTONE_OK);
    assert(stackstone_start_solving(game, STACKSTONE_FOURS, 0, 0) == STACKSTONE_ERROR_NO_SOLVER);
    assert(stackstone_init_tiny_with_solver(&game, buffer, STACKSTONE_TINY_BYTES) == STACKSTONE_OK);
    check(game);
    assert(stackstone_init_small_with_solver(&game, buffer, sizeof buffer) == STACKSTONE_OK);
    check(game);
    return 0;
}
