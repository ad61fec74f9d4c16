// Fingers, pens and the mouse on the scene, as one stream of SDL finger events.
//
// In most scenes a press says where to go, so it ends as a tap however long it took and however far
// it slid. Only where dragging does other work must a press be brief to be a tap.

import type { Demo } from "../core/demo.ts";
import { byId, keepMoves } from "./dom.ts";
import type { Engagement } from "./engagement.ts";
import { stopsGlide } from "./glide.ts";
import { canvas } from "./screen.ts";

const [DOWN, UP, MOVE] = [0, 1, 2];
/** A touch on an embed that stays this still for this long is a hold, and not a swipe. */
const HOLD_MS = 250;
/** A press that is over this soon, and has stayed this near to where it began, is brief. */
const BRIEF_MS = 600;
const SLOP_PX = 24;

const strayed = (from: PointerEvent, to: PointerEvent): boolean =>
  Math.hypot(to.screenX - from.screenX, to.screenY - from.screenY) > SLOP_PX;

export function listenToPointers(demo: Demo, engagement: Engagement): void {
  const view = byId("view");
  const held = new Map<number, PointerEvent>();
  /** The timer of a touch on an embed that may yet be a tap, a hold or a swipe. */
  let undecided = 0;
  /** A lone press, for as long as it could still be brief. */
  let brief: PointerEvent | null = null;
  /** A touch on an embed that has been released. It was a tap if the browser follows it with a click. */
  let knock: PointerEvent | null = null;

  function placeOf({ clientX, clientY }: PointerEvent): [number, number] {
    const box = view.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  function post(phase: number, event: PointerEvent): void {
    demo.engine?._app_pointer(phase, event.pointerId, ...placeOf(event));
    if (!demo.running) demo.engine?._app_step(0);
  }

  function engage(): void {
    engagement.engage();
    view.classList.add("pointed"); // the focus needs no frame, as it has not come by Tab
    canvas().focus({ preventScroll: true });
    demo.wake();
  }
  view.addEventListener("focusout", () => view.classList.remove("pointed"));

  function press(event: PointerEvent): void {
    engage();
    release(event);
    held.set(event.pointerId, event);
    post(DOWN, event);
  }

  function release(event: PointerEvent): void {
    if (held.delete(event.pointerId)) post(UP, event);
  }

  function tap(at: PointerEvent): void {
    demo.engine?._app_tap(...placeOf(at));
  }

  function decide(): void {
    clearTimeout(undecided);
    undecided = 0;
  }

  view.addEventListener("pointerdown", (event) => {
    if (event.target !== canvas() || event.button !== 0) return;
    decide();
    knock = null;
    brief = held.size ? null : event;
    if (engagement.engaged || event.pointerType === "mouse") {
      if (event.isTrusted) canvas().setPointerCapture(event.pointerId);
      press(event);
    } else if (event.isPrimary) {
      undecided = window.setTimeout(() => {
        if (stopsGlide()) return;
        decide();
        press(event);
      }, HOLD_MS);
    }
  });

  addEventListener("pointermove", (event) => {
    if (brief?.pointerId === event.pointerId && strayed(brief, event)) {
      brief = null;
      decide();
    }
    if (!held.has(event.pointerId)) return;
    if (event.pointerType === "mouse" && !(event.buttons & 1)) release(event);
    else post(MOVE, event);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      const start = brief?.pointerId === event.pointerId ? brief : null;
      const [released, wasHeld] = [type === "pointerup", held.has(event.pointerId)];
      if (start) {
        if (undecided && released) knock = start;
        brief = null;
        decide();
      }
      release(event);
      if (!released || !wasHeld || held.size) return;
      if (start && event.timeStamp - start.timeStamp < BRIEF_MS) tap(start);
      // A press ends a playback, so one that is playing now began under this finger.
      else if (!demo.sheet.dragged && demo.recorder.mode !== "playing") tap(event);
    });
  }

  view.addEventListener("click", () => {
    if (!knock) return;
    press(knock);
    release(knock);
    tap(knock);
    knock = null;
  });

  // A hold begins while the browser may still scroll, and touch-action cannot change in mid-touch.
  keepMoves(view, () => held.size);
  view.addEventListener("contextmenu", (event) => held.size && event.preventDefault());

  engagement.onLetGo(() => {
    decide();
    brief = null;
    held.forEach(release);
  });
}
