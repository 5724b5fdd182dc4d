// Usage: node bench.js MODULE [NODES]. Prints the totals of `stackstone-cli bench` for the module.

import { readFile } from "node:fs/promises";

import { connect } from "../page/bridge.js";

const [path, nodesEach] = process.argv.slice(2);
const send = await connect(await WebAssembly.compile(await readFile(path)), {});
const { nodes, ms, signature } = send({ bench: nodesEach ? Number(nodesEach) : null });
console.log(`nodes         ${nodes}`);
console.log(`nodes/second  ${Math.round((1000 * nodes) / ms)}`);
console.log(`signature     ${signature}`);
