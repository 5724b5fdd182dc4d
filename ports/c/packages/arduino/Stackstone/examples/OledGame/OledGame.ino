// A whole game of renju against the engine, on a 128x64 SSD1306 on the board's usual I2C pins.
// It needs the library "Adafruit SSD1306", and five buttons that each join a pin to ground.
#include <Adafruit_SSD1306.h>
#include <stackstone.h>

enum { PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT, PRESS_SELECT, BUTTONS };
#ifdef CONFIG_IDF_TARGET_ESP32  // The first ESP32 has its flash on pins 6 to 11.
static const int BUTTON_PINS[BUTTONS] = {32, 33, 25, 26, 27};
#else
static const int BUTTON_PINS[BUTTONS] = {2, 3, 6, 7, 10};
#endif

enum { RULE = STACKSTONE_RENJU, YOU = STACKSTONE_BLACK, LEVEL = 3, MAX_MS = 5000 };
enum { SIDE = 15, CELL = 4, PANEL_X = 68, NODES_A_STEP = 8, BOUNCE_MS = 30, BLINK_MS = 300 };

static STACKSTONE_BUFFER(buffer, STACKSTONE_TINY_BYTES);
static stackstone *game;
static Adafruit_SSD1306 oled(128, 64, &Wire);

static int cursorColumn = SIDE / 2, cursorRow = SIDE / 2;
static int yourChance = 500;  // in thousandths, as the engine last saw it
static bool isThinking;
static uint32_t thinkingSince;

// The button that has just gone down, or -1.
static int readPress() {
    static int last = -1;
    static uint32_t changedAt;
    int down = -1;
    for (int button = 0; button < BUTTONS; button++) {
        if (digitalRead(BUTTON_PINS[button]) == LOW) down = button;
    }
    if (down == last || millis() - changedAt < BOUNCE_MS) return -1;
    changedAt = millis();
    last = down;
    return down;
}

static const char *statusText() {
    const int result = stackstone_result(game);
    if (result == STACKSTONE_DRAW) return "A draw";
    if (result != STACKSTONE_NONE) return result == YOU ? "You win" : "You lose";
    if (isThinking) return "Thinking";
    switch (YOU == (int)STACKSTONE_BLACK ? stackstone_foul(game, cursorColumn, cursorRow) : 0) {
    case STACKSTONE_OVERLINE: return "Foul: six";
    case STACKSTONE_DOUBLE_FOUR: return "Foul: 4-4";
    case STACKSTONE_DOUBLE_THREE: return "Foul: 3-3";
    default: return "Your move";
    }
}

// Fills a square around a point. Rows count from the bottom.
static void fill(int column, int row, int radius, int colour) {
    const int x = CELL * (column + 1), y = CELL * (SIDE - row);
    oled.fillRect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, colour);
}

static void draw(bool blink) {
    int column, row;
    oled.clearDisplay();
    // An empty point is a dot, a black stone is solid, and a white one is a ring.
    for (row = 0; row < SIDE; row++) {
        for (column = 0; column < SIDE; column++) {
            const int stone = stackstone_stone(game, column, row);
            fill(column, row, stone == STACKSTONE_NONE ? 0 : 1, SSD1306_WHITE);
            if (stone == STACKSTONE_WHITE) fill(column, row, 0, SSD1306_BLACK);
        }
    }
    if (blink && stackstone_result(game) == STACKSTONE_NONE) {
        fill(cursorColumn, cursorRow, 2, SSD1306_INVERSE);
    }
    for (int at = 0; blink && stackstone_winning_stone(game, at, &column, &row) == STACKSTONE_OK; at++) {
        fill(column, row, 1, SSD1306_BLACK);
    }

    oled.setCursor(PANEL_X, 4);
    oled.print(statusText());
    if (stackstone_played_move(game, stackstone_move_count(game) - 1, &column, &row) == STACKSTONE_OK) {
        oled.setCursor(PANEL_X, 20);
        oled.print("Last: ");
        oled.print((char)('a' + column));
        oled.print(row + 1);
    }
    oled.drawRect(PANEL_X, 54, 52, 7, SSD1306_WHITE);
    oled.fillRect(PANEL_X + 1, 55, yourChance / 20, 5, SSD1306_WHITE);
    oled.display();
}

static void press(int button) {
    if (button == PRESS_UP || button == PRESS_DOWN) {
        cursorRow = (cursorRow + (button == PRESS_UP ? 1 : SIDE - 1)) % SIDE;
    } else if (button == PRESS_LEFT || button == PRESS_RIGHT) {
        cursorColumn = (cursorColumn + (button == PRESS_RIGHT ? 1 : SIDE - 1)) % SIDE;
    } else if (stackstone_result(game) != STACKSTONE_NONE) {
        stackstone_new_game(game, RULE, SIDE);
        yourChance = 500;
    } else if (stackstone_to_move(game) == YOU) {
        stackstone_play(game, cursorColumn, cursorRow);  // It refuses a taken point or a foul.
    }
}

// Searches a little, so that the buttons are still read. Says whether the screen has changed.
static bool think() {
    if (stackstone_result(game) != STACKSTONE_NONE || stackstone_to_move(game) == YOU) return false;
    if (!isThinking) {
        // The time of your press is the seed, so each game goes another way.
        stackstone_start(game, LEVEL, micros(), 0, MAX_MS);
        thinkingSince = millis();
        isThinking = true;
        return true;
    }
    if (stackstone_step(game, NODES_A_STEP, millis() - thinkingSince) == STACKSTONE_PENDING) return false;
    int column, row;
    const int itsChance = stackstone_win_permille(game);
    if (itsChance >= 0) yourChance = 1000 - itsChance;
    stackstone_best_move(game, &column, &row);
    stackstone_play(game, column, row);
    isThinking = false;
    return true;
}

void setup() {
    for (int button = 0; button < BUTTONS; button++) pinMode(BUTTON_PINS[button], INPUT_PULLUP);
    oled.begin(SSD1306_SWITCHCAPVCC, 0x3C);
    oled.setTextColor(SSD1306_WHITE);
    stackstone_init_tiny(&game, buffer, sizeof buffer);
    stackstone_new_game(game, RULE, SIDE);
}

void loop() {
    static bool blinked = true;
    const bool blink = millis() / BLINK_MS % 2;
    const int button = readPress();
    if (button >= 0) press(button);
    if (think() || button >= 0 || blink != blinked) draw(blink);
    blinked = blink;
}
