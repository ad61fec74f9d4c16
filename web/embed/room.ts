// An iframe of a fixed height can be taller than a phone held sideways, and a scene that covered
// the window would take every swipe. In such a frame the demo uses only a part.

/** What the browser's own bars leave of its window, on a phone held sideways. */
const BETWEEN_BARS = 0.7;
/** A frame up to this share of the window has been fitted to it, as by ./size.ts. */
const FITTED = 0.91;

/** A frame cannot measure the post, only the browser's window and the screen. */
function outerRoom(): number {
  const { width, height, orientation } = screen;
  // iOS gives the upright size whichever way it is held.
  const display = orientation?.type.startsWith("landscape") ? Math.min(width, height) : height;
  // A browser that keeps these private answers 0, or with the frame's own size.
  const own = [0, innerHeight, innerWidth];
  return Math.min(...[display, outerHeight].filter((length) => !own.includes(length)));
}

export function stayWithinWindow(): void {
  function fit(): void {
    const room = outerRoom();
    const touch = matchMedia("(pointer: coarse)").matches;
    const tooTall = touch && !document.fullscreenElement && innerHeight > FITTED * room;
    document.body.style.setProperty("--tallest", tooTall ? `${BETWEEN_BARS * room}px` : "none");
  }
  fit();
  addEventListener("resize", fit);
  document.addEventListener("fullscreenchange", fit);
  screen.orientation?.addEventListener("change", fit);
}
