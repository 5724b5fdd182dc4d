// The few texts that the page shows by itself. The build takes them from the game's language files.

import texts from "./texts.js";

/** @type {Record<string, typeof texts.en | undefined>} */
const byLanguage = texts;
const textsOf = (/** @type {string} */ tag) => byLanguage[tag.split("-")[0]];

/** The language until the game has set it. */
export const firstLanguage = navigator.languages.find(textsOf) ?? "en";

/**
 * In the language that the page is in.
 * @param {keyof typeof texts.en} name
 */
export function say(name) {
  return (textsOf(document.documentElement.lang) ?? texts.en)[name];
}
