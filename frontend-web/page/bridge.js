// Calls between the page and the WebAssembly module, of which src/bridge.rs is the other half.
// wasm-bindgen writes stackstone.js, which moves their arguments in and out of the module's memory.

import instantiate, { command as carryOut } from "./stackstone.js";

/**
 * A function that the module may call. It answers with a value and any bytes, or with nothing.
 * The bytes that it is given lie in the module's memory, and last only until it returns.
 * @typedef {(argument: any, bytes: Uint8Array<ArrayBuffer>) => [unknown, Uint8Array?] | void} Service
 */

/**
 * Carries out one of the commands of src/lib.rs, and returns its reply.
 * @typedef {(command: string | object, bytes?: Uint8Array) => any} Send
 */

/** JSON would carry half of a surrogate pair, which Rust refuses; the encoder replaces it. */
const wellFormed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
  typeof value === "string" ? decoder.decode(encoder.encode(value)) : value;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {Record<string, Service>} */
let offered = {};

/**
 * The module calls this for each service that it wants.
 * @type {(json: string, bytes: Uint8Array<ArrayBuffer>) => { json: string, bytes: Uint8Array }}
 */
export function serve(json, bytes) {
  const [name, argument] = JSON.parse(json);
  const [value, answer = new Uint8Array()] = offered[name](argument, bytes) ?? [null];
  return { json: JSON.stringify(value, wellFormed), bytes: answer };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Service>} services
 * @param {(error: unknown) => void} [onStop] Is told if a command fails, after which all do.
 * @returns {Promise<Send>}
 */
export async function connect(module, services, onStop) {
  offered = services;
  await instantiate({ module_or_path: module });
  /** @type {unknown} */
  let failure;
  return (command, bytes) => {
    // A command that was cut short may have left the game half changed, and that is not stored.
    if (failure) throw failure;
    try {
      return JSON.parse(carryOut(JSON.stringify(command, wellFormed), bytes ?? new Uint8Array()));
    } catch (error) {
      failure = error;
      onStop?.(error);
      throw error;
    }
  };
}
