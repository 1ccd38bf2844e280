// The service worker: it keeps one build, so that the game opens without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** A build's files are in a folder named by their hash, so they never go stale. */
const FILES = ["./", ..."@FILES@".split(" ")];
/** Copies of the game in other folders of this host have caches of their own. */
const PREFIX = `vivarium ${worker.registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const PATIENCE_MS = 4000;

/** @returns {Promise<void>} */
async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file === "./" ? "reload" : "default" })));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the host if it answers, and so names the newest build.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  try {
    return await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    return (await cache.match("./")) ?? Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
