// The service worker: it keeps one build, so that the game opens without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** All but the manifest and its icons are in a folder named by their hash, so they never go stale. */
const FILES = "@FILES@".split(" ");
const PAGE = "index.html";
/** Copies of the game in other folders of this host have caches of their own. */
const PREFIX = `vivarium ${worker.registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const PATIENCE_MS = 4000;

/** @returns {Promise<void>} */
async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes("@BUILD@")) throw new Error("the host still serves another build's page");
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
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
async function answerWithPage(request) {
  const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => Response.error());
  const hasFailed = fresh.type === "error" || fresh.status >= 500;
  return (hasFailed && (await caches.match(PAGE, { cacheName: CACHE }))) || fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  // Other pages in this folder are none of the game's business.
  const path = event.request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (event.request.method !== "GET") return;
  if (path === "" || path === PAGE) {
    event.respondWith(answerWithPage(event.request));
  } else if (FILES.includes(path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
