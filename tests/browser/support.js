import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const FOLDER = "/school/life/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves dist/ from a sub-folder. `site.rename` stands in for publishing another build. */
export async function serve() {
  const site = { rename: ["", ""], isUp: true };
  const server = createServer((request, response) => {
    if (!site.isUp) return request.destroy();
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
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}
