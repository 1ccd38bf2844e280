// The canvas has no accessibility tree, so controls are found in screenshots, by their colours in the dark theme.

import { execFileSync } from "node:child_process";

import { frames } from "./chromium.js";
import { waitFor } from "./support.js";

/** Each has the colours that it is filled with, and the least width and height that tell it from text and lines. */
export const MAIN_BUTTON = { colours: [0x5eead4], least: [200, 24] };
export const BUTTON = { colours: [0x21262d, 0x2e3540], least: [60, 24] };
export const FIELD = { colours: [0x0d1117], least: [200, 20] };
export const CHOSEN = { colours: [0x1c3a38], least: [200, 20] };
export const CELL = { colours: [0xccfbf1], least: [30, 30] };
export const MARK = { colours: [0xfbbf24], least: [14, 14] };
export const WRONG_TASK = { colours: [0xfbbf24], least: [60, 3] };

/** Returns the patches of a kind that are right of `from`, row by row. */
async function patches(page, { colours, least, from = 0 }) {
  const { width } = page.viewportSize();
  const bytes = execFileSync("convert", ["png:-", "-depth", "8", "rgb:-"], { input: await page.screenshot(), maxBuffer: Infinity });
  const isLeft = new Uint8Array(bytes.length / 3).map((_, at) => at % width >= from && colours.includes(bytes.readUIntBE(3 * at, 3)));
  const found = [];
  for (let start = isLeft.indexOf(1); start >= 0; start = isLeft.indexOf(1, start)) {
    const [top, patch] = [Math.floor(start / width), [start]];
    let [left, right, bottom] = [width, 0, top];
    isLeft[start] = 0;
    for (const at of patch) {
      [left, right, bottom] = [Math.min(left, at % width), Math.max(right, at % width), Math.max(bottom, Math.floor(at / width))];
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if (isLeft[next]) patch.push(next);
        isLeft[next] = 0;
      }
    }
    const box = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left + 1, height: bottom - top + 1 };
    if (box.width >= least[0] && box.height >= least[1] && 3 * patch.length > box.width * box.height) found.push(box);
  }
  return found;
}

/** Waits until at least `count` patches of a kind have stopped moving. Each has its middle and its size. */
export async function see(page, what, kind, count = 1) {
  let before;
  return waitFor(what, async () => {
    await frames(page, 2);
    const [last, found] = [before, await patches(page, kind)];
    before = JSON.stringify(found);
    return found.length >= count && before === last && found;
  });
}
