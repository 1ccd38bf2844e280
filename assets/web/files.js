// Files and the clipboard. src/app/platform/web/files.rs is the other side.

import { readClipboard } from "./clipboard.js";
import { withGesture } from "./gesture.js";
import { Pending, announce } from "./pending.js";
import { openInTabs, remember, rememberHandles } from "./tabs.js";
import { refusesFolder } from "./zips.js";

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
 * Takes every rule file, and then one file of any other kind. Several of those each get a tab.
 * @param {FileList | null | undefined} list
 */
function offer(list) {
  const all = Array.from(list ?? []);
  if (all.filter((file) => !isRule(file)).length > 1) return openInTabs(all);
  remember(all);
  offered = [...offered.filter(isRule), ...all.filter(isRule), ...all.filter((file) => !isRule(file))];
  announce();
}

// Safari may collect a picker that is not in the page while its sheet is up.
const picker = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));
picker.addEventListener("change", () => offer(picker.files));

// A stamp has a picker of its own, so that one that is cancelled leaves nothing behind.
const stampPicker = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }));
stampPicker.addEventListener("change", () => {
  for (const file of Array.from(stampPicker.files ?? [])) stamps.add(file);
  offer(stampPicker.files);
});

export const files = {
  chooseStamp() {
    stampPicker.value = "";
    void withGesture(async () => stampPicker.click());
  },

  tookStamp: () => isStamp,

  chooseFile() {
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
    void withGesture(async () => picker.click());
  },

  /**
   * @param {number} mostBytes
   * @returns {string | undefined}
   */
  takeFile(mostBytes) {
    if (isReadingRule) return undefined;
    const file = offered.shift();
    isReadingRule = file !== undefined && isRule(file);
    isStamp = file !== undefined && stamps.has(file);
    if (file) bytes.start(async () => (file.size > mostBytes ? Promise.reject(true) : new Uint8Array(await file.arrayBuffer())));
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
  if (refusesFolder(event.dataTransfer)) return;
  const [list, text] = [event.dataTransfer?.files, event.dataTransfer?.getData("text/plain")];
  if (list?.length) offer(list);
  else if (text) clipboard.start(async () => text);
  rememberHandles(event.dataTransfer?.items);
});
