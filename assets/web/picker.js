// Asking the user for files, and reading them.

import { withGesture } from "./gesture.js";

/**
 * Each use has a picker of its own, so that one that is cancelled leaves nothing behind.
 * @param {{ multiple?: boolean, accept?: string }} options
 * @param {(files: File[]) => void} take It is not called if nothing was chosen.
 * @returns {() => void} This opens it.
 */
export function picker(options, take) {
  // Safari may collect a picker that is not in the page while its sheet is up.
  const input = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true }, options));
  input.addEventListener("change", () => input.files?.length && take(Array.from(input.files)));
  return () => {
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    void withGesture(async () => input.click());
  };
}

/**
 * It is rejected with `true` if the file is too large.
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<Uint8Array>}
 */
export async function bytesOf(file, mostBytes) {
  return file.size > mostBytes ? Promise.reject(true) : new Uint8Array(await file.arrayBuffer());
}
