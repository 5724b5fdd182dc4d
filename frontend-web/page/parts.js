// The page's large files. The module comes first, and the weights and fonts follow in the background.
//
// A part's address holds its checksum, and index.html names those of one version. So a module
// never meets another version's weights, and a part that an update leaves alone is not fetched again.

import instantiate, { unpack } from "./unpacker.js";

/** worker.js serves what is kept here, and clears out what is no longer named. */
const CACHE = `stackstone ${new URL(".", location.href)} parts`;
/** A download that brings nothing for this long is begun again. */
const STALLED_MS = 30_000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1_000, 30_000];

/** The site no longer has the part, as after an update. */
class Gone extends Error {}

/** @type {Map<string, string>} Each part's address, by its name, in the order of need. */
const addresses = new Map(
  [...document.querySelectorAll("link[data-part]")].map((link) => [
    link.getAttribute("data-part") ?? "",
    link.getAttribute("href") ?? "",
  ]),
);

/** The parts that came damaged, whose copy in the browser's own cache is not to be used. */
const damaged = new Set();

/** @param {string} address */
async function download(address) {
  const patience = new AbortController();
  let timer = 0;
  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(() => patience.abort(), STALLED_MS);
  }
  try {
    wait();
    const cache = damaged.has(address) ? "reload" : "default";
    const response = await fetch(address, { cache, signal: patience.signal });
    if (!response.ok || !response.body) {
      throw new (response.status === 404 ? Gone : Error)(`${response.url}: ${response.status}`);
    }
    const reader = response.body.getReader();
    const chunks = [];
    for (let step = await reader.read(); !step.done; step = await reader.read()) {
      chunks.push(step.value);
      wait();
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Where the browser keeps nothing, the page needs the network to start, and that is all.
 * @param {(cache: Cache) => Promise<unknown>} change
 */
async function changeCache(change) {
  await globalThis.caches
    ?.open(CACHE)
    .then(change)
    .catch(() => {});
}

/**
 * Fetches a part, and keeps it for use offline only if it is sound.
 * @template T
 * @param {string} name
 * @param {(packed: Blob) => Promise<T>} read Throws where it is not.
 */
async function obtain(name, read) {
  const address = addresses.get(name) ?? name;
  const packed = await download(address);
  try {
    const content = await read(packed);
    const keep = (/** @type {Cache} */ cache) => cache.put(address, new Response(packed));
    await changeCache(async (cache) => (await cache.match(address)) ?? keep(cache));
    return content;
  } catch (error) {
    damaged.add(address);
    await changeCache((cache) => cache.delete(address));
    throw error;
  }
}

/** The first step: all that a first move needs. */
export async function loadModule() {
  await instantiate({ module_or_path: fetch("unpacker.wasm").then((it) => it.arrayBuffer()) });
  const bytes = await obtain("stackstone.wasm", async (packed) => {
    const content = unpack(new Uint8Array(await packed.arrayBuffer()));
    if (!content) throw new Error("the module came damaged");
    return /** @type {Uint8Array<ArrayBuffer>} */ (content);
  });
  return WebAssembly.compile(bytes);
}

/** @param {Blob} packed */
async function gunzip(packed) {
  const content = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(content).arrayBuffer());
}

/** @param {number} ms Or less, should the network come back. */
function pause(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * The second step. It goes on until the game has every part.
 * @param {import("./game.js").Game} game
 */
export async function loadTheRest(game) {
  const missing = new Set([...addresses.keys()].slice(1));
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    // The font of the language on show goes first.
    const font = `${document.documentElement.lang.split("-")[0]}.ttc`;
    for (const name of new Set(missing.has(font) ? [font, ...missing] : missing)) {
      try {
        game.takePart(name, await obtain(name, gunzip));
        missing.delete(name);
      } catch (error) {
        game.missPart(error instanceof Gone);
      }
    }
    if (!missing.size) return;
    await pause(pauseMs);
  }
}
