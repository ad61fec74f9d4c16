// The course editor. Every edit goes through the course's parameters, so the link follows and a bad
// edit leaves the last good course.

import type { Demo } from "../../core/demo.ts";
import { readNumber } from "../../core/reading.ts";
import { clamp, listsOf } from "../../core/sheet.ts";
import { adoptStyle, byId, setText } from "../../ui/dom.ts";
import { onTyped } from "../../ui/typing.ts";
import type { Courses } from "./courses.ts";
import rules from "./editor.css";
import { addFall, setHeight } from "./edits.ts";
import { watchGestures } from "./gestures.ts";
import type { Place } from "./line.ts";
import mapMarkup from "./map.html";
import { CourseMap, NAMES } from "./map.ts";
import { type Chart, type Kind, readChart, writePlan } from "./plan.ts";
import toolsMarkup from "./tools.html";
import { type Change, regrade, type Tools, toolsFor } from "./tools.ts";

const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** What each kind's size is called, its two buttons, and the metres of one press. */
const SIZES: Record<Kind, { size: string; less: string; more: string; step: number }> = {
  points: { size: "Width", less: "Narrower", more: "Wider", step: 1 },
  gates: { size: "Width", less: "Narrower", more: "Wider", step: 0.5 },
  rocks: { size: "Radius", less: "Smaller", more: "Larger", step: 0.2 },
};

