// The page as a whole: its installation, its use offline, and its updates.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { DESKTOP, DEVICES, visit } from "./player.js";
import { FOLDER, LAUNCH, serve } from "./site.js";

async function scratch(t) {
  const folder = await mkdtemp(join(tmpdir(), "stackstone-"));
  t.after(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Publishes the page again under another title, and with its network at another address. */
async function publish(t, site, title) {
  const folder = await scratch(t);
  await cp(FOLDER, folder, { recursive: true });
  const edit = async (file, from, to) => {
    const text = await readFile(join(folder, file), "utf8");
    assert.match(text, from);
    await writeFile(join(folder, file), text.replace(from, to));
  };
  await edit("index.html", /<title>\w+/, `<title>${title}`);
  await edit("worker.js", /VERSION = "[\d-]+"/, `VERSION = "${title}"`);
  const network = (await readdir(join(folder, "parts"))).find((it) => it.startsWith("network"));
  await rename(join(folder, "parts", network), join(folder, "parts", `network-${title}.bin`));
  for (const file of ["index.html", "worker.js"]) {
    await edit(file, /network-[\d-]+/, `network-${title}`);
  }
  site.folder = folder;
}

async function reloadOffline(player) {
  player.site.close();
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send("Network.clearBrowserCache");
  await player.reload();
}

test("Chromium would install it", async (t) => {
  const site = await serve();
  // It installs nothing from a private window, which is what the other tests have.
  const context = await chromium.launchPersistentContext("", LAUNCH);
  t.after(() => context.close().then(site.close));
  const page = await context.newPage();
  await page.goto(site.url);
  const tools = await context.newCDPSession(page);
  assert.deepEqual(await tools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

for (const [name, device] of DEVICES) {
  test(`${name}: it plays offline after one visit`, async (t) => {
    const player = await visit(t, device);
    await player.isKept();
    await reloadOffline(player);
    await player.play("h8");
    await player.hears("Move 2: White");
    await player.press("Analyse");
    await player.reads(/depth [1-9]/i);
    assert.equal(await (await player.newTab("index.html?from=chat#a1")).stones(), "a1");
  });

  test(`${name}: it takes up a new version by itself, and keeps the game`, async (t) => {
    const player = await visit(t, device, { link: "#h8i9" });
    await player.isKept();
    await publish(t, player.site, "Second");
    player.site.asked = [];
    await player.reload();
    await player.page.waitForFunction(() => document.title === "Second");
    await player.started();
    assert.equal(await player.stones(), "i9 h8");
    const fetched = player.site.asked.filter((name) => name.startsWith("parts/"));
    assert.deepEqual(fetched, ["parts/network-Second.bin"]);
    const kept = await player.page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    });
    assert.equal(kept.filter((url) => url.includes("/network-")).length, 1);
    assert.equal(kept.filter((url) => url.endsWith("/main.js")).length, 1);
  });
}

test("a new version whose weights can't be had leaves the old one whole", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8i9j8" });
  await player.isKept();
  await publish(t, player.site, "Second");
  player.site.intercept = (name, response) =>
    void (name.includes("network") && response.writeHead(503).end());
  await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const givenUp = new Promise((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker.onstatechange = () => worker.state === "redundant" && resolve();
      };
    });
    await registration.update();
    await givenUp;
  });
  await reloadOffline(player);
  assert.equal(await player.page.title(), "Stackstone");
  await player.press("Analyse");
  await player.reads(/depth [1-9]/i);
});

test("a page that is in use waits to be hidden, with no dialog open, to be renewed", async (t) => {
  const player = await visit(t, DESKTOP, { link: "#h8" });
  await player.isKept();
  await player.press("Menu");
  await publish(t, player.site, "Second");
  await player.page.evaluate(async () => {
    const workers = navigator.serviceWorker;
    const changed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    await (await workers.ready).update();
    await changed;
  });
  await player.setHidden(true);
  await player.stored();
  await player.setHidden(false);
  await player.press("Close");
  await player.play("a1");
  assert.equal(await player.page.title(), "Stackstone");
  await player.setHidden(true);
  await player.page.waitForFunction(() => document.title === "Second");
  await player.started();
  assert.equal(await player.stones(), "h8 a1");
});

test("a browser that can't run the module is told so", async (t) => {
  const { page } = await visit(t, DESKTOP);
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("unknown opcode"));
  });
  await page.reload();
  await page.getByRole("alert").getByText("needs a newer browser").waitFor();
});

test("a browser with WebAssembly turned off is told so", async (t) => {
  const { page } = await visit(t, DESKTOP);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await page.getByRole("alert").getByText("has turned off").waitFor();
});
