// Tells a touch that only stops the glide of a flicked page from a tap or a hold.
//
// A browser gives such a touch no click, except at times in a frame from another site, and it says
// nothing to a hold or a slider. So this watches the page move. A frame that may not listen to its
// post has the element's reports, and sees changes in how much of it shows.

/** A motion is over once the page has been still for this long. */
const STILL_MS = 120;
/** A busy page hears of no moves, so a longer frame counts as only this much stillness. */
const FRAME_MS = 40;
/** Fewer frames with a move than this are a jump, which no touch has to stop. */
const GLIDE_MOVES = 5;

let moves = 0;
let [moved, following, stopping] = [false, false, false];

/** Whether the latest touch came down on a gliding page. */
export const stopsGlide = (): boolean => stopping;

/** Counts a motion's moves until it is over. It goes by frames, as touches hold timers up. */
async function follow(): Promise<void> {
  following = true;
  for (let still = 0; still < STILL_MS; moved = false) {
    const before = performance.now();
    await new Promise(requestAnimationFrame);
    if (moved) moves++;
    still = moved ? 0 : still + Math.min(performance.now() - before, FRAME_MS);
  }
  [moves, following] = [0, false];
}

export function postMoved(): void {
  moved = true;
  if (!following) void follow();
}

export function watchGlide(): void {
  const post = frameElement ? parent : window;
  // What shows also changes with the layout, so it is watched only where scrolling cannot be heard.
  const threshold = Array.from({ length: 101 }, (_, i) => i / 100);
  if (post !== top) new IntersectionObserver(postMoved, { threshold }).observe(document.body);
  post.addEventListener("scroll", postMoved, true);
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) post.removeEventListener("scroll", postMoved, true);
  });
  addEventListener("touchstart", () => {
    stopping = moves >= GLIDE_MOVES;
  });
  addEventListener("touchend", (event) => stopping && event.cancelable && event.preventDefault());
}
