// The built game in headless Chromium.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { board, frames, open, press, started } from "./chromium.js";
import { DIST, serve, shelfKeys, storedBoards, waitFor } from "./support.js";

test("the download is at most 7 MB", () => {
  const sizes = readdirSync(DIST, { recursive: true }).map((name) => statSync(join(DIST, name)).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 7e6);
});

test("a mouse draws, settings last, and a link opens the same board", async (t) => {
  const site = await serve();
  const page = await open(t, site);
  await started(page);
  await press(page, "c");
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(518, 400);
  await page.mouse.up();
  assert.equal((await board(page)).cells, "3o!");
  await press(page, "n", "n", "Control+z", "n");
  const walls = [1152, 527];
  await page.mouse.click(...walls);
  const shared = await board(page);
  assert.deepEqual([shared.cells, shared.rule], ["o$o$o!", "B3/S23:P96,64"]);

  await page.reload();
  await started(page);
  const fresh = await board(page);
  assert.equal(fresh.rule, "B3/S23:P96,64");
  assert.notEqual(fresh.cells, shared.cells);
  await page.goto(shared.link.slice(0, -9));
  assert.equal((await board(page)).link, fresh.link, "a damaged link leaves the board alone");
  await page.goto(shared.link);
  assert.equal((await board(page)).link, shared.link, "a link followed in the same tab");

  const pupil = await open(t, { url: site.url }, { locale: "he-IL" });
  await pupil.goto("about:blank");
  await pupil.goto(shared.link);
  await started(pupil);
  assert.equal((await board(pupil)).link, shared.link, "a link opened by someone else");
});

test("on the infinite plane a glider leaps to generation 10^12", async (t) => {
  const page = await open(t, await serve());
  await started(page);
  const [infinite, glider] = [[1228, 527], [1105, 190]];
  for (const place of [infinite, glider]) {
    await page.mouse.click(...place);
    await frames(page);
  }
  const start = await board(page);
  assert.equal(start.rule, "B3/S23");
  await press(page, "Control+g");
  await press(page, ..."1e12");
  await press(page, "Enter");
  const end = await waitFor("the glider arrive", async () => {
    const now = await board(page);
    return now.position.endsWith("Gen=1000000000000") && now;
  });
  assert.deepEqual([end.cells, end.position], [start.cells, "#CXRLE Pos=249999999999,249999999999 Gen=1000000000000"]);
});

test("a pattern comes from a chosen file, a dropped one or the clipboard, and is saved as a download", async (t) => {
  const page = await open(t, await serve());
  await started(page);
  const shows = (rule) => waitFor(rule, async () => (await board(page)).rule === rule);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
  await chooser.setFiles(fileURLToPath(new URL("../cases/multi-state.mc.gz", import.meta.url)));
  await shows("345/2/4");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["#O Someone\nx = 2, y = 1, rule = Brian's Brain\nAB!"], "pair.rle"));
    return transfer;
  });
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await shows("/2/3");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Control+s")]);
  assert.equal(download.suggestedFilename(), "pair.rle");
  assert.equal(readFileSync(await download.path(), "utf8"), "#CXRLE Pos=0,0\n#O Someone\nx = 2, y = 1, rule = /2/3\nAB!\n");

  await page.evaluate(() => navigator.clipboard.writeText("xp2_7/b36s23"));
  await press(page, "Control+Shift+O");
  await shows("B36/S23");
});

