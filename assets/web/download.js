// Fetches the game. It is compressed in the file itself, so that it is small from any host.

import { downloadBytes } from "./facts.js";
import startUnpacker, { Unpacker } from "./unpack.js";

/** A file from the cache comes in large chunks, and unpacking one whole would freeze the page. */
const SLICE_BYTES = 1 << 18;

/**
 * @param {string} name
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
async function fetchBody(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body;
}

/** @param {ReadableStream<Uint8Array>} bytes */
const asModule = (bytes) => new Response(bytes, { headers: { "Content-Type": "application/wasm" } });

/**
 * @param {HTMLProgressElement} progress
 * @returns {Promise<Response>} The game's module, which compiles as it arrives.
 */
export async function download(progress) {
  const [helper, game] = await Promise.all([fetchBody("unpack.bin"), fetchBody("game.bin")]);
  await startUnpacker({ module_or_path: asModule(helper.pipeThrough(new DecompressionStream("deflate"))) });
  const unpacker = Unpacker.create();
  progress.max = downloadBytes;
  const unpack = new TransformStream({
    /** @param {Uint8Array} chunk */
    async transform(chunk, output) {
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        if (start > 0 && !document.hidden) await new Promise((resolve) => setTimeout(resolve));
        const slice = chunk.subarray(start, start + SLICE_BYTES);
        output.enqueue(unpacker.push(slice));
        progress.value += slice.length;
      }
    },
    flush: (output) => output.enqueue(unpacker.finish()),
  });
  return asModule(game.pipeThrough(unpack));
}
