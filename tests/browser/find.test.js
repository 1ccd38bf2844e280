// Find in headless Chromium, where each search has a worker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { board, frames, open, press, started } from "./chromium.js";
import { serve, waitFor } from "./support.js";

/** The panel has two pages in this window, so its main button stays at the bottom. */
const WINDOW = { viewport: { width: 1000, height: 600 } };
const MAIN_BUTTON = [50, 578];
const GOAL_MENU = [160, 70];
const OSCILLATOR = [160, 170];
const LONGER_PERIOD = [276, 146];
const R_PENTOMINO = "b2o$2o$bo!";

/** Gives Find a key, and keeps what the workers answer. */
function prepare() {
  localStorage.setItem("vivarium.settings", '(version: 2, keys: {"find-open": ["Shift+Q"]})');
  window.answers = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => window.answers.push(event.data));
    }
  };
}

async function click(page, place) {
  await page.mouse.click(...place);
  await frames(page);
}

async function findWith(page, cells) {
  await started(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `x = 0, y = 0, rule = B3/S23\n${cells}`);
  await press(page, "Control+Shift+o");
  await waitFor("the drawing", async () => (await board(page)).cells === cells);
  await press(page, "Shift+Q");
}

async function takeAParent(page) {
  await click(page, MAIN_BUTTON);
  assert.match(await waitFor("an answer", () => page.evaluate(() => window.answers[0])), /^\(Found/);
  await frames(page);
  await press(page, "Enter");
  assert.notEqual((await board(page)).cells, R_PENTOMINO);
  await press(page, "n");
  assert.equal((await board(page)).cells, R_PENTOMINO);
}

test("a parent is found by a worker, which ends with the panel", async (t) => {
  const page = await open(t, await serve(), WINDOW, prepare);
  await findWith(page, R_PENTOMINO);
  assert.equal(page.workers().length, 0);
  await takeAParent(page);
  assert.equal(page.workers().length, 1);
  await press(page, "Escape");
  await waitFor("the worker's end", () => page.workers().length === 0);
});

test("the game goes on during a long search, and Escape ends its worker", async (t) => {
  const page = await open(t, await serve(), WINDOW, prepare);
  const corners = "o19$19bo!";
  await findWith(page, corners);
  await press(page, "Control+a");
  // Period 19 in 20 × 20 is far beyond the time limit.
  for (const place of [GOAL_MENU, OSCILLATOR]) await click(page, place);
  for (let period = 2; period < 19; period += 1) await page.mouse.click(...LONGER_PERIOD);
  await click(page, MAIN_BUTTON);
  await waitFor("a worker", () => page.workers().length === 1);
  await press(page, "n");
  assert.equal((await board(page)).cells, "!");
  await press(page, "Escape");
  await waitFor("the worker's end", () => page.workers().length === 0);
  assert.deepEqual(await page.evaluate(() => window.answers), []);
});

test("the first search works without a network", async (t) => {
  const site = await serve();
  const page = await open(t, site, WINDOW, prepare);
  await waitFor("the offline copy", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  site.isUp = false;
  await page.reload();
  await findWith(page, R_PENTOMINO);
  await takeAParent(page);
});
