// A Pico with a screen and buttons.

import { Pico } from "./pico.js";
import { Ssd1306 } from "./ssd1306.js";
import { St7789 } from "./st7789.js";

/** @type {Record<string, {Screen: typeof Ssd1306 | typeof St7789, pins: Record<string, number>}>} */
const KITS = {
  oled: { Screen: Ssd1306, pins: { Up: 10, Down: 11, Left: 12, Right: 13, Select: 14 } },
  lcd: {
    Screen: St7789,
    pins: { Up: 2, Down: 18, Left: 16, Right: 20, Select: 15, Back: 17, Menu: 19 },
  },
};
/** Just longer than the firmware leaves its contacts to settle. */
const TAP_MS = 22;
const HOLD_MS = 560;

export class Handheld extends Pico {
  /** @param {string} kit `oled` or `lcd` @param {string} path a UF2 file */
  constructor(kit, path) {
    super(path);
    const { Screen, pins } = KITS[kit];
    this.screen = new Screen(this.chip);
    this.pins = pins;
    // An open button reads high only if the firmware has pulled its pin up.
    for (const pin of Object.values(pins).map((number) => this.chip.gpio[number])) {
      pin.addListener(() => pin.setInputValue(pin.pullupEnabled));
    }
  }

  /** Presses and releases a button. With no Menu button, that holds Select. @param {string} name */
  press(name) {
    const isHeld = !(name in this.pins);
    const pin = this.chip.gpio[this.pins[isHeld ? "Select" : name]];
    pin.setInputValue(false);
    this.run(isHeld ? HOLD_MS : TAP_MS);
    pin.setInputValue(pin.pullupEnabled);
    this.run(TAP_MS);
  }
}
