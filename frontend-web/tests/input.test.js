// The keyboard, input methods, screen readers and controllers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, DETAILS, DEVICES, PHONE, visit } from "./player.js";

const focused = (player) => player.page.evaluate(() => document.activeElement.ariaLabel);

async function type(player, ...keys) {
  for (const key of keys) await player.page.keyboard.press(key);
}

test("keys reach the board and every button, and Tab leads out of the page again", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#a1" });
  await type(player, "ArrowUp", "ArrowLeft");
  assert.equal(await focused(player), "g9");
  await type(player, "Space");
  await player.hears("Move 2: White g9");
  assert.equal(await focused(player), "g9, White");

  const reached = [];
  do {
    await type(player, "Tab");
    reached.push(await focused(player));
  } while (reached.at(-1) !== null && reached.length < 50);
  assert.equal(reached.at(-1), null);
  for (const name of ["Undo", "Hint", "New game", "Puzzles", "Menu"])
    assert(reached.includes(name), name);

  await type(player, "n");
  await player.page.getByRole("dialog", { name: "New game" }).waitFor();
  await player.button("By lot").focus();
  await type(player, "Space");
  await player.page.getByRole("radio", { name: "By lot", checked: true }).waitFor();
});

test("a screen reader presses what it names, and the page is in the game's language", async (t) => {
  const player = await visit(t, { ...PHONE, locale: "zh-CN" }, { link: "#a1" });
  const activate = (element) => element.evaluate((it) => it.click());
  assert.equal(await player.page.getAttribute("html", "lang"), "zh-Hans");
  await activate(player.point("b2"));
  await player.hears("第 2 手：白方 b2");
  await activate(player.button("菜单"));
  await activate(player.button("设置"));
  await activate(player.page.getByRole("radio", { name: "English", checked: false }));
  assert.equal(await player.page.getAttribute("html", "lang"), "en");
});

for (const [name, device] of DEVICES) {
  test(`${name}: names are typed, also by an input method, and kept`, async (t) => {
    const player = await visit(t, device, { link: "#h8" });
    const tools = await player.page.context().newCDPSession(player.page);
    await player.press("Menu", DETAILS, "Game details...");
    const white = player.page.getByRole("textbox", { name: "White" });
    await player.touch(white);
    await player.page.keyboard.type("Dr nux");
    await type(player, "Backspace", "Backspace", "Backspace");
    for (const text of ["l", "li"]) {
      await tools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }
    await tools.send("Input.insertText", { text: "李" });
    await type(player, "Enter");
    await player.reload();
    await player.press("Menu", DETAILS, "Game details...");
    assert.equal(await white.inputValue(), "Dr 李");
  });
}

test("a controller plays", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#a1" });
  await player.page.evaluate(() => {
    const polls = [
      { axes: [1, 0], buttons: [] },
      { axes: [0, 0], buttons: [{ pressed: true }] },
    ];
    navigator.getGamepads = () => [null, polls.shift() ?? null];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await player.hears("Move 2: White i8");
});
