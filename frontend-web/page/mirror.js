// Elements that lie over the canvas, one for each of the game's controls and points.
//
// They are what a screen reader reads, and what has the browser's focus. Only the text fields can
// be seen: being the browser's own, they bring its caret, input methods and on-screen keyboard.

import { canvas } from "./screen.js";

/** @import { Area, Board, Control, Field, Outline } from "./outline.js" */

/**
 * What the game last had in each field, unless the user has typed there since.
 * @type {WeakMap<Element, string>}
 */
const gamesTexts = new WeakMap();

/** The most characters that the game takes in a field of one line. */
const LONGEST_LINE = 1000;

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * What the game calls the control or point that an element stands for.
 * @param {EventTarget | null} target
 */
export function idOf(target) {
  return target instanceof HTMLElement ? target.dataset.id : undefined;
}

/**
 * Changes only those that differ, since a screen reader may speak of any change.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function create(tag, attributes) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Area} area
 */
function place({ style }, area) {
  const share = (/** @type {number} */ pixels, /** @type {number} */ index) =>
    `${(100 * pixels) / (index % 2 ? canvas.height : canvas.width)}%`;
  [style.left, style.top, style.width, style.height] = area.map(share);
}

/**
 * Moves as few as it can, since an element that is moved loses the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  const wanted = /** @type {Set<Element>} */ (new Set(children));
  [...parent.children].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
}

/**
 * Each role of the game's in ARIA's terms, with the attribute that says whether it is on. Tabs and
 * rows are buttons, since ARIA's own would promise the keys of a tab list or a list box.
 */
const ROLES = {
  button: ["button", "aria-pressed"],
  switch: ["switch", "aria-checked"],
  radio: ["radio", "aria-checked"],
  tab: ["button", "aria-current"],
  row: ["button", "aria-current"],
  field: [null, null],
};

/**
 * @param {Control} control
 * @returns {Record<string, string | null>}
 */
function ariaOf({ name, role, state }) {
  const [ariaRole, whetherOn] = ROLES[role];
  // ARIA wants every switch and radio button to say, a disabled one too.
  const unsaid = whetherOn === "aria-checked" ? "false" : null;
  const on = state.kind === "toggle" ? String(state.on) : unsaid;
  const marks = ["aria-pressed", "aria-checked", "aria-current"];
  return {
    role: ariaRole,
    "aria-label": name,
    "aria-disabled": state.kind === "disabled" ? "true" : null,
    "aria-expanded": state.kind === "fold" ? String(state.open) : null,
    ...Object.fromEntries(marks.map((mark) => [mark, mark === whetherOn ? on : null])),
  };
}

/** @param {Control} control */
function createControl({ id, state }) {
  const shared = { class: "placed", "data-id": id };
  if (state.kind !== "field") return create("div", shared);
  if (state.multiline) return create("textarea", { ...shared, dir: "auto" });
  return create("input", {
    ...shared,
    dir: "auto",
    maxlength: `${LONGEST_LINE}`,
    autocomplete: "off",
  });
}

/** @param {Board} board */
function createGrid({ size, points }) {
  const grid = create("div", { class: "placed", role: "grid" });
  for (let start = 0; start < points.length; start += size) {
    const row = grid.appendChild(create("div", { role: "row" }));
    for (const [id] of points.slice(start, start + size)) {
      row.append(create("div", { role: "gridcell", "data-id": id, tabindex: "-1" }));
    }
  }
  return grid;
}

