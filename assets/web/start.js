// Downloads the game with a progress bar, and starts it.

import { downloadBytes } from "./facts.js";
import start from "./game.js";
import { host } from "./host.js";
import { keepWorkOnLeaving } from "./leaving.js";
import { canPlay, progress, say } from "./loading.js";

/**
 * The game is compressed in the file itself, so that it is small from any host.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`game.bin: ${response.status}`);
  progress.max = downloadBytes;
  const count = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("deflate"));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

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
    await start({ module_or_path: await download() });
    // Without a service worker, as on plain HTTP, the game only lacks its offline copy.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  } catch (error) {
    say(error instanceof WebAssembly.CompileError ? "page-too-old" : "page-failed");
    throw error;
  }
}
