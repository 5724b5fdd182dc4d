// What the firmware needs of the RP2040's boot ROM, which rp2040js does not have. It holds the
// firmware to the datasheet's rules for writing flash, which an emulator would forgive.

import assert from "node:assert";

/** @typedef {import("rp2040js").RP2040} RP2040 */

export const ROM_END = 0x4000;
export const FLASH = 0x10000000;
export const RAM = 0x20000000;
const SECOND_STAGE = 0x20041f00;
const LOOKUP_POINTER = 0x18;
const FIRST_FUNCTION = 0x100;
const PAGE = 256;
const SECTOR = 4096;

/** The CRC-32/MPEG-2 that guards the second stage. @param {Uint8Array} bytes */
function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  }
  return crc >>> 0;
}

/**
 * Starts the second stage, and returns what to call whenever the core enters the ROM.
 * @param {RP2040} chip
 * @returns {() => void}
 */
export function boot(chip) {
  const { core, flash } = chip;
  assert.equal(checksum(flash.subarray(0, 252)), chip.readUint32(FLASH + 252), "a bad second stage");
  chip.sram.set(flash.subarray(0, 256), SECOND_STAGE - RAM);
  chip.bootrom[LOOKUP_POINTER / 4] = FIRST_FUNCTION | 1;
  core.SP = core.PC = SECOND_STAGE;
  core.LR = 0;

  let isMapped = true;
  const checkWrite = (/** @type {number[]} */ [offset, count, unit]) => {
    assert(!isMapped && core.PM && core.LR >= RAM, "flash is written while it may be read");
    assert(offset % unit === 0 && count % unit === 0, "a write to flash is not aligned");
  };
  /** By their codes in the ROM's table. @type {Record<string, (...words: number[]) => number | void>} */
  const functions = {
    lookup(_, code) {
      const name = String.fromCharCode(code & 255, code >> 8);
      assert(name in functions, `the ROM's function ${name} is not emulated`);
      return (FIRST_FUNCTION + 2 * Object.keys(functions).indexOf(name)) | 1;
    },
    C4(to, from, count) {
      for (let at = 0; at < count; at++) chip.writeUint8(to + at, chip.readUint8(from + at));
      return to;
    },
    IF() {},
    EX: () => void (isMapped = false),
    FC: () => void (isMapped = true),
    RE(offset, count) {
      checkWrite([offset, count, SECTOR]);
      flash.fill(0xff, offset, offset + count);
    },
    RP(offset, from, count) {
      checkWrite([offset, count, PAGE]);
      assert(from >= RAM, "the bytes for flash are not in RAM");
      for (let at = 0; at < count; at++) flash[offset + at] &= chip.readUint8(from + at);
    },
  };
  return () => {
    const called = Object.values(functions)[(core.PC - FIRST_FUNCTION) / 2];
    assert(called, `the firmware jumped to ${core.PC.toString(16)}`);
    core.registers[0] = called(...core.registers.subarray(0, 3)) ?? 0;
    core.PC = core.LR & ~1;
  };
}
