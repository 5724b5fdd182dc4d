// Calls between the page and the WebAssembly module, of which src/bridge.rs is the other half.

/**
 * A function that the module may call. It answers with a value and any bytes, or with nothing.
 * The bytes that it is given lie in the module's memory, and last only until it returns.
 * @typedef {(argument: any, bytes: Uint8Array<ArrayBuffer>) => [unknown, Uint8Array?] | void} Service
 */

/**
 * Carries out one of the commands of src/lib.rs, and returns its reply.
 * @typedef {(command: string | object, bytes?: Uint8Array) => any} Send
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(jsonLength: number, bytesLength: number) => number} inbox
 * @property {() => void} initialise
 * @property {() => void} command
 */

/** JSON would carry half of a surrogate pair, which Rust refuses; the encoder replaces it. */
const wellFormed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
  typeof value === "string" ? decoder.decode(encoder.encode(value)) : value;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Service>} services
 * @param {(error: unknown) => void} [onStop] Is told if a command fails, after which all do.
 * @returns {Promise<Send>}
 */
export async function connect(module, services, onStop) {
  /** @type {unknown} */
  let reply;
  /** @type {Record<string, Service>} */
  const own = {
    reply(value) {
      reply = value;
    },
    panic(cause) {
      throw new Error(cause);
    },
  };

  /** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
  const view = (address, length) => new Uint8Array(wasm.memory.buffer, address >>> 0, length);

  /** @type {(value: unknown, bytes?: Uint8Array) => void} */
  function put(value, bytes = new Uint8Array()) {
    const json = encoder.encode(JSON.stringify(value, wellFormed));
    const packet = view(wasm.inbox(json.length, bytes.length), json.length + bytes.length);
    packet.set(json);
    packet.set(bytes, json.length);
  }

  /** @type {(json: number, jsonLength: number, bytes: number, bytesLength: number) => void} */
  function receive(json, jsonLength, bytes, bytesLength) {
    const [name, argument] = JSON.parse(decoder.decode(view(json, jsonLength)));
    const answer = (own[name] ?? services[name])(argument, view(bytes, bytesLength));
    if (answer) put(...answer);
  }

  const page = { receive, now_ms: () => performance.now() };
  const wasm = /** @type {Exports} */ ((await WebAssembly.instantiate(module, { page })).exports);
  wasm.initialise();
  /** @type {unknown} */
  let failure;
  return (command, bytes) => {
    // A command that was cut short may have left the game half changed, and that is not stored.
    if (failure) throw failure;
    try {
      put(command, bytes);
      wasm.command();
    } catch (error) {
      failure = error;
      onStop?.(error);
      throw error;
    }
    return reply;
  };
}
