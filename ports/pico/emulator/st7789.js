// An ST7789 of 240 by 240 pixels on SPI1, as Waveshare's Pico-LCD-1.3 wires it.

import assert from "node:assert";

import { GPIOPinState } from "rp2040js";

const [IS_DATA_PIN, SELECT_PIN, BACKLIGHT_PIN] = [8, 9, 13];
const [SLEEP_OUT, INVERT, DISPLAY_ON, COLUMNS, ROWS, WRITE, ACCESS, FORMAT] =
  [0x11, 0x21, 0x29, 0x2a, 0x2b, 0x2c, 0x36, 0x3a];
const FASTEST_HZ = 62_500_000;
/** The memory has 320 rows, of which the panel shows the first 240. */
const MEMORY_ROWS = 320;

export class St7789 {
  width = 240;
  height = 240;
  #memory = new Uint16Array(240 * MEMORY_ROWS);
  /** The bytes that last followed each command. @type {Map<number, number[]>} */
  #settings = new Map();
  #command = 0;
  #written = 0;
  #isHigh;

  /** @param {import("rp2040js").RP2040} chip */
  constructor(chip) {
    const bus = chip.spi[1];
    this.#isHigh = (/** @type {number} */ pin) => chip.gpio[pin].value === GPIOPinState.High;
    bus.onTransmit = (byte) => {
      assert(bus.clockFrequency <= FASTEST_HZ, "the bus is too fast");
      if (!this.#isHigh(SELECT_PIN)) this.#take(byte);
      bus.completeTransmit(0);
    };
  }

  /** @param {number} byte */
  #take(byte) {
    if (!this.#isHigh(IS_DATA_PIN)) {
      [this.#command, this.#written] = [byte, 0];
      this.#settings.set(byte, []);
      return;
    }
    const bytes = this.#settings.get(this.#command) ?? [];
    if (bytes.push(byte) === 2 && this.#command === WRITE) {
      this.#store((bytes[0] << 8) | bytes[1]);
      bytes.length = 0;
    }
  }

  /** @param {number} colour */
  #store(colour) {
    assert.equal((this.#settings.get(FORMAT)?.[0] ?? 0) & 7, 5, "only 16-bit colour is emulated");
    const [[left, right], [top]] = [COLUMNS, ROWS].map((code) => {
      const [a, b, c, d] = this.#settings.get(code) ?? [];
      return [(a << 8) | b, (c << 8) | d];
    });
    const [width, at] = [right - left + 1, this.#written++];
    let [x, y] = [left + (at % width), top + Math.floor(at / width)];
    const [access] = this.#settings.get(ACCESS) ?? [0];
    if (access & 0x20) [x, y] = [y, x];
    if (access & 0x40) x = 239 - x;
    if (access & 0x80) y = MEMORY_ROWS - 1 - y;
    this.#memory[y * 240 + x] = colour;
  }

  /** A pixel's red, green and blue. @param {number} x @param {number} y */
  pixel(x, y) {
    const isOn = [SLEEP_OUT, DISPLAY_ON].every((code) => this.#settings.has(code));
    if (!isOn || !this.#isHigh(BACKLIGHT_PIN)) return [0, 0, 0];
    // The panel lies on its side, and shows a negative unless it is told to invert.
    const colour = this.#memory[x * 240 + 239 - y] ^ (this.#settings.has(INVERT) ? 0 : 0xffff);
    return [(colour >> 11) << 3, ((colour >> 5) & 63) << 2, (colour & 31) << 3];
  }
}
