// An SSD1306 module of 128 by 64 pixels on the I2C bus, from its datasheet. It lights only what a
// real panel would, and so nothing until it is set up.

import assert from "node:assert";

const ADDRESS = 0x3c;
const FASTEST_HZ = 400_000;
const IS_DATA = 0x40;
const PAGE_ADDRESSING = 2;
/** How many bytes follow each command that takes any. */
const ARGUMENTS = new Map([
  [0x20, 1], [0x21, 2], [0x22, 2], [0x81, 1], [0x8d, 1], [0xa8, 1],
  [0xd3, 1], [0xd5, 1], [0xd9, 1], [0xda, 1], [0xdb, 1],
]);

export class Ssd1306 {
  width = 128;
  height = 64;
  /** It holds noise at power-up. */
  #memory = new Uint8Array(1024).fill(0x5a);
  /** The arguments that each command last had. @type {Map<number, number[]>} */
  #settings = new Map([[0x20, [PAGE_ADDRESSING]], [0x21, [0, 127]], [0x22, [0, 7]]]);
  #isOn = false;
  #flipsColumns = false;
  #flipsRows = false;
  #column = 0;
  #page = 0;
  /** @type {number[]} */
  #command = [];

  /** @param {import("rp2040js").RP2040} chip */
  constructor(chip) {
    const [bus] = chip.i2c;
    /** @type {number | undefined} */
    let control;
    bus.onConnect = (address) => {
      const isWired = [4, 5].every((pin) => chip.gpio[pin].functionSelect === 3);
      const cycles = bus.sclLowPeriod + bus.sclHighPeriod;
      assert(chip.clkSys / cycles <= FASTEST_HZ * 1.01, "the bus is too fast");
      control = undefined;
      bus.completeConnect(isWired && address === ADDRESS);
    };
    bus.onWriteByte = (byte) => {
      if (control === undefined) control = byte;
      else if (control & IS_DATA) this.#store(byte);
      else this.#obey(byte);
      bus.completeWrite(true);
    };
  }

  /** @param {number} byte */
  #obey(byte) {
    const [code, ...values] = (this.#command = [...this.#command, byte]);
    if (values.length < (ARGUMENTS.get(code) ?? 0)) return;
    this.#command = [];
    this.#settings.set(code, values);
    if (code === 0x21) this.#column = values[0];
    if (code === 0x22) this.#page = values[0];
    if ((code & ~1) === 0xae) this.#isOn = code === 0xaf;
    if ((code & ~1) === 0xa0) this.#flipsColumns = code === 0xa1;
    if ((code & ~8) === 0xc0) this.#flipsRows = code === 0xc8;
  }

  /** @param {number} code */
  #setting(code) {
    return this.#settings.get(code) ?? [];
  }

  /** @param {number} byte */
  #store(byte) {
    assert.equal(this.#setting(0x20)[0], 0, "only horizontal addressing is emulated");
    const [[left, right], [top, bottom]] = [this.#setting(0x21), this.#setting(0x22)];
    this.#memory[this.#page * this.width + this.#column] = byte;
    if (this.#column++ < right) return;
    this.#column = left;
    this.#page = this.#page < bottom ? this.#page + 1 : top;
  }

  /** A pixel's red, green and blue. @param {number} x @param {number} y */
  pixel(x, y) {
    // The modules mount their panel upside down.
    const [column, row] = [this.#flipsColumns ? x : 127 - x, this.#flipsRows ? y : 63 - y];
    const isPowered = this.#isOn && this.#setting(0x8d)[0] === 0x14;
    const isLit = isPowered && (this.#memory[(row >> 3) * this.width + column] >> (row & 7)) & 1;
    return isLit ? [255, 255, 255] : [0, 0, 0];
  }
}
