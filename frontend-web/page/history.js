// The browser's history: its Back closes a dialog, and a link's entry hands the game the link.
//
// While one is open, the history has one entry more than the visit made, for Back to take off.
// Each of the page's entries holds its depth above the visit's own, which outlasts a reload.

/** @returns {number} */
const presentDepth = () => history.state?.depth ?? 0;

export class BackButton {
  #depth = presentDepth();
  #wanted = 0;
  /** Whether the history is on its way to an entry that the page has asked for. */
  #isMoving = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    addEventListener("popstate", () => {
      const [before, isUsers] = [this.#depth, !this.#isMoving];
      // A link to this very page has made an entry, which goes again once the link is taken.
      const isLink = history.state === null && location.href.includes("#");
      if (isLink) history.replaceState({ depth: before + 1 }, "");
      this.#depth = presentDepth();
      const link = takeLink();
      this.#isMoving = true;
      if (link) game.input({ link });
      else if (isUsers && this.#depth < before) game.input("back");
      // A dialog that is still open gets its old entry again. Were a new one made with no tap to
      // ask for it, Chrome's next Back would skip the page.
      this.#isMoving = this.#depth < Math.min(this.#wanted, before);
      if (this.#isMoving) history.forward();
      else this.#settle();
    });
  }

  /** @param {boolean} isDialogOpen */
  follow(isDialogOpen) {
    this.#wanted = Number(isDialogOpen);
    this.#settle();
  }

  #settle() {
    if (this.#isMoving || this.#depth === this.#wanted) return;
    if (this.#depth < this.#wanted) return history.pushState({ depth: ++this.#depth }, "");
    this.#isMoving = true;
    history.go(this.#wanted - this.#depth);
  }
}

/** What follows `#` in the address. It is taken off, so that a reload keeps what was done since. */
export function takeLink() {
  const link = location.hash.slice(1);
  if (location.href.includes("#")) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return link || null;
}
