// Chromium's device emulation reports CSS pixels as device pixels, which would blur the game and
// blow it up. Where the two disagree, the size is worked out from the pixel ratio.
const reportedSize = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize")?.get;
if (reportedSize) {
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    /** @this {ResizeObserverEntry} */
    get() {
      const reported = reportedSize.call(this);
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((size) => Math.round(size * devicePixelRatio));
      return Math.abs(reported[0].inlineSize - inlineSize) <= 1 ? reported : [{ inlineSize, blockSize }];
    },
  });
}

export {};
