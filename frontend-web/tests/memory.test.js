// The memory of positions, in the browser's storage.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, visit } from "./player.js";

/** Far more than a search has by its first lines. */
const DEEP = 12;
/** What is found is stored within two seconds. */
const STORING_MS = 3_000;

/** Waits until the analysis shows at least this depth, and returns the one that it shows. */
async function depth(player, least) {
  const shown = await player.page.waitForFunction((least) => {
    const depth = Number(/Depth (\d+)/.exec(document.body.textContent)?.[1]);
    return depth >= least && depth;
  }, least);
  return shown.jsonValue();
}

test("another tab shows at once what was found in a position's mirror image", async (t) => {
  const first = await visit(t, DESKTOP, { link: "#h8i9k8k10" });
  await first.page.keyboard.press("2");
  const reached = await depth(first, DEEP);
  await first.page.waitForTimeout(STORING_MS);
  const second = await first.newTab("#e8e10h8g9");
  await first.page.close();
  await second.page.keyboard.press("2");
  const shown = await depth(second, 1);
  assert(shown >= reached, `depth ${shown} after depth ${reached}`);
});
