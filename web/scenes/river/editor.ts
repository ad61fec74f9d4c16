// The course editor. Every edit goes through the `points` parameter, so the link follows and a bad
// edit leaves the last good course.

import type { Demo } from "../../core/demo.ts";
import { readNumber } from "../../core/reading.ts";
import { clamp, type Param } from "../../core/sheet.ts";
import { readReport } from "../../core/state.ts";
import { readValue } from "../../core/values.ts";
import { byId, h, setText } from "../../ui/dom.ts";
import { onTyped } from "../../ui/typing.ts";
import type { Courses } from "./courses.ts";
import {
  addAfter,
  addAt,
  addFall,
  type Edit,
  move,
  type Point,
  remove,
  setHeight,
} from "./edits.ts";
import mapMarkup from "./map.html";
import { CourseMap, type Place } from "./map.ts";
import toolsMarkup from "./tools.html";

/** As in src/scenes/river/river.h. */
const [REPORT_POINTS, REPORT_LINE] = [0, 1];
/** A press that moves less than this only chooses a point, or adds one. */
const SLOP_PX = 6;
const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A press on a handle or on the map. `grip` is the place in the world that it took hold of. */
interface Drag {
  start: PointerEvent;
  grip: Place;
  point: Point | null;
  moved: boolean;
  edited: boolean;
}

