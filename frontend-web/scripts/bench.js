// Usage: node bench.js MODULE NODES WEIGHTS... Prints the totals of `stackstone-cli bench` for the
// module. An empty NODES means the usual number.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";

import { connect } from "../page/bridge.js";

const [path, nodesEach, ...weights] = process.argv.slice(2);
const send = await connect(await WebAssembly.compile(await readFile(path)), {});
for (const file of weights) send({ part: basename(file) }, await readFile(file));
const { nodes, ms, signature } = send({ bench: nodesEach ? Number(nodesEach) : null });
console.log(`nodes         ${nodes}`);
console.log(`nodes/second  ${Math.round((1000 * nodes) / ms)}`);
console.log(`signature     ${signature}`);
