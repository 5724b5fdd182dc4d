// The canvas: its size, its pixels, and where on it an event took place.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {import("./bridge.js").Service} Shows a patch of the picture. */
export function show([left, top, width], bytes) {
  const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  pen.putImageData(new ImageData(pixels, width), left, top);
}

/**
 * In the picture's pixels.
 * @param {MouseEvent} event
 */
export function placeOf(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    ((event.clientX - left) * canvas.width) / width,
    ((event.clientY - top) * canvas.height) / height,
  ];
}

/** @param {import("./game.js").Game} game */
export function followSize(game) {
  let size = "";
  function resize() {
    const box = canvas.getBoundingClientRect();
    const pixels = [box.width, box.height].map((it) => Math.round(it * devicePixelRatio) || 1);
    if (size === (size = `${pixels} ${devicePixelRatio}`)) return;
    // Setting a canvas's size wipes it, and the game repaints all only at another size.
    if (canvas.width !== pixels[0]) canvas.width = pixels[0];
    if (canvas.height !== pixels[1]) canvas.height = pixels[1];
    game.glide({ density: devicePixelRatio });
    game.input({ resize: pixels });
  }

  /** A window that moves to another display may keep its size, and change its density. */
  function followDensity() {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", followDensity, { once: true });
    resize();
  }

  followDensity();
  new ResizeObserver(resize).observe(canvas);
  // A phone may drop the pixels of a page that is out of sight.
  canvas.addEventListener("contextrestored", () => {
    game.input({ resize: [1, 1] });
    game.input({ resize: [canvas.width, canvas.height] });
  });
  visualViewport?.addEventListener("resize", () => game.glide({ covered: rowsUnderKeyboard() }));
}

function rowsUnderKeyboard() {
  if (!visualViewport || visualViewport.scale > 1) return 0;
  const hidden = canvas.getBoundingClientRect().bottom - visualViewport.height;
  return Math.max(0, Math.round(hidden * devicePixelRatio));
}
