// Someone at the page, who finds things by their names, as a screen reader does.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";

import { launch, serve } from "./site.js";

export const DESKTOP = { viewport: { width: 1040, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });
/** Two of the menu's pages. */
export const [FILES, DETAILS] = ["Files and sharing", "Details and board"];
/** Long enough for a slow machine that is busy with other things. */
const PATIENCE_MS = 60_000;
const STONE = '[role=gridcell]:is([aria-label*=", Black"], [aria-label*=", White"])';
const [NEAR, DOUBLE_TAP_MS] = [80, 450];

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/**
 * A first visit, in a browser profile of its own. `prepare` gets that before the page opens. Any
 * error in the page fails the test, but for those that match `allowed`.
 */
export async function visit(test, device, { link = "", prepare, allowed } = {}) {
  const site = await serve();
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en-GB", permissions, ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (it) => it.url().includes(new URL(site.url).host) || faults.push(it.url()));
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(
      faults.filter((fault) => !allowed?.test(fault)),
      [],
    );
  });
  await prepare?.(context, site);
  return new Player(await context.newPage(), site, device).open(link);
}

class Player {
  #lastTap = [-Infinity, -Infinity];

  constructor(page, site, device) {
    Object.assign(this, { page, site, device });
  }

  async open(link = "") {
    await this.page.goto(this.site.url + link);
    return this.started();
  }

  async started() {
    await this.page.getByRole("button").first().waitFor({ state: "attached" });
    return this;
  }

  async reload() {
    await this.stored();
    await this.historyRests();
    await this.page.reload();
    await this.started();
  }

  async newTab(link) {
    await this.stored();
    return new Player(await this.page.context().newPage(), this.site, this.device).open(link);
  }

  /** Waits out the moment that storing takes, which no person is quick enough to act in. */
  stored() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      const database = (await done(indexedDB.open("stackstone"))).target.result;
      // Each of these waits its turn behind one of the game's jobs.
      for (let turn = 0; turn < 4; turn++) {
        await done(database.transaction("files", "readwrite").objectStore("files").count());
      }
      database.close();
    });
  }

  /** Waits until the page's own moves through the history, which would cut a reload short, end. */
  historyRests() {
    return this.page.waitForFunction(
      () => (history.state?.depth ?? 0) === Number(!!document.querySelector("[role=dialog]")),
    );
  }

  /** Waits until all of the page is kept for use offline. */
  async isKept() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
    const lacksParts = async () => {
      const links = [...document.querySelectorAll("link[data-part]")];
      return (await Promise.all(links.map(({ href }) => caches.match(href)))).includes(undefined);
    };
    for (const until = Date.now() + PATIENCE_MS; await this.page.evaluate(lacksParts);) {
      assert(Date.now() < until, "every part is kept");
      await this.page.waitForTimeout(100);
    }
  }

  /** Anything that can be pressed. */
  button(name) {
    const words = name.replace(/[.()+]/g, "\\$&");
    const named = (role) => this.page.getByRole(role, { name: new RegExp(`^${words}($|, )`) });
    return named("button").or(named("radio")).or(named("switch")).last();
  }

  point(name) {
    // Far quicker than getByRole, which works out every point's name.
    return this.page.locator(
      `[role=gridcell]:is([aria-label="${name}"], [aria-label^="${name},"])`,
    );
  }

  /** With the mouse or a finger, at the place where the element lies. */
  async touch(element, isHurried = false) {
    const { x, y, width, height } = await element.boundingBox();
    const place = [x + width / 2, y + height / 2];
    if (!isHurried && this.device.hasTouch) await this.#pauseBeforeTap(place);
    await (this.device.hasTouch
      ? this.page.touchscreen.tap(...place)
      : this.page.mouse.click(...place));
  }

  /** A tap soon after another and near it would be the second half of a double tap. */
  async #pauseBeforeTap([x, y]) {
    const [lastX, lastY] = this.#lastTap;
    this.#lastTap = [x, y];
    if (Math.hypot(x - lastX, y - lastY) < NEAR) await this.page.waitForTimeout(DOUBLE_TAP_MS);
  }

  /** Twice at the place where the button is at first. */
  async pressTwice(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    const place = [x + width / 2, y + height / 2];
    await this.#pauseBeforeTap(place);
    if (!this.device.hasTouch) return this.page.mouse.dblclick(...place);
    // Sent by the page itself, since a busy machine may part two real taps by any time.
    await this.page.evaluate(([clientX, clientY]) => {
      const stage = document.querySelector("main");
      stage.setPointerCapture = () => {};
      const finger = { clientX, clientY, pointerType: "touch", isPrimary: true, pointerId: 9 };
      const types = ["pointerdown", "pointerup", "pointerdown", "pointerup"];
      const events = types.map((type) => new PointerEvent(type, finger));
      events.forEach((event, index) => {
        stage.dispatchEvent(event);
        // As if what the first tap brings up were slow to paint.
        for (const until = performance.now() + 500; index === 1 && performance.now() < until;);
      });
      delete stage.setPointerCapture;
    }, place);
  }

  async press(...names) {
    for (const name of names) await this.touch(this.button(name));
  }

  /** A finger shows the stone with one tap, and plays it with another. */
  async play(...points) {
    for (const point of points) {
      await this.touch(this.point(point));
      if (this.device.hasTouch) await this.touch(this.point(point), true);
      await this.point(point).and(this.page.locator(STONE)).waitFor();
    }
  }

  /** Such as "h8 i9", by rows from the top. */
  async stones() {
    const names = await this.page
      .locator(STONE)
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));
    return names.join(" ");
  }

  hears(words) {
    return this.page.getByRole("log").getByText(words).first().waitFor({ state: "attached" });
  }

  reads(words) {
    return this.page.locator("#texts").getByText(words).first().waitFor({ state: "attached" });
  }

  async choose(name, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Menu", FILES, "Open...");
    await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  }

  async download(...presses) {
    const coming = this.page.waitForEvent("download");
    await this.press("Menu", FILES, ...presses);
    const download = await coming;
    return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Headless Chromium shows every page, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
