// Checks the browser, downloads the game with a progress bar, and starts it.

import { download } from "./download.js";
import { words } from "./facts.js";
import start from "./game.js";
import { host, preferredLanguages } from "./host.js";
import { keepWorkOnLeaving } from "./leaving.js";

const status = /** @type {HTMLElement} */ (document.querySelector("#loading p"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));
const language = preferredLanguages().find((tag) => Object.hasOwn(words, tag)) ?? "en";

/** @param {string} key */
function say(key) {
  status.textContent = words[language][key];
  progress.hidden = key !== "page-loading";
}

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Otherwise the last frame would stay on show, and answer nothing. */
function sayStopped() {
  say("page-stopped");
  document.querySelector("#loading")?.removeAttribute("hidden");
}

window.addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && sayStopped());
document.querySelector("canvas")?.addEventListener("webglcontextlost", sayStopped);

document.documentElement.lang = language;
status.dir = words[language]["language-direction"];
if (!hasWebGl2()) {
  say("page-no-graphics");
} else if (!("DecompressionStream" in window)) {
  say("page-too-old");
} else {
  say("page-loading");
  Object.assign(window, { vivariumHost: host });
  keepWorkOnLeaving();
  try {
    await start({ module_or_path: await download(progress) });
    // Without a service worker, as on plain HTTP, the game only lacks its offline copy.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  } catch (error) {
    say(error instanceof WebAssembly.CompileError ? "page-too-old" : "page-failed");
    throw error;
  }
}
