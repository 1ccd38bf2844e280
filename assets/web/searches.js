// Each search has a worker. src/game/background_finder/worker.rs is the other side.

import { announce } from "./pending.js";

/**
 * The answer is `null` once the worker has failed.
 * @type {Map<number, { worker: Worker, answer?: string | null }>}
 */
const running = new Map();
let opened = 0;

export const searches = {
  /**
   * @param {WebAssembly.Module} module It is compiled already, so the worker downloads only scripts.
   * @param {string} request
   * @returns {number}
   */
  openSearch(module, request) {
    const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
    const number = (opened += 1);
    /** @param {string | null} answer */
    const hear = (answer) => {
      if (running.has(number)) running.set(number, { worker, answer });
      announce();
    };
    worker.addEventListener("message", (event) => hear(event.data));
    worker.addEventListener("error", () => hear(null));
    worker.postMessage({ module, request });
    running.set(number, { worker });
    return number;
  },

  /**
   * @param {number} number
   * @param {string} order
   */
  askSearch: (number, order) => running.get(number)?.worker.postMessage({ order }),

  /**
   * @param {number} number
   * @returns {string | undefined}
   */
  takeSearchAnswer(number) {
    const search = running.get(number);
    if (!search || search.answer === null) throw new Error("the search has failed");
    running.set(number, { worker: search.worker });
    return search.answer;
  },

  /** @param {number} number */
  closeSearch(number) {
    running.get(number)?.worker.terminate();
    running.delete(number);
  },
};
