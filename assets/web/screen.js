// The canvas, which fills the body, and the screen around it.

import { canvas } from "./keys.js";

/** Keeps the body above the on-screen keyboard, for which iOS resizes nothing, and clear of notches. */
function fitBody() {
  const { height, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
  const isZoomed = Math.abs(scale - 1) > 0.01;
  const isCovered = !isZoomed && height < document.documentElement.clientHeight - 1;
  const inset = (/** @type {string} */ side) => (isCovered && side === "bottom" ? "0" : `env(safe-area-inset-${side})`);
  Object.assign(document.body.style, {
    position: "fixed",
    boxSizing: "border-box",
    width: "100%",
    height: isCovered ? `${height}px` : "100%",
    top: isCovered ? `${offsetTop}px` : "0",
    padding: ["top", "right", "bottom", "left"].map(inset).join(" "),
  });
}

fitBody();
for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fitBody);

// winit takes a pen for a mouse, and would never hear the end of a stroke that the system has cancelled.
let lastPlace = { clientX: 0, clientY: 0 };
for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
  canvas.addEventListener(type, ({ clientX, clientY }) => (lastPlace = { clientX, clientY }));
}
canvas.addEventListener("pointercancel", ({ pointerType, pointerId }) => {
  if (pointerType !== "touch") canvas.dispatchEvent(new PointerEvent("pointerup", { pointerType, pointerId, button: 0, ...lastPlace }));
});
