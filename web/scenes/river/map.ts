// The editor's map: the course from above, with a handle on each point, or each gate, or each
// rock. It can be dragged and zoomed, so that handles have room on a small screen.

import { clamp } from "../../core/sheet.ts";
import { byId, h, setAttributes } from "../../ui/dom.ts";
import { apart, type Point, stackAt } from "./edits.ts";
import type { Place } from "./line.ts";
import type { Chart, Kind } from "./plan.ts";

const HANDLE_PX = 44;
const MAX_SCALE = 24; // pixels to a metre
/** The least at which a finger can put something to one side of the river. */
const CLOSE_SCALE = 5;

export const NAMES: Record<Kind, string> = { points: "Point", gates: "Gate", rocks: "Rock" };

interface Handle {
  /** On the map. */
  at: Place;
  note: string;
  foot?: boolean;
}

export class CourseMap {
  readonly #map = byId("editor");
  readonly handles = byId("editor-handles");
  /** Whether the chosen point's label gives its width, and not its height. */
  showsWidth = false;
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

  /** Zooms in on a place, if the map is too small for gates and rocks. */
  closeIn(place: Place): void {
    if (this.#scale < CLOSE_SCALE) [this.#scale, this.#centre] = [CLOSE_SCALE, place];
  }

  /** Moves the map just far enough for a place to show. */
  reveal([x, y]: Place): void {
    const reach = (pixels: number, margin: number): number =>
      Math.max(pixels / 2 - margin, 0) / this.#scale;
    const across = reach(this.#map.clientWidth, HANDLE_PX);
    const up = reach(this.#map.clientHeight, 1.6 * HANDLE_PX);
    const [cx, cy] = this.#centre;
    this.#centre = [clamp(cx, x - across, x + across), clamp(cy, y - up, y + up)];
  }

  #drawRiver({ laid, line }: Chart): void {
    const path = (places: Place[]): string => `M${places.map((p) => this.toMap(...p)).join("L")}`;
    const disc = (place: Place, radius: number): string =>
      `${path([place])}m${-radius},0a1,1 0 0 0 ${2 * radius},0a1,1 0 0 0 ${-2 * radius},0`;
    const gates = laid.gates.map(([distance, side, width]) =>
      [-1, 1].map((pole) => line.spot(distance, side, (pole * width) / 2)),
    );
    const shapes = {
      water: [`${path([...line.bank(1), ...line.bank(-1).reverse()])}Z`],
      rocks: laid.rocks.map(([at, side, radius]) =>
        disc(line.spot(at, side), radius * this.#scale),
      ),
      gates: gates.map(path),
      poles: gates.flat().map((pole) => disc(pole, 2.5)),
    };
    for (const [name, parts] of Object.entries(shapes))
      this.#map.querySelector(`path.${name}`)?.setAttribute("d", parts.join(""));
  }

  /** The foot of a fall has its handle under the lip's. */
  #pointHandles(points: Point[], chosen: number): Handle[] {
    return points.map(([x, y, z, width], i) => {
      const [left, top] = this.toMap(x, y);
      const [first, last] = stackAt(points, i);
      const name = i === 0 ? "start" : i === points.length - 1 ? "finish" : "";
      const role = first === last ? name : i === first ? "top of fall" : "foot of fall";
      const at: Place = [left, top + HANDLE_PX * (i - first)];
      const measure = this.showsWidth ? `${width} m wide` : `${z} m high`;
      return { at, note: i === chosen ? measure : role, foot: i > first };
    });
  }

  draw(chart: Chart, kind: Kind, chosen: number): void {
    this.#drawRiver(chart);
    const all =
      kind === "points"
        ? this.#pointHandles(chart.plan.points, chosen)
        : chart.laid[kind].map(
            ([distance, side], i): Handle => ({
              at: this.toMap(...chart.line.spot(distance, side)),
              note: `${i + 1}`,
            }),
          );
    const taken = all.slice(chosen, chosen + 1).map(({ at }) => at);
    const { children } = this.handles;
    this.handles.className = kind;
    // Handles are reused, so that the one in use keeps its focus.
    while (children.length > all.length) this.handles.lastChild?.remove();
    for (const [i, { at, note, foot = false }] of all.entries()) {
      const handle = (children[i] ??
        this.handles.appendChild(h("button", { type: "button" }, `${i + 1}`))) as HTMLElement;
      // One that would lie on another is left out, until the map is zoomed in or it is chosen.
      const crowded = taken.some(([x, y]) => Math.hypot(x - at[0], y - at[1]) < HANDLE_PX - 0.5);
      handle.hidden = crowded && i !== chosen;
      if (!crowded) taken.push(at);
      setAttributes(handle, {
        "aria-label": `${NAMES[kind]} ${i + 1}`,
        "aria-pressed": `${i === chosen}`,
        "data-note": note,
      });
      handle.classList.toggle("foot", foot);
      handle.style.translate = `${at[0]}px ${at[1]}px`;
    }
  }
}
