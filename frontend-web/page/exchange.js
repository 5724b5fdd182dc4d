// Games in and out: files, the clipboard and links.

import { isField } from "./mirror.js";
import { say } from "./words.js";

/** A browser may ask where a download is to go before it reads it. */
const KEEP_DOWNLOAD_MS = 120_000;

export class Exchange {
  /** Whether the browser's dialog for choosing a file is open. */
  isChoosing = false;
  #game;
  #chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });

  /** @type {Record<string, import("./bridge.js").Service>} */
  services = {
    choose: () => {
      this.isChoosing = true;
      this.#chooser.click();
    },
    download(name, bytes) {
      // With a type of text, a phone would add its own extension to the name.
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
    },
    copy: (text) => {
      const copy = async () => navigator.clipboard.writeText(text);
      copy().catch(() => this.#game.fail(say("no_copy")));
    },
    paste: () => {
      const read = async () => navigator.clipboard.readText();
      read().then(
        (paste) => this.#game.input({ paste }),
        () => this.#game.fail(say("no_paste")),
      );
    },
  };

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#chooser.addEventListener("cancel", () => (this.isChoosing = false));
    this.#chooser.addEventListener("change", () => {
      const files = [...(this.#chooser.files ?? [])];
      // The same file may be chosen again.
      this.#chooser.value = "";
      this.isChoosing = false;
      void this.#open(files);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.#take(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.#take(event, event.clipboardData));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #take(event, data) {
    const [files, paste] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    if (isField(event.target) && (paste || !files.length)) return;
    event.preventDefault();
    if (files.length) void this.#open(files);
    else this.#game.input({ paste: paste.slice(0, this.#game.largestFile + 1) });
  }

  /** @param {File[]} files */
  async #open(files) {
    // One byte too many is enough for the game to refuse a file.
    const enough = files.map((file) => file.slice(0, this.#game.largestFile + 1).arrayBuffer());
    const contents = await Promise.all(enough.map((content) => content.catch(() => null)));
    this.#game.input({ several: contents.filter(Boolean).length });
    files.forEach(({ name }, index) => {
      const content = contents[index];
      if (content) this.#game.input({ file: name }, new Uint8Array(content));
    });
    const unread = files.filter((_, index) => !contents[index]).map((file) => file.name);
    if (unread.length) this.#game.fail(`${say("unreadable")} ${unread.join(", ")}`);
  }
}
