// The editor's map: the course from above, with a handle on each point. It can be dragged and
// zoomed, so that handles have room on a small screen.

import { clamp } from "../../core/sheet.ts";
import { byId, h, setAttributes } from "../../ui/dom.ts";
import { apart, type Point, stackAt } from "./edits.ts";

const HANDLE_PX = 44;
const MAX_SCALE = 24; // pixels to a metre

export type Place = [x: number, y: number];

export class CourseMap {
  readonly #map = byId("editor");
  readonly handles = byId("editor-handles");
  #centre: Place = [0, 0];
  #scale = 1;

  toMap(x: number, y: number): Place {
    const [cx, cy] = this.#centre;
    const { clientWidth, clientHeight } = this.#map;
    return [clientWidth / 2 + (x - cx) * this.#scale, clientHeight / 2 - (y - cy) * this.#scale];
  }

  toWorld({ clientX, clientY }: MouseEvent): Place {
    const { left, top, width, height } = this.#map.getBoundingClientRect();
    const [cx, cy] = this.#centre;
    const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
    return [cx + x / this.#scale, cy - y / this.#scale];
  }

  pan(dx: number, dy: number): void {
    this.#centre = [this.#centre[0] + dx, this.#centre[1] + dy];
  }

  zoom(factor: number): void {
    this.#scale = clamp(this.#scale * factor, 0.01, MAX_SCALE);
  }

  /** Shows all of the course; or as much of it as leaves neighbouring handles a finger apart. */
  fit(points: Point[]): void {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const span = (all: number[]): number => Math.max(...all) - Math.min(...all);
    const middle = (all: number[]): number => Math.min(...all) + span(all) / 2;
    const room = (pixels: number, all: number[]): number =>
      (pixels - 2 * HANDLE_PX) / (span(all) + 20);
    const whole = Math.min(room(this.#map.clientWidth, xs), room(this.#map.clientHeight, ys));
    const gaps = points.slice(1).map((point, i) => apart(point, points[i] as Point));
    const roomy = Math.min((HANDLE_PX + 1) / Math.min(...gaps.filter(Boolean)), 6);
    this.#scale = Math.max(whole, roomy, 0.01);
    this.#centre = [middle(xs), middle(ys)];
  }

  /** Moves the map just far enough for a point to show. */
  reveal([x, y]: Point): void {
    const reach = (pixels: number, margin: number): number =>
      Math.max(pixels / 2 - margin, 0) / this.#scale;
    const across = reach(this.#map.clientWidth, HANDLE_PX);
    const up = reach(this.#map.clientHeight, 1.6 * HANDLE_PX);
    const [cx, cy] = this.#centre;
    this.#centre = [clamp(cx, x - across, x + across), clamp(cy, y - up, y + up)];
  }

  /** `line` is the centre line, as x and y in turn. */
  draw(points: Point[], chosen: number, line: number[], width: number): void {
    const path = line.flatMap((x, i) => (i % 2 ? [] : [this.toMap(x, line[i + 1] ?? 0)]));
    for (const stroke of this.#map.querySelectorAll("#editor-river path"))
      stroke.setAttribute("d", `M${path.join("L")}`);
    this.#map.style.setProperty("--width", `${width * this.#scale}px`);

    // The foot of a fall has its handle under the lip's.
    const places = points.map(([x, y], i): Place => {
      const [left, top] = this.toMap(x, y);
      return [left, top + HANDLE_PX * (i - stackAt(points, i)[0])];
    });
    const taken = [places[chosen] as Place];
    const { children } = this.handles;
    // Handles are reused, so that the one in use keeps its focus.
    while (children.length > points.length) this.handles.lastChild?.remove();
    for (const [i, [left, top]] of places.entries()) {
      const handle = (children[i] ??
        this.handles.appendChild(h("button", { type: "button" }, `${i + 1}`))) as HTMLElement;
      // One that would lie on another is left out, until the map is zoomed in or it is chosen.
      const crowded = taken.some(([x, y]) => Math.hypot(x - left, y - top) < HANDLE_PX - 0.5);
      handle.hidden = crowded && i !== chosen;
      if (!crowded) taken.push([left, top]);
      const [first, last] = stackAt(points, i);
      const name = i === 0 ? "start" : i === points.length - 1 ? "finish" : "";
      const role = first === last ? name : i === first ? "top of fall" : "foot of fall";
      setAttributes(handle, {
        "aria-label": `Point ${i + 1}`,
        "aria-pressed": `${i === chosen}`,
        "data-note": i === chosen ? `${points[i]?.[2]} m` : role,
      });
      handle.classList.toggle("foot", i > first);
      handle.style.translate = `${left}px ${top}px`;
    }
  }
}
