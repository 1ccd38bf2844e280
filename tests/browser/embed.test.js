// The game in another site's page, on a home screen, and with a share sheet.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { DIST, launch, serve } from "./support.js";

const PATIENCE_MS = 120_000;
const [GUN, HEBREW_PULSAR] = readFileSync(new URL("../released/embeds-1.html", import.meta.url), "utf8").trim().split("\n");
const [site, browser] = await Promise.all([serve(), launch()]);
after(() => browser.close());

async function newPage(t, options = {}) {
  const context = await browser.newContext({ viewport: { width: 680, height: 440 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  t.after(() => context.close());
  return context.newPage();
}

/** A frame of another site may be refused all storage. `window.asked` lists what it tried. */
function refuseStorage() {
  window.asked = [];
  const stores = [[window, "localStorage"], [window, "sessionStorage"], [window, "indexedDB"], [window, "caches"], [navigator, "serviceWorker"], [navigator, "storage"], [document, "cookie"]];
  for (const [owner, name] of stores) {
    Object.defineProperty(owner, name, {
      get() {
        window.asked.push(name);
        throw new DOMException(name, "SecurityError");
      },
    });
  }
}

/** Opens a long page on another origin, and returns it with its frames and all that it has fetched. */
async function openBlog(t, embeds) {
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${embeds.join("")}<div style="height: 4000px"></div>`;
  const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html.replaceAll("https://example.org/life/", site.url)));
  await new Promise((resolve) => blog.listen(0, "127.0.0.1", resolve));
  blog.unref();
  const page = await newPage(t, { hasTouch: true });
  const [fetched, faults] = [[], []];
  page.on("request", (request) => fetched.push(request.url()));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.addInitScript(refuseStorage);
  await page.goto(`http://127.0.0.1:${blog.address().port}/`);
  const frames = await Promise.all((await page.$$("iframe")).map((it) => it.contentFrame()));
  for (const frame of frames) await frame.waitForSelector("#poster img[src^='data:']");
  return { page, frames, fetched, faults };
}

test("embeds show their patterns, in their own language, and fetch no game before a click", async (t) => {
  const marked = GUN.replace("name=Gosper", `name=${encodeURIComponent("<b>Bold</b>")}`);
  const { frames, fetched, faults } = await openBlog(t, [marked, HEBREW_PULSAR]);
  const look = () => {
    const [poster, link] = ["#poster img", "a"].map((selector) => document.querySelector(selector));
    return [poster.naturalWidth, poster.width, document.dir, document.querySelector("#name").textContent, link.textContent];
  };
  assert.deepEqual(await frames[0].evaluate(look), [60, 600, "ltr", "<b>Bold</b> glider gun", "Open in Vivarium"]);
  assert.deepEqual(await frames[1].evaluate(look), [30, 570, "rtl", "פולסר", "פתיחה בוויוואריום"]);
  assert.equal(await frames[0].evaluate(() => document.querySelector("a").href), site.url + GUN.match(/#v1\.[\w-]+/)[0]);
  assert.deepEqual([fetched.filter((url) => /game\.|unpack\./.test(url)), faults], [[], []]);
});

test("an embed plays without storage, lets the page scroll, and stops out of sight", async (t) => {
  const { page, frames: [frame], faults } = await openBlog(t, [GUN]);
  const shows = (generation) => frame.waitForFunction((text) => new RegExp(text).test(document.querySelector("#generation").textContent), `^Generation ${generation}$`);
  await page.mouse.click(300, 150);
  await shows("[1-9]\\d*");

  const input = await page.context().newCDPSession(page);
  async function swipe() {
    for (const [type, y] of [["touchStart", 300], ["touchMove", 260], ["touchMove", 220], ["touchCancel"]]) {
      await input.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 300, y }] : [] });
    }
  }
  for (const scroll of [() => page.mouse.wheel(0, 60), () => page.keyboard.press("ArrowDown"), swipe]) {
    await page.evaluate(() => void (window.scrolled = new Promise((resolve) => addEventListener("scrollend", () => scrollY > 0 && resolve()))));
    await scroll();
    await page.waitForFunction(() => scrollY > 0);
    await page.evaluate(() => window.scrolled.then(() => scrollTo(0, 0)));
    await page.waitForFunction(() => scrollY === 0);
  }
  assert.equal(await frame.getAttribute("#run", "aria-label"), "Pause");

  await page.evaluate(() => scrollTo(0, 2000));
  await frame.waitForFunction(() => document.querySelector("#run").ariaLabel === "Start", null, { polling: 100 });
  await page.evaluate(() => scrollTo(0, 0));
  const stopped = Number((await frame.textContent("#generation")).split(" ")[1]);
  await frame.click("#step");
  await shows(stopped + 1);
  await frame.click("#reset");
  await shows(0);
  assert.deepEqual([await frame.evaluate(() => window.asked), faults], [[], []]);
});

test("Chromium finds the game installable from a sub-folder", async (t) => {
  const page = await newPage(t);
  await page.route("**/game.bin", (route) => route.abort());
  await page.goto(site.url);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's window is a private one, from which nothing can be installed.
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.id, manifest.startUrl, manifest.scope], [[], site.url, site.url, site.url]);
  const widthOf = async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width;
  const icons = [...manifest.icons.map((icon) => icon.url), await page.getAttribute("[rel=apple-touch-icon]", "href")];
  assert.deepEqual(await Promise.all(icons.map((icon) => page.evaluate(widthOf, icon))), [192, 512, 512, 180]);
});

test("a cancelled share sheet is no error, and one that came too late can be asked again", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}embed.html`);
  const outcomes = await page.evaluate(async (build) => {
    const { sheet } = await import(`./${build}/sheet.js`);
    const outcomes = [];
    for (const [failure, isActive] of [[undefined, true], ["AbortError", true], ["NotAllowedError", false], ["NotAllowedError", true]]) {
      Object.defineProperty(navigator, "userActivation", { value: { isActive }, configurable: true });
      navigator.share = async () => failure && Promise.reject(new DOMException("", failure));
      sheet.shareLink(location.href, "Glider");
      await new Promise((resolve) => addEventListener("vivariumnews", resolve, { once: true }));
      outcomes.push(sheet.takeShareOutcome());
    }
    return outcomes;
  }, readdirSync(DIST).find((name) => name.startsWith("build-")));
  assert.deepEqual(outcomes, ["over", "over", "late", "refused"]);
});
