// Typing. A canvas gets no on-screen keyboard, dead keys or composed text, so an unseen field has the
// focus while one of the game's does. All that it gets goes to the canvas as keys, and so stays in order.

import { MODIFIERS, canvas, holdModifiers, sendKey, wantKeys } from "./keys.js";

const field = /** @type {HTMLInputElement} */ (document.querySelector("#keyboard"));
/** Spaces give Backspace something to delete: on an empty field, some keyboards report nothing. */
const PADDING = 200;
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;
/** A finger that moves less than this has tapped. */
const TAP_SLIP = 10;

/** @type {(x: number, y: number) => boolean} */
let isFieldAt = () => false;
let isWanted = false;
let isComposing = false;
let before = "";
let paddingLeft = 0;
/** The physical key that is typing. Should its text come too late for the field, it is a hotkey. */
let code = "";
/** @type {PointerEvent | undefined} */
let press;

function refill() {
  field.value = before = " ".repeat(PADDING);
  paddingLeft = PADDING;
}

function open() {
  if (document.activeElement !== field) refill();
  field.focus({ preventScroll: true });
}

const focusCanvas = canvas.focus.bind(canvas);

export const keyboard = {
  userAgent: () => navigator.userAgent,
  wantKeys,

  /** @param {typeof isFieldAt} callback */
  findFieldsWith(callback) {
    isFieldAt = callback;
  },

  /**
   * An input method lists its candidates at the field, so that follows the caret. On a phone it stays
   * at the top, or the browser would scroll to show it.
   * @param {number} x
   * @param {number} y
   */
  wantKeyboard(x, y) {
    if (!matchMedia("(pointer: coarse)").matches) field.style.translate = `${x}px calc(${y}px - 50%)`;
    if (!isWanted) open();
    isWanted = true;
  },

  dropKeyboard() {
    isWanted = false;
    if (document.activeElement === field) focusCanvas();
  },
};

/** @param {string} key */
function strike(key) {
  for (const type of ["keydown", "keyup"]) sendKey(type, { key, code });
}

// Comparing the whole text also follows keyboards that rewrite a word as it is typed.
field.addEventListener("input", () => {
  const [old, now] = [[...before], [...field.value]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same += 1;
  // A keyboard that deletes a word at a time can take all the padding for one.
  const lostPadding = Math.max(0, paddingLeft - same);
  const deleted = old.length - same - Math.max(0, lostPadding - 1);
  holdModifiers(() => false);
  for (const key of [...Array(deleted).fill("Backspace"), ...now.slice(same)]) strike(key);
  [before, paddingLeft, code] = [field.value, paddingLeft - lostPadding, ""];
  if (paddingLeft < PADDING / 2 && !isComposing) refill();
});

field.addEventListener("keydown", (event) => {
  const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isText = [...event.key].length === 1 || ["Dead", "Unidentified", "Compose"].includes(event.key);
  const isPlainBackspace = event.key === "Backspace" && !event.altKey;
  if (event.keyCode === COMPOSING || MODIFIERS.includes(event.key)) return;
  if ((isText || isPlainBackspace) && !isChord) {
    code = event.code;
  } else {
    event.preventDefault();
    holdModifiers((key) => event.getModifierState(key));
    sendKey("keydown", { key: event.key, code: event.code, repeat: event.repeat });
  }
});
field.addEventListener("keyup", (event) => sendKey("keyup", { key: event.key, code: event.code }));
field.addEventListener("compositionstart", () => (isComposing = true));
field.addEventListener("compositionend", () => (isComposing = false));
// The game hears of a paste by itself.
field.addEventListener("paste", (event) => event.preventDefault());
// What is typed must go to the end, wherever the keyboard's own gestures have put the caret.
document.addEventListener("selectionchange", () => {
  const end = field.value.length;
  if (document.activeElement === field && !isComposing && field.selectionStart !== end) field.setSelectionRange(end, end);
});
// Otherwise iOS would curl quotes and join hyphens.
field.spellcheck = false;

// To the game, the canvas has the focus for as long as the field does.
window.addEventListener("blur", (event) => event.target === canvas && event.relatedTarget === field && event.stopPropagation(), true);
field.addEventListener("focus", () => canvas.dispatchEvent(new FocusEvent("focus")));
field.addEventListener("blur", (event) => event.relatedTarget === canvas || canvas.dispatchEvent(new FocusEvent("blur")));
// The game focuses the canvas on every press, which would send the on-screen keyboard away.
canvas.focus = (options) => void (document.activeElement === field || focusCanvas(options));

canvas.addEventListener("pointerdown", (event) => {
  press = event;
  // The caret may move, so the keyboard must not go on with its word.
  refill();
});
canvas.addEventListener("pointerup", (event) => event.pointerType === "mouse" && isWanted && open());
// iOS opens the keyboard only for a `focus()` inside the touch, when the game has yet to see the tap.
canvas.addEventListener("touchend", (event) => {
  const { clientX, clientY } = event.changedTouches[0];
  const { left, top } = canvas.getBoundingClientRect();
  const isTap = press && Math.hypot(clientX - press.clientX, clientY - press.clientY) < TAP_SLIP;
  if (isTap && isFieldAt(clientX - left, clientY - top)) open();
});
