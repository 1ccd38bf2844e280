// Safari opens the clipboard and the file picker only for the code that a key or a tap has called, and
// the game answers some frames later. A chain of timers that the gesture began keeps that right for a second.

const LIFETIME_MS = 1000;
const INTERVAL_MS = 15;

/** @type {(() => void)[]} */
const waiting = [];
/** @type {number | undefined} */
let timer;

/** @param {number} end */
function keepAlive(end) {
  timer = performance.now() < end ? setTimeout(keepAlive, INTERVAL_MS, end) : undefined;
  for (const action of waiting.splice(0)) action();
}

/**
 * Runs `action` as part of the latest gesture, or at once if that is over.
 * @template T
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export function withGesture(action) {
  return timer === undefined ? action() : new Promise((resolve) => waiting.push(() => resolve(action())));
}

for (const type of ["keydown", "pointerup", "touchend"]) {
  window.addEventListener(
    type,
    (event) => {
      if (!event.isTrusted) return;
      clearTimeout(timer);
      keepAlive(performance.now() + LIFETIME_MS);
    },
    true,
  );
}
