// A Raspberry Pi Pico in rp2040js.

import assert from "node:assert";
import { readFileSync } from "node:fs";

import { ConsoleLogger, LogLevel, Simulator } from "rp2040js";
import { blockSize, decodeBlock } from "uf2";

import { FLASH, ROM_END, boot } from "./boot-rom.js";

const RP2040_FAMILY = 0xe48bff56;
const CHIP_ID = 0x40000000;
const REVISION_B2 = 0x20002927;
const FLASH_BYTES = 2 << 20;
/** RAM holds noise at power-up. A known byte also shows how far the stack has grown. */
const PAINT = 0xa5;

export class Pico {
  /** @param {string} path a UF2 file */
  constructor(path) {
    const { rp2040, clock } = new Simulator();
    this.chip = rp2040;
    this.clock = clock;
    rp2040.logger = new ConsoleLogger(LogLevel.Error, true);
    rp2040.flash.fill(0xff, 0, FLASH_BYTES);
    const file = new Uint8Array(readFileSync(path));
    for (let at = 0; at < file.length; at += blockSize) {
      const { boardFamily, flashAddress, payload } = decodeBlock(file.slice(at, at + blockSize));
      assert.equal(boardFamily, RP2040_FAMILY, `${path} is for another chip`);
      assert(payload.length === 256 && flashAddress % 256 === 0, "the board would skip a block");
      rp2040.flash.set(payload, flashAddress - FLASH);
    }
    // As an early chip, it would have the firmware wait for a state of the USB that never comes.
    const info = rp2040.findPeripheral(CHIP_ID);
    const read = info.readUint32.bind(info);
    info.readUint32 = (offset) => (offset === 0 ? REVISION_B2 : read(offset));
    rp2040.sram.fill(PAINT);
    this.enterRom = boot(rp2040);
  }

  /** All of the flash, to keep or to put back. */
  get flash() {
    return this.chip.flash.subarray(0, FLASH_BYTES);
  }

  /** Whether nothing will happen until something comes from outside. */
  isAsleep() {
    this.run(0.001);
    return this.chip.core.waiting && this.clock.nanosToNextAlarm === 0;
  }

  /** Runs for so long by the board's own clock. @param {number} ms */
  run(ms) {
    const { chip, clock } = this;
    const { core } = chip;
    const end = clock.nanos + ms * 1e6;
    while (clock.nanos < end) {
      // rp2040js would sleep through an interrupt that was pending already.
      core.waiting &&= !core.checkForInterrupts();
      if (core.waiting) {
        clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, Math.ceil(end - clock.nanos)));
      } else if (core.PC < ROM_END) {
        this.enterRom();
      } else {
        clock.tick((core.executeInstruction() * 1e9) / chip.clkSys);
      }
    }
  }
}
