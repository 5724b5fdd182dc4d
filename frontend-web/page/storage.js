// The game's own files, in IndexedDB.
//
// The game reads and writes at once, and IndexedDB answers later. So a job is run on the files that
// are at hand, and again once those that it missed have been fetched. All this is one transaction,
// which keeps other tabs out, and only the last run's changes are made.

import { say } from "./words.js";

const DATABASE = "stackstone";
const FILES = "files";
const GAMES = "games/";
/** This says which game is on show. A tab keeps a copy, so that a reload returns to its own game. */
const PLACE = "window.json";
const TAB_KEY = `stackstone/${PLACE}`;

/** @typedef {Map<string, Uint8Array | null>} Files Contents by name; null where there is none. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The files as one job sees them. */
class Desk {
  /** @type {Files} */
  fetched = new Map();
  /** @type {string[] | undefined} */
  names;
  /** @type {Files} */
  changes = new Map();
  /** @type {Set<string>} */
  missed = new Set();
  missedNames = false;
  /** @type {string | null} Why no change can be made. */
  refusal = null;

  /**
   * Runs the job afresh, and says whether it had all that it wanted.
   * @param {() => void} job
   */
  run(job) {
    this.changes.clear();
    this.missed.clear();
    this.missedNames = false;
    job();
    return this.missed.size === 0 && !this.missedNames;
  }

  /** @param {IDBObjectStore} files */
  async fetchMissed(files) {
    const fetch = async (/** @type {string} */ name) =>
      this.fetched.set(name, (await answer(files.get(name))) ?? null);
    await Promise.all([...this.missed].map(fetch));
    if (this.missedNames) this.names = (await answer(files.getAllKeys())).map(String);
  }

  /** @param {string} name */
  read(name) {
    const bytes = (this.changes.has(name) ? this.changes : this.fetched).get(name);
    if (bytes === undefined) this.missed.add(name);
    return bytes;
  }

  list() {
    this.missedNames = !this.names;
    const all = new Set([...(this.names ?? []), ...this.changes.keys()]);
    return [...all].filter((name) => this.changes.get(name) !== null);
  }

  /**
   * @param {string} name
   * @param {Uint8Array | null} bytes
   */
  change(name, bytes) {
    if (!this.refusal) this.changes.set(name, bytes);
    return this.refusal;
  }
}

export class Store {
  /** Whether this is no reload, so that another tab may be playing the same game. */
  isNewTab = !ownPlace();
  #desk = new Desk();
  /** @type {IDBDatabase | undefined} */
  #database;
  #hasAsked = false;

  /** @type {Record<string, import("./bridge.js").Service>} */
  services = {
    read: ([name, most]) => {
      const bytes = this.#desk.read(name);
      return [Boolean(bytes), bytes?.subarray(0, most)];
    },
    // A list that lacks what could not be fetched must not pass for whole, least of all in a backup.
    names: () => [[this.#desk.list(), this.#desk.names ? null : this.#desk.refusal]],
    write: (name, bytes) => [this.#desk.change(name, bytes.slice())],
    remove: (name) => [this.#desk.change(name, null)],
  };

  /**
   * Runs a job as often as it takes. If its changes can't be made, its last run is told why.
   * @param {() => void} job
   * @returns {Promise<boolean>} Whether they were made.
   */
  async transact(job) {
    const desk = (this.#desk = new Desk());
    try {
      await this.#commit(desk, job);
    } catch (error) {
      // The next job connects afresh, since a browser may drop a connection for good.
      this.#database?.close();
      this.#database = undefined;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      desk.refusal = say(isFull ? "storage_full" : "storage_refused");
      desk.run(job);
      return false;
    }
    keepPlace(desk.read(PLACE));
    if ([...desk.changes.keys()].some((name) => name.startsWith(GAMES))) this.#askToLast();
    return true;
  }

  /** Asks the browser never to clear the site by itself. It may ask the user, so this waits for one. */
  #askToLast() {
    if (this.#hasAsked || !navigator.userActivation?.hasBeenActive) return;
    this.#hasAsked = true;
    navigator.storage?.persist().catch(() => {});
  }

  /**
   * @param {Desk} desk
   * @param {() => void} job
   */
  async #commit(desk, job) {
    this.#database ??= await openDatabase();
    const transaction = this.#database.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    /** @type {Promise<unknown>} */
    const failure = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("aborted"));
    });
    const place = ownPlace();
    if (place) desk.fetched.set(PLACE, place);
    while (!desk.run(job)) await desk.fetchMissed(files);
    for (const [name, bytes] of desk.changes) {
      if (bytes) files.put(bytes, name);
      else files.delete(name);
    }
    transaction.commit();
    const error = await failure;
    if (error) throw error;
  }
}

async function openDatabase() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

function ownPlace() {
  try {
    const text = sessionStorage.getItem(TAB_KEY);
    return text && new TextEncoder().encode(text);
  } catch {
    return null;
  }
}

/** @param {Uint8Array | null | undefined} bytes Undefined if the job did not look at the file. */
function keepPlace(bytes) {
  try {
    if (bytes) sessionStorage.setItem(TAB_KEY, new TextDecoder().decode(bytes));
    else if (bytes === null) sessionStorage.removeItem(TAB_KEY);
  } catch {
    // A reload then shows the game that any tab changed last.
  }
}
