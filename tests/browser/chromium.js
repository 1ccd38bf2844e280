// Pages in headless Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";

import { PATIENCE_MS, launch, readLink, waitFor } from "./support.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const IPHONE = { ...PHONE, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1" };
export const ANDROID = { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36" };
export const MAC = { userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36" };

/** A page that fails its test on any console error, or any request to another origin. It starts at `site.link`, if there is one. */
export async function open(t, site, options = {}, beforeLoad = () => {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"], ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(beforeLoad);
  await page.goto(site.link ?? site.url);
  return page;
}

export const started = (page) => page.waitForSelector("#loading", { state: "hidden", timeout: PATIENCE_MS });
export const frames = (page, count = 8) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame += 1) await new Promise(requestAnimationFrame);
  }, count);

export async function press(page, ...keys) {
  for (const key of keys) {
    // The clipboard's events come by another way than keys, and can overtake those of the same frame.
    if (/^Control\+[cvx]$/.test(key)) await frames(page);
    await page.keyboard.press(key);
  }
  await frames(page);
}

export async function board(page) {
  await frames(page);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("l");
  return readLink(await waitFor("a link", () => page.evaluate(() => navigator.clipboard.readText())));
}

/** Each step lists the places of all fingers. They lift at the end. */
export async function touch(page, ...steps) {
  const input = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...steps, []].entries()) {
    const type = fingers.length === 0 ? "touchEnd" : fingers.length > (steps[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await input.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    await frames(page, 3);
  }
}

/** iOS shrinks only the visual viewport for its keyboard, and may scroll that. Chromium cannot be made to. */
export const coverViewport = (page, height, offsetTop) =>
  page.evaluate(
    (sizes) => {
      for (const [name, value] of Object.entries(sizes)) Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    },
    { height, offsetTop },
  );
