import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";

import { chromium } from "playwright-core";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
export const PATIENCE_MS = 120_000;
/** Chromium finds the test's server under this name too, where a page is no secure context. */
export const PLAIN_HOST = "school.test";
const FOLDER = "/school/life/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves dist/ from a sub-folder. `site.rename` stands in for publishing another build. */
export async function serve() {
  const site = { rename: ["", ""], isUp: true };
  const server = createServer((request, response) => {
    if (!site.isUp) return request.destroy();
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    const [old, renamed] = site.rename;
    const file = join(DIST, request.url.slice(FOLDER.length).replace(renamed, old) || "index.html");
    if (!request.url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    response.writeHead(200, { "Content-Type": type ?? "application/octet-stream" });
    response.end(type ? readFileSync(file, "utf8").replaceAll(old, renamed) : readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${FOLDER}` });
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
  });
}

export async function waitFor(what, look) {
  for (const started = Date.now(); Date.now() - started < PATIENCE_MS; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

export const focused = (page, tag) => waitFor(`the focus on ${tag}`, () => page.evaluate((tag) => document.activeElement.localName === tag, tag));

/** The board is read the way a user can read it: from a link. */
export function readLink(link) {
  const lines = inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")).toString().trim().split("\n");
  const [view, position, header, ...cells] = lines.filter((line) => !/^#[NO] /.test(line));
  return { link, position, view: view.split(" ").map(Number), rule: header.split("rule = ")[1], cells: cells.join("") };
}

export const storedBoards = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("vivarium", 1);
        request.onsuccess = () => {
          const all = request.result.transaction("shelf").objectStore("shelf").getAll();
          all.onsuccess = () => resolve(all.result.map((bytes) => new TextDecoder().decode(bytes)).join(""));
        };
      }),
  );

export const shelfKeys = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("vivarium", 1);
        request.onsuccess = () => {
          const keys = request.result.transaction("shelf").objectStore("shelf").getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
        };
      }),
  );
