/* Stackstone: five-in-a-row in a buffer that you supply.
 *
 * The library never allocates, recurses or reads a clock, and has no global state. It needs
 * abort() and the mem* functions from you. Use a handle from one thread at a time.
 *
 * A function that returns int gives a negative STACKSTONE_ERROR_* when it fails, and has then
 * changed nothing. Later versions may add error codes and rules.
 *
 * Columns count from 0 at the left, and rows from 0 at the bottom.
 */
#ifndef STACKSTONE_H
#define STACKSTONE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The least buffer for each profile. What lies beyond it goes to a larger table. */
#define STACKSTONE_TINY_BYTES 12288u
#define STACKSTONE_SMALL_BYTES 49152u
/* The buffer's address must be a multiple of this. */
#define STACKSTONE_ALIGNMENT 8u
/* Declares a buffer with that alignment, in C or C++: static STACKSTONE_BUFFER(buffer, bytes); */
#define STACKSTONE_BUFFER(name, bytes) \
    unsigned char name[bytes] __attribute__((aligned(STACKSTONE_ALIGNMENT)))
/* No call needs more stack than this on a 32-bit chip. Add what your own code and interrupts need:
 * the Pico SDK keeps only 2 KiB by default, and ESP-IDF's main task 3.5 KiB. */
#define STACKSTONE_STACK_BYTES 3584u
/* The length of a saved game. */
#define STACKSTONE_SAVED_BYTES 240u

enum {
    STACKSTONE_OK = 0,
    STACKSTONE_ERROR_NULL = -1,       /* a pointer is null */
    STACKSTONE_ERROR_SHORT = -2,      /* the buffer is too short */
    STACKSTONE_ERROR_MISALIGNED = -3, /* the buffer is not aligned */
    STACKSTONE_ERROR_ARGUMENT = -4,   /* no such rule, size, level or side */
    STACKSTONE_ERROR_OFF_BOARD = -5,
    STACKSTONE_ERROR_OCCUPIED = -6,
    STACKSTONE_ERROR_FOUL = -7,       /* renju forbids Black the point */
    STACKSTONE_ERROR_GAME_OVER = -8,
    STACKSTONE_ERROR_NO_MOVES = -9,   /* there is nothing to undo */
    STACKSTONE_ERROR_NO_SEARCH = -10, /* no search was started since the board last changed */
    STACKSTONE_ERROR_NO_SOLVER = -11, /* the handle was made without the solver */
    STACKSTONE_ERROR_NO_LINE = -12,   /* there is no such line, or it is shorter */
    STACKSTONE_ERROR_NOT_SAVED = -13  /* the bytes are blank, damaged or another program's */
};

enum {
    STACKSTONE_FREESTYLE = 0,    /* five or more */
    STACKSTONE_STANDARD = 1,     /* exactly five */
    STACKSTONE_RENJU = 2,        /* Black has fouls */
    STACKSTONE_CARO = 3,         /* exactly five, not blocked at both ends */
    STACKSTONE_CARO_OVERLINE = 4 /* as caro, and six or more win too */
};

/* Stones, sides and results. */
enum { STACKSTONE_NONE = 0, STACKSTONE_BLACK = 1, STACKSTONE_WHITE = 2, STACKSTONE_DRAW = 3 };

/* Why renju forbids Black a point. */
enum { STACKSTONE_OVERLINE = 1, STACKSTONE_DOUBLE_FOUR = 2, STACKSTONE_DOUBLE_THREE = 3 };

/* What a step leaves. */
enum { STACKSTONE_DONE = 0, STACKSTONE_PENDING = 1 };

/* What the solver attacks with. */
enum { STACKSTONE_FOURS = 0, STACKSTONE_THREATS = 1 /* threes and fours */ };

/* What it has found. It is unknown so far, or where a limit or a full buffer hid part of the tree. */
enum { STACKSTONE_UNKNOWN = 0, STACKSTONE_WIN = 1, STACKSTONE_NO_WIN = 2 };

/* A game and an engine. It lives in your buffer, which must stay in place and untouched while
 * the handle is in use. There is nothing to free. */
typedef struct stackstone stackstone;

/* Sets *game to a freestyle game on 15 by 15, or to NULL on failure. The profile that a program
 * does not call for is left out of it, if it is linked with --gc-sections. */
int stackstone_init_tiny(stackstone **game, void *buffer, size_t bytes);
int stackstone_init_small(stackstone **game, void *buffer, size_t bytes);

/* The same, with the solver. Only a program that calls one of these pays for its flash. */
int stackstone_init_tiny_with_solver(stackstone **game, void *buffer, size_t bytes);
int stackstone_init_small_with_solver(stackstone **game, void *buffer, size_t bytes);

