// Playing, thinking and resting.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, DEVICES, visit } from "./player.js";

/** The red of the canvas at an element's centre. */
function shade(element) {
  return element.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const [left, top] = [x + width * 0.75, y + height * 0.6].map((at) => at * devicePixelRatio);
    return document.querySelector("canvas").getContext("2d").getImageData(left, top, 1, 1).data[0];
  });
}

/** Counts what the page does: the slices of work that it posts, its timers, frames and sounds. */
function countCalls(context) {
  return context.addInitScript(() => {
    const hooks = {
      slices: [MessagePort.prototype, "postMessage"],
      timers: [window, "setTimeout"],
      frames: [window, "requestAnimationFrame"],
      sounds: [AudioBufferSourceNode.prototype, "start"],
    };
    window.calls = {};
    for (const [name, [owner, method]] of Object.entries(hooks)) {
      const original = owner[method];
      window.calls[name] = 0;
      owner[method] = function (...given) {
        window.calls[name]++;
        return original.apply(this, given);
      };
    }
  });
}

const calls = (player) => player.page.evaluate(() => window.calls);

async function assertRests(player) {
  await player.stored();
  await player.page.waitForTimeout(500);
  const before = await calls(player);
  await player.page.waitForTimeout(1500);
  assert.deepEqual(await calls(player), before);
}

for (const [name, device] of DEVICES) {
  test(`${name}: a whole game is played, heard, and still there after a reload`, async (t) => {
    const player = await visit(t, device, { prepare: countCalls });
    const wood = await shade(player.point("a1"));
    const isOver = () => player.button("Review game").count();
    const edges = [..."aceg"].flatMap((column) => [1, 15, 3, 13, 5, 11].map((row) => column + row));
    let moves = 0;
    for (const point of edges) {
      if ((await player.stones()).split(" ").includes(point)) continue;
      await player.play(point);
      await player.hears(`Move ${++moves}: Black ${point}`);
      await player.hears(`Move ${++moves}: White`);
      if (await isOver()) break;
    }
    await player.hears("You lose");
    assert((await shade(player.point("a1"))) < wood / 2, "a black stone is painted");
    assert.equal((await calls(player)).sounds, moves + 1);

    const stones = await player.stones();
    assert.equal(stones.split(" ").length, moves);
    await player.reload();
    assert.equal(await player.stones(), stones);
    await assertRests(player);
  });
}

test("an analysis leaves the page live, and rests while it is hidden", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8i9j8", prepare: countCalls });
  await player.press("Analyse");
  await player.reads(/depth/i);
  await player.play("g7");
  await player.setHidden(true);
  await assertRests(player);
  const { slices } = await calls(player);
  await player.setHidden(false);
  await player.page.waitForFunction((before) => window.calls.slices > before + 20, slices);
});

test("a review, the search view and a puzzle all run", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8a1i8a3j8a5k8g8l8" });
  await player.press("Review");
  await player.reads(/mistake|blunder/i);
  await player.press("Back", "Analyse", "Tools", "Watch the search", "Run");
  await player.reads(/Nodes [1-9]\d/);
  await player.open("#puzzle=h8a1i8a3j8a5");
  await player.hears("It can be done in 2 moves");
  await player.play("k8");
  await player.hears("Good. Keep going");
  await player.touch(player.point((await player.stones()).includes("l8") ? "g8" : "l8"));
  await player.hears("Solved!");
});
