// The time to the first frame, and the dense kernel's rate on a 1024² torus.

import { launch, serve } from "./support.js";

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage();
await page.goto(site.url);
const shown = await page.waitForFunction(() => document.querySelector("#loading").hidden && performance.now(), null, { timeout: 120_000 });
console.log(`${((await shown.jsonValue()) / 1000).toFixed(1)} s to the first frame`);
const rate = await page.evaluate(async () => {
  const [side, generations] = [1024, 4000];
  const { runSoup } = await import(new URL("game.js", document.querySelector("script").src));
  const rounds = Array.from({ length: 9 }, () => {
    const started = performance.now();
    runSoup(side, generations);
    return performance.now() - started;
  });
  return (side * side * generations) / Math.min(...rounds) / 1e6;
});
console.log(`${rate.toFixed(1)} billion cell updates a second in Chromium ${browser.version()}`);
await browser.close();
