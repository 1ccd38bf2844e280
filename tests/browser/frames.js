// What a frame costs the page's thread while each pattern file runs at Hyper, and the view zooms from
// the whole to single cells and back. Usage: node frames.js FILE…
// With PICTURES set to a folder, it leaves a screenshot of the end of each dive there.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { launch, serve } from "./support.js";

const [DIVES, NOTCHES] = [1, 24];
/** This part of the page shows only the board. */
const BOARD = { x: 90, y: 150, width: 760, height: 420 };
const BRIGHT = 70;

/** Returns the live cell nearest to a place on the page, so that a dive does not end in empty space. */
async function nearestCell(page, [x, y]) {
  const greys = execFileSync("convert", ["png:-", "-depth", "8", "gray:-"], { input: await page.screenshot({ clip: BOARD }) });
  let [best, least] = [[x, y], Infinity];
  for (const [index, grey] of greys.entries()) {
    const place = [BOARD.x + (index % BOARD.width), BOARD.y + Math.floor(index / BOARD.width)];
    const distance = Math.hypot(place[0] - x, place[1] - y);
    if (grey > BRIGHT && distance < least) [best, least] = [place, distance];
  }
  return best;
}

const [site, browser] = await Promise.all([serve(), launch()]);
for (const file of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.costs = [];
    window.waitFrames = async (count) => {
      for (let frame = 0; frame < count; frame += 1) await new Promise(request);
    };
    window.requestAnimationFrame = (work) =>
      request((now) => {
        const started = performance.now();
        work(now);
        window.costs.push(performance.now() - started);
      });
  });
  const frames = (count) => page.evaluate((count) => window.waitFrames(count), count);
  await page.goto(site.url);
  await page.waitForSelector("#loading", { state: "hidden", timeout: 120_000 });
  const dataTransfer = await page.evaluateHandle(([name, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, [basename(file), [...readFileSync(file)]]);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await frames(60);
  await page.mouse.move(470, 400);
  for (const key of [..."=".repeat(16), " "]) await page.keyboard.press(key);
  await frames(40);
  await page.evaluate(() => (window.costs = []));
  for (let dive = 0; dive < DIVES; dive += 1) {
    await page.keyboard.press("f");
    let aim = [470, 400];
    for (let notch = 0; notch < NOTCHES; notch += 1) {
      if (notch % 3 === 0) {
        // The pointer's own outline must not be taken for a cell.
        await page.mouse.move(0, 0);
        await frames(2);
        aim = await nearestCell(page, aim);
        await page.mouse.move(...aim);
      }
      await page.mouse.wheel(0, -100);
      await frames(3);
    }
    if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `${basename(file)}-${dive}.png`) });
  }
  const costs = (await page.evaluate(() => window.costs)).toSorted((a, b) => a - b);
  const [median, slow, worst] = [0.5, 0.99, 1].map((share) => costs[Math.ceil(share * costs.length) - 1].toFixed(1));
  console.log(`${basename(file)}: ${costs.length} frames, median ${median} ms, 99% ${slow} ms, worst ${worst} ms`);
  await page.close();
}
await browser.close();
