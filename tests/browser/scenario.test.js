// One visit, played in every browser. It uses only keys, the middle of the screen and the caret, so it
// holds for any layout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { ANDROID, IPHONE, coverViewport, frames, open, touch } from "./chromium.js";
import { firefox, webKit } from "./desktops.js";
import { focused, readLink, serve, storedBoards, waitFor } from "./support.js";

async function chromium(t, site, device = { viewport: { width: 900, height: 600 } }) {
  const page = await open(t, site, device);
  async function drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  }
  return {
    page,
    middle: [device.viewport.width / 2, device.viewport.height / 2],
    command: device === IPHONE ? "Meta" : "Control",
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    stroke: device.hasTouch ? (from, to) => touch(page, [from], [to]) : drag,
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    picture: (clip) => page.screenshot({ clip }),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (look, argument) => page.evaluate(look, argument),
  };
}

async function android(t, site) {
  const user = await chromium(t, site, ANDROID);
  const input = await user.page.context().newCDPSession(user.page);
  // Its keyboard composes every word.
  async function type(text) {
    for (let end = 1; end <= text.length; end += 1) {
      await input.send("Input.imeSetComposition", { text: text.slice(0, end), selectionStart: end, selectionEnd: end });
    }
    await input.send("Input.insertText", { text });
  }
  return { ...user, type, shrink: (height) => user.page.setViewportSize({ ...ANDROID.viewport, height }) };
}

async function iPhone(t, site) {
  const user = await chromium(t, site, IPHONE);
  return { ...user, shrink: (height) => coverViewport(user.page, height, 0) };
}

async function visit(user, site) {
  await user.goto(site.url);
  return user;
}

const BROWSERS = {
  Chromium: chromium,
  "Chromium as an iPhone": iPhone,
  "Chromium as Android": android,
  Firefox: async (t, site) => visit(await firefox(t), site),
  WebKit: async (t, site) => visit(await webKit(t), site),
};

const started = (user) => waitFor("the game start", () => user.evaluate(() => document.querySelector("#loading")?.hidden && document.hasFocus()));

/** Copies links until one is as awaited. The clipboard may still hold an older one. */
async function shows(user, what, isAwaited) {
  let last;
  const look = async () => {
    await user.press("l");
    await frames(user, 5);
    const text = await user.clipboard();
    last = text.includes("#v1.") ? readLink(text) : undefined;
    return last && isAwaited(last) && last;
  };
  return waitFor(what, look).catch((error) => assert.fail(`${error.message}, but ${JSON.stringify(last)}`));
}

async function brightness(user, [x, y]) {
  const input = await user.picture({ x, y: y - 3, width: 30, height: 7 });
  return Number(execFileSync("convert", ["png:-", "-alpha", "off", "-format", "%[fx:mean]", "info:"], { input }));
}

/** Leaves the field that has the focus, taps it again, and makes room for a keyboard. */
async function tapTheField(user) {
  await user.evaluate(() => {
    const [{ wantKeyboard }, field] = [window.vivariumHost, document.activeElement];
    window.vivariumHost.wantKeyboard = (...place) => wantKeyboard(...(window.caret = place));
    field.addEventListener("focus", () => (window.wasFocusedInTouch = window.isInTouch));
    window.addEventListener("touchend", () => (window.isInTouch = true), true);
    window.addEventListener("touchend", () => (window.isInTouch = false));
  });
  await user.press("ArrowLeft");
  await frames(user);
  const [x, y] = await user.evaluate(() => window.caret);
  await user.press("Tab");
  await focused(user, "canvas");
  await user.evaluate(() => delete window.caret);
  await user.page.touchscreen.tap(x + 10, y);
  assert.ok(await user.evaluate(() => window.wasFocusedInTouch), "iOS opens its keyboard only from within the touch");
  await waitFor("the caret", () => user.evaluate(() => window.caret));
  await user.shrink(350);
  await waitFor("the canvas above the keyboard", () => user.evaluate(() => document.querySelector("canvas").height === 350));
}

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} draws, steps, types and deletes, opens a link, and reloads`, async (t) => {
    const user = await start(t, await serve());
    await started(user);
    await user.press("c");
    await shows(user, "an empty board", (board) => board.cells === "!");

    const [x, y] = user.middle;
    await waitFor("dark cells", async () => (await brightness(user, [x - 15, y])) < 0.2);
    await user.stroke([x - 45, y], [x + 45, y]);
    await waitFor("bright cells", async () => (await brightness(user, [x - 15, y])) > 0.3);
    const row = await shows(user, "a row", (board) => /^\d+o!$/.test(board.cells));

    // A row becomes three, each without its ends.
    const shorter = `${Number.parseInt(row.cells) - 2}o`.replace(/^1o/, "o");
    await user.press("n");
    await shows(user, "three rows", (board) => board.cells === `${shorter}$${shorter}$${shorter}!`);

    await user.press(`${user.command}+g`);
    await focused(user, "input");
    if (user.shrink) await tapTheField(user);
    await user.type("29");
    await user.press("Backspace");
    await user.press("Enter");
    await focused(user, "canvas");
    await user.shrink?.(2 * y);
    const shared = await shows(user, "generation 2", (board) => board.position.endsWith("Gen=2"));
    const isShared = (board) => isDeepStrictEqual([board.cells, board.position, board.rule], [shared.cells, shared.position, shared.rule]);

    await user.press("c");
    await shows(user, "an empty board again", (board) => board.cells === "!");
    await user.goto(shared.link);
    await shows(user, "the link's board", isShared);

    await user.press("c");
    await user.stroke([x - 45, y], [x + 45, y]);
    const last = await shows(user, "another row", (board) => /^\d+o!$/.test(board.cells));
    const isKept = async () => (await storedBoards(user)).includes(`population:${Number.parseInt(last.cells)},`);
    await waitFor("the autosave", isKept);
    await user.reload();
    await started(user);
    await shows(user, "the link's board at launch", isShared);
    assert.ok(await isKept());
  });
}
