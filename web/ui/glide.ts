// Tells a touch that only stops the glide of a flicked page from a tap or a hold.
//
// A browser gives such a touch no click, except at times in a frame from another site, and it says
// nothing to a hold or a slider. So this watches the page move. A frame that may not listen to its
// post has the element's reports, and sees changes in how much of it shows.

/** A motion is over after this many ticks with no move. A busy page hears of no moves, but it has no
 * ticks either, so a hitch does not pass for the end of a glide as it would by the clock. */
const STILL_TICKS = 4;
const TICK_MS = 30;
/** Fewer moves than this are a jump, which no touch has to stop. */
const GLIDE_MOVES = 5;

let [moves, timer] = [0, 0];
let stopping = false;

/** Whether the latest touch came down on a gliding page. */
export const stopsGlide = (): boolean => stopping;

function countDown(ticks: number): void {
  if (ticks) timer = window.setTimeout(countDown, TICK_MS, ticks - 1);
  else moves = 0;
}

export function postMoved(): void {
  moves++;
  clearTimeout(timer);
  countDown(STILL_TICKS);
}

export function watchGlide(): void {
  const threshold = Array.from({ length: 101 }, (_, i) => i / 100);
  new IntersectionObserver(postMoved, { threshold }).observe(document.body);
  const post = frameElement ? parent : window;
  post.addEventListener("scroll", postMoved, true);
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) post.removeEventListener("scroll", postMoved, true);
  });
  addEventListener("touchstart", () => {
    stopping = moves >= GLIDE_MOVES;
  });
  addEventListener("touchend", (event) => stopping && event.cancelable && event.preventDefault());
}
