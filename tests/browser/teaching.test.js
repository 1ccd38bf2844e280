// A class in headless Chromium, from the teacher's task to the table. Each person has a profile of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { ANDROID, board, frames, open, press, started } from "./chromium.js";
import { BUTTON, CELL, CHOSEN, FIELD, MAIN_BUTTON, MARK, WRONG_TASK, see } from "./pixels.js";
import { PATIENCE_MS, serve, storedBoards, waitFor } from "./support.js";

/** A task's whole form fits in this window. */
const WINDOW = { viewport: { width: 1000, height: 700 } };
const PANEL_EDGE = 670;
/** These have no fill to be found by. */
const LEARN_TAB = { x: 916, y: 76 };
const FOR_TEACHERS = { x: 830, y: 118 };
const LEAVE = { x: 973, y: 118 };
/** Buttons are counted from the end of their page, since cards come before them. */
const SET_PAGE = { makeTask: -5, print: -1 };
const SETS_PAGE = { answers: -3 };
const KINDS = { words: 5 };

const PAPER_MM = { A4: 210, Letter: 215.9 };
const MARGIN_MM = 14;

const TITLE = "A <b>row</b>";
const INSTRUCTION = "Mark it. <img src=x onerror=alert(1)>";
const QUESTION = "Why? </p><script>alert(2)</script>";
const NAME = '=1+1, <i>"Pupil 1"</i>';
const WORDS = "-2 die, and 2 are born";

const HEBREW_SET = `(id: 5, title: "כיתה ה", tasks: [
  (id: 1, title: "שורה", instruction: "סמנו את הדור הבא.", kind: Mark(1), board: (cells: (-1, 0, "ooo"))),
  (id: 2, title: "שכנים", instruction: "כמה שכנים יש לתא?", kind: Choose(options: ["ארבעה", "שמונה"], right: 1), board: ()),
  (id: 3, title: "גורל", instruction: "מה יקרה?", kind: Fate, board: (cells: (0, 0, "oo/oo"))),
])`;

const run = (program, options, input) => execFileSync(program, options, { input, encoding: "utf8", stdio: "pipe" });
const stored = (page, text) => waitFor(`${text} in storage`, async () => (await storedBoards(page)).includes(text));
/** On a phone the panel is as wide as the screen. */
const inPanel = (page, kind) => ({ ...kind, from: page.viewportSize().width > PANEL_EDGE ? PANEL_EDGE : 0 });

async function click(page, { x, y }) {
  await page.mouse.click(x, y);
  await frames(page, 3);
}

/** The finger lifts at once, since a few slow frames would make a long press. */
async function tap(page, { x, y }) {
  await page.touchscreen.tap(x, y);
  await frames(page, 4);
}

async function control(page, what, kind, index = 0) {
  return (await see(page, what, inPanel(page, kind), index < 0 ? -index : index + 1)).at(index);
}

const mainButton = (page, label) => control(page, label, MAIN_BUTTON);

async function type(page, text) {
  await waitFor("the focus on a field", () => page.evaluate(() => document.activeElement.matches("input, textarea")));
  await page.keyboard.insertText(text);
  await frames(page, 3);
}

async function copied(page, act) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await act();
  return waitFor("a link", () => page.evaluate(() => navigator.clipboard.readText()));
}

async function paste(page, text, key) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, key);
}

async function reload(page) {
  await page.reload();
  await started(page);
  await frames(page);
}

/** Returns the three cells that a row of three becomes, from the top down. */
async function column(page) {
  const [left, middle] = await see(page, "a row of three", CELL, 3);
  return [-1, 0, 1].map((row) => ({ x: middle.x, y: middle.y + row * (middle.x - left.x) }));
}

async function openSets(page) {
  await click(page, LEARN_TAB);
  await control(page, "the lessons", BUTTON, 8);
  await click(page, FOR_TEACHERS);
  return mainButton(page, "Make a task");
}

async function describeTask(page, title, instruction) {
  const fields = await see(page, "a task's form", inPanel(page, FIELD), 3);
  await click(page, fields[0]);
  await type(page, title);
  await click(page, fields[1]);
  await type(page, instruction);
}

