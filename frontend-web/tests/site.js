// A built page, served on this computer, and a Chromium to open it in.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

export const { STACKSTONE_SITE: FOLDER, CHROMIUM } = process.env;
assert(FOLDER && CHROMIUM, "run frontend-web/test, which sets STACKSTONE_SITE and CHROMIUM");

/** A project's page seldom has its host to itself. */
const PATH = "/games/stackstone/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".bin": "application/octet-stream",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const LAUNCH = { executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] };

export function launch() {
  return chromium.launch(LAUNCH);
}

/**
 * `site.folder` may be changed, as when a new version is published. `site.intercept` may delay a
 * file or answer in its place, and `site.asked` lists the files that were asked for.
 */
export async function serve(folder = FOLDER) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const name = pathname.slice(PATH.length) || "index.html";
    site.asked.push(name);
    await site.intercept?.(name, response);
    if (response.headersSent) return;
    const content = await readFile(join(site.folder, name)).catch(() => null);
    if (!content || !pathname.startsWith(PATH)) return response.writeHead(404).end();
    // As GitHub Pages does, it lets browsers keep stale copies.
    const headers = { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" };
    response.writeHead(200, headers).end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  // A test that fails before it closes the site must not keep Node.js running.
  server.unref();
  const site = {
    folder,
    asked: [],
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
