/* A game in a terminal: you are Black. An empty line, or the end of the input, has the engine
 * move for you. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "stackstone.h"

enum { SIZE = 15, LEVEL = 5, MAX_MS = 1000, NODES_A_STEP = 64 };

static STACKSTONE_BUFFER(buffer, STACKSTONE_TINY_BYTES);

static void print_board(const stackstone *game) {
    for (int row = SIZE - 1; row >= 0; row--) {
        printf("\n%2d", row + 1);
        for (int column = 0; column < SIZE; column++) {
            printf(" %c", ".XO"[stackstone_stone(game, column, row)]);
        }
    }
    printf("\n  ");
    for (int column = 0; column < SIZE; column++) {
        printf(" %c", 'a' + column);
    }
    printf("\n");
}

static int engine_moves(stackstone *game, uint32_t seed) {
    int column, row;
    const clock_t began = clock();
    int status = stackstone_start(game, LEVEL, seed, 0, MAX_MS);
    if (status < 0) {
        return status;
    }
    do {
        /* A firmware would read its buttons here. */
        const uint32_t elapsed_ms = (uint32_t)((clock() - began) * 1000 / CLOCKS_PER_SEC);
        status = stackstone_step(game, NODES_A_STEP, elapsed_ms);
    } while (status == STACKSTONE_PENDING);
    if (status < 0 || (status = stackstone_best_move(game, &column, &row)) < 0) {
        return status;
    }
    const int is_black = stackstone_to_move(game) == STACKSTONE_BLACK;
    printf("%s plays %c%d\n", is_black ? "Black" : "White", 'a' + column, row + 1);
    return stackstone_play(game, column, row);
}

/* Asks until the person has moved, and gives 1; or has left the move to the engine, and gives 0. */
static int person_moves(stackstone *game) {
    char line[80], letter, more;
    int number;
    print_board(game);
    for (;;) {
        printf("Your move, such as h8: ");
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin) || line[strspn(line, " \r\n")] == '\0') {
            return 0;
        }
        if (sscanf(line, " %c%3d %c", &letter, &number, &more) != 2) {
            puts("That is not a point.");
            continue;
        }
        const int status = stackstone_play(game, tolower((unsigned char)letter) - 'a', number - 1);
        if (status == STACKSTONE_OK) {
            return 1;
        }
        printf("No: %s.\n", stackstone_error_text(status));
    }
}

int main(void) {
    static const char *const results[] = {"", "Black wins", "White wins", "Draw"};
    const uint32_t seed = (uint32_t)time(NULL);
    stackstone *game;
    int status = stackstone_init_tiny(&game, buffer, sizeof buffer);
    while (status >= 0 && stackstone_result(game) == STACKSTONE_NONE) {
        const int asks = stackstone_to_move(game) == STACKSTONE_BLACK && !feof(stdin);
        if (!asks || !person_moves(game)) {
            status = engine_moves(game, seed);
        }
    }
    if (status < 0) {
        fprintf(stderr, "error: %s\n", stackstone_error_text(status));
        return 1;
    }
    print_board(game);
    puts(results[stackstone_result(game)]);
    return 0;
}
