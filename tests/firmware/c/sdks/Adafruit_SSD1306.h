/* Stands in for Adafruit's library. It keeps the pixels and the words that were last displayed. */
#include <stdio.h>
#include <string.h>

enum { SSD1306_BLACK, SSD1306_WHITE, SSD1306_INVERSE, SSD1306_SWITCHCAPVCC };

inline int Wire;

struct Adafruit_SSD1306 {
    struct Picture {
        bool pixels[64][128];
        char words[64];
    } drawn, shown;

    Adafruit_SSD1306(int, int, int *) {}
    void begin(int, int) {}
    void setTextColor(int) {}
    void setCursor(int, int) {}
    void drawRect(int, int, int, int, int) {}
    void clearDisplay() { drawn = {}; }
    void display() { shown = drawn; }
    void print(const char *text) { strcat(drawn.words, text); }
    void print(char letter) { sprintf(strchr(drawn.words, 0), "%c", letter); }
    void print(int number) { sprintf(strchr(drawn.words, 0), "%d", number); }
    void fillRect(int left, int top, int width, int height, int colour) {
        for (int at = 0; at < width * height; at++) {
            bool &pixel = drawn.pixels[top + at / width][left + at % width];
            pixel = colour == SSD1306_INVERSE ? !pixel : colour == SSD1306_WHITE;
        }
    }
};
