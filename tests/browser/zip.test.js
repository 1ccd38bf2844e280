// A zip in the Library, in headless Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32, deflateRawSync } from "node:zlib";

import { board, frames, open, press, started } from "./chromium.js";
import { serve, shelfKeys, waitFor } from "./support.js";

const [LIBRARY_TAB, SEARCH, ADD, REMOVE] = [[1052, 78], [1030, 120], [1250, 156], [1250, 196]];

/** Packs pairs of a name and a text. */
function zip(entries) {
  const numbers = (width, ...values) => Buffer.concat(values.map((value) => Buffer.from(new Uint32Array([value]).buffer, 0, width)));
  const [files, records] = [[], []];
  let offset = 0;
  for (const [name, text] of entries.map((entry) => entry.map((part) => Buffer.from(part)))) {
    const packed = deflateRawSync(text);
    const header = Buffer.concat([numbers(2, 20, 0x800, 8, 0, 33), numbers(4, crc32(text), packed.length, text.length), numbers(2, name.length, 0)]);
    records.push(Buffer.concat([Buffer.from("PK\x01\x02"), numbers(2, 20), header, numbers(2, 0, 0, 0), numbers(4, 0, offset), name]));
    files.push(Buffer.concat([Buffer.from("PK\x03\x04"), header, name, packed]));
    offset += files.at(-1).length;
  }
  const directory = Buffer.concat(records);
  return Buffer.concat([...files, directory, Buffer.from("PK\x05\x06"), numbers(2, 0, 0, entries.length, entries.length), numbers(4, directory.length, offset), numbers(2, 0)]);
}

const storedZips = async (page) => (await shelfKeys(page)).filter((key) => key.startsWith("zip-")).length;

test("a zip is added to the Library, searched, kept and removed", async (t) => {
  const page = await open(t, await serve());
  await started(page);
  async function click(place) {
    await page.mouse.click(...place);
    await frames(page);
  }
  const shows = (cells) => waitFor(cells, async () => (await board(page)).cells.includes(cells));
  const isRemembered = () => page.evaluate(() => (localStorage.getItem("vivarium.settings") ?? "").includes("pack.zip"));
  const buffer = zip([
    ["a.rle", "#C A p3 row\nx = 4, y = 1\n4o!"],
    ["b.rle", "damaged"],
    ["guns/c.rle", "#C Period 30\nx = 1, y = 1, rule = Packed\nB!"],
    ["rules/Packed.rule", "@RULE Packed\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"],
  ]);

  await click(LIBRARY_TAB);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(ADD)]);
  await chooser.setFiles({ name: "pack.zip", mimeType: "application/zip", buffer });
  await waitFor("the zip remembered", isRemembered);
  await click(SEARCH);
  await press(page, ..."p30", "Enter");
  await press(page, "PageDown");
  await shows("B!@RULE Packed");

  await page.reload();
  await started(page);
  assert.equal(await storedZips(page), 1);
  await press(page, "PageDown");
  await shows("4o!");

  await click(LIBRARY_TAB);
  const row = [1100, 337];
  await click(row);
  await click(REMOVE);
  await waitFor("the zip forgotten", async () => !(await isRemembered()) && (await storedZips(page)) === 0);
});
