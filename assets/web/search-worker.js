// One search, in an instance of the game's module that plays no game. searches.js is the other side.

import start, { WorkerSearch } from "./game.js";

/** @type {Promise<WorkerSearch | undefined>} */
let search;

/** @param {MessageEvent<{ module: WebAssembly.Module, request: string } | { order: string }>} event */
async function hear({ data }) {
  try {
    if ("module" in data) {
      search = start({ module_or_path: data.module }).then(() => WorkerSearch.open(data.request));
      await search;
    } else {
      postMessage((await search)?.answer(data.order) ?? null);
    }
  } catch {
    // A module that runs out of memory ends with a trap.
    postMessage(null);
  }
}

addEventListener("message", hear);
addEventListener("messageerror", () => postMessage(null));
