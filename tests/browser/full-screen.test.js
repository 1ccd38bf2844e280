// The browser's full screen, in headless Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Opens the game, and lists in `window.wishes` what it asks of the full screen. */
async function open(t, beforeLoad = () => {}) {
  const page = await browser.newPage({ viewport: { width: 480, height: 600 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(beforeLoad);
  await page.goto((await serve()).url);
  await page.waitForSelector("#loading", { state: "hidden" });
  await page.evaluate(() => {
    const want = window.vivariumHost.wantFullScreen;
    window.wishes = [];
    window.vivariumHost.wantFullScreen = (wanted) => {
      window.wishes.push(wanted);
      want(wanted);
    };
  });
  return page;
}

const reaches = (page, wishes, isFull) =>
  page.waitForFunction(([wishes, isFull]) => window.wishes.join() === wishes && Boolean(document.fullscreenElement) === isFull, [wishes.join(), isFull]);

test("a key fills the screen, and the game notices when the browser ends that", async (t) => {
  const page = await open(t);
  await page.keyboard.press("z");
  await reaches(page, [true], true);
  await page.evaluate(() => document.exitFullscreen());
  await reaches(page, [true, false], false);
  await page.keyboard.press("z");
  await reaches(page, [true, false, true], true);
  await page.keyboard.press("z");
  await reaches(page, [true, false, true, false], false);
});

test("a request that came too late is made again on the next gesture", async (t) => {
  const page = await open(t);
  await page.evaluate(() => (document.documentElement.requestFullscreen = () => Promise.reject(new TypeError("no gesture"))));
  await page.keyboard.press("z");
  await reaches(page, [true], false);
  await page.evaluate(() => delete document.documentElement.requestFullscreen);
  await page.mouse.click(240, 300);
  await reaches(page, [true], true);
});

test("without a full screen, as on an iPhone, the game goes in and out by itself", async (t) => {
  const page = await open(t, () => {
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenEnabled;
  });
  await page.keyboard.press("z");
  await reaches(page, [true], false);
  await page.keyboard.press("Escape");
  await reaches(page, [true, false], false);
});
