// Usage: node figures.js FOLDER CHROMIUM. Measures a built page, for the table in docs/web.md.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { chromium } from "playwright-core";

const STARTS = 5;
const BENCH_NODES = 100_000;
const WATCH_MS = 10_000;
/** Time for the sound to stop, and for the browser to keep the page. */
const SETTLE_MS = 8_000;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };

const [folder, executablePath] = process.argv.slice(2);
const serving = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder, "0"];
const server = spawn("python3", serving, { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
const [url] = String(await once(server.stdout, "data")).match(/http:[^)]+/) ?? [""];
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const tools = await browser.newBrowserCDPSession();

/** In the page: plays as soon as there is a board, and notes when the stone is on the screen. */
function playAtOnce() {
  new MutationObserver((_, observer) => {
    const point = document.querySelector("[data-id=h8]");
    if (!(point instanceof HTMLElement)) return;
    observer.disconnect();
    point.click();
    requestAnimationFrame(() => setTimeout(() => performance.mark("moved")));
  }).observe(document, { childList: true, subtree: true });
}

/**
 * In the page: the longest wait for a frame.
 * @param {number} ms
 */
async function longestWait(ms) {
  const until = performance.now() + ms;
  let longest = 0;
  for (let last = performance.now(); last < until; last = performance.now()) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
  }
  return Math.round(longest);
}

/** @param {import("playwright-core").Page} page */
async function shareOfCore(page) {
  const seconds = async () => {
    const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, it) => sum + (it.type === "renderer" ? it.cpuTime : 0), 0);
  };
  await page.waitForTimeout(SETTLE_MS);
  const before = await seconds();
  await page.waitForTimeout(WATCH_MS);
  return `${((100_000 * ((await seconds()) - before)) / WATCH_MS).toFixed(1)}% of a core`;
}

/** @param {import("playwright-core").BrowserContextOptions} device */
async function firstVisit(device) {
  const page = await browser.newPage(device);
  await page.addInitScript(playAtOnce);
  await page.goto(url);
  const moved = await page.waitForFunction(
    () => performance.getEntriesByName("moved")[0]?.startTime,
  );
  return { page, ms: Math.round(await moved.jsonValue()) };
}

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const { page, ms } = await firstVisit(device);
    times.push(ms);
    await page.close();
  }
  console.log(`${name}: first move after ${times.sort((a, b) => a - b).join(", ")} ms`);
}
const { page } = await firstVisit(PHONE);
console.log(`idle: ${await shareOfCore(page)}`);
await page.keyboard.press("2");
console.log(`analysing: ${await page.evaluate(longestWait, WATCH_MS)} ms at most between frames`);
await page.keyboard.press("1");
// The page's own module has its weights by now.
const bench = await page.evaluate(`import("./stackstone.js").then(({ command }) =>
  JSON.parse(command('{"bench":${BENCH_NODES}}', new Uint8Array())))`);
console.log(
  `bench --nodes ${BENCH_NODES}: ${Math.round(bench.nodes / bench.ms)},000 nodes a second`,
);
await browser.close();
process.exit();
