// The time that Find takes in a worker, from the request to the answer. Each seed gets a new worker.

import { readFileSync } from "node:fs";

import { launch, serve } from "./support.js";

const SEEDS = Number(process.argv[2] ?? 5);
const MOST_SECONDS = Number(process.argv[3] ?? 60);
const LETTER_GAP = 2;

const asset = (path) => readFileSync(new URL(`../../assets/${path}`, import.meta.url), "utf8");

/** Each block of the font is a line of names, and under it the rows of their shapes. */
function rowsOfWord(word) {
  const blocks = asset("fonts/cells.txt").trim().split("\n\n").map((block) => block.split("\n").map((line) => line.trim().split(/ +/)));
  const shapes = blocks.flatMap(([names, ...rows]) => names.map((name, index) => [name[0], rows.map((row) => row[index])]));
  const letters = Array.from(word, (letter) => shapes.find(([name]) => name === letter)[1]);
  return letters[0].map((_, y) => letters.map((rows) => rows[y]).join(".".repeat(LETTER_GAP)));
}

function rowsOfPattern(id) {
  const cells = asset(`patterns/${id}.rle`).replace(/^[#x].*|[\s!]/gm, "");
  return cells.replace(/(\d+)(.)/g, (_, count, sign) => sign.repeat(count)).replaceAll("o", "#").split("$");
}

const area = (width, height) => `area: (x: 0, y: 0, width: ${width}, height: ${height})`;

function parent(rows, generations, margin) {
  const cells = rows.flatMap((row, y) => Array.from(row).flatMap((sign, x) => (sign === "#" ? [`(y: ${y}, x: ${x})`] : [])));
  const box = area(Math.max(...rows.map((row) => row.length)), rows.length);
  return `Parent(target: [${cells}], ${box}, generations: ${generations}, margin: ${margin}, is_loose: false)`;
}

const periodic = (period, dy, width, height) => `Periodic(period: ${period}, dx: 0, dy: ${dy}, ${area(width, height)}, symmetry: None, on: [], off: [])`;

const CASES = [
  ...["BACKGROUND", "WASHINGTON", "STRAWBERRY"].map((word) => [`parent of ${word}`, parent(rowsOfWord(word), 1, 2)]),
  ...["HELLO", "MARIA", "WORLD", "SARAH", "JAMES"].map((word) => [`3 generations back, ${word}`, parent(rowsOfWord(word), 3, 3)]),
  ["10 × 10 Garden of Eden", parent(rowsOfPattern("garden-of-eden"), 1, 2)],
  ["period 3 in 5 × 5", periodic(3, 0, 5, 5)],
  ["period 3 in 7 × 7", periodic(3, 0, 7, 7)],
  ["a c/3 ship in 16 × 5", periodic(3, 1, 16, 5)],
];

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
// The workers get the module that the game itself was compiled to.
await page.addInitScript(() => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => (window.compiled = await instantiate(...given));
});
await page.goto(site.url);
await page.waitForFunction(() => document.querySelector("#loading").hidden, null, { timeout: 120_000 });

async function ask([request, seconds]) {
  const [host, started] = [window.vivariumHost, performance.now()];
  const search = host.openSearch(window.compiled.module, request);
  host.askSearch(search, `(want: Another, time_limit: (secs: ${seconds}, nanos: 0))`);
  await new Promise((resolve) => window.addEventListener("vivariumnews", resolve, { once: true }));
  const [answer, milliseconds] = [host.takeSearchAnswer(search), performance.now() - started];
  host.closeSearch(search);
  return { outcome: /Found|Unknown|None\(\w+\)/.exec(answer)[0], seconds: milliseconds / 1000 };
}

console.log(`Chromium ${browser.version()}; the median of ${SEEDS} seeds, and the least and the most`);
for (const [name, question] of CASES) {
  const runs = [];
  for (let seed = 0; seed < SEEDS; seed += 1) {
    runs.push(await page.evaluate(ask, [`(setup: ("B3/S23", None), generation: 0, question: ${question}, seed: ${seed})`, MOST_SECONDS]));
  }
  const times = runs.map((run) => run.seconds).toSorted((a, b) => a - b).map((seconds) => seconds.toFixed(2));
  const outcomes = [...new Set(runs.map((run) => run.outcome))].join(", ");
  console.log(`${name}: ${outcomes} in ${times[times.length >> 1]} s (${times[0]} to ${times.at(-1)})`);
}
await browser.close();
