// Runs a firmware with standard input and output as its USB serial port. It exits once the board
// sleeps after END, or after the end of the input.
//
//   node serial.js FIRMWARE.uf2 [FILE for the RAM as it ends]

import { writeFileSync } from "node:fs";

import { USBCDC } from "rp2040js";

import { Pico } from "./pico.js";

const [firmware, ramFile] = process.argv.slice(2);
const pico = new Pico(firmware);
const port = new USBCDC(pico.chip.usbCtrl);
let [unsent, lastLine] = ["", ""];
let [isConnected, isEnding, isRunning] = [false, false, false];

function work() {
  // A host waits until the port is set up, and while the board takes nothing.
  while (isConnected && unsent && !port.txFIFO.full) {
    port.sendSerialByte(unsent.charCodeAt(0));
    unsent = unsent.slice(1);
  }
  pico.run(0.5);
  isRunning = !pico.isAsleep() || (isConnected && unsent !== "" && !port.txFIFO.full);
  if (isRunning) {
    setImmediate(work);
  } else if (isEnding) {
    if (ramFile) writeFileSync(ramFile, pico.chip.sram);
    process.stdin.destroy();
  }
}

/** @param {string} text */
function send(text) {
  unsent += text;
  isEnding ||= /^\s*END\s*[\r\n]/im.test(lastLine + text);
  lastLine = (lastLine + text).split(/[\r\n]/).pop() ?? "";
  if (!isRunning) work();
}

// The firmware offers to read before rp2040js knows the port's endpoints, which it would forget.
const { usbCtrl } = pico.chip;
const { onEndpointRead } = usbCtrl;
/** @type {Map<number, number>} */
const offers = new Map();
usbCtrl.onEndpointRead = (/** @type {number} */ endpoint, /** @type {number} */ size) =>
  offers.set(endpoint, size);
port.onDeviceConnected = () => {
  isConnected = true;
  usbCtrl.onEndpointRead = onEndpointRead;
  offers.forEach((size, endpoint) => onEndpointRead?.(endpoint, size));
};
port.onSerialData = (/** @type {Uint8Array} */ bytes) => process.stdout.write(Buffer.from(bytes));
process.stdin.setEncoding("latin1").on("data", send);
process.stdin.on("end", () => {
  isEnding = true;
  send("\n");
});
work();
