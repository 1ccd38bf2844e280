// Zips for the Library. src/app/platform/web/zips.rs is the other side.

import { withGesture } from "./gesture.js";
import { Pending, announce } from "./pending.js";

/** @type {Pending<Uint8Array>} */
const bytes = new Pending();
let name = "";
let limit = 0;
let hasDroppedFolder = false;

// Safari may collect a picker that is not in the page while its sheet is up.
const picker = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", accept: ".zip,application/zip", hidden: true }));
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (!file) return;
  name = file.name;
  bytes.start(async () => (file.size > limit ? Promise.reject(true) : new Uint8Array(await file.arrayBuffer())));
});

/**
 * Says whether a folder is all that was dropped, and if so has the game explain what to do.
 * @param {DataTransfer | null} dropped
 * @returns {boolean}
 */
export function refusesFolder(dropped) {
  const items = Array.from(dropped?.items ?? []).filter((item) => item.kind === "file");
  hasDroppedFolder = items.length > 0 && items.every((item) => item.webkitGetAsEntry()?.isDirectory);
  const isRefused = hasDroppedFolder;
  if (isRefused) announce();
  return isRefused;
}

export const zips = {
  /** @param {number} mostBytes */
  chooseZip(mostBytes) {
    limit = mostBytes;
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
    void withGesture(async () => picker.click());
  },

  zipName: () => name,
  takeZip: () => bytes.take(),

  /** @returns {boolean} */
  takeDroppedFolder() {
    const was = hasDroppedFolder;
    hasDroppedFolder = false;
    return was;
  },
};
