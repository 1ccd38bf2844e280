// The game inside another page: a poster and a play bar, and after a click the game itself.
// src/app/platform/web/embed.rs is the other side. It gets none of host.js, and so no way to any storage.

import { words as allWords } from "./facts.js";
import { showPoster } from "./poster.js";

/** The run stops once less than this share of the board is in sight. */
const LEAST_IN_SIGHT = 0.1;

const fragment = location.hash;
const link = fragment.split("&")[0];
const options = new URLSearchParams(fragment.slice(link.length));
const tags = [options.get("lang") || "", ...navigator.languages].map((tag) => tag.split("-")[0]);
const language = tags.find((tag) => Object.keys(allWords).includes(tag)) || "en";
const words = allWords[language];

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const root = document.documentElement;
const progress = /** @type {HTMLProgressElement} */ (part("progress"));

/** @type {"poster" | "loading" | "playing" | "stopped"} */
let stage = "poster";
/**
 * The game has yet to hear of these.
 * @type {string[]}
 */
const presses = [];
let isRunning = false;
let wake = () => {};

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  if (part(selector).textContent !== text) part(selector).textContent = text;
}

/**
 * @param {string} selector
 * @param {string} key
 */
function label(selector, key) {
  for (const attribute of ["title", "aria-label"]) part(selector).setAttribute(attribute, words[key]);
}

/** @param {boolean} running */
function showRunning(running) {
  isRunning = running;
  root.classList.toggle("running", running);
  label("#run", running ? "pause" : "start");
}

/** @param {string} key */
function stop(key) {
  stage = "stopped";
  progress.hidden = true;
  showRunning(false);
  write("#status", words[key]);
}

const host = {
  embeddedFragment: () => fragment,
  languages: () => [language],
  takePress: () => presses.shift(),

  /** @param {() => void} callback */
  onWake(callback) {
    wake = callback;
  },

  showGame() {
    stage = "playing";
    part("#poster").hidden = progress.hidden = true;
  },

  /**
   * @param {boolean} running
   * @param {string} generation
   * @param {string} problem
   */
  showStatus(running, generation, problem) {
    if (stage !== "playing") return;
    if (presses.length === 0 && running !== isRunning) showRunning(running);
    write("#generation", generation);
    write("#status", problem);
  },
};

async function load() {
  stage = "loading";
  root.classList.add("started");
  part("#invitation").hidden = true;
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!("DecompressionStream" in window)) return stop("page-too-old");
  if (!graphics) return stop("page-no-graphics");
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  progress.hidden = false;
  write("#status", words["page-loading"]);
  Object.assign(window, { vivariumHost: host });
  try {
    const [game, { download }] = await Promise.all([import("./game.js"), import("./download.js"), import("./emulation.js")]);
    await game.default({ module_or_path: await download(progress) });
  } catch (error) {
    stop(error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "page-too-old" : "page-failed");
    throw error;
  }
}

/** @param {"start" | "pause" | "step" | "reset"} button */
function press(button) {
  if (stage === "stopped" || (stage === "poster" && button === "reset")) return;
  presses.push(button);
  showRunning(button === "start");
  if (stage === "poster") load();
  wake();
}

const toggle = () => press(isRunning ? "pause" : "start");
const pause = () => isRunning && press("pause");

Object.assign(root, { lang: language, dir: words["language-direction"] });
root.classList.toggle("light", options.get("theme") === "light");
document.title = options.get("name") || words["app-name"];
write("#name", document.title);
write("#invitation span", words.start);
write("a span", words["embed-open"]);
label("a", "embed-open");
label("#reset", "embed-reset");
label("#step", "step");
part("a").setAttribute("href", `./${link}`);
showRunning(false);
if (options.has("poster")) showPoster(part("#poster"), options.get("poster") || "");

for (const selector of ["#stage", "#run"]) part(selector).addEventListener("click", toggle);
part("#step").addEventListener("click", () => press("step"));
part("#reset").addEventListener("click", () => press("reset"));
part("a").addEventListener("click", pause);

// In a frame, this tells how much of it the outer page shows.
const sight = new IntersectionObserver((changes) => changes.some((it) => it.intersectionRatio < LEAST_IN_SIGHT) && pause(), { threshold: [0, LEAST_IN_SIGHT] });
sight.observe(part("#stage"));
// A page that gives its frame another board changes only the fragment.
window.addEventListener("hashchange", () => location.reload());
window.addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop("embed-stopped"));
part("#game").addEventListener("webglcontextlost", () => stop("embed-stopped"));
