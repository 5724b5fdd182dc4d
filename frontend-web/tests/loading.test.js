// The load in two steps: its budgets, and a second step that is slow, fails or meets an update.

import assert from "node:assert/strict";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DESKTOP, PHONE, visit } from "./player.js";
import { FOLDER } from "./site.js";

const [MOST_AT_FIRST, MOST_IN_ALL] = [1_200_000, 7_000_000];
const LATER = /^parts\/(?!stackstone)/;
const NETWORK = /^parts\/network/;
const WAITING = "still being downloaded";
const FAILED = "could not be downloaded";
const FAILED_FETCH = /Failed to load resource|Failed to fetch/;

async function compressedBytes(files) {
  const contents = await Promise.all([...files].map((file) => readFile(join(FOLDER, file))));
  return contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
}

/** Has the site sit on these files until `site.release()`. */
const holding = (files) => (_, site) => {
  const released = new Promise((resolve) => (site.release = resolve));
  site.intercept = (name) => files.test(name) && released;
};

async function assertNoAnalysis(player) {
  await player.page.waitForTimeout(1000);
  assert.doesNotMatch(await player.page.locator("#texts").innerText(), /depth [1-9]/i);
}

test("a first move takes 1.2 MB at most, and the whole page 7 MB", async (t) => {
  const player = await visit(t, PHONE, { prepare: holding(LATER) });
  await player.play("h8");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const first = await compressedBytes(new Set(player.site.asked.filter((it) => !LATER.test(it))));

  const files = [];
  for (const name of await readdir(FOLDER, { recursive: true })) {
    if ((await stat(join(FOLDER, name))).isFile()) files.push(name);
  }
  const all = await compressedBytes(files);
  t.diagnostic(`${first} bytes before the first move, and ${all} in all`);
  assert(first <= MOST_AT_FIRST && all <= MOST_IN_ALL, `${first} and ${all} bytes`);

  await player.hears(WAITING);
  assert.equal(await player.stones(), "h8");
  player.site.release();
  await player.hears("Move 2: White");
  await player.isKept();
  await player.reload();
  await player.isKept();
  const parts = player.site.asked.filter((name) => name.startsWith("parts/"));
  assert.deepEqual(parts.sort(), files.filter((name) => name.startsWith("parts/")).sort());
});

test("a game needs no network, and an analysis waits for it", async (t) => {
  const player = await visit(t, DESKTOP, { prepare: holding(NETWORK) });
  await player.play("h8");
  await player.hears("Move 2: White");
  await player.press("Analyse");
  await player.page.getByRole("log").getByText(WAITING).last().waitFor({ state: "attached" });
  await assertNoAnalysis(player);
  player.site.release();
  await player.reads(/depth [1-9]/i);
});

test("weights that come while the page is hidden start no search until it is shown", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8i9j8", prepare: holding(NETWORK) });
  await player.press("Analyse");
  await player.setHidden(true);
  player.site.release();
  await player.isKept();
  await assertNoAnalysis(player);
  await player.setHidden(false);
  await player.reads(/depth [1-9]/i);
});

const MISHAPS = {
  "is refused": (response) => response.writeHead(503).end(),
  "is cut short": (response) =>
    response.writeHead(200, { "content-length": 9999 }).write("abc", () => response.destroy()),
  "is a hotel's page": (response) =>
    response.writeHead(200, { "cache-control": "max-age=600" }).end("<html>Log in"),
};

for (const [mishap, answer] of Object.entries(MISHAPS)) {
  test(`a download that ${mishap} is spoken of, and tried again`, async (t) => {
    const prepare = (_, site) => {
      site.intercept = (name, response) => void (NETWORK.test(name) && answer(response));
    };
    const player = await visit(t, DESKTOP, { link: "#h8i9j8", prepare, allowed: FAILED_FETCH });
    await player.hears(FAILED);
    await player.press("Analyse");
    await assertNoAnalysis(player);
    player.site.intercept = undefined;
    await player.reads(/depth [1-9]/i);
  });
}

test("a page whose weights have left the site asks for a reload", async (t) => {
  const prepare = (_, site) => {
    site.intercept = (name, response) => void (LATER.test(name) && response.writeHead(404).end());
  };
  const player = await visit(t, DESKTOP, { prepare, allowed: FAILED_FETCH });
  await player.play("h8");
  await player.hears("Reload the page");
  player.site.intercept = undefined;
  await player.reload();
  await player.hears("Move 2: White");
});

test("a language's font comes late, and the page is in that language meanwhile", async (t) => {
  const picture = () => player.page.evaluate(() => document.querySelector("canvas").toDataURL());
  const player = await visit(t, { ...DESKTOP, locale: "zh-CN" }, { prepare: holding(LATER) });
  await player.button("菜单").waitFor();
  const before = await picture();
  player.site.release();
  await player.isKept();
  await player.page.waitForFunction(
    (old) => document.querySelector("canvas").toDataURL() !== old,
    before,
  );
  assert.match(
    player.site.asked.find((name) => LATER.test(name)),
    /^parts\/zh-/,
  );
});
