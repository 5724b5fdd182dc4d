// Runs a handheld firmware for the tests. It takes one command a line, and answers each with "ok".
//
//   node script.js oled|lcd FIRMWARE.uf2
//
//   press BUTTON
//   run MS
//   screen FILE    save the screen as a PPM
//   ram FILE
//   power          turn the board off and on

import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { Handheld } from "./handheld.js";

const [kit, firmware] = process.argv.slice(2);
let board = new Handheld(kit, firmware);

/** @type {Record<string, (argument: string) => void>} */
const commands = {
  press: (button) => board.press(button),
  run: (ms) => board.run(Number(ms)),
  ram: (file) => writeFileSync(file, board.chip.sram),
  screen(file) {
    const { screen } = board;
    const { width, height } = screen;
    const pixels = Array.from({ length: width * height }, (_, at) =>
      screen.pixel(at % width, Math.floor(at / width)),
    );
    const header = Buffer.from(`P6\n${width} ${height}\n255\n`);
    writeFileSync(file, Buffer.concat([header, Buffer.from(pixels.flat())]));
  },
  power() {
    const { flash } = board;
    board = new Handheld(kit, firmware);
    board.flash.set(flash);
  },
};

for await (const line of createInterface(process.stdin)) {
  const [name] = line.split(" ");
  commands[name](line.slice(name.length + 1));
  console.log("ok");
}
