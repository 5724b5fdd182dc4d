// The engine plays itself, and prints its moves to the serial monitor.
#include <stackstone.h>

enum { LEVEL = 4, MAX_MS = 2000, NODES_A_STEP = 8 };

static STACKSTONE_BUFFER(buffer, STACKSTONE_TINY_BYTES);
static stackstone *game;

void setup() {
    Serial.begin(115200);
    stackstone_init_tiny(&game, buffer, sizeof buffer);
}

void loop() {
    if (stackstone_result(game) != STACKSTONE_NONE) {
        Serial.println("A new game");
        stackstone_new_game(game, STACKSTONE_FREESTYLE, 15);
    }
    int column, row;
    stackstone_start(game, LEVEL, millis(), 0, MAX_MS);
    const uint32_t began = millis();
    while (stackstone_step(game, NODES_A_STEP, millis() - began) == STACKSTONE_PENDING) {
        yield();
    }
    stackstone_best_move(game, &column, &row);
    stackstone_play(game, column, row);
    Serial.print((char)('a' + column));
    Serial.println(row + 1);
}