test("a pattern waits for its rule file, which can be dropped or pasted, and is kept", async (t) => {
  const page = await open(t, await serve());
  await started(page);
  const table = (name) => `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n`;
  const cell = (name) => ["cell.rle", `x = 1, y = 1, rule = ${name}\nA!`];
  const shows = (rule) => waitFor(rule, async () => (await board(page)).rule === rule);
  async function drop(...files) {
    const dataTransfer = await page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of files) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await page.dispatchEvent("canvas", "drop", { dataTransfer });
    await frames(page, 20);
  }

  await drop(cell("Dropped"));
  await drop(["Dropped.rule", table("Dropped")]);
  await shows("Dropped");
  assert.ok((await board(page)).cells.startsWith("A!@RULE Dropped"));

  await drop(cell("Pasted"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), table("Pasted"));
  await press(page, "Control+v");
  await shows("Pasted");

  await drop(cell("Together"), ["Together.rule", table("Together")]);
  await shows("Together");

  await page.reload();
  await started(page);
  await drop(cell("Dropped"));
  await shows("Dropped");
});

test("the canvas follows the window, and the browser keeps its own keys", async (t) => {
  const page = await open(t, await serve());
  await started(page);
  await page.setViewportSize({ width: 900, height: 500 });
  await waitFor("the canvas resize", () => page.evaluate(() => document.querySelector("canvas").width === 900));
  await page.evaluate(() => {
    window.keys = [];
    window.addEventListener("keydown", (event) => window.keys.push(event), true);
  });
  await press(page, "F12", "Control+j", "Control+z", "Space");
  const cancelled = await page.evaluate(() => window.keys.filter((event) => event.defaultPrevented && event.key !== "Control").map((event) => event.key));
  assert.deepEqual(cancelled, ["z", " "]);
});

test("after one visit it works offline, and a new build replaces the old", async (t) => {
  const site = await serve();
  const page = await open(t, site);
  const build = readdirSync(DIST).find((name) => name.startsWith("build-"));
  const keepsOnly = (name) =>
    waitFor(`${name} cached`, async () => {
      const kept = await page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
      return kept.length === 1 && kept[0].endsWith(name) && page.evaluate(async () => !(await navigator.serviceWorker.ready).installing);
    });
  await keepsOnly(build);
  site.rename = [build, "build-next"];
  await page.reload();
  await keepsOnly("build-next");
  site.isUp = false;
  await page.reload();
  await started(page);
  assert.match(await page.getAttribute("script", "src"), /^build-next/);
  assert.equal((await board(page)).rule, "B3/S23:T96,64");
});

for (const [storage, spoil] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }),
  full: () => (Storage.prototype.setItem = () => JSON.parse("full")),
})) {
  test(`${storage} storage does not stop the game`, async (t) => {
    const page = await open(t, await serve(), {}, spoil);
    await started(page);
    await press(page, "+", "c");
    assert.equal((await board(page)).cells, "!");
  });
}

test("damaged settings are set aside whole", async (t) => {
  const page = await open(t, await serve(), {}, () => localStorage.setItem("vivarium.settings", "(version: 9)"));
  await started(page);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { "vivarium.settings.kept-1": "(version: 9)" });
});

test("a browser without WebGL2 is told so, in its language", async (t) => {
  const page = await open(t, await serve(), { locale: "he-IL" }, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.waitForSelector("text=זקוק ל־WebGL2");
});

test("a drawing outlives its tab, and cells go through the clipboard and into a GIF", async (t) => {
  const site = await serve();
  const first = await open(t, site);
  await started(first);
  await press(first, "c");
  await first.evaluate(() => navigator.clipboard.writeText("x = 3, y = 3\nbo$2bo$3o!"));
  await press(first, "Control+v");
  await first.mouse.click(500, 400);
  await press(first, "x", "Control+c");
  const copied = await waitFor("the copy", async () => {
    const text = await first.evaluate(() => navigator.clipboard.readText());
    return text.startsWith("#CXRLE") && text;
  });
  assert.match(copied, /\nbo\$o\$3o!/);
  await press(first, "Control+a", "Control+x", "Control+z", "Escape", "n", "n", "b");
  const [gif] = await Promise.all([first.waitForEvent("download"), press(first, "g")]);
  assert.equal(readFileSync(await gif.path(), "latin1").slice(0, 6), "GIF89a");
  await press(first, "b");
  const drawn = await board(first);
  assert.equal(drawn.cells, "bo$o$3o!");
  await waitFor("the autosave", async () => (await shelfKeys(first)).length > 0);
  await first.goto("about:blank");

  const second = await first.context().newPage();
  await first.close();
  await second.goto(site.url);
  await started(second);
  assert.notEqual((await board(second)).cells, drawn.cells);
  await second.reload();
  await started(second);
  await frames(second, 30);
  await second.mouse.click(570, 135);
  await waitFor("the drawing", async () => (await board(second)).cells === drawn.cells);
});

test("an edit made just before the tab is hidden is kept", async (t) => {
  // Headless tabs are never hidden, so this one holds back its frames as a browser would.
  const page = await open(t, await serve(), {}, () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((time) => document.hidden || callback(time));
  });
  await started(page);
  await frames(page, 30);
  assert.deepEqual(await shelfKeys(page), []);
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key: "r", code: "KeyR" }));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await waitFor("the autosave", async () => (await shelfKeys(page)).length > 0);
});

