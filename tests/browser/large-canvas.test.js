// A page that is wider than WebGL2's largest texture.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launch, serve } from "./support.js";

const PATIENCE_MS = 120_000;

function holdTexturesToTheLeastAllowed() {
  const { prototype } = WebGL2RenderingContext;
  const real = prototype.getParameter;
  prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 2048 : real.call(this, name);
  };
}

test("a canvas beyond the largest texture is drawn whole, and a click lands under the pointer", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 2400, height: 600 } });
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.addInitScript(holdTexturesToTheLeastAllowed);
  await page.goto((await serve()).url);
  await page.waitForSelector("#loading", { state: "hidden", timeout: PATIENCE_MS });
  await page.waitForFunction(() => document.querySelector("canvas").width === 2048, null, { timeout: PATIENCE_MS });

  // The place is empty on the first board.
  const [x, y] = [1200, 350];
  const look = () => page.screenshot({ clip: { x: x - 3, y: y - 3, width: 7, height: 7 }, timeout: PATIENCE_MS });
  const empty = await look();
  await page.mouse.click(x, y);
  await page.mouse.move(x - 600, y);
  for (const started = Date.now(); empty.equals(await look()); ) {
    assert.ok(Date.now() - started < PATIENCE_MS, "never saw the cell");
  }
  assert.deepEqual(faults, []);
});
