// What the game asks of the browser. src/app/platform/web/mod.rs is the other side.

import "./emulation.js";
import { files } from "./files.js";
import { fullScreen } from "./full-screen.js";
import { keyboard } from "./keyboard.js";
import { leaving } from "./leaving.js";
import { sheet } from "./sheet.js";
import { storage } from "./storage.js";

const SETTINGS = "vivarium.settings";
/** With Ctrl or Cmd, the game wants only these. */
const GAME_CHORDS = ["KeyZ", "KeyY", "KeyA", "KeyG", "KeyO", "KeyS", "Backspace", "ArrowLeft", "ArrowRight"];

let wake = () => {};
/** @type {boolean | undefined} */
let copyOutcome;
/** The fragment that the game knows about. */
let seenFragment = "";

/**
 * For the loading screen, before the game can say which it uses.
 * @returns {string[]}
 */
export function preferredLanguages() {
  /** @type {string[]} */
  let chosen = [];
  try {
    chosen = host.readSettings()?.match(/language: Some\("(\w+)"\)/)?.slice(1) ?? [];
  } catch {
    // The game reports blocked storage itself.
  }
  return [...chosen, ...navigator.languages].map((tag) => tag.split("-")[0]);
}

export const host = {
  ...files,
  ...fullScreen,
  ...keyboard,
  ...leaving,
  ...sheet,
  ...storage,

  readSettings: () => localStorage.getItem(SETTINGS) ?? undefined,

  /** @param {string} text */
  writeSettings: (text) => localStorage.setItem(SETTINGS, text),

  /** @returns {string} */
  setSettingsAside() {
    let number = 1;
    while (localStorage.getItem(`${SETTINGS}.kept-${number}`) !== null) number += 1;
    const kept = `${SETTINGS}.kept-${number}`;
    localStorage.setItem(kept, localStorage.getItem(SETTINGS) ?? "");
    localStorage.removeItem(SETTINGS);
    return kept;
  },

  embeddedFragment: () => undefined,
  languages: () => [...navigator.languages],
  address: () => location.origin + location.pathname,
  isForFingers: () => matchMedia("(pointer: coarse)").matches,
  entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],

  /** @returns {string | undefined} */
  takeLink() {
    const isNew = location.hash !== seenFragment;
    seenFragment = location.hash;
    return isNew && seenFragment ? seenFragment : undefined;
  },

  /**
   * @param {string} text
   * @param {boolean} isLink
   */
  async copyText(text, isLink) {
    try {
      await navigator.clipboard.writeText(text);
      copyOutcome = true;
    } catch {
      if (isLink) history.replaceState(null, "", text);
      seenFragment = location.hash;
      copyOutcome = false;
    }
    wake();
  },

  /** @returns {boolean | undefined} */
  takeCopyOutcome() {
    const outcome = copyOutcome;
    copyOutcome = undefined;
    return outcome;
  },

  /** @param {() => void} callback */
  onWake(callback) {
    wake = callback;
  },

  showGame() {
    document.querySelector("#loading")?.setAttribute("hidden", "");
    // bevy_egui's field must not take the focus from ours.
    document.querySelector("#egui_text_agent")?.setAttribute("disabled", "");
    document.querySelector("canvas")?.focus();
  },
};

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToBrowser(event) {
  if (["Control", "Meta", "Alt", "Shift"].includes(event.key)) return false;
  if (event.getModifierState("AltGraph")) return false;
  const isGameChord = GAME_CHORDS.includes(event.code) || /^[zyagos]$/i.test(event.key);
  const isFunctionKey = /^F([2-9]|1\d)$/.test(event.key);
  return isFunctionKey || event.altKey || ((event.ctrlKey || event.metaKey) && !isGameChord);
}

// The game cancels every key that reaches it, so the browser's own must not reach it.
window.addEventListener("keydown", (event) => belongsToBrowser(event) && event.stopPropagation(), true);

for (const type of ["vivariumnews", "hashchange", "input", "keydown", "paste", "cut", "copy"]) {
  window.addEventListener(type, () => wake(), true);
}
