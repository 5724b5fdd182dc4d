// Runs a firmware with standard input and output as its USB serial port. It exits once the board
// sleeps after END, or after the end of the input. Ctrl-\ in the input closes the port and opens it
// again, as when one manager is killed and another starts.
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

const REOPEN = "\x1c";
const CLOSED_MS = 100;
const [TO_INTERFACE, SET_WIRES] = [0x21, 0x22];

/** Lowers DTR and RTS for a while. What the board sends meanwhile, the next manager would read. */
function reopen() {
  for (const wires of [0, 3]) {
    usbCtrl.sendSetupPacket(Uint8Array.of(TO_INTERFACE, SET_WIRES, wires, 0, 0, 0, 0, 0));
    pico.run(wires ? 5 : CLOSED_MS);
  }
}

function work() {
  // A host waits until the port is set up, and while the board takes nothing.
  while (isConnected && unsent && !port.txFIFO.full) {
    if (unsent.startsWith(REOPEN)) {
      if (!port.txFIFO.empty) break;
      pico.run(5);
      reopen();
      unsent = unsent.slice(1);
      continue;
    }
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
// It raises DTR by a request to the device, where real hosts ask the interface.
const sendSetupPacket = usbCtrl.sendSetupPacket.bind(usbCtrl);
usbCtrl.sendSetupPacket = (/** @type {Uint8Array} */ packet) =>
  sendSetupPacket(packet[1] === SET_WIRES ? packet.fill(TO_INTERFACE, 0, 1) : packet);
port.onSerialData = (/** @type {Uint8Array} */ bytes) => process.stdout.write(Buffer.from(bytes));
process.stdin.setEncoding("latin1").on("data", send);
process.stdin.on("end", () => {
  isEnding = true;
  send("\n");
});
work();
