// Files, the clipboard and links.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, DEVICES, FILES, visit } from "./player.js";

const MARKUP = "<img src=x onerror=alert(1)>";
/** 李明 in GBK. */
const NAME = Buffer.from([0xc0, 0xee, 0xc3, 0xf7]);

for (const [name, device] of DEVICES) {
  test(`${name}: a file goes in and out, and its text stays text`, async (t) => {
    const player = await visit(t, device);
    const rest = `]PW[${MARKUP}];B[hh];W[ig])`;
    await player.choose(
      "棋.sgf",
      Buffer.concat([Buffer.from("(;CA[gbk]PB["), NAME, Buffer.from(rest)]),
    );
    await player.hears("Opened at move 2.");
    await player.reads("<img src");
    assert.equal(await player.page.locator("main img").count(), 0);
    await player.play("a1");

    const { name, content } = await player.download("Save...", "SGF, with everything");
    assert.equal(name, "棋.sgf");
    for (const part of ["PB[李明]", `PW[${MARKUP}]`, "W[ig]", "B[ao]"]) {
      assert(content.includes(part), `${part} in ${content}`);
    }
    const picture = await player.download("Export a picture...", "Diagram PNG");
    assert.equal(picture.content.toString("latin1", 1, 4), "PNG");
  });

  test(`${name}: a link carries a game, and a bad one loses nothing`, async (t) => {
    const player = await visit(t, device, { link: "#moves=h8i9&rule=renju" });
    await player.play("a1");
    await player.reload();
    await player.press("Menu", FILES, "Copy a link");
    await player.hears("The link is copied.");
    const link = "#v=2&moves=h8i9a1&rule=renju&end";
    assert.equal(await player.clipboard(), player.site.url + link);

    const friend = await visit(t, device, { link });
    assert.equal(await friend.stones(), "i9 h8 a1");
    for (const tab of [
      await friend.newTab("#sgf=eNrTsHa"),
      await friend.open(`#rule=${MARKUP}&moves=`),
    ]) {
      await tab.hears("Could not open the link");
      await tab.press("OK");
      assert.equal(await tab.stones(), "i9 h8 a1");
    }
  });
}

test("games are dropped, copied and pasted", async (t) => {
  const player = await visit(t, DESKTOP);
  const drop = async (content) => {
    const dataTransfer = await player.page.evaluateHandle((part) => {
      const data = new DataTransfer();
      data.items.add(new File([part ?? new Uint8Array(17 << 20)], "dropped.txt"));
      return data;
    }, content);
    await player.page.dispatchEvent("canvas", "drop", { dataTransfer });
  };
  await drop("h8i9j10");
  await player.hears("Opened at move 3.");
  await player.page.keyboard.press("Control+c");
  assert.equal(await player.clipboard(), "h8i9j10");

  await drop(null);
  await player.hears("16 MiB");
  await player.press("OK");
  await player.page.evaluate(() => navigator.clipboard.writeText("a1"));
  await player.page.keyboard.press("Control+v");
  await player.hears("Move 1: Black a1");
  await player.page.evaluate(() => navigator.clipboard.writeText("b2"));
  await player.press("Menu", FILES, "Paste a game");
  await player.hears("Move 1: Black b2");
});

test("files that are dropped together are all kept, and a guess can be put right", async (t) => {
  const player = await visit(t, DESKTOP);
  const dataTransfer = await player.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["(;PB[Ann];B[aa])(;PB[Bo];B[bb])"], "two.sgf"));
    data.items.add(
      new File(["(;PB[", new Uint8Array([193, 245, 209, 243]), "];B[hh])"], "gbk.sgf"),
    );
    return data;
  });
  await player.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await player.hears("Games now in My games: 3.");
  await player.reload();
  await player.press("Encoding...", "GBK: 刘洋", "Menu", "My games...");
  // Choosing its encoding has made a game the user's own.
  await player.page.getByRole("button", { name: "刘洋" }).first().waitFor();
  await player.press("Opened 2");
  for (const name of ["Ann", "Bo"])
    await player.page.getByRole("button", { name }).first().waitFor();
});

test("a name that the game's fonts lack is drawn in the browser's", async (t) => {
  const pictures = new Set();
  const player = await visit(t, DESKTOP);
  for (const black of ["Ψυχ", "Ξέν", "Ωμέ"]) {
    await player.open(`#moves=h8&black=${black}`);
    await player.reads(black);
    pictures.add(await player.page.evaluate(() => document.querySelector("canvas").toDataURL()));
  }
  assert.equal(pictures.size, 3, "boxes or blanks would all look the same");
});
