// The picture that an embed shows until its game has started. src/game/workspace/link.rs paints it.

/** These are the game's own, in CSS pixels. */
const MARGIN = 8;
const LARGEST_CELL = 96;
const LINES_FROM = 7;

/**
 * Gives each of its pixels the size that the game will give a cell.
 * @param {HTMLElement} frame
 * @param {HTMLImageElement} image
 */
function fit(frame, image) {
  const { naturalWidth, naturalHeight } = image;
  const room = Math.min((frame.clientWidth - 2 * MARGIN) / naturalWidth, (frame.clientHeight - 2 * MARGIN) / naturalHeight, LARGEST_CELL);
  const isCrisp = room >= 2;
  const scale = isCrisp ? Math.floor(room * devicePixelRatio) / devicePixelRatio : room;
  Object.assign(image.style, { width: `${naturalWidth * scale}px`, height: `${naturalHeight * scale}px`, imageRendering: isCrisp ? "pixelated" : "auto" });
  frame.style.setProperty("--cell", scale >= LINES_FROM ? `${scale}px ${scale}px` : "0 0");
}

/**
 * Without a picture that can be read, the game's icon stays in its place.
 * @param {HTMLElement} frame
 * @param {string} base64url
 */
export function showPoster(frame, base64url) {
  const image = Object.assign(new Image(), { alt: "" });
  image.addEventListener("load", () => {
    frame.querySelector("img")?.replaceWith(image);
    fit(frame, image);
    new ResizeObserver(() => fit(frame, image)).observe(frame);
  });
  image.src = `data:image/png;base64,${base64url.replace(/-/g, "+").replace(/_/g, "/")}`;
}
