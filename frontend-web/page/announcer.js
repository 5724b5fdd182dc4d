// Tells a screen reader what has changed: each move, how things stand, and passing messages.

/** Older announcements are dropped, so that the page does not grow. */
const MOST_KEPT = 10;

export class Announcer {
  #log;
  /** @type {Map<string, string>} What was last said of each subject. */
  #said = new Map();

  /** @param {HTMLElement} log A live region. */
  constructor(log) {
    this.#log = log;
  }

  /** @param {import("./outline.js").Outline} outline */
  update({ lastMove, headline, detail, toast }) {
    // A null is still being worked out. What explains a headline is said again only if it changes.
    const subjects = { lastMove, headline: headline ?? "", detail, toast: toast ?? "" };
    for (const [subject, text] of Object.entries(subjects)) {
      if (text === null || text === this.#said.get(subject)) continue;
      this.#said.set(subject, text);
      if (text) this.#log.append(Object.assign(document.createElement("p"), { textContent: text }));
    }
    while (this.#log.childElementCount > MOST_KEPT) this.#log.firstElementChild?.remove();
  }
}
