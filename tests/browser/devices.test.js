// Where phones, Macs and browsers differ, as far as Chromium can be made to behave like them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

import typescript from "typescript";

import { IPHONE, MAC, board, coverViewport, frames, open, press, started, touch } from "./chromium.js";
import { PLAIN_HOST, focused, readLink, serve, waitFor } from "./support.js";

const SMALL = { viewport: { width: 900, height: 600 } };

/** WebKit's rule: a gesture lasts while its event does, and passes to the timers that it sets. */
function insistOnGestures() {
  const [setTimer, { click }, { writeText }] = [setTimeout, HTMLInputElement.prototype, Clipboard.prototype];
  let isInTimer = false;
  const isInGesture = () => isInTimer || (window.event?.isTrusted && ["keydown", "pointerup", "touchend"].includes(window.event.type));
  window.setTimeout = (callback, ...rest) => {
    const inherits = isInGesture();
    const call = (...values) => {
      isInTimer = inherits;
      callback(...values);
      isInTimer = false;
    };
    return setTimer(call, ...rest);
  };
  // The gesture's second never runs out, however slow this machine is.
  const [now, start] = [performance.now.bind(performance), performance.now()];
  performance.now = () => (isInTimer ? start : now());
  HTMLInputElement.prototype.click = function () {
    if (isInGesture()) click.call(this);
  };
  Clipboard.prototype.writeText = function (text) {
    return text === "" || isInGesture() ? writeText.call(this, text) : Promise.reject(new Error("no gesture"));
  };
  document.execCommand = () => false;
}

test("on an iPhone", async (t) => {
  const page = await open(t, await serve(), IPHONE, insistOnGestures);
  await started(page);
  const canvas = () => page.locator("canvas").boundingBox();

  await t.test("two fingers pinch without stray cells, and a link is copied", async () => {
    await press(page, "c");
    await touch(page, [[150, 330]], [[240, 330]]);
    const drawn = await board(page);
    assert.match(drawn.cells, /^\d+o!$/);
    await touch(page, [[165, 370]], [[165, 370], [225, 370]], [[105, 370], [285, 370]]);
    const pinched = await board(page);
    assert.equal(pinched.cells, drawn.cells);
    assert.ok(pinched.view[2] < drawn.view[2] / 2);
  });

  await t.test("the picker is in the page, and takes the same file twice", async () => {
    for (const round of ["first", "second"]) {
      await press(page, "c");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Meta+o")]);
      assert.ok(await chooser.element().evaluate((picker) => picker.isConnected && picker.value === ""));
      await chooser.setFiles(fileURLToPath(new URL("../cases/hensel.rle", import.meta.url)));
      await waitFor(`the ${round} file`, async () => (await board(page)).cells !== "!");
    }
  });

  await t.test("sideways, the canvas keeps clear of the notch and the keyboard", async () => {
    await page.setViewportSize({ width: 844, height: 390 });
    const emulation = await page.context().newCDPSession(page);
    await emulation.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await frames(page);
    assert.deepEqual(await canvas(), { x: 47, y: 0, width: 750, height: 369 });
    await coverViewport(page, 180, 30);
    assert.deepEqual(await canvas(), { x: 47, y: 30, width: 750, height: 180 });
  });
});

test("on a Mac", async (t) => {
  const page = await open(t, await serve(), { ...MAC, ...SMALL });
  await started(page);
  const input = await page.context().newCDPSession(page);

  await t.test("a second Cmd+Z works, though no key was released", async () => {
    const first = await board(page);
    await press(page, "r", "c");
    await page.keyboard.down("Meta");
    for (let count = 0; count < 2; count += 1) {
      await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "z", code: "KeyZ", modifiers: 4 });
    }
    await page.keyboard.up("Meta");
    assert.equal((await board(page)).cells, first.cells);
  });

  await t.test("Ctrl+click draws nothing, and delete clears a selection", async () => {
    const first = await board(page);
    await page.keyboard.down("Control");
    await page.mouse.click(450, 300);
    await page.keyboard.up("Control");
    assert.equal((await board(page)).cells, first.cells);
    await press(page, "Meta+a", "Backspace", "Escape", "1");
    assert.equal((await board(page)).cells, "!");
  });

  await t.test("a cancelled pen draws no further", async () => {
    const pen = (type, x) => input.send("Input.dispatchMouseEvent", { type, x, y: 300, pointerType: "pen", button: type === "mousePressed" ? "left" : "none" });
    await press(page, "c");
    await pen("mousePressed", 400);
    await page.evaluate(() => document.querySelector("canvas").dispatchEvent(new PointerEvent("pointercancel", { pointerType: "pen" })));
    await pen("mouseMoved", 460);
    assert.equal((await board(page)).cells, "o!");
  });

  await t.test("dead keys and composed text arrive in order with the keys that edit", async () => {
    await press(page, "Meta+g");
    await focused(page, "input");
    await page.keyboard.type("caf");
    await page.keyboard.down("Alt");
    await input.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await input.send("Input.insertText", { text: "é" });
    await page.keyboard.up("Alt");
    await page.keyboard.press("Home");
    await input.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
    await input.send("Input.insertText", { text: "你" });
    await press(page, "Meta+a");
    await page.evaluate(() => navigator.clipboard.writeText("").then(() => document.execCommand("copy")));
    assert.equal(await waitFor("the copy", () => page.evaluate(() => navigator.clipboard.readText())), "你café");
  });
});

test("on plain HTTP, cells, links and a field's text are copied and pasted", async (t) => {
  const { url } = await serve();
  const page = await open(t, { url: url.replace("127.0.0.1", PLAIN_HOST) }, SMALL);
  await started(page);
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  // The clipboard is the browser's, so a secure page can show it.
  const secure = await open(t, { url: new URL(await page.getAttribute("link[rel=icon]", "href"), url).href });
  const put = (text) => secure.evaluate((text) => navigator.clipboard.writeText(text), text);
  async function copy(key) {
    await put("");
    await press(page, key);
    return waitFor(`the copy by ${key}`, () => secure.evaluate(() => navigator.clipboard.readText()));
  }

  await put("x = 3, y = 1\n3o!");
  await press(page, "Control+Shift+O");
  await focused(page, "textarea");
  await press(page, "Control+v");
  await focused(page, "canvas");
  await waitFor("the pasted board", async () => readLink(await copy("l")).cells === "3o!");

  await put("x = 2, y = 2\n2o$2o!");
  await press(page, "c", "Control+v");
  await page.mouse.click(450, 300);
  await press(page, "Escape", "Control+a");
  assert.match(await copy("Control+c"), /\n2o\$2o!/);

  await press(page, "Control+g");
  await focused(page, "input");
  await put("12");
  await press(page, "Control+v", "3", "Control+a");
  assert.equal(await copy("Control+x"), "123");
});

test("an old browser is told that it is too old, though it cannot read the game's scripts", async (t) => {
  const source = readFileSync(new URL("../../assets/web/loading.js", import.meta.url), "utf8");
  const as = (target) => typescript.transpile(source, { target, module: "esnext" });
  assert.equal(as("es2019"), as("esnext"));
  assert.deepEqual(typescript.preProcessFile(source).importedFiles.map((file) => file.fileName), ["./facts.js"]);
  assert.doesNotThrow(() => new Script(source.replaceAll(/^import .*|^export /gm, "")), "it has a top-level await");

  const page = await open(t, await serve(), {}, () => [delete Object.hasOwn, delete Array.prototype.at, delete window.DecompressionStream]);
  await page.route("**/start.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.reload();
  await page.waitForSelector("text=too old");
});