/** Returns the lines of the CSV. The key does nothing until there are rows, and they are judged after they come. */
async function exportTable(page, waiting) {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  return waitFor("a judged table", async () => {
    await press(page, "Control+s");
    const text = downloads.length > 0 && readFileSync(await downloads.pop().path(), "utf8");
    return text && !text.includes(waiting) && text.trim().split("\n");
  });
}

/** Returns the text of the printed page. `open` fails the test if the page asks for any other file. */
async function print(t, file) {
  const page = await open(t, { url: pathToFileURL(file).href }, {}, () => (window.alert = console.error));
  assert.equal(await page.locator("script, img").count(), 0);
  await page.emulateMedia({ media: "print" });
  let text;
  for (const [format, paper] of Object.entries(PAPER_MM)) {
    // Chromium shrinks what is too wide as it prints, so the width is measured before that.
    const width = Math.floor(((paper - 2 * MARGIN_MM) * 96) / 25.4);
    await page.setViewportSize({ width, height: 600 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, `it is wider than ${format}`);
    const pdf = await page.pdf({ format });
    assert.match(run("pdfinfo", ["-"], pdf), new RegExp(`^Pages: +1$[^]*\\(${format}\\)`, "im"));
    text = run("pdftotext", ["-", "-"], pdf);
    for (const typed of [TITLE, INSTRUCTION, QUESTION]) assert.ok(text.includes(typed), `${typed} is not on ${format}`);
  }
  return text;
}

test("a set goes from a teacher to a pupil, and its answers come back to the table", async (t) => {
  const site = await serve();
  const teacher = await open(t, site, WINDOW);
  await started(teacher);

  // The teacher draws a row, and sets two tasks on it.
  await press(teacher, "c", "k", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "Escape");
  await click(teacher, await openSets(teacher));
  await describeTask(teacher, TITLE, INSTRUCTION);
  await control(teacher, "the right answer", CHOSEN);
  await click(teacher, await mainButton(teacher, "Done"));
  await click(teacher, await control(teacher, "Make a task", BUTTON, SET_PAGE.makeTask));
  await describeTask(teacher, "Words", QUESTION);
  await click(teacher, await control(teacher, "the kind", BUTTON));
  const first = await control(teacher, "the list of kinds", CHOSEN);
  await click(teacher, { x: first.x, y: first.y + KINDS.words * first.height });
  await control(teacher, "that it can be sent", CHOSEN);
  await click(teacher, await mainButton(teacher, "Done"));

  // The sheet and its key are saved, and printed.
  const folder = mkdtempSync(join(tmpdir(), "vivarium-"));
  t.after(() => rmSync(folder, { recursive: true }));
  await click(teacher, await control(teacher, "Print a worksheet", BUTTON, SET_PAGE.print));
  const printed = [];
  for (const button of await see(teacher, "the ways to save", { ...BUTTON, least: [180, 24] }, 2)) {
    const [download] = await Promise.all([teacher.waitForEvent("download", { timeout: PATIENCE_MS }), click(teacher, button)]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    printed.push(await print(t, file));
  }
  assert.deepEqual(printed.map((text) => /\bkey\b/i.test(text)), [false, true]);
  await press(teacher, "Escape");

  // The QR code holds the same link as the clipboard.
  await click(teacher, await mainButton(teacher, "Send to the class"));
  const showCode = await mainButton(teacher, "Show a QR code");
  const link = await copied(teacher, async () => click(teacher, await control(teacher, "Copy link", BUTTON)));
  assert.ok(link.startsWith(`${site.url}#tasks1.`), link);
  await click(teacher, showCode);
  await see(teacher, "the code's white screen", { colours: [0xffffff], least: [900, 600] });
  const scanned = run("zbarimg", ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-"], await teacher.screenshot()).trim();
  assert.equal(scanned, link);
  await press(teacher, "Escape");

  // The pupil has a board of their own, which waits while the set is open.
  const pupil = await open(t, site, WINDOW);
  await started(pupil);
  await press(pupil, "c", "k", "Enter", "ArrowDown", "Enter", "Escape");
  await stored(pupil, "population:2,");
  await pupil.goto(scanned);
  await mainButton(pupil, "the first task");
  await click(pupil, LEAVE);
  assert.equal((await board(pupil)).cells, "o$o!");
  await click(pupil, await control(pupil, "the set in Learn", BUTTON));

  // The first try has one mark of three. The rest are added, and outlast a reload.
  const [top, ...others] = await column(pupil);
  await click(pupil, top);
  await click(pupil, await mainButton(pupil, "Check"));
  await control(pupil, "that it is wrong", WRONG_TASK);
  for (const cell of others) await click(pupil, cell);
  await stored(pupil, "o/o/o");
  await reload(pupil);
  await see(pupil, "the marks again", MARK, 3);
  await click(pupil, await mainButton(pupil, "Check"));
  await control(pupil, "that it is right", CHOSEN);
  await click(pupil, await mainButton(pupil, "Next"));
  await click(pupil, await control(pupil, "the field for words", FIELD));
  await type(pupil, WORDS);
  await click(pupil, await mainButton(pupil, "Hand in"));
  await click(pupil, await control(pupil, "the field for a name", FIELD));
  await type(pupil, NAME);
  const handIn = await copied(pupil, async () => click(pupil, await mainButton(pupil, "Copy the link")));
  assert.ok(handIn.startsWith(`${site.url}#answers1.`), handIn);
  await stored(pupil, "population:2,");
  await pupil.close();

  // Neither the repeat nor the cut link makes a row, and a spreadsheet takes no field for a formula.
  const chat = [`[10:02] Pupil 2: ${handIn.slice(0, -30)}`, `[10:03] Pupil 1: here it is ${handIn}.`, `[10:05] Pupil 1: did it come? (${handIn})`];
  const table = [
    `Name,Counted,Right,Out of,1. ${TITLE},2. Words,2. Words (words)`,
    `"'=1+1, <i>""Pupil 1""</i>",yes,1,2,Right after another try,Words to read,"'${WORDS}"`,
    "Right in the class,,,,1,0,",
  ];
  await paste(teacher, chat.join("\n"), "Control+v");
  await stored(teacher, "vivarium-hand-in");
  assert.deepEqual(await exportTable(teacher, "Being judged"), table);

  await reload(teacher);
  await openSets(teacher);
  await click(teacher, await control(teacher, "Answers", BUTTON, SETS_PAGE.answers));
  assert.deepEqual(await exportTable(teacher, "Being judged"), table);
});

test("a pupil does a set on a phone in Hebrew, and the teacher's device judges it", async (t) => {
  const site = await serve();
  const link = `${site.url}#tasks1.${deflateSync(HEBREW_SET).toString("base64url")}`;
  const pupil = await open(t, { ...site, link }, { ...ANDROID, locale: "he-IL" }, () => delete Navigator.prototype.share);
  await started(pupil);
  assert.equal(await pupil.getAttribute("html", "lang"), "he");

  for (const cell of await column(pupil)) await tap(pupil, cell);
  // The main button stays at the foot of the sheet.
  const onwards = await mainButton(pupil, "Check");
  await tap(pupil, onwards);
  await control(pupil, "that the marks are right", CHOSEN);
  await tap(pupil, onwards);

  await tap(pupil, await control(pupil, "the second option", BUTTON, 1));
  await control(pupil, "that the option is right", CHOSEN);
  await tap(pupil, onwards);

  // The fates start at the right, where the first says that the block dies out.
  await see(pupil, "the block", { ...CELL, least: [15, 15] }, 4);
  await tap(pupil, await control(pupil, "the first fate", BUTTON, 1));
  await tap(pupil, onwards);
  await control(pupil, "that the guess is wrong", WRONG_TASK);
  await tap(pupil, onwards);

  // The board above the sheet has a field's colour too.
  await tap(pupil, await control(pupil, "the field for a name", FIELD, -1));
  await type(pupil, "תלמידה 2");
  const handIn = await copied(pupil, async () => tap(pupil, await mainButton(pupil, "Copy the link")));
  await pupil.close();

  // This device has never seen the set, so the table asks for it.
  const teacher = await open(t, { ...site, link: handIn }, { viewport: { width: 800, height: 500 }, locale: "he-IL" });
  await started(teacher);
  await stored(teacher, "vivarium-hand-in");
  await paste(teacher, link, "Control+v");
  await stored(teacher, "tasks1.");
  assert.deepEqual(await exportTable(teacher, "בבדיקה"), [
    "שם,נספרת,נכונות,מתוך,1. שורה,2. שכנים,3. גורל",
    "תלמידה 2,כן,2,3,נכון,נכון,שגוי",
    "נכונות בכיתה,,,,1,1,0",
  ]);
});
