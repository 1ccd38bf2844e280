// The clipboard. Plain HTTP has no `navigator.clipboard`, but it has the events of copying and pasting.

import { withGesture } from "./gesture.js";

/**
 * The clipboard holds this for certain, until the user has been elsewhere.
 * @type {string | undefined}
 */
let ownText;

/**
 * @param {string} text
 * @returns {boolean}
 */
function copyByEvent(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  function fill(event) {
    // The game would take it for the user's own Copy.
    event.stopPropagation();
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    isCopied = true;
  }
  window.addEventListener("copy", fill, true);
  document.execCommand("copy");
  window.removeEventListener("copy", fill, true);
  return isCopied;
}

/**
 * Shows a box, because a field is the only place where a phone offers Paste.
 * @param {string} invitation
 * @returns {Promise<string>}
 */
function askToPaste(invitation) {
  const dialog = document.createElement("dialog");
  const label = Object.assign(document.createElement("label"), { textContent: invitation, dir: "auto" });
  const box = Object.assign(document.createElement("textarea"), { rows: 3 });
  dialog.style.cssText = "margin-top: 10vh; padding: 0; border: 1px solid #2a313c; border-radius: 10px; background: #161b22; color: #e6edf3";
  label.style.cssText = "display: grid; gap: 12px; width: min(22em, 70vw); padding: 16px; font: 17px system-ui, sans-serif";
  box.style.cssText = "padding: 8px; border: 1px solid #5eead4; border-radius: 8px; outline: 0; resize: none; background: #0d1117; color: inherit; font: inherit";
  dialog.appendChild(label).append(box);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve, reject) => {
    /** @param {string} text */
    function finish(text) {
      resolve(text);
      dialog.close();
    }
    box.addEventListener("paste", (event) => {
      event.stopPropagation();
      event.preventDefault();
      finish(event.clipboardData?.getData("text/plain") ?? "");
    });
    // An on-screen keyboard may type out the clipboard instead.
    box.addEventListener("input", (event) => {
      const { isComposing } = /** @type {InputEvent} */ (event);
      if (box.value.length > 1 && !isComposing) finish(box.value);
      else if (!isComposing) box.value = "";
    });
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
    dialog.addEventListener("close", () => {
      dialog.remove();
      reject(new Error("nothing was pasted"));
    });
  });
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser took it.
 */
export function writeClipboard(text) {
  return withGesture(async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyByEvent(text)) return false;
    }
    ownText = text;
    return true;
  });
}

/**
 * @param {string} invitation
 * @returns {Promise<string>}
 */
export function readClipboard(invitation) {
  return withGesture(async () => navigator.clipboard?.readText() ?? ownText ?? askToPaste(invitation));
}

window.addEventListener("blur", () => (ownText = undefined));

// Safari has Cut, Copy and Paste switched off where nothing is selected, unless these are cancelled.
for (const type of ["beforecut", "beforecopy", "beforepaste"]) {
  window.addEventListener(type, (event) => event.preventDefault());
}
