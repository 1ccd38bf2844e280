// Downloads the game with a progress bar, and starts it.

import { download } from "./download.js";
import start from "./game.js";
import { host } from "./host.js";
import { keepWorkOnLeaving } from "./leaving.js";
import { canPlay, progress, say } from "./loading.js";

/** Otherwise the last frame would stay on show, and answer nothing. */
function sayStopped() {
  say("page-stopped");
  document.querySelector("#loading")?.removeAttribute("hidden");
}

window.addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && sayStopped());
document.querySelector("canvas")?.addEventListener("webglcontextlost", sayStopped);

if (canPlay) {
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
