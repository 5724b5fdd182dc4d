// Controllers. A browser sends no events for their buttons, so they are polled while one is there.

const POLL_MS = 33;
/** A held button repeats after this long, and then this often. */
const REPEAT_MS = [350, 80];
const STICK_PUSHED = 0.6;
/** For each axis of the left stick, the buttons of the D-pad that its two ends stand for. */
const STICK = [
  [14, 15],
  [12, 13],
];

/** @param {Gamepad} pad */
function buttonsDown({ buttons, axes }) {
  const pressed = buttons.flatMap((button, number) => (button.pressed ? [number] : []));
  const pushed = STICK.flatMap((ends, axis) =>
    Math.abs(axes[axis]) > STICK_PUSHED ? [ends[Number(axes[axis] > 0)]] : [],
  );
  return [...pressed, ...pushed];
}

/** @param {import("./game.js").Game} game */
export function followGamepads(game) {
  /** @type {Map<number, number>} When each button that is held next repeats. */
  let held = new Map();
  let timer = 0;

  function poll() {
    clearTimeout(timer);
    const pads = document.hidden ? [] : (navigator.getGamepads?.() ?? []).filter((it) => !!it);
    const [before, nowMs] = [held, performance.now()];
    held = new Map();
    for (const button of new Set(pads.flatMap(buttonsDown))) {
      const [repeat, dueMs] = [before.has(button), before.get(button) ?? nowMs];
      held.set(button, dueMs > nowMs ? dueMs : nowMs + REPEAT_MS[Number(repeat)]);
      if (dueMs <= nowMs) game.input({ pad: { button, repeat } });
    }
    if (pads.length > 0) timer = window.setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", () => {
    document.addEventListener("visibilitychange", poll);
    poll();
  });
}
