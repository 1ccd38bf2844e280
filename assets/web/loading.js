// The loading screen, and the check of the browser. The page loads this by itself, and it keeps to the
// JavaScript of 2019, so that a browser that cannot even read the other scripts is told why.

import { words } from "./facts.js";

export const SETTINGS = "vivarium.settings";

const status = /** @type {HTMLElement} */ (document.querySelector("#loading p"));
export const progress = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));

/** @returns {string[]} */
function chosenLanguages() {
  try {
    return (/language: Some\("(\w+)"\)/.exec(localStorage.getItem(SETTINGS) || "") || []).slice(1);
  } catch {
    // The game reports blocked storage itself.
    return [];
  }
}

const preferred = [...chosenLanguages(), ...navigator.languages].map((tag) => tag.split("-")[0]);
const language = preferred.find((tag) => Object.keys(words).includes(tag)) || "en";

/** @param {string} key */
export function say(key) {
  status.textContent = words[language][key];
  progress.hidden = key !== "page-loading";
}

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  const extension = context && context.getExtension("WEBGL_lose_context");
  if (extension) extension.loseContext();
  return context !== null;
}

/** @returns {string | undefined} */
function findObstacle() {
  if (!("DecompressionStream" in window)) return "page-too-old";
  return hasWebGl2() ? undefined : "page-no-graphics";
}

const obstacle = findObstacle();
export const canPlay = obstacle === undefined;

document.documentElement.lang = language;
status.dir = words[language]["language-direction"];
say(obstacle || "page-loading");
