/* A bare C program for the micro:bit, with no C library. It searches the positions of bench.h,
 * plays a game of renju, and reports on the UART. */
#include "stackstone.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

enum { NODES = 10000, NODES_A_STEP = 8, GAME_LEVEL = 5 };

static const struct {
    int rule;
    const char *moves;
} bench[] = {
#include "bench.h"
};

static _Alignas(STACKSTONE_ALIGNMENT) unsigned char buffer[STACKSTONE_TINY_BYTES];

static void print(const char *text) {
    for (; *text; text++) {
        REGISTER(0x4000251c) = (uint8_t)*text;
        while (!REGISTER(0x4000211c)) {
        }
        REGISTER(0x4000211c) = 0;
    }
}

static void report(const char *name, uint32_t number) {
    char digits[11], *first = digits + 10;
    *first = 0;
    do {
        *--first = (char)('0' + number % 10);
    } while (number /= 10);
    print(name);
    print(first);
}

_Noreturn void abort(void) {
    print("error\n");
    for (;;) {
        __asm__("wfi");
    }
}

static int must(int status) {
    if (status < 0) {
        abort();
    }
    return status;
}

/* Gives the nodes searched, to within a step. */
static uint32_t think(stackstone *game, int level) {
    uint32_t nodes = 0;
    must(stackstone_start(game, level, 0, NODES, 0));
    do {
        nodes += NODES_A_STEP;
    } while (must(stackstone_step(game, NODES_A_STEP, 0)) == STACKSTONE_PENDING);
    return nodes;
}

static void set_up(stackstone *game, int rule, const char *moves) {
    must(stackstone_new_game(game, rule, 15));
    while (*moves) {
        int column = *moves++ - 'a', number = 0;
        while (*moves >= '0' && *moves <= '9') {
            number = 10 * number + *moves++ - '0';
        }
        must(stackstone_play(game, column, number - 1));
    }
}

/* The buffer is the only static, and the library does not need it zeroed. */
_Noreturn void reset(void) {
    stackstone *game;
    uint32_t nodes = 0, moves = 0;
    REGISTER(0x40002500) = 4; /* the UART on, and sending */
    REGISTER(0x40002008) = 1;
    REGISTER(0x40008508) = 3; /* a 32-bit timer at 1 MHz */
    REGISTER(0x40008510) = 4;
    REGISTER(0x40008000) = 1;
    must(stackstone_init_tiny(&game, buffer, sizeof buffer));

    for (size_t at = 0; at < sizeof bench / sizeof *bench; at++) {
        set_up(game, bench[at].rule, bench[at].moves);
        nodes += think(game, 0);
    }
    REGISTER(0x40008040) = 1;
    report("search nodes=", nodes);
    report(" ms=", REGISTER(0x40008540) / 1000);

    set_up(game, STACKSTONE_RENJU, "");
    for (int column, row; stackstone_result(game) == STACKSTONE_NONE; moves++) {
        think(game, GAME_LEVEL);
        must(stackstone_best_move(game, &column, &row));
        must(stackstone_play(game, column, row));
    }
    report("\ngame moves=", moves);
    print("\n");
    for (;;) {
        __asm__("wfi");
    }
}
