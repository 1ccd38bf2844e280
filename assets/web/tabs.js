// The page's title, and the files of the tabs. src/app/platform/web/tabs.rs is the other side.
// The game knows a file by its name alone. Only a file that came with a handle can be watched.

import { Pending, announce } from "./pending.js";
import { bytesOf, picker } from "./picker.js";

const BETWEEN_LOOKS_MS = 400;
const GONE = "gone";

/**
 * @typedef {object} Given
 * @property {File} file
 * @property {FileSystemFileHandle} [handle]
 * @property {string} told The game has heard of the file as it was with this stamp.
 * @property {string} seen The last look found this stamp.
 */

/** @type {Map<string, Given>} */
const given = new Map();
/** @type {Map<number, Pending<Uint8Array>>} */
const fetches = new Map();
let fetchesMade = 0;
/** @type {Record<"forTabs" | "changed" | "gone", string[]>} */
const news = { forTabs: [], changed: [], gone: [] };
/** @type {number | undefined} */
let timer;

/** @param {File} file */
const stampOf = (file) => `${file.size} ${file.lastModified}`;

/** @param {File[]} files */
export function remember(files) {
  for (const file of files) given.set(file.name, { file, told: stampOf(file), seen: stampOf(file) });
}

/** @param {File[]} files */
export function openInTabs(files) {
  remember(files);
  news.forTabs.push(...files.map((file) => file.name));
  announce();
}

/**
 * Chromium hands over a handle with each dropped file.
 * @param {DataTransferItemList | undefined} items
 */
export function rememberHandles(items) {
  /** @type {(DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> })[]} */
  const all = Array.from(items ?? []);
  // Outside a secure context, asking for one ends the page.
  for (const item of window.isSecureContext ? all : []) {
    void item.getAsFileSystemHandle?.().then((handle) => {
      const entry = given.get(handle?.name ?? "");
      if (entry && handle instanceof FileSystemFileHandle) entry.handle = handle;
    }, () => {});
  }
}

/**
 * A change is reported once the file holds still, so that it is not read half written.
 * @param {string} name
 */
async function look(name) {
  const entry = given.get(name);
  if (!entry?.handle) return;
  const stamp = await entry.handle.getFile().then(stampOf, () => GONE);
  if (stamp === entry.seen && stamp !== entry.told) {
    entry.told = stamp;
    news[stamp === GONE ? "gone" : "changed"].push(name);
    announce();
  }
  entry.seen = stamp;
}

export const tabs = {
  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  },

  chooseFiles: picker({ multiple: true }, openInTabs),
  takeFilesForTabs: () => news.forTabs.splice(0),
  takeChangedFiles: () => news.changed.splice(0),
  takeGoneFiles: () => news.gone.splice(0),

  /**
   * @param {string} name
   * @param {number} mostBytes
   * @returns {number}
   */
  fetchFile(name, mostBytes) {
    /** @type {Pending<Uint8Array>} */
    const bytes = new Pending();
    fetches.set((fetchesMade += 1), bytes);
    void bytes.start(async () => {
      const entry = given.get(name);
      if (!entry) throw new DOMException(name, "NotFoundError");
      const file = (await entry.handle?.getFile()) ?? entry.file;
      entry.told = stampOf(file);
      return bytesOf(file, mostBytes);
    });
    return fetchesMade;
  },

  /**
   * @param {number} request
   * @returns {Uint8Array | undefined}
   */
  takeFetched(request) {
    const bytes = fetches.get(request);
    if (bytes?.isDone) fetches.delete(request);
    return bytes?.take();
  },

  /** @param {string[]} names */
  watchFiles(names) {
    clearInterval(timer);
    const unique = new Set(names);
    if (unique.size > 0) timer = setInterval(() => unique.forEach(look), BETWEEN_LOOKS_MS);
  },
};