/** Returns what opens it. `edit` is the button that does so. */
export function setUpEditor(demo: Demo, courses: Courses, edit: HTMLElement): () => void {
  byId("cover").insertAdjacentHTML("beforebegin", mapMarkup);
  byId("panel").insertAdjacentHTML("afterbegin", toolsMarkup);
  const [area, tools] = [byId("editor"), byId("editor-tools")];
  const height = byId<HTMLInputElement>("editor-height");
  const list = byId<HTMLSelectElement>("editor-courses");
  const map = new CourseMap();
  let points: Point[] = [];
  let chosen = 0;
  let editing = false;
  let drag: Drag | null = null;

  const current = (): Point => points[chosen] as Point;

  function listCourses(): void {
    const { course, points: text } = demo.settings.values;
    const all = courses.all();
    const open = course === "custom" ? all.indexOf(`${text}`) : -1;
    const options = all.map((value, i) =>
      h("option", { value }, `Course ${all.length - i}: ${value.split(";").length} points`),
    );
    list.replaceChildren(h("option", { value: "" }, "Open a course that you made…"), ...options);
    list.hidden = all.length === (open < 0 ? 0 : 1);
    options[open]?.setAttribute("disabled", "");
  }

  /** A course that an edit did not make is shown afresh. */
  function show(refit = false): void {
    if (area.hidden || !demo.engine || demo.sheet.name !== "river") return;
    const flat = readReport(demo.engine, REPORT_POINTS);
    const now = flat.flatMap((_, i) => (i % 3 ? [] : [flat.slice(i, i + 3) as Point]));
    const other = !editing && `${now}` !== `${points}`;
    points = now;
    chosen = clamp(chosen, 0, points.length - 1);
    if (refit || other) map.fit(points);
    if (!drag) map.reveal(current());
    draw();
    setText(byId("editor-point"), `Point ${chosen + 1}, height in m`);
    height.value = `${current()[2]}`;
    for (const way of ["undo", "redo"] as const)
      byId(`editor-${way}`).setAttribute("aria-disabled", `${!courses.can(way)}`);
    listCourses();
  }

  function draw(): void {
    const line = demo.engine ? readReport(demo.engine, REPORT_LINE) : [];
    map.draw(points, chosen, line, Number(demo.settings.values.river_width));
  }

  function choose(index: number): void {
    takeHeight(); // what was typed is for the point that was chosen then
    chosen = index;
    show();
  }

  /** Returns why the edit cannot be made, unless it is the scene that objects, and says so itself. */
  function attempt(edit: Edit): string | undefined {
    if (typeof edit === "string") return edit;
    const param = demo.sheet.params.find(({ kind }) => kind === "points") as Param;
    const { value, problem } = readValue(param, edit.points.join(";"));
    if (problem) return `${param.label}: ${problem}.`;
    if (!courses.edit(`${value}`, drag?.edited ?? false)) return undefined;
    chosen = edit.chosen;
    if (drag) drag.edited = true;
    return undefined;
  }

  function commit(edit: Edit): void {
    editing = true;
    const refusal = attempt(edit);
    if (refusal) demo.notices.say("editor", refusal);
    else demo.notices.drop("editor");
    show();
    editing = false;
  }

  /** A point as near to a place as the river can bend. */
  function addNear([x, y]: Place): Edit {
    const fits = (edit: Edit): boolean =>
      typeof edit !== "string" &&
      !demo.objection(demo.sheet, demo.valuesWith({ points: edit.points.join(";") }));
    const tries = Array.from({ length: 20 }, (_, i) => addAt(points, x, y, 1 - i / 20));
    return (
      tries.find(fits) ?? "The river has no room to bend there. Move its points further apart."
    );
  }

  function enterHeight(text: string): void {
    const { value, problem } = readNumber(text, "m");
    if (value === undefined) commit(`Height of point ${chosen + 1}: ${problem}.`);
    else commit(setHeight(points, chosen, value));
  }
  const takeHeight = onTyped(height, enterHeight, show);

  // A second finger turns whatever the first was doing into a pinch.
  let spread = 0;
  area.addEventListener(
    "touchmove",
    ({ touches: [a, b] }) => {
      const now = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (now) drag = null;
      if (now && spread) map.zoom(now / spread);
      if (now) draw();
      spread = now;
    },
    { passive: true },
  );
  area.addEventListener("pointerdown", (event) => {
    spread = 0;
    const target = event.target as Element;
    if (drag || event.button !== 0 || target.closest("#editor-zoom")) return;
    takeHeight();
    const index = [...map.handles.children].indexOf(target);
    drag = { start: event, grip: map.toWorld(event), point: null, moved: false, edited: false };
    if (index >= 0) {
      choose(index);
      drag.point = current();
    }
    area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (drag?.start.pointerId !== event.pointerId) return;
    const { start, grip, point } = drag;
    drag.moved ||=
      Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP_PX;
    if (!drag.moved) return;
    const [x, y] = map.toWorld(event);
    const [dx, dy] = [x - grip[0], y - grip[1]];
    if (point) return commit(move(points, chosen, point[0] + dx, point[1] + dy));
    map.pan(-dx, -dy);
    draw();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    area.addEventListener(type, (event) => {
      if (drag?.start.pointerId !== event.pointerId) return;
      const { grip, point, moved } = drag;
      drag = null;
      if (point) show();
      else if (!moved && type === "pointerup") commit(addNear(grip));
    });
  }
  map.handles.addEventListener("focusin", ({ target }) => {
    area.scrollTo(0, 0); // the browser may have scrolled to it, where the map should move
    if (!drag) choose([...map.handles.children].indexOf(target as Element));
  });
  map.handles.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    commit(move(points, chosen, current()[0] + arrow[0], current()[1] + arrow[1]));
  });
  list.addEventListener("change", () => {
    if (list.value) demo.tune({ points: list.value });
    show(true);
  });

  function retrace(way: "undo" | "redo"): void {
    demo.notices.drop("editor");
    courses.go(way);
    show();
  }
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (area.hidden || (key !== "z" && key !== "y")) return;
    if ((event.target as Element).closest?.("dialog, textarea, input[type=text]")) return;
    event.preventDefault();
    retrace(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  function zoom(factor: number): void {
    map.zoom(factor);
    show();
  }

  function setOpen(open: boolean): void {
    if (area.hidden !== open) return;
    area.hidden = tools.hidden = !open;
    document.body.classList.toggle("editing", open);
    demo.covered = open;
    demo.notices.drop("editor");
    demo.emit("stage");
    if (open) scrollTo(0, 0);
    show(true);
    (open ? byId("editor-done") : edit).focus({ preventScroll: true });
  }

  const actions: Record<string, () => void> = {
    previous: () => choose(chosen - 1),
    next: () => choose(chosen + 1),
    lower: () => commit(setHeight(points, chosen, current()[2] - 0.5)),
    raise: () => commit(setHeight(points, chosen, current()[2] + 0.5)),
    add: () => commit(addAfter(points, chosen)),
    fall: () => commit(addFall(points, chosen)),
    remove: () => commit(remove(points, chosen)),
    undo: () => retrace("undo"),
    redo: () => retrace("redo"),
    in: () => zoom(1.6),
    out: () => zoom(1 / 1.6),
    done: () => setOpen(false),
  };
  for (const [name, act] of Object.entries(actions)) {
    byId(`editor-${name}`).addEventListener("click", () => {
      takeHeight();
      act();
    });
  }

  demo.on("layout", () => setOpen(false));
  demo.on("settings", () => show());
  demo.on("made", () => show()); // undo and the list of courses have changed since
  new ResizeObserver(() => show(true)).observe(area);
  return () => setOpen(demo.sheet.name === "river");
}