/* Starts again, on an empty board of 5 to 15 points a side. */
int stackstone_new_game(stackstone *game, int rule, int size);

/* Makes a move for the side whose turn it is. A foul is refused, unless every empty point is one:
 * it then loses. */
int stackstone_play(stackstone *game, int column, int row);

/* Takes back the last move. */
int stackstone_undo(stackstone *game);

/* STACKSTONE_BLACK, STACKSTONE_WHITE, or STACKSTONE_NONE for an empty point. */
int stackstone_stone(const stackstone *game, int column, int row);

/* STACKSTONE_BLACK or STACKSTONE_WHITE. */
int stackstone_to_move(const stackstone *game);

/* The winner, STACKSTONE_DRAW, or STACKSTONE_NONE while the game goes on. */
int stackstone_result(const stackstone *game);

/* The rule in force, and the points along a side of the board. */
int stackstone_rule(const stackstone *game);
int stackstone_size(const stackstone *game);

/* How many moves have been played, and one of them, from 0. Stones that were set up don't count. */
int stackstone_move_count(const stackstone *game);
int stackstone_played_move(const stackstone *game, int index, int *column, int *row);

/* A stone of the row that won, from 0 at one end. STACKSTONE_ERROR_NO_LINE follows the last, and
 * comes at once if no row has won. */
int stackstone_winning_stone(const stackstone *game, int index, int *column, int *row);

/* STACKSTONE_OVERLINE, STACKSTONE_DOUBLE_FOUR or STACKSTONE_DOUBLE_THREE where renju forbids Black
 * an empty point, whoever is to move. Otherwise STACKSTONE_NONE. */
int stackstone_foul(const stackstone *game, int column, int row);

/* These set up a position: the first makes a point STACKSTONE_BLACK, STACKSTONE_WHITE or
 * STACKSTONE_NONE, and the second gives a side the turn. The board then counts as the start of the
 * game, so undo goes back no further. */
int stackstone_set_stone(stackstone *game, int column, int row, int stone);
int stackstone_set_to_move(stackstone *game, int side);

/* Writes the rule, the set-up and the moves as STACKSTONE_SAVED_BYTES bytes, with a checksum. They
 * need no alignment, and load on any chip and in every later version. */
int stackstone_save(const stackstone *game, void *saved, size_t bytes);

/* Takes up a saved game, whose moves can be undone. */
int stackstone_load(stackstone *game, const void *saved, size_t bytes);

/* Begins a search for the side to move. The level is 1 to 9, or 0 for none: full strength with
 * nothing left to chance. The seed varies a level's play: the same seed gives the same move, so
 * take it from the time of a key press, or a board plays the same game after each reset.
 * A max_nodes or max_ms of 0 is no limit, though a level always ends: level 9 then takes a million
 * nodes. */
int stackstone_start(stackstone *game, int level, uint32_t seed, uint32_t max_nodes,
                     uint32_t max_ms);

/* Searches at most `nodes` more nodes, and gives STACKSTONE_PENDING or STACKSTONE_DONE.
 * elapsed_ms is the time since stackstone_start, or 0 if you have no clock. */
int stackstone_step(stackstone *game, uint32_t nodes, uint32_t elapsed_ms);

/* The best move so far, at any pause of the search. It is not played for you. */
int stackstone_best_move(const stackstone *game, int *column, int *row);

/* The plies that the search has completed. */
int stackstone_depth(const stackstone *game);

/* What the best line so far is worth to the side to move. The value is 0 when the game is even, and
 * higher is better. win_in is the plies to a proven win, negative for a loss, and 0 where nothing
 * is proven. This and the next two give STACKSTONE_ERROR_NO_LINE until a move has been valued. */
int stackstone_score(const stackstone *game, int *value, int *win_in);

/* The same as the chance of winning, from 0 to 1000, for a bar. A draw counts as half. */
int stackstone_win_permille(const stackstone *game);

/* A move of that line, in which the sides take turns. Ply 0 is its first. */
int stackstone_line_move(const stackstone *game, int ply, int *column, int *row);

/* Begins a search for a forced win of the side to move, by STACKSTONE_FOURS or STACKSTONE_THREATS.
 * The limits are as above, and stackstone_step carries it on. */
int stackstone_start_solving(stackstone *game, int attack, uint32_t max_nodes, uint32_t max_ms);

/* STACKSTONE_WIN, STACKSTONE_NO_WIN of that kind, or STACKSTONE_UNKNOWN. */
int stackstone_verdict(const stackstone *game);

/* A move of the proven win against one defence. Ply 0 is the winner's first move. */
int stackstone_winning_move(const stackstone *game, int ply, int *column, int *row);

/* A few words of English for an error code. Never NULL. */
const char *stackstone_error_text(int error);

#ifdef __cplusplus
}
#endif

#endif
