// Sets in the browser's fonts the text that the game's own fonts lack.

/** Widths are measured at this size, since a browser rounds those of small type. */
const MEASURING_SIZE = 200;

const canvas = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);

/** @type {(size: number, bold: boolean) => string} */
const font = (size, bold) => `${bold ? "bold" : "normal"} ${size}px sans-serif`;

/** @type {Record<string, import("./bridge.js").Service>} */
export const lettering = {
  measure([text, bold]) {
    pen.font = font(MEASURING_SIZE, bold);
    return [pen.measureText(text).width / MEASURING_SIZE];
  },

  letter({ text, size, bold, colour, picture, pen: [x, y], room }) {
    [canvas.width, canvas.height] = picture;
    pen.font = font(size, bold);
    pen.fillStyle = `rgb(${colour.join(" ")})`;
    // An accent on its own has no width, and no room would mean no ink.
    pen.fillText(text, x, y, Math.max(room, size));
    return [null, new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer)];
  },
};
