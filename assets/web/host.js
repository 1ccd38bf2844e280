// What the game asks of the browser. src/app/platform/web/mod.rs is the other side.

import { writeClipboard } from "./clipboard.js";
import "./emulation.js";
import { files } from "./files.js";
import { fullScreen } from "./full-screen.js";
import { keyboard } from "./keyboard.js";
import { leaving } from "./leaving.js";
import { searches } from "./searches.js";
import { sheet } from "./sheet.js";
import { SETTINGS } from "./loading.js";
import "./screen.js";
import { storage } from "./storage.js";
import { tabs } from "./tabs.js";
import { zips } from "./zips.js";

let wake = () => {};
/** @type {boolean | undefined} */
let copyOutcome;
/** The fragment that the game knows about. */
let seenFragment = "";

export const host = {
  ...files,
  ...fullScreen,
  ...keyboard,
  ...leaving,
  ...searches,
  ...sheet,
  ...storage,
  ...tabs,
  ...zips,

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
  memoryGigabytes: () => /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory,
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
    copyOutcome = await writeClipboard(text);
    if (!copyOutcome) {
      if (isLink) history.replaceState(null, "", text);
      seenFragment = location.hash;
    }
    wake();
  },

  /** @param {string} text */
  copyQuietly: (text) => void writeClipboard(text),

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

for (const type of ["vivariumnews", "hashchange", "keydown", "paste", "cut", "copy"]) {
  window.addEventListener(type, () => wake(), true);
}
