// The on-screen keyboard. A canvas cannot ask for it, so an unseen field does, and passes on what is
// typed. bevy_egui has such a field too, but ignores it on tablets that call themselves desktops.

const field = /** @type {HTMLInputElement} */ (document.querySelector("#keyboard"));
/** Something for Backspace to delete: on an empty field, some keyboards report nothing. */
const PADDING = " ".repeat(200);

let isWanted = false;
let isTouched = false;
let before = PADDING;
/** "\b" stands for Backspace, and "\n" for Enter. */
let typed = "";

function open() {
  if (!isWanted || !isTouched || document.activeElement === field) return;
  field.value = before = PADDING;
  field.focus({ preventScroll: true });
}

export const keyboard = {
  /** @param {boolean} wanted */
  wantKeyboard(wanted) {
    isWanted = wanted;
    if (wanted) open();
    else if (document.activeElement === field) document.querySelector("canvas")?.focus();
  },

  /** @returns {string} */
  takeTyped() {
    const text = typed;
    typed = "";
    return text;
  },
};

// Comparing the whole text also follows keyboards that rewrite a word as it is typed.
field.addEventListener("input", () => {
  const [old, now] = [[...before], [...field.value]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same += 1;
  typed += "\b".repeat(old.length - same) + now.slice(same).join("");
  before = field.value;
});
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter") typed += "\n";
});

window.addEventListener("pointerdown", (event) => (isTouched = event.pointerType !== "mouse"), true);
// Safari opens the keyboard only from within a touch.
window.addEventListener("touchend", open, true);
