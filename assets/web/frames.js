// A hidden tab gets no animation frames, and the game needs a few to keep its board. So for a
// moment after the tab is hidden, messages stand in for them: timers are slowed there too.

const GRACE_MS = 3000;
/** A slow machine gets these, however long they take. */
const LEAST_FRAMES = 20;

const request = window.requestAnimationFrame.bind(window);
const cancel = window.cancelAnimationFrame.bind(window);
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
const channel = new MessageChannel();
let grace = { until: 0, frames: 0 };

function standIn() {
  const isDue = grace.frames > 0 || performance.now() < grace.until;
  if (document.hidden && isDue) channel.port2.postMessage(null);
}

/** Before the game first asks for a frame. */
export function keepFramesComingBriefly() {
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      waiting.delete(id);
      callback(time);
    });
    waiting.set(id, callback);
    standIn();
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  channel.port1.onmessage = () => {
    grace.frames -= 1;
    // A copy, because each frame asks for the next.
    for (const [id, callback] of new Map(waiting)) {
      window.cancelAnimationFrame(id);
      callback(performance.now());
    }
  };
  document.addEventListener("visibilitychange", () => {
    grace = { until: performance.now() + GRACE_MS, frames: LEAST_FRAMES };
    standIn();
  });
}
