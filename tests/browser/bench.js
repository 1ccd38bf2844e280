// The time to the first frame, and the speed of each kind of kernel on a 1024² soup.

import { launch, serve } from "./support.js";

const SIDE = 1024;
const RUNS = [
  ["Life:T1024", 4000],
  ["B2458/S0137:T1024", 1000],
  ["345/27/4:T1024", 500],
  ["B2cek3ain4/S2cei35akn:T1024", 200],
  ["Life", 1000],
  ["B3/S2-i34q", 500],
];

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage();
await page.goto(site.url);
const shown = await page.waitForFunction(() => document.querySelector("#loading").hidden && performance.now(), null, { timeout: 120_000 });
console.log(`${((await shown.jsonValue()) / 1000).toFixed(1)} s to the first frame in Chromium ${browser.version()}`);
for (const [rule, generations] of RUNS) {
  const milliseconds = await page.evaluate(async (run) => {
    const { runSoup } = await import(new URL("game.js", document.querySelector("script").src));
    const rounds = Array.from({ length: 9 }, () => {
      const started = performance.now();
      runSoup(...run);
      return performance.now() - started;
    });
    return Math.min(...rounds);
  }, [rule, SIDE, generations]);
  console.log(`${rule}: ${((SIDE * SIDE * generations) / milliseconds / 1e6).toFixed(1)} billion cell updates a second`);
}
await browser.close();
