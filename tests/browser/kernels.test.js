// The kernels as WebAssembly runs them. A headless test holds the same table to the reference engine.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { launch, serve } from "./support.js";

test("each kind of rule leaves the population that the reference engine does", async (t) => {
  const table = await readFile(new URL("kernels.tsv", import.meta.url), "utf8");
  const rows = table.trim().split("\n").slice(1).map((line) => line.split("\t"));
  const [site, browser] = await Promise.all([serve(), launch()]);
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  await page.goto(site.url);
  await page.waitForFunction(() => document.querySelector("#loading").hidden, null, { timeout: 120_000 });
  const found = await page.evaluate(async (runs) => {
    const { runSoup } = await import(new URL("game.js", document.querySelector("script").src));
    return runs.map(([rule, side, generations]) => [rule, side, generations, String(runSoup(rule, Number(side), Number(generations)))]);
  }, rows);
  assert.deepEqual(found, rows);
});
