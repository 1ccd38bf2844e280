// The system's share sheet. src/app/platform/web/sheet.rs is the other side.

import { announce } from "./pending.js";

/** @type {"over" | "late" | "refused" | undefined} */
let outcome;

/** @param {ShareData} data */
async function share(data) {
  // The sheet opens only within a few seconds of a press, and a long export outlasts that.
  const isLate = navigator.userActivation?.isActive === false;
  try {
    await navigator.share(data);
    outcome = "over";
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    // A second press found the first one's sheet open, and that is yet to answer.
    if (name === "InvalidStateError") return;
    if (name === "AbortError") outcome = "over";
    else outcome = isLate ? "late" : "refused";
  }
  announce();
}

export const sheet = {
  canShareLinks: () => "share" in navigator,
  canShareFiles: () => navigator.canShare?.({ files: [new File([" "], "a.txt", { type: "text/plain" })] }) ?? false,

  /**
   * @param {string} url
   * @param {string} title
   */
  shareLink: (url, title) => void share({ url, title }),

  /**
   * @param {string} name
   * @param {string} type
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  shareFile: (name, type, bytes) => void share({ files: [new File([bytes], name, { type })] }),

  /** @returns {string | undefined} */
  takeShareOutcome() {
    const taken = outcome;
    outcome = undefined;
    return taken;
  },
};
