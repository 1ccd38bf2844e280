// Files and the clipboard. src/app/platform/web_files.rs is the other side.

/**
 * Something that the browser is fetching, and the game collects once it is there.
 * @template T
 */
class Errand {
  /** @type {(() => T) | undefined} */
  #outcome;
  #number = 0;

  /**
   * Any earlier one is given up.
   * @param {() => Promise<T>} fetch
   */
  async start(fetch) {
    const number = (this.#number += 1);
    this.#outcome = undefined;
    const outcome = await fetch().then(
      (value) => () => value,
      (/** @type {unknown} */ reason) => () => {
        throw reason === true ? reason : String(reason);
      },
    );
    if (number === this.#number) this.#outcome = outcome;
    announce();
  }

  /** @returns {T | undefined} */
  take() {
    const outcome = this.#outcome;
    this.#outcome = undefined;
    return outcome?.();
  }
}

/** @type {Errand<Uint8Array>} */
const bytes = new Errand();
/** @type {Errand<string>} */
const clipboard = new Errand();
/** @type {File | undefined} */
let offered;

function announce() {
  window.dispatchEvent(new Event("vivariumnews"));
}

/** @param {File | undefined} file */
function offer(file) {
  offered = file;
  announce();
}

export const files = {
  chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => offer(input.files?.[0]));
    input.click();
  },

  /**
   * @param {number} mostBytes
   * @returns {string | undefined}
   */
  takeFile(mostBytes) {
    const file = offered;
    offered = undefined;
    if (file) bytes.start(async () => (file.size > mostBytes ? Promise.reject(true) : new Uint8Array(await file.arrayBuffer())));
    return file?.name;
  },

  takeBytes: () => bytes.take(),
  readClipboard: () => void clipboard.start(async () => navigator.clipboard.readText()),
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
  const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
  if (file) offer(file);
  else if (text) clipboard.start(async () => text);
});
