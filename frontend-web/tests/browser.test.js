// The browser's Back, and the system's theme.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, DEVICES, visit } from "./player.js";

const dialog = (player) => player.page.getByRole("dialog");
const entries = (player) => player.page.evaluate(() => history.length);

/** Waits until the page has put its history in order, and then goes back as a user would. */
async function goBack(player) {
  await player.historyRests();
  await player.page.evaluate(() => void setTimeout(() => history.back()));
}

async function assertBackLeaves(player) {
  await goBack(player);
  await player.page.waitForURL("about:blank");
}

for (const [name, device] of DEVICES) {
  test(`${name}: Back closes a dialog, and with none open leaves the site`, async (t) => {
    const player = await visit(t, device, { link: "#h8i9" });
    const before = await entries(player);
    for (const opener of ["Menu", "New game", "Menu"]) {
      await player.press(opener);
      await dialog(player).waitFor();
      await goBack(player);
      await dialog(player).waitFor({ state: "detached" });
    }
    for (let time = 0; time < 3; time++) {
      await player.press("Menu", "Close");
      await player.historyRests();
    }
    assert.equal(await entries(player), before + 1);
    assert.equal(await player.stones(), "i9 h8");
    await assertBackLeaves(player);
  });
}

test("Back closes what lies over a dialog first", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8i9" });
  await player.play("a1");
  await player.press("New game", "Clock");
  await goBack(player);
  await player.page.getByRole("dialog", { name: "New game" }).waitFor();
  await player.press("Close", "Menu", "My games...", "Delete #1");
  await player.button("Cancel").waitFor();
  await goBack(player);
  await player.page.getByRole("dialog", { name: "My games" }).waitFor();
  await goBack(player);
  await dialog(player).waitFor({ state: "detached" });
  await assertBackLeaves(player);
});

test("reloads, links and Forward leave no entry for Back to waste a press on", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8" });
  await player.press("Menu");
  await player.reload();
  await player.historyRests();
  await player.page.evaluate(() => history.forward());
  await player.page.waitForTimeout(500);
  await player.historyRests();
  await player.press("Menu");
  await player.open("#a1b2");
  await player.hears("White b2");
  await player.open("#sgf=eNrTsHa");
  await player.hears("Could not open the link");
  await goBack(player);
  await dialog(player).waitFor({ state: "detached" });
  assert.equal(await player.stones(), "b2 a1");
  assert.equal(player.page.url(), player.site.url);
  await assertBackLeaves(player);
});

test("the theme follows the system's, live, until one is chosen", async (t) => {
  const player = await visit(t, { ...DESKTOP, colorScheme: "dark" });
  const shows = (isDark) =>
    player.page.waitForFunction((wanted) => {
      const [red] = document.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data;
      return red < 100 === wanted;
    }, isDark);
  await shows(true);
  await player.page.emulateMedia({ colorScheme: "light" });
  await shows(false);
  await player.press("Menu", "Settings", "Dark");
  await shows(true);
  await player.reload();
  await shows(true);
});
