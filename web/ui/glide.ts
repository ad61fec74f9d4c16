// Tells a touch that only stops the glide of a flicked page from a tap or a hold.
//
// A browser gives such a touch no click, except at times in a frame from another site, and it says
// nothing to a hold or a slider. So this watches the page move. A frame that may not listen to its
// post has the element's reports, and sees changes in how much of it shows.

/** Moves that follow each other this closely are one motion. */
const GAP_MS = 120;
/** Fewer moves than this are a jump, which no touch has to stop. */
const GLIDE_MOVES = 5;

let [moves, movedAt] = [0, 0];
let stopping = false;

/** Whether the latest touch came down on a gliding page. */
export const stopsGlide = (): boolean => stopping;

export function postMoved(): void {
  const now = performance.now();
  moves = now - movedAt < GAP_MS ? moves + 1 : 1;
  movedAt = now;
}

export function watchGlide(): void {
  const threshold = Array.from({ length: 101 }, (_, i) => i / 100);
  new IntersectionObserver(postMoved, { threshold }).observe(document.body);
  const post = frameElement ? parent : window;
  post.addEventListener("scroll", postMoved, true);
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) post.removeEventListener("scroll", postMoved, true);
  });
  addEventListener("touchstart", ({ timeStamp }) => {
    stopping = moves >= GLIDE_MOVES && timeStamp - movedAt < GAP_MS;
  });
  addEventListener("touchend", (event) => stopping && event.cancelable && event.preventDefault());
}
