// Runs the game: hands it input, slices of time and its storage, and has it paint.

/** @typedef {{ handled: boolean, idleMs: number | null, jobs: number, isUnstored: boolean }} Status */

/** The local date and time, as in `2024-05-01 18:30:00.123`. */
function localDate() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().replace("T", " ").replace("Z", "");
}

export class Game {
  #send;
  #store;
  /** @type {Promise<void> | undefined} The storage's work in hand. */
  #job;
  #timer = 0;
  #isFrameAsked = false;
  /** Starts a slice of work with none of a timer's delay, yet lets input and painting go first. */
  #soon = new MessageChannel();
  #isSlicePosted = false;
  /** Has the browser ask before it leaves. It is listening only while something is unstored. */
  #warn = (/** @type {Event} */ event) => event.preventDefault();

  /**
   * @param {import("./bridge.js").Send} send With what was stored already loaded.
   * @param {import("./storage.js").Store} store
   * @param {string | null} link What follows `#` in a link to open.
   */
  constructor(send, store, link) {
    this.#send = send;
    this.#store = store;
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const seed = (high >>> 11) * 2 ** 32 + low;
    const address = location.origin + location.pathname;
    const [locale, { isNewTab }] = [navigator.languages.join(":"), store];
    const darkness = matchMedia("(prefers-color-scheme: dark)");
    const isDark = darkness.matches;
    const isHandheld = matchMedia("(pointer: coarse)").matches;
    const start = { locale, seed, date: localDate(), address, link, isNewTab, isDark, isHandheld };
    /** @type {number} The most bytes that the game reads of a file. */
    this.largestFile = send({ start }).largestFile;
    this.#soon.port1.onmessage = () => {
      this.#isSlicePosted = false;
      this.#work();
    };
    darkness.addEventListener("change", () => this.#change({ dark: darkness.matches }));
    document.addEventListener("visibilitychange", () => this.#change({ hidden: document.hidden }));
    if (document.hidden) this.#change({ hidden: true });
  }

  /**
   * Hands in one of the gestures of src/input.rs, and shows at once what came of it.
   * @param {string | object} gesture
   * @param {Uint8Array} [bytes]
   * @param {number} [atMs] Its event's time, where that must not depend on how busy the page was.
   * @returns {boolean} Whether it meant something.
   */
  input(gesture, bytes, atMs) {
    const { handled } = this.#order({ input: [gesture, localDate(), atMs] }, bytes);
    this.#order("paint");
    return handled;
  }

  /**
   * As `input`, for what comes in floods: it is shown with the next frame.
   * @param {string | object} gesture
   * @param {number} [atMs]
   */
  glide(gesture, atMs) {
    this.#change({ input: [gesture, localDate(), atMs] });
  }

  /**
   * Tells the user that something could not be done.
   * @param {string} cause
   */
  fail(cause) {
    this.#change({ failed: cause });
  }

  /**
   * Hands in a file that the module was built without.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  takePart(name, bytes) {
    this.#send({ part: name }, bytes);
    this.#change("paint");
  }

  /**
   * Tells the game that such a file could not be fetched.
   * @param {boolean} isGone Whether the site no longer has it.
   */
  missPart(isGone) {
    this.#change({ missed: isGone });
  }

  /** Waits until the storage has no more jobs, and then shows what came of them. */
  async whenStored() {
    while (this.#job) await this.#job;
    this.#order("paint");
  }

  #work() {
    if (!document.hidden) this.#change("work");
  }

  /** @param {string | object} order One that may change the picture. */
  #change(order) {
    this.#order(order);
    if (this.#isFrameAsked) return;
    this.#isFrameAsked = true;
    requestAnimationFrame(() => {
      this.#isFrameAsked = false;
      this.#order("paint");
    });
  }

  /**
   * Gives one of the orders of src/tab.rs, and arranges whatever must follow it.
   * @param {string | object} order
   * @param {Uint8Array} [bytes]
   */
  #order(order, bytes) {
    /** @type {Status} */
    const status = this.#send({ game: order }, bytes);
    if (status.jobs > 0) this.#job ??= this.#runJobs(status.jobs);
    if (status.isUnstored) addEventListener("beforeunload", this.#warn);
    else removeEventListener("beforeunload", this.#warn);
    clearTimeout(this.#timer);
    if (status.idleMs === null || document.hidden) return status;
    if (status.idleMs > 0) {
      this.#timer = window.setTimeout(() => this.#work(), status.idleMs);
    } else if (!this.#isSlicePosted) {
      this.#isSlicePosted = true;
      this.#soon.port2.postMessage(null);
    }
    return status;
  }

  /**
   * All go together, so that none lags behind. But one that does not fit must not sink the others.
   * @param {number} count
   */
  async #runJobs(count) {
    const first = (/** @type {number} */ store) => () => this.#send({ game: { store } });
    const isStored = await this.#store.transact(first(count));
    if (!isStored && count > 1) await this.#store.transact(first(1));
    this.#job = undefined;
    this.#change("stored");
  }
}
