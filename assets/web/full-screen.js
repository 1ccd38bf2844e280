// The browser's full screen. An iPhone has none, and there the game only hides its own panels.

import { announce } from "./pending.js";

let isWanted = false;
let hasLeft = false;

/** A browser agrees only shortly after a gesture, so a refusal waits for the next one. */
function enter() {
  if (!isWanted || !document.fullscreenEnabled || document.fullscreenElement) return;
  document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
}

function exit() {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

export const fullScreen = {
  /** @param {boolean} wanted */
  wantFullScreen(wanted) {
    isWanted = wanted;
    if (wanted) enter();
    else exit();
  },

  /** @returns {boolean} */
  takeLeftFullScreen() {
    const left = hasLeft;
    hasLeft = false;
    return left;
  },
};

document.addEventListener("fullscreenchange", () => {
  if (!isWanted) {
    // The user may have changed their mind while the browser was on its way.
    exit();
  } else if (!document.fullscreenElement) {
    isWanted = false;
    hasLeft = true;
    announce();
  }
});

for (const type of ["pointerup", "keyup"]) window.addEventListener(type, enter, true);
