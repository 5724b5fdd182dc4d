// Plays the game's sounds.

/** A running audio context keeps a thread awake, so it is suspended after this much silence. */
const REST_AFTER_MS = 2000;
const LOUDEST = 0x8000;

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;

/** @type {import("./bridge.js").Service} The bytes are 16-bit samples, `rate` to the second. */
export function sound(rate, bytes) {
  // Until the user has touched the page, a browser would save the sounds up.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const samples = Float32Array.from(new Int16Array(bytes.slice().buffer), (it) => it / LOUDEST);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  // With no loudspeaker these fail, and the game is silent.
  audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio?.suspend().catch(() => {}), REST_AFTER_MS);
}
