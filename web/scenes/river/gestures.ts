// What fingers and the mouse do on the editor's map: drag a handle, drag the map, pinch and tap.

import { keepMoves } from "../../ui/dom.ts";
import type { Place } from "./line.ts";
import type { CourseMap } from "./map.ts";

/** A press that moves less than this only chooses an item, or adds one. */
const SLOP_PX = 6;

export interface Gestures {
  /** `handle` is -1 for the map itself. */
  press(handle: number): void;
  /** By so many metres from where the handle was pressed. */
  drag(by: Place): void;
  release(): void;
  tap(place: Place): void;
  /** The map has moved. */
  look(): void;
}

/** `grip` is the place in the world that it took hold of. */
interface Press {
  start: PointerEvent;
  grip: Place;
  onHandle: boolean;
  moved: boolean;
}

export function watchGestures(area: HTMLElement, map: CourseMap, on: Gestures): void {
  let press: Press | null = null;
  let spread = 0;

  function letGo(): void {
    const held = press?.onHandle;
    press = null;
    if (held) on.release();
  }

  keepMoves(area, () => press || spread);
  // A second finger turns whatever the first was doing into a pinch.
  area.addEventListener(
    "touchmove",
    ({ touches: [a, b] }) => {
      const now = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (now) letGo();
      if (now && spread) map.zoom(now / spread);
      if (now) on.look();
      spread = now;
    },
    { passive: true },
  );
  area.addEventListener("pointerdown", (event) => {
    spread = 0;
    const target = event.target as Element;
    if (press || event.button !== 0 || target.closest("#editor-zoom")) return;
    const handle = [...map.handles.children].indexOf(target);
    press = { start: event, grip: map.toWorld(event), onHandle: handle >= 0, moved: false };
    on.press(handle);
    area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { start, grip, onHandle } = press;
    press.moved ||=
      Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP_PX;
    if (!press.moved) return;
    const [x, y] = map.toWorld(event);
    const [dx, dy] = [x - grip[0], y - grip[1]];
    if (onHandle) return on.drag([dx, dy]);
    map.pan(-dx, -dy);
    on.look();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    area.addEventListener(type, (event) => {
      if (press?.start.pointerId !== event.pointerId) return;
      const { grip, onHandle, moved } = press;
      letGo();
      if (!onHandle && !moved && type === "pointerup") on.tap(grip);
    });
  }
}