/** Returns what opens it. `edit` is the button that does so. */
export function setUpEditor(demo: Demo, courses: Courses, edit: HTMLElement): () => void {
  adoptStyle(rules);
  byId("cover").insertAdjacentHTML("beforebegin", mapMarkup);
  byId("panel").insertAdjacentHTML("afterbegin", toolsMarkup);
  const [area, panel] = [byId("editor"), byId("editor-tools")];
  const heightBox = byId<HTMLInputElement>("editor-height");
  const sizeBox = byId<HTMLInputElement>("editor-size");
  const map = new CourseMap();
  let chart: Chart;
  let kind: Kind = "points";
  let chosen = 0;
  let editing = false;
  /** All moves of a drag are made from the course as it was at the press. */
  let drag: { tools: Tools; edited: boolean } | null = null;

  const tools = (): Tools => toolsFor(demo, chart, kind, chosen);
  const height = (): number => chart.plan.points[chosen]?.[2] ?? 0;
  const draw = (): void => map.draw(chart, kind, chosen);

  /** The size after one press, within the limits of its list. */
  function grown(way: number): number {
    const sizes = listsOf(demo.sheet).find(
      ({ name }) => name === (kind === "points" ? "widths" : kind),
    );
    const { min = 0, max = 0 } = sizes?.columns.at(-1) ?? {};
    return clamp(Number(((tools().size ?? 0) + way * SIZES[kind].step).toFixed(2)), min, max);
  }

  function showTools(): void {
    const [name, { size, less, more }] = [NAMES[kind].toLowerCase(), SIZES[kind]];
    const count = chart.plan[kind].length;
    const where = kind === "points" ? "map" : "river";
    const words = {
      hint: `Drag a ${name} to move it, or tap the ${where} to add one. Sizes are in metres.`,
      item: count ? `${NAMES[kind]} ${chosen + 1} of ${count}` : `No ${kind} yet`,
      measure: size,
      less,
      more,
    };
    for (const [id, text] of Object.entries(words)) setText(byId(`editor-${id}`), text);
    byId("editor-previous").setAttribute("aria-label", `Previous ${name}`);
    byId("editor-next").setAttribute("aria-label", `Next ${name}`);
    sizeBox.setAttribute("aria-label", `${size} of the ${name} in m`);
    sizeBox.value = `${tools().size ?? ""}`;
    heightBox.value = `${height()}`;
    byId("editor-heights").hidden = byId("editor-fall").hidden = kind !== "points";
    for (const each of Object.keys(NAMES))
      byId(`editor-${each}`).setAttribute("aria-pressed", `${each === kind}`);
    for (const [id, way] of [
      ["less", -1],
      ["more", 1],
    ] as const)
      byId(`editor-${id}`).setAttribute("aria-disabled", `${grown(way) === tools().size}`);
    for (const way of ["undo", "redo"] as const)
      byId(`editor-${way}`).setAttribute("aria-disabled", `${!courses.can(way)}`);
  }

  /** A course that an edit did not make is shown afresh. */
  function show(refit = false): void {
    if (area.hidden || !demo.engine || demo.sheet.name !== "river") return;
    const places = (): string => `${chart?.plan.points.map((point) => point.slice(0, 2))}`;
    const before = places();
    chart = readChart(demo.engine);
    chosen = clamp(chosen, 0, Math.max(chart.plan[kind].length - 1, 0));
    const { place } = tools();
    if (refit || (!editing && places() !== before)) {
      map.fit(chart.plan.points);
      if (kind !== "points") map.closeIn(place ?? chart.line.spot(20, 0));
    }
    if (!drag && place) map.reveal(place);
    draw();
    showTools();
  }

  function choose(index: number): void {
    takeTyped(); // what was typed is for the item that was chosen then
    chosen = index;
    show();
  }

  function workOn(other: Kind): void {
    if (other === kind) return;
    [kind, chosen] = [other, 0];
    demo.notices.drop("editor");
    show(true);
  }

  /** Returns what to tell the reader, unless it is the scene that objects, and says so itself. */
  function attempt(change: Change): string | undefined {
    if (typeof change === "string") return change;
    const { value, problem } = writePlan(demo, change.plan);
    if (!value || !courses.edit(value, drag?.edited ?? false)) return problem;
    chosen = change.chosen;
    if (drag) drag.edited = true;
    return change.note;
  }

  function commit(change: Change): void {
    editing = true;
    const word = attempt(change);
    if (word) demo.notices.say("editor", word);
    else demo.notices.drop("editor");
    show();
    editing = false;
  }

  function shift({ place, move }: Tools, [dx, dy]: Place): void {
    if (place) commit(move([place[0] + dx, place[1] + dy]));
  }

  function raiseTo(z: number): void {
    map.showsWidth = false;
    commit(regrade(chart, setHeight(chart.plan.points, chosen, z)));
  }

  function resizeTo(size: number): void {
    map.showsWidth = true;
    commit(tools().resize(size));
  }

  function grow(way: number): void {
    if (grown(way) !== tools().size) resizeTo(grown(way));
  }

  function watchBox(
    box: HTMLInputElement,
    what: () => string,
    set: (value: number) => void,
  ): () => void {
    const take = (text: string): void => {
      const { value, problem } = readNumber(text, "m");
      if (value !== undefined) set(value);
      else commit(`${what()} of ${NAMES[kind].toLowerCase()} ${chosen + 1}: ${problem}.`);
    };
    return onTyped(box, take, show);
  }
  const takeHeight = watchBox(heightBox, () => "Height", raiseTo);
  const takeSize = watchBox(sizeBox, () => SIZES[kind].size, resizeTo);
  function takeTyped(): void {
    takeHeight();
    takeSize();
  }

  watchGestures(area, map, {
    press(handle): void {
      takeTyped();
      if (handle < 0) return;
      chosen = handle;
      drag = { tools: tools(), edited: false };
      show();
    },
    drag: (by) => drag && shift(drag.tools, by),
    release(): void {
      drag = null;
      show();
    },
    tap: (place) => commit(tools().addAt(place)),
    look: draw,
  });
  map.handles.addEventListener("focusin", ({ target }) => {
    area.scrollTo(0, 0); // the browser may have scrolled to it, where the map should move
    if (!drag) choose([...map.handles.children].indexOf(target as Element));
  });
  map.handles.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const keys = {
      Delete: actions.remove,
      Backspace: actions.remove,
      "-": actions.less,
      "+": actions.more,
      "=": actions.more,
    };
    const act = arrow ? (): void => shift(tools(), arrow) : keys[event.key as keyof typeof keys];
    if (!act || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
    // Its number may have changed, or it may have gone.
    ((map.handles.children[chosen] ?? byId("editor-add")) as HTMLElement).focus({
      preventScroll: true,
    });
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
    area.hidden = panel.hidden = !open;
    document.body.classList.toggle("editing", open);
    demo.covered = open;
    demo.notices.drop("editor");
    demo.emit("stage");
    if (open) scrollTo(0, 0);
    show(true);
    (open ? byId("editor-done") : edit).focus({ preventScroll: true });
  }

  const actions: Record<string, () => void> = {
    points: () => workOn("points"),
    gates: () => workOn("gates"),
    rocks: () => workOn("rocks"),
    previous: () => choose(chosen - 1),
    next: () => choose(chosen + 1),
    lower: () => raiseTo(height() - 0.5),
    raise: () => raiseTo(height() + 0.5),
    less: () => grow(-1),
    more: () => grow(1),
    add: () => commit(tools().add()),
    fall: () => commit(regrade(chart, addFall(chart.plan.points, chosen))),
    remove: () => commit(tools().remove()),
    undo: () => retrace("undo"),
    redo: () => retrace("redo"),
    in: () => zoom(1.6),
    out: () => zoom(1 / 1.6),
    done: () => setOpen(false),
  };
  for (const [name, act] of Object.entries(actions)) {
    byId(`editor-${name}`).addEventListener("click", () => {
      takeTyped();
      act();
    });
  }

  demo.on("layout", () => setOpen(false));
  demo.on("settings", () => show());
  demo.on("made", () => show()); // what Undo can do has changed since
  new ResizeObserver(() => show(true)).observe(area);
  return () => setOpen(demo.sheet.name === "river");
}
