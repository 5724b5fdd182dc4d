/* Stands in for the Arduino core: just enough to link the example. */
#include <stdint.h>

static struct {
    void begin(long) {}
    template <class T> void print(T) {}
    template <class T> void println(T) {}
} Serial;
static uint32_t millis() { return 0; }
static void yield() {}

void setup();
void loop();

int main() {
    for (setup();; loop()) {
    }
}
