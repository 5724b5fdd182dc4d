/* Stands in for the Arduino core. A test that has its own main() works the clock and the pins. */
#pragma once
#include <stdint.h>

enum { LOW, HIGH, INPUT_PULLUP };

inline volatile uint32_t clock_ms;
inline volatile int grounded_pin = -1;

inline struct SerialPort {
    void begin(long) {}
    template <class T> void print(T) {}
    template <class T> void println(T) {}
} Serial;
inline uint32_t millis() { return clock_ms; }
inline uint32_t micros() { return clock_ms * 1000; }
inline void yield() {}
inline void pinMode(int, int) {}
inline int digitalRead(int pin) { return pin == grounded_pin ? LOW : HIGH; }

void setup();
void loop();

#ifndef OWN_MAIN
int main() {
    for (setup();; loop()) {
    }
}
#endif
