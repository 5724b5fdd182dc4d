// The mouse, fingers, and a screen reader's presses.

import { idOf, isField } from "./mirror.js";
import { placeOf } from "./screen.js";

/** How far the wheel turns for a notch, in each of a WheelEvent's units: pixels, lines, pages. */
const NOTCH = [100, 3, 1];
/** A stroke with a pen ends in a click, at most this much later. */
const CLICK_AFTER_MS = 500;

/**
 * @param {HTMLElement} stage
 * @param {import("./game.js").Game} game
 */
export function followPointers(stage, game) {
  /** @type {number | undefined} */
  let finger;
  let liftedMs = -Infinity;
  let turned = 0;
  /** @type {EventTarget | null} What the mouse's button last went down on. */
  let pressed = null;

  function cancel() {
    finger = undefined;
    game.input("touchCancel");
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") liftedMs = -Infinity;
    if (event.pointerType === "mouse" || isField(event.target)) return;
    if (!event.isPrimary) return cancel();
    finger = event.pointerId;
    // What is under the finger may be gone before it lifts. No click may reach what is there then.
    stage.setPointerCapture(finger);
    const noClick = (/** @type {Event} */ end) => end.cancelable && end.preventDefault();
    event.target?.addEventListener("touchend", noClick, { once: true });
    // By its own time, or a phone that is slow to paint would part a double tap in two.
    game.glide({ touchDown: placeOf(event) }, event.timeStamp);
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) game.glide({ touchMove: placeOf(event) }, event.timeStamp);
    else if (event.pointerType === "mouse") {
      const isDrag = event.buttons & 1 && !isField(pressed);
      game.glide({ [isDrag ? "drag" : "pointer"]: placeOf(event) });
    }
  });
  stage.addEventListener("pointerup", (event) => {
    if (event.pointerId !== finger) return;
    [finger, liftedMs] = [undefined, event.timeStamp];
    game.input({ touchUp: placeOf(event) }, undefined, event.timeStamp);
  });
  stage.addEventListener("pointercancel", cancel);
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") game.glide({ pointer: null });
  });
  stage.addEventListener("contextmenu", (event) => {
    if (finger !== undefined) event.preventDefault();
  });

  stage.addEventListener("mousedown", (event) => (pressed = event.target));
  stage.addEventListener("click", (event) => {
    const { target, detail, clientX, clientY } = event;
    // Selecting a field's text may end outside it.
    if (isField(target) || (detail > 0 && isField(pressed))) return;
    if (detail > 0 && event.timeStamp - liftedMs < CLICK_AFTER_MS) return;
    const id = idOf(target);
    const isByMouse = detail > 0 && (!id || document.elementFromPoint(clientX, clientY) === target);
    if (isByMouse) game.input({ [detail > 1 ? "clickAgain" : "click"]: placeOf(event) });
    else if (id) game.input({ press: id });
  });

  stage.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || isField(event.target)) return;
      turned += event.deltaY / NOTCH[event.deltaMode];
      const notches = Math.round(turned);
      if (notches === 0) return;
      // What is left of a mouse's notch must not add up to another.
      turned = 0;
      game.glide({ wheel: notches });
    },
    { passive: true },
  );
}
