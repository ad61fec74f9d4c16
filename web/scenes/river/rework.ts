// Gives a course of the reader's own other points, and keeps its widths, gates and rocks.

import { USUAL_WIDTH } from "build:constants";
import type { Demo } from "../../core/demo.ts";
import type { Values } from "../../core/sheet.ts";
import type { Point } from "./edits.ts";
import { faultOf, lineThrough, type Mark, type Plan, writePlan } from "./plan.ts";
import { rowsOf } from "./slope.ts";
import { reshape } from "./tools.ts";

/** The lists after a change, and what to tell the reader about it. */
export interface Reworked {
  lists: Values;
  note?: string;
}

/** For each new point, the old one that it was: the nearest pairs are matched first. */
function origins(before: number[][], after: number[][]): (number | undefined)[] {
  const slack = Math.abs(before.length - after.length);
  const pairs = after.flatMap(([x = 0, y = 0, z = 0], to) =>
    before.flatMap(([a = 0, b = 0, c = 0], from) => {
      const [apart, shift] = [Math.hypot(x - a, y - b), Math.abs(to - from)];
      // A point that has moved is still in its row, but for rows that have come or gone.
      return apart && shift > slack ? [] : [{ from, to, apart, shift, drop: Math.abs(z - c) }];
    }),
  );
  pairs.sort((p, q) => p.apart - q.apart || p.shift - q.shift || p.drop - q.drop);
  const found: (number | undefined)[] = after.map(() => undefined);
  for (const { from, to } of pairs) if (!found.includes(from)) found[to] ??= from;
  return found;
}

/** Each width stays with its point. A new point gets the mean of its neighbours', as in the editor. */
function widthsFor(values: Values, after: number[][]): number[] {
  const widths = rowsOf(values.widths).flat();
  const kept = origins(rowsOf(values.points), after).map((from) =>
    from === undefined ? undefined : (widths[from] ?? 0),
  );
  return kept.map((width, i) => {
    if (width !== undefined) return width;
    const known = (one?: number): boolean => one !== undefined;
    const [a, b] = [kept.slice(0, i).findLast(known), kept.slice(i).find(known)];
    if (!a && !b) return 0;
    return Math.round(5 * (((a ?? b) || USUAL_WIDTH) + ((b ?? a) || USUAL_WIDTH))) / 10;
  });
}

const withWidths = (points: number[][], widths: number[]): Point[] =>
  points.map((point, i) => [...point, widths[i] || USUAL_WIDTH] as Point);

function planOf({ points, widths, gates, rocks }: Values): Plan {
  return {
    points: withWidths(rowsOf(points), rowsOf(widths).flat()),
    gates: rowsOf(gates) as Mark[],
    rocks: rowsOf(rocks) as Mark[],
  };
}

/** Moves the marks of `plan` onto other points, as a drag in the editor does. */
function moveOnto(demo: Demo, plan: Plan, points: number[][], widths: number[]): Reworked {
  const lists: Values = {
    points: points.join(";"),
    widths: widths.slice(0, widths.findLastIndex(Boolean) + 1).join(";"),
    gates: plan.gates.join(";"),
    rocks: plan.rocks.join(";"),
  };
  const next = withWidths(points, widths);
  const places = (of: Point[]): string => `${of.map((point) => point.with(2, 0))}`;
  const still = places(next) === places(plan.points) && !faultOf(demo, { ...plan, points: next });
  if (still || !demo.engine) return { lists };
  const line = lineThrough(demo, demo.engine, plan.points);
  const change = reshape(demo, { plan, laid: plan, line }, { points: next, chosen: 0 });
  if (typeof change === "string") return { lists };
  const { gates, rocks } = writePlan(demo, change.plan).value ?? lists;
  return { lists: { ...lists, gates: `${gates}`, rocks: `${rocks}` }, note: change.note };
}

/** The reader's course with these points, which are an edit of its own. */
export function withPoints(demo: Demo, points: string): Reworked {
  const { values } = demo.settings;
  return moveOnto(demo, planOf(values), rowsOf(points), widthsFor(values, rowsOf(points)));
}

/** What puts the lists back as they are now. */
export function undoer(demo: Demo): { label: string; act: () => void } {
  const { points = "", widths = "", gates = "", rocks = "" } = demo.settings.values;
  return { label: "Undo", act: () => demo.tune({ points, widths, gates, rocks }) };
}

/** Makes the finish the start. Gates and rocks stay where they lie. */
export function reverseCourse(demo: Demo): void {
  const { engine, settings } = demo;
  if (!engine || settings.values.course !== "custom") return;
  const plan = planOf(settings.values);
  const { length } = lineThrough(demo, engine, plan.points);
  const turned = (marks: Mark[]): Mark[] =>
    marks
      .map(([at, side, size]): Mark => [Math.round(10 * (length - at)) / 10, -side, size])
      .reverse();
  const back = {
    points: plan.points.toReversed(),
    gates: turned(plan.gates),
    rocks: turned(plan.rocks),
  };
  const points = rowsOf(settings.values.points).reverse();
  const widths = rowsOf(settings.values.widths).flat();
  const { lists, note } = moveOnto(
    demo,
    back,
    points,
    points.map((_, i) => widths[i] ?? 0).reverse(),
  );
  const undo = undoer(demo);
  if (demo.tune(lists) && note) demo.notices.say("points", note, undo);
}
