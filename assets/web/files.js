// Files and the clipboard. src/app/platform/web/files.rs is the other side.

import { readClipboard } from "./clipboard.js";
import { Pending, announce } from "./pending.js";
import { bytesOf, picker } from "./picker.js";
import { openInTabs, remember, rememberHandles } from "./tabs.js";
import { withoutFolders } from "./zips.js";

/** @type {Pending<Uint8Array>} */
const bytes = new Pending();
/** @type {Pending<string>} */
const clipboard = new Pending();
/** @type {File[]} */
let offered = [];
/** The game waits for every rule file that it was told of, so no other file may cut one short. */
let isReadingRule = false;
/** @type {WeakSet<File>} */
const stamps = new WeakSet();
let isStamp = false;

/** @param {File} file */
const isRule = (file) => /\.rule$/i.test(file.name);

/**
 * The game takes every rule file, and then the latest file of any other kind.
 * @param {File[]} all
 */
function offer(all) {
  offered = [...offered.filter(isRule), ...all.filter(isRule), ...all.filter((file) => !isRule(file))];
  announce();
}

/**
 * A lone pattern opens on the board, and several each get a tab.
 * @param {File[]} all
 */
function openFiles(all) {
  if (all.filter((file) => !isRule(file)).length > 1) return openInTabs(all);
  remember(all);
  offer(all);
}

export const files = {
  chooseFile: picker({}, openFiles),

  // A stamp is not remembered, since it would take the place of a tab's file of the same name.
  chooseStamp: picker({}, (all) => {
    for (const file of all) stamps.add(file);
    offer(all);
  }),

  tookStamp: () => isStamp,

  /**
   * @param {number} mostBytes
   * @returns {string | undefined}
   */
  takeFile(mostBytes) {
    if (isReadingRule) return undefined;
    const file = offered.shift();
    isReadingRule = file !== undefined && isRule(file);
    isStamp = file !== undefined && stamps.has(file);
    if (file) bytes.start(() => bytesOf(file, mostBytes));
    return file?.name;
  },

  takeBytes() {
    if (bytes.isDone) {
      isReadingRule = false;
      // The game is not woken in the middle of its frame.
      if (offered.length > 0) setTimeout(announce);
    }
    return bytes.take();
  },

  /** @param {string} invitation */
  readClipboard: (invitation) => void clipboard.start(() => readClipboard(invitation)),
  takeClipboard: () => clipboard.take(),

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} contents
   */
  download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

// Left alone, the browser would leave the game and show the file.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  event.preventDefault();
  const [dropped, text] = [withoutFolders(event.dataTransfer), event.dataTransfer?.getData("text/plain")];
  if (dropped.length > 0) openFiles(dropped);
  // A file manager may give a folder's path as text too.
  else if (text && !event.dataTransfer?.files.length) clipboard.start(async () => text);
  rememberHandles(event.dataTransfer?.items);
});
