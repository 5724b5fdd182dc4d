/* The engine plays itself, and prints its moves to the USB serial port. */
#include <stdio.h>

#include "pico/stdlib.h"
#include "stackstone.h"

enum { LEVEL = 4, MAX_MS = 2000, NODES_A_STEP = 64 };

static STACKSTONE_BUFFER(buffer, STACKSTONE_TINY_BYTES);
static stackstone *game;

static uint32_t now_ms(void) {
    return to_ms_since_boot(get_absolute_time());
}

static void play_a_move(void) {
    int column, row;
    stackstone_start(game, LEVEL, now_ms(), 0, MAX_MS);
    const uint32_t began = now_ms();
    while (stackstone_step(game, NODES_A_STEP, now_ms() - began) == STACKSTONE_PENDING) {
        /* Read the buttons here. */
    }
    stackstone_best_move(game, &column, &row);
    stackstone_play(game, column, row);
    printf("%c%d\n", 'a' + column, row + 1);
}

int main(void) {
    stdio_init_all();
    stackstone_init_tiny(&game, buffer, sizeof buffer);
    for (;;) {
        stackstone_new_game(game, STACKSTONE_FREESTYLE, 15);
        while (stackstone_result(game) == STACKSTONE_NONE) {
            play_a_move();
        }
    }
}