/** Once `window.isSlow` is set, frames come twice a second. `window.writes` has the frame and the text of each write. */
function slowDown() {
  const [request, cancel, put] = [requestAnimationFrame, cancelAnimationFrame, IDBObjectStore.prototype.put];
  const waiting = new Map();
  Object.assign(window, { slowFrames: 0, writes: [] });
  window.requestAnimationFrame = (callback) => {
    const id = request(window.isSlow ? () => {} : callback);
    if (window.isSlow) waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id);
  setInterval(() => {
    window.slowFrames += 1;
    for (const [id, callback] of new Map(waiting)) if (waiting.delete(id)) callback(performance.now());
  }, 500);
  IDBObjectStore.prototype.put = function (bytes, key) {
    window.writes.push([window.slowFrames, new TextDecoder().decode(bytes)]);
    return put.call(this, bytes, key);
  };
}

test("at two frames a second an edit is written within two frames, and one made while closing is kept", async (t) => {
  const site = await serve();
  const page = await open(t, site, {}, slowDown);
  await started(page);
  await press(page, "c");
  await page.mouse.move(500, 400);
  await frames(page);
  await page.evaluate(() => (window.isSlow = true));
  for (const population of [1, 2, 3]) {
    await page.mouse.move(480 + 20 * population, 400);
    await page.mouse.down();
    const pressed = await page.evaluate(() => window.slowFrames);
    const isWritten = (population) => window.writes.find(([, text]) => text.includes(`population:${population},`));
    const [written] = await waitFor("the write", () => page.evaluate(isWritten, population));
    assert.ok(written - pressed <= 2, `cell ${population} took ${written - pressed} frames`);
    await page.mouse.up();
    await frames(page, 2);
  }
  const other = await page.context().newPage();
  await other.goto(`${site.url}${readdirSync(DIST).find((name) => name.startsWith("build-"))}/icon.svg`);
  await page.mouse.click(600, 400);
  await page.close();
  await waitFor("the last cell", async () => (await storedBoards(other)).includes("population:4,"));
});

test("two tabs keep each other's settings, and leaving asks only if work would be lost", async (t) => {
  const site = await serve();
  const first = await open(t, site, {}, () => location.protocol === "about:" || localStorage.length || localStorage.setItem("vivarium.settings", "(version: 1, autosave: false)"));
  await started(first);
  const second = await first.context().newPage();
  await second.goto(site.url);
  await started(second);
  await first.mouse.click(1184, 26);
  await frames(first);
  await press(second, "+");
  const settings = await second.evaluate(() => localStorage.getItem("vivarium.settings"));
  assert.match(settings, /theme: Light/);
  assert.doesNotMatch(settings, /PerSecond\(10\)/);

  const questions = [];
  for (const page of [first, second]) page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.accept());
  await second.goto("about:blank");
  assert.deepEqual(questions, []);
  await first.mouse.click(500, 600);
  await first.goto("about:blank");
  assert.deepEqual(questions, ["beforeunload"]);
});
