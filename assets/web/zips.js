// Zips for the Library. src/app/platform/web/zips.rs is the other side.

import { Pending, announce } from "./pending.js";
import { bytesOf, picker } from "./picker.js";

/** @type {Pending<Uint8Array>} */
const bytes = new Pending();
let name = "";
let limit = 0;
let hasDroppedFolder = false;

const openPicker = picker({ accept: ".zip,application/zip" }, ([file]) => {
  name = file.name;
  void bytes.start(() => bytesOf(file, limit));
});

/**
 * Returns the files that were dropped. If a folder came too, the game explains what to do with that.
 * @param {DataTransfer | null} dropped
 * @returns {File[]}
 */
export function withoutFolders(dropped) {
  const items = Array.from(dropped?.items ?? []).filter((item) => item.kind === "file");
  const files = items.filter((item) => !item.webkitGetAsEntry()?.isDirectory);
  if (files.length < items.length) {
    hasDroppedFolder = true;
    announce();
  }
  return files.flatMap((item) => item.getAsFile() ?? []);
}

export const zips = {
  /** @param {number} mostBytes */
  chooseZip(mostBytes) {
    limit = mostBytes;
    openPicker();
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