export class Mirror {
  /** @type {Outline | undefined} */
  outline;
  #root;
  #texts = create("div", { class: "unseen", id: "texts" });
  /** @type {HTMLElement | undefined} */
  #grid;
  /** @type {Map<string, HTMLElement>} */
  #controls = new Map();
  /** @type {Map<string, HTMLElement>} */
  #points = new Map();
  /** @type {HTMLElement | undefined} The one element that the browser's own Tab stops at. */
  #stop;
  #isUpdating = false;
  #isByFinger = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./game.js").Game} game
   */
  constructor(root, game) {
    this.#root = root;
    root.addEventListener("focusin", ({ target }) => {
      const isByKeys = target instanceof Element && target.matches(":focus-visible");
      if (isByKeys && !this.#isUpdating) game.input({ focus: idOf(target) ?? "" });
    });
    root.addEventListener("input", ({ target }) => {
      if (!isField(target) || this.#isUpdating) return;
      gamesTexts.delete(target);
      game.input({ edited: [idOf(target), target.value] });
    });
    addEventListener("pointerdown", (event) => (this.#isByFinger = event.pointerType === "touch"));
    addEventListener("keydown", () => (this.#isByFinger = false), { capture: true });
  }

  /**
   * Whether Tab, or Shift+Tab, is to leave the page from where the focus is.
   * @param {boolean} backwards
   */
  isAtEnd(backwards) {
    const { dialog, board, controls = [], focus } = this.outline ?? {};
    if (dialog || document.activeElement !== this.#stop) return false;
    const stops = controls.filter((control) => control.focusable);
    if (!backwards) return focus === stops.at(-1)?.id;
    return board ? this.#points.has(focus ?? "") : focus === stops[0]?.id;
  }

  /** @param {Outline} outline */
  update(outline) {
    const before = this.outline;
    const isNewLayer = before !== undefined && before.dialog !== outline.dialog;
    const focused = document.activeElement;
    this.outline = outline;
    // The game is waiting for this to return, and can't be told of the events that it causes.
    this.#isUpdating = true;
    if (isNewLayer) this.#controls.clear();
    const dialog = outline.dialog && outline.headline;
    setAttributes(this.#root, { role: dialog && "dialog", "aria-label": dialog });
    this.#updateTexts(outline.texts);
    this.#updateBoard(outline.board);
    this.#controls = new Map(outline.controls.map((it) => [it.id, this.#updateControl(it)]));
    const grid = this.#grid ? [this.#grid] : [];
    arrange(this.#root, [this.#texts, ...grid, ...this.#controls.values()]);
    const hasMoved = outline.byKeys && (outline.focus !== before?.focus || !before.byKeys);
    this.#updateFocus(outline.focus, hasMoved || isNewLayer || focused !== document.activeElement);
    this.#isUpdating = false;
  }

  /** @param {string[]} texts */
  #updateTexts(texts) {
    const lines = texts.map((text, index) => {
      const line = this.#texts.children[index] ?? create("div", {});
      if (line.textContent !== text) line.textContent = text;
      return /** @type {HTMLElement} */ (line);
    });
    arrange(this.#texts, lines);
  }

  /** @param {Board | null} board */
  #updateBoard(board) {
    if (board?.points.length !== this.#points.size) {
      this.#grid = board ? createGrid(board) : undefined;
      /** @type {Iterable<HTMLElement>} */
      const cells = this.#grid?.querySelectorAll("[data-id]") ?? [];
      this.#points = new Map([...cells].map((cell) => [idOf(cell) ?? "", cell]));
    }
    if (!board || !this.#grid) return;
    place(this.#grid, board.area);
    setAttributes(this.#grid, { "aria-label": board.name });
    [...this.#points.values()].forEach((cell, index) =>
      setAttributes(cell, { "aria-label": board.points[index][1] }),
    );
  }

  /** @param {Control} control */
  #updateControl(control) {
    const { id, area, shown, state } = control;
    const known = this.#controls.get(id);
    const element = known ?? Object.assign(createControl(control), { tabIndex: -1 });
    place(element, area);
    element.classList.toggle("scrolled-away", !shown);
    setAttributes(element, ariaOf(control));
    if (state.kind === "field" && isField(element)) fill(element, state, !known);
    return element;
  }

  /**
   * @param {string | null} id
   * @param {boolean} follow Whether the browser's focus is to go there too.
   */
  #updateFocus(id, follow) {
    const element = this.#controls.get(id ?? "") ?? this.#points.get(id ?? "");
    if (element !== this.#stop) {
      if (this.#stop) this.#stop.tabIndex = -1;
      if (element) element.tabIndex = 0;
      this.#stop = element;
    }
    // A phone's keyboard waits until a field is tapped.
    if (follow && !(this.#isByFinger && isField(element))) element?.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} element
 * @param {Field} field
 * @param {boolean} isNew
 */
function fill(element, { text, prompt, selected }, isNew) {
  setAttributes(element, { placeholder: prompt });
  // Text that is being typed is left alone, or an input method would lose its place. But a step to
  // another move brings another comment.
  const isReplaced = (gamesTexts.get(element) ?? text) !== text;
  const isTyped = document.activeElement === element && !isReplaced;
  if (element.value !== text && !isTyped) element.value = text;
  gamesTexts.set(element, text);
  if (isNew && selected) element.setSelectionRange(0, text.length);
}
