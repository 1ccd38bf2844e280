// Which keys reach the game's canvas, and with which modifiers.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
export const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/** A text field wants these with Ctrl or Cmd, whichever keys the game has. */
const FIELD_CHORDS = ["Z", "Y", "A", "Backspace", "Left", "Right"];
/** These come as events of the clipboard, but only if the browser gets them. */
const CLIPBOARD_CHORDS = ["Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+Shift+V"];
/**
 * The game's names for keys, where they are not the browser's.
 * @type {Record<string, string>}
 */
const NAMES = {
  " ": "Space", ",": "Comma", ".": "Period", ":": "Colon", ";": "Semicolon", "'": "Quote", "`": "Backtick",
  "-": "Minus", "+": "Plus", "=": "Equals", "/": "Slash", "\\": "Backslash", "|": "Pipe", "?": "Questionmark",
  "!": "Exclamationmark", "[": "OpenBracket", "]": "CloseBracket", "{": "OpenCurlyBracket", "}": "CloseCurlyBracket",
  BracketLeft: "OpenBracket", BracketRight: "CloseBracket", Backquote: "Backtick", Equal: "Equals",
};
/**
 * The Hebrew layout has these symbols in these places.
 * @type {Record<string, string>}
 */
const HEBREW_LAYOUT = { KeyQ: "/", KeyW: "'", Slash: ".", Backquote: ";", BracketLeft: "]", BracketRight: "[" };
const EDITING_KEY = /^(Arrow(Left|Right|Up|Down)|Backspace|Delete|Home|End)$/;

/**
 * The game takes these to be held.
 * @type {Set<string>}
 */
const held = new Set();

/** The keys that the game's actions have, such as `Ctrl+Shift+Z`, with spaces between them. */
let wanted = "";
/** The user is choosing a key, which may be any. */
let wantsAll = false;

/**
 * @param {string} names
 * @param {boolean} all
 */
export function wantKeys(names, all) {
  [wanted, wantsAll] = [names, all];
}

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
 * Names a key as the game does. One that types no Latin letter, digit or known symbol goes by its place.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  const isMoved = HEBREW_LAYOUT[code] === key;
  const isNamed = /^[A-Z]\w/.test(key) && key !== "Dead";
  const name = (key in NAMES && !isMoved) || isNamed ? key : code;
  return NAMES[name] ?? name.replace(/^(Key|Digit|Arrow)/, "");
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToBrowser(event) {
  if (MODIFIERS.includes(event.key) || event.getModifierState("AltGraph")) return false;
  const [name, hasCtrl, isInField] = [nameOf(event), event.ctrlKey || event.metaKey, event.target !== canvas];
  if (isInField && EDITING_KEY.test(event.key)) return false;
  if (!(hasCtrl || event.altKey || /^F([2-9]|1\d)$/.test(name))) return false;
  if (isInField && !event.altKey && FIELD_CHORDS.includes(name)) return false;
  const chord = `${hasCtrl ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${event.shiftKey ? "Shift+" : ""}${name}`;
  if (isInField && event.altKey) return true;
  return CLIPBOARD_CHORDS.includes(chord) || !(wantsAll || wanted.split(" ").includes(chord));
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
