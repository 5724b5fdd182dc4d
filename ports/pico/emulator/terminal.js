// Plays the OLED game in a terminal of 128 columns and 33 rows.
//
//   node terminal.js FIRMWARE.uf2

import { emitKeypressEvents } from "node:readline";
import { setTimeout } from "node:timers/promises";

import { Handheld } from "./handheld.js";

/** @type {Record<string, string>} */
const KEYS = {
  up: "Up", down: "Down", left: "Left", right: "Right", return: "Select", space: "Select", m: "Menu",
};
const HELP = "The arrows move, Enter is OK, M is the menu, and Q quits.";
const SLICE_MS = 5;

const board = new Handheld("oled", process.argv[2]);
/** @type {string[]} */
const presses = [];
let isOver = false;

/** Two rows of pixels to a line of text. */
function picture() {
  const { screen } = board;
  const lit = (/** @type {number[]} */ [x, y]) => Number(screen.pixel(x, y)[0] > 0);
  const lines = Array.from({ length: screen.height / 2 }, (_, line) =>
    Array.from({ length: screen.width }, (_, x) => " ▀▄█"[lit([x, 2 * line]) + 2 * lit([x, 2 * line + 1])]),
  );
  return lines.map((line) => `\x1b[97;40m${line.join("")}\x1b[0m\n`).join("");
}

emitKeypressEvents(process.stdin);
process.stdin.setRawMode(true).on("keypress", (_, { name, ctrl }) => {
  isOver ||= name === "q" || (ctrl && name === "c");
  if (name in KEYS) presses.push(KEYS[name]);
});
console.clear();
for (let shown = ""; !isOver; ) {
  const [began, press] = [performance.now(), presses.shift()];
  if (press) board.press(press);
  board.run(SLICE_MS);
  const next = picture();
  if (next !== shown) process.stdout.write(`\x1b[H${(shown = next)}${HELP}`);
  await setTimeout(Math.max(0, began + SLICE_MS - performance.now()));
}
console.log();
process.stdin.destroy();
