// The keyboard. Text is not typed here but into the fields of mirror.js.

import { isField } from "./mirror.js";

/** The keys that the game gets from a field of one line, and from one of many. */
const FROM_LINE = ["Tab", "Escape", "Enter", "ArrowUp", "ArrowDown"];
const FROM_PROSE = ["Tab", "Escape"];
/** What Safari gives for the key that ends a composition, in place of `isComposing`. */
const COMPOSING = 229;

/**
 * @param {import("./game.js").Game} game
 * @param {import("./mirror.js").Mirror} mirror
 */
export function followKeys(game, mirror) {
  document.addEventListener("keydown", (event) => {
    const { key, code, target, repeat, shiftKey: shift } = event;
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey || event.isComposing || event.keyCode === COMPOSING) return;
    const passed = target instanceof HTMLTextAreaElement ? FROM_PROSE : FROM_LINE;
    if (isField(target) && !passed.includes(key)) return;
    // The game's own order goes round and round, which would trap the focus in the page.
    if (key === "Tab" && mirror.isAtEnd(shift)) return;
    if (game.input({ key: { key, code, shift, command, repeat } })) event.preventDefault();
  });
}
