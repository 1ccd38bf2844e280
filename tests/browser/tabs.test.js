// Tabs in headless Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { board, open, press, started } from "./chromium.js";
import { serve, storedBoards, waitFor } from "./support.js";

const row = (cells) => `x = ${cells}, y = 1\n${cells}o!`;

test("dropped files get tabs, which name the page, follow their files and outlast a reload", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "tabs-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = ["a.rle", "b.rle"].map((name) => join(folder, name));
  files.forEach((file, index) => writeFileSync(file, row(3 + index)));
  const page = await open(t, await serve());
  await started(page);
  const isCalled = (name) => waitFor(name, async () => (await page.title()) === `${name} – Vivarium`);
  const shows = (cells) => waitFor(cells, async () => (await board(page)).cells === cells);

  // Only a drop that the browser itself makes comes with handles.
  const input = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await input.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await isCalled("a.rle");
  await shows("3o!");
  await press(page, "Alt+n");
  await isCalled("b.rle");
  await shows("4o!");

  writeFileSync(files[1], row(12));
  // The key does nothing until the game has heard of the change.
  await waitFor("the new version", async () => {
    await press(page, "Alt+r");
    return (await board(page)).cells === "12o!";
  });

  await press(page, "Alt+t");
  await isCalled("Board 4");
  await press(page, "Alt+w");
  await isCalled("b.rle");
  await waitFor("the kept board", async () => (await storedBoards(page)).includes("12o!"));
  await page.reload();
  await started(page);
  await isCalled("b.rle");
  await shows("12o!");
  await press(page, "Alt+2");
  await shows("3o!");
  assert.equal(await page.title(), "a.rle – Vivarium");
});
