/* Plays the Arduino library's OledGame by its buttons, and checks what its screen shows. */
#undef NDEBUG
#include <assert.h>

#define OWN_MAIN
#include "Arduino.h"

#include "../../../ports/c/packages/arduino/Stackstone/examples/OledGame/OledGame.ino"

static void pass(int ms) {
    for (; ms > 0; ms--) {
        clock_ms = clock_ms + 1;
        loop();
    }
}

static void tap(int button) {
    grounded_pin = BUTTON_PINS[button];
    pass(50);
    grounded_pin = -1;
    pass(50);
}

static bool says(const char *words) { return strstr(oled.shown.words, words); }

static void wait_for_blink(bool blink) {
    while (millis() / BLINK_MS % 2 != blink) pass(1);
}

/* A stone's corner is lit, and so is the middle of all but a white one. */
static int shown_stone(int column, int row) {
    const int x = CELL * (column + 1), y = CELL * (SIDE - row);
    if (!oled.shown.pixels[y + 1][x + 1]) return STACKSTONE_NONE;
    return oled.shown.pixels[y][x] ? STACKSTONE_BLACK : STACKSTONE_WHITE;
}

static int stones_not_shown() {
    int count = 0;
    for (int at = 0; at < SIDE * SIDE; at++) {
        count += shown_stone(at % SIDE, at / SIDE) != stackstone_stone(game, at % SIDE, at / SIDE);
    }
    return count;
}

int main() {
    setup();
    pass(1);
    assert(says("Your move"));

    /* The cursor starts on h8, which these make a double three. */
    const int threes[][2] = {{5, 7}, {6, 7}, {7, 5}, {7, 6}};
    for (auto &point : threes) stackstone_set_stone(game, point[0], point[1], STACKSTONE_BLACK);
    tap(PRESS_SELECT);
    assert(says("Foul: 3-3") && stackstone_move_count(game) == 0);
    stackstone_new_game(game, RULE, SIDE);

    /* Stones this far apart make no five, and stop none. */
    for (int turn = 0; !says("You lose"); turn++) {
        assert(turn < 60);
        tap(PRESS_SELECT);
        while (says("Thinking")) pass(1);
        wait_for_blink(false);
        assert(stones_not_shown() == 0 && says("Last: "));
        for (int step = 0; step < 3; step++) tap(turn % 5 == 4 ? PRESS_DOWN : PRESS_LEFT);
    }
    assert(yourChance == 0);
    wait_for_blink(true);
    assert(stones_not_shown() >= 5);
    tap(PRESS_SELECT);
    assert(says("Your move") && stackstone_move_count(game) == 0);
}
