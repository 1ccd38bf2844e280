// Which keys reach the game's canvas, and with which modifiers.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
export const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/** With Ctrl or Cmd, the game wants only these, and the keys that move or delete in a field. */
const GAME_CHORDS = ["KeyZ", "KeyY", "KeyA", "KeyG", "KeyO", "KeyS"];
/** With Alt alone, these work the tabs. */
const TAB_KEY = /^(Key[TWZCONPJKURS]|Digit[1-9])$/;
const EDITING_KEY = /^(Arrow(Left|Right|Up|Down)|Backspace|Delete|Home|End)$/;

/**
 * The game takes these to be held.
 * @type {Set<string>}
 */
const held = new Set();

/**
 * @param {string} type
 * @param {KeyboardEventInit} key
 */
export function sendKey(type, key) {
  canvas.dispatchEvent(new KeyboardEvent(type, key));
}

/**
 * The game knows modifiers only from their own keys, which it misses while the focus is elsewhere.
 * @param {(modifier: string) => boolean} isHeld
 */
export function holdModifiers(isHeld) {
  for (const key of MODIFIERS) {
    if (held.has(key) !== isHeld(key)) sendKey(isHeld(key) ? "keydown" : "keyup", { key, code: `${key}Left` });
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToBrowser(event) {
  if (MODIFIERS.includes(event.key) || event.getModifierState("AltGraph")) return false;
  if (event.target !== canvas && EDITING_KEY.test(event.key)) return false;
  if (event.target === canvas && event.altKey && !(event.ctrlKey || event.metaKey || event.shiftKey) && TAB_KEY.test(event.code)) return false;
  const isGameChord = GAME_CHORDS.includes(event.code) || /^([zyagos]|Backspace|ArrowLeft|ArrowRight)$/i.test(event.key);
  const isFunctionKey = /^F([2-9]|1\d)$/.test(event.key);
  return isFunctionKey || event.altKey || ((event.ctrlKey || event.metaKey) && !isGameChord);
}

/** @param {KeyboardEvent | PointerEvent} event */
function trustModifiers(event) {
  if (event.isTrusted) holdModifiers((key) => event.getModifierState(key));
}

// The game cancels every key that reaches it, so the browser's own must not reach it.
window.addEventListener("keydown", (event) => belongsToBrowser(event) && event.stopPropagation(), true);

// These listeners come before the game's own.
canvas.addEventListener("keydown", (event) => (MODIFIERS.includes(event.key) ? held.add(event.key) : trustModifiers(event)));
canvas.addEventListener("keyup", (event) => held.delete(event.key));
canvas.addEventListener("pointerdown", trustModifiers);
canvas.addEventListener("blur", () => holdModifiers(() => false));
