// The course editor: a map over the scene with a handle on each control point. Every edit goes
// through the `points` parameter, so the link follows and a bad edit leaves the last good course.

import type { Demo } from "../core/demo.ts";
import { readNumber, readValue } from "../core/reading.ts";
import { clamp, type Param } from "../core/sheet.ts";
import { readReport } from "../core/state.ts";
import { button, byId, setText } from "../ui/dom.ts";

type Point = [x: number, y: number, z: number];

/** As in src/scenes/river/river.h. */
const [REPORT_POINTS, REPORT_LINE] = [0, 1];
const MARGIN_PX = 44;
const FALL_HEIGHT = 3;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const tenth = (value: number): number => Math.round(10 * value) / 10;

export function createEditor(demo: Demo): { open(): void; close(): void } {
  const map = byId("editor");
  const tools = byId("editor-tools");
  const height = byId<HTMLInputElement>("editor-height");
  const handles = byId("editor-handles");
  let points: Point[] = [];
  let chosen = 0;
  let dragging: { pointer: number; x: number; y: number } | null = null;
  let wasPaused = false;
  let view = { x: 0, y: 0, scale: 1 }; // the map's top left in m, and its pixels to a metre

  const current = (): Point => points[chosen] as Point;

  function fitView(): void {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right, bottom, top] = [xs, ys].flatMap((all) => [
      Math.min(...all),
      Math.max(...all),
    ]) as [number, number, number, number];
    const { clientWidth: width, clientHeight: tall } = map;
    const room = (pixels: number, metres: number): number =>
      (pixels - 2 * MARGIN_PX) / (metres + 20);
    const scale = Math.min(room(width, right - left), room(tall, top - bottom));
    view = { x: (left + right - width / scale) / 2, y: (bottom + top + tall / scale) / 2, scale };
  }

  const toMap = (x = 0, y = 0): [number, number] => [
    (x - view.x) * view.scale,
    (view.y - y) * view.scale,
  ];

  function show(): void {
    if (map.hidden || !demo.engine) return;
    const flat = readReport(demo.engine, REPORT_POINTS);
    points = flat.flatMap((_, i) => (i % 3 ? [] : [flat.slice(i, i + 3) as Point]));
    chosen = clamp(chosen, 0, points.length - 1);
    if (!dragging) fitView();

    const line = readReport(demo.engine, REPORT_LINE);
    const path = line.flatMap((x, i) => (i % 2 ? [] : [toMap(x, line[i + 1])]));
    for (const stroke of map.querySelectorAll("path"))
      stroke.setAttribute("d", `M${path.join("L")}`);
    map.style.setProperty("--width", `${Number(demo.settings.values.river_width) * view.scale}px`);

    // Handles are reused, so that the one in use keeps its focus.
    while (handles.children.length > points.length) handles.lastChild?.remove();
    for (const [i, point] of points.entries()) {
      const handle = (handles.children[i] ??
        handles.appendChild(button(`${i + 1}`, () => choose(i)))) as HTMLElement;
      const falls = [i - 1, i + 1].some(
        (n) => points[n] && !apart(points[n], point) && points[n][2] !== point[2],
      );
      const [left, top] = toMap(...(point.slice(0, 2) as [number, number]));
      Object.assign(handle, { ariaLabel: `Point ${i + 1}`, ariaPressed: `${i === chosen}` });
      handle.dataset.height = i === chosen ? `${point[2]} m` : falls ? "fall" : "";
      handle.style.translate = `${left}px ${top}px`;
    }
    setText(byId("editor-point"), `Point ${chosen + 1}, height in m`);
    height.value = `${current()[2]}`;
  }

  function choose(index: number): void {
    chosen = index;
    show();
  }

  function commit(edited: Point[], choice = chosen): void {
    const param = demo.sheet.params.find(({ kind }) => kind === "points") as Param;
    const { value, problem } = readValue(param, edited.join(";"));
    demo.emit("notice", problem ? [`points: ${problem}.`] : []);
    if (value) demo.tune({ points: value });
    choose(demo.settings.values.points === value ? choice : chosen);
  }

  /** The two points of a waterfall move together. */
  function moveTo(x: number, y: number): void {
    const moves = (p: Point, i: number): boolean =>
      Math.abs(i - chosen) < 2 && !apart(p, current());
    commit(points.map((p, i) => (moves(p, i) ? [tenth(x), tenth(y), p[2]] : p)));
  }

  function insert(index: number, point: Point): void {
    commit(points.toSpliced(index, 0, point.map(tenth) as Point), index);
  }

  /** Where it lengthens the course least: between two points, or at an end. */
  function addAt(x: number, y: number): void {
    const at: Point = [x, y, 0];
    const detours = [...points, at].map((_, i) => {
      const [a, b] = [points[i - 1], points[i]];
      return a && b ? apart(a, at) + apart(at, b) - apart(a, b) : apart((a ?? b) as Point, at);
    });
    const index = detours.indexOf(Math.min(...detours));
    const heights = points.slice(Math.max(index - 1, 0), index + 1).map((p) => p[2]);
    insert(index, [x, y, heights.reduce((sum, z) => sum + z) / heights.length]);
  }

  /** Halfway to the next point, or straight on from the last. */
  function addAfter(): void {
    const line = readReport(demo.engine as NonNullable<Demo["engine"]>, REPORT_LINE);
    const [x, y, z] = current();
    const [ax = 0, ay = 0, bx = 0, by = 0] = line.slice(-4);
    const step = 40 / Math.hypot(bx - ax, by - ay);
    const next = points[chosen + 1] ?? [x + (bx - ax) * step, y + (by - ay) * step, z];
    insert(chosen + 1, [(x + next[0]) / 2, (y + next[1]) / 2, (z + next[2]) / 2]);
  }

  function addFall(): void {
    const lowered = points.slice(chosen).map(([x, y, z]): Point => [x, y, z - FALL_HEIGHT]);
    commit([...points.slice(0, chosen + 1), ...lowered], chosen + 1);
  }

  function setHeight(z: number): void {
    commit(points.with(chosen, [current()[0], current()[1], z]));
  }

  function toWorld({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = map.getBoundingClientRect();
    return [view.x + (clientX - left) / view.scale, view.y - (clientY - top) / view.scale];
  }

  map.addEventListener("pointerdown", (event) => {
    if ((event.target as Element).parentElement !== handles || dragging) return;
    // Handles overlap on a small map, so the nearest point wins, and of equals the chosen one.
    const [x, y] = toWorld(event);
    const gaps = points.map((p, i) => apart(p, [x, y, 0]) - (i === chosen ? 1e-6 : 0));
    choose(gaps.indexOf(Math.min(...gaps)));
    dragging = { pointer: event.pointerId, x: current()[0] - x, y: current()[1] - y };
    handles.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointermove", (event) => {
    if (dragging?.pointer !== event.pointerId) return;
    const [x, y] = toWorld(event);
    const to: Point = [x + dragging.x, y + dragging.y, 0];
    if (apart(to, current()) * view.scale > 2) moveTo(to[0], to[1]);
  });
  map.addEventListener("lostpointercapture", (event) => {
    if (event.target !== handles) return;
    dragging = null;
    show();
  });
  map.querySelector("svg")?.addEventListener("click", (event) => addAt(...toWorld(event)));
  handles.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    chosen = [...handles.children].indexOf(event.target as Element);
    moveTo(current()[0] + arrow[0], current()[1] + arrow[1]);
  });
  height.addEventListener("change", () => {
    const { value, problem } = readNumber(height.value, "m");
    if (value === undefined) demo.emit("notice", [`Height of point ${chosen + 1}: ${problem}.`]);
    else setHeight(value);
  });

  function setOpen(open: boolean): void {
    if (map.hidden !== open) return;
    map.hidden = tools.hidden = !open;
    document.body.classList.toggle("editing", open);
    if (open) wasPaused = demo.settings.paused;
    demo.update({ paused: open || wasPaused });
    (open ? byId("editor-done") : byId("edit")).focus({ preventScroll: true });
  }

  const actions: Record<string, () => void> = {
    previous: () => choose(chosen - 1),
    next: () => choose(chosen + 1),
    lower: () => setHeight(current()[2] - 0.5),
    raise: () => setHeight(current()[2] + 0.5),
    add: addAfter,
    fall: addFall,
    remove: () => commit(points.toSpliced(chosen, 1)),
    done: () => setOpen(false),
  };
  for (const [name, act] of Object.entries(actions))
    byId(`editor-${name}`).addEventListener("click", act);
  demo.on("settings", show);
  new ResizeObserver(show).observe(map);
  return { open: () => setOpen(true), close: () => setOpen(false) };
}
