// What outlasts the page, and what happens where nothing can.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";

import { DESKTOP, DEVICES, visit } from "./player.js";

for (const [name, device] of DEVICES) {
  test(`${name}: two tabs on one game lose nothing, and each reloads to its own`, async (t) => {
    const first = await visit(t, device, { link: "#h8i9" });
    const second = await first.newTab();
    assert.equal(await second.stones(), "i9 h8");
    await first.play("a1");
    await first.press("Menu", "Settings", "Dark", "Close");
    await first.stored();
    await second.play("o15");
    await second.hears("Both versions are in My games.");
    await second.press("Menu", "Settings", "Sound", "Close");
    await second.stored();

    await first.reload();
    await second.reload();
    assert.deepEqual([await first.stones(), await second.stones()], ["i9 h8 a1", "o15 i9 h8"]);
    await first.press("Menu", "Settings");
    const isOn = (setting) => first.button(setting).getAttribute("aria-checked");
    assert.deepEqual([await isOn("Dark"), await isOn("Sound")], ["true", "false"]);
    await first.press("Close", "Menu", "My games...");
    const games = first.page.getByRole("button", { name: "3 moves" });
    await games.nth(1).waitFor();
    assert.equal(await games.count(), 2);
  });

  test(`${name}: a double tap neither starts a game nor resigns one`, async (t) => {
    const player = await visit(t, device, { link: "#h8i9" });
    await player.pressTwice("New game");
    await player.pressTwice("Start");
    await player.pressTwice("Resign");
    await player.press("Cancel");
    await player.play("a1");
    await player.hears("Move 2: White");
  });
}

test("a reload gives a running clock no time back", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8i9" });
  await player.press("New game", "Clock", "1 min + 1 s a move", "Start");
  await player.play("h8");
  await player.hears("Move 2: White");
  await player.reads(/^0:5[0-7]$/);
  await player.reload();
  assert.match(await player.page.locator("#texts").innerText(), /0:([0-4]\d|5[0-7])/);
});

test("the page asks for lasting storage, and its backup merges into another browser", async (t) => {
  const note = () => {
    if (navigator.storage) navigator.storage.persist = async () => (window.hasAsked = true);
  };
  const prepare = (context) => context.addInitScript(note);
  const first = await visit(t, DESKTOP, { link: "#h8i9", prepare });
  await first.play("a1");
  await first.page.waitForFunction(() => window.hasAsked);
  const { name, content } = await first.download("Backup...", "Save a backup");
  assert.match(name, /^backup-.*\.stackstone$/);

  const second = await visit(t, DESKTOP, { link: "#c3" });
  await second.play("d4");
  for (const added of [1, 0]) {
    await second.choose(name, content);
    await second.hears(`new here: ${added} of 1`);
    await second.press("OK");
  }
  await second.reload();
  await second.press("Menu", "My games...");
  await second.reads("2 games");
  await second.press("Delete #1");
  await second.press("Delete");
  await second.reload();
  await second.press("Menu", "My games...", "Deleted games");
  await second.reads("Open one to bring it back");
});

test("where storage is refused, the game says so once and plays on", async (t) => {
  const refuse = () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  };
  const player = await visit(t, DESKTOP, { prepare: (context) => context.addInitScript(refuse) });
  await player.hears("the browser refuses to store anything. You can play on");
  await player.press("OK");
  await player.play("h8");
  await player.hears("Move 2: White");
  assert.equal(await player.page.getByRole("dialog").count(), 0);
});

test("where storage is full, the game says so, and catches up once there is room", async (t) => {
  let setQuota;
  const prepare = async (context, { url }) => {
    const tools = await context.newCDPSession(await context.newPage());
    const { origin } = new URL(url);
    setQuota = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    await setQuota(100_000);
  };
  const player = await visit(t, DESKTOP, { prepare });
  await player.choose("long.sgf", `(;B[aa]C[${randomBytes(100_000).toString("hex")}])`);
  await player.hears("the browser's storage is full. You can play on");
  await player.press("OK");
  await player.play("b2");
  const wouldAsk = () =>
    player.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await wouldAsk(), true);

  await setQuota(undefined);
  await player.play("c3");
  await player.stored();
  assert.equal(await wouldAsk(), false);
  await player.reload();
  assert.equal(await player.stones(), "a15 c3 b2");
});
