// Fingers, pens and the mouse on the scene, as one stream of SDL finger events.

import type { Demo } from "../core/demo.ts";
import { byId } from "./dom.ts";
import type { Engagement } from "./engagement.ts";
import { canvas } from "./screen.ts";

const [DOWN, UP, MOVE] = [0, 1, 2];
/** A touch on an embed that stays this still for this long is a hold, and not a swipe. */
const HOLD_MS = 250;
const HOLD_SLOP_PX = 8;

export function listenToPointers(demo: Demo, engagement: Engagement): void {
  const view = byId("view");
  const held = new Map<number, PointerEvent>();
  let undecided: { start: PointerEvent; timer: number } | null = null;

  function post(phase: number, event: PointerEvent): void {
    const box = view.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width;
    const y = (event.clientY - box.top) / box.height;
    demo.engine?._app_pointer(phase, event.pointerId, x, y);
    if (demo.settings.paused) demo.engine?._app_step(0);
  }

  function engage(): void {
    engagement.engage();
    canvas().focus({ preventScroll: true });
    demo.wake();
  }

  function press(event: PointerEvent): void {
    engage();
    release(event);
    held.set(event.pointerId, event);
    post(DOWN, event);
  }

  function release(event: PointerEvent): void {
    if (held.delete(event.pointerId)) post(UP, event);
  }

  function decide(): void {
    clearTimeout(undecided?.timer);
    undecided = null;
  }

  view.addEventListener("pointerdown", (event) => {
    if (event.target !== canvas() || event.button !== 0) return;
    decide();
    if (engagement.engaged || event.pointerType === "mouse") {
      if (event.isTrusted) canvas().setPointerCapture(event.pointerId);
      press(event);
    } else if (event.isPrimary) {
      const timer = window.setTimeout(() => {
        decide();
        press(event);
      }, HOLD_MS);
      undecided = { start: event, timer };
    }
  });

  addEventListener("pointermove", (event) => {
    const start = undecided?.start;
    if (start?.pointerId === event.pointerId) {
      const moved = Math.hypot(event.screenX - start.screenX, event.screenY - start.screenY);
      if (moved > HOLD_SLOP_PX) decide();
    }
    if (!held.has(event.pointerId)) return;
    if (event.pointerType === "mouse" && !(event.buttons & 1)) release(event);
    else post(MOVE, event);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (undecided?.start.pointerId === event.pointerId) {
        decide();
        if (type === "pointerup") engage(); // it was a tap
      }
      release(event);
    });
  }

  // A hold begins while the browser may still scroll, and touch-action cannot change in mid-touch.
  const keepStill = (event: Event): void => {
    if (held.size > 0 && event.cancelable) event.preventDefault();
  };
  view.addEventListener("touchmove", keepStill, { passive: false });
  view.addEventListener("contextmenu", keepStill);

  engagement.onLetGo(() => {
    decide();
    held.forEach(release);
  });
}
