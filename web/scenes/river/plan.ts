// A course as the editor holds it: from the engine's reports, and back to parameters.

import {
  RIVER_REPORT_LAID,
  RIVER_REPORT_LINE,
  RIVER_REPORT_PLAN,
  USUAL_WIDTH,
} from "build:constants";
import type { Demo } from "../../core/demo.ts";
import type { Exports } from "../../core/engine.ts";
import type { Reading } from "../../core/reading.ts";
import { listsOf } from "../../core/sheet.ts";
import { readReport, writeSettings } from "../../core/state.ts";
import { readValue } from "../../core/values.ts";
import type { Point } from "./edits.ts";
import { Line } from "./line.ts";
import { type Course, courseIn } from "./lists.ts";

/** A gate, whose size is its width; or a rock, whose size is its radius. */
export type Mark = [distance: number, side: number, size: number];

export interface Plan {
  points: Point[];
  gates: Mark[];
  rocks: Mark[];
}

export type Kind = keyof Plan;

export interface Chart {
  /** As it is given. */
  plan: Plan;
  /** As it lies in a river of the present width. */
  laid: Plan;
  line: Line;
}

/** Marks are numbered from the start down. */
export const inOrder = (marks: Mark[]): Mark[] => marks.toSorted(([a], [b]) => a - b);

/** In the form of src/scenes/river/chart.c. */
function planFrom([points = 0, gates = 0, rocks = 0, ...flat]: number[]): Plan {
  const rows = <Row>(count: number, size: number): Row[] =>
    Array.from({ length: count }, () => flat.splice(0, size) as Row);
  return {
    points: rows<Point>(points, 4).map(([x, y, z, width]) => [x, y, z, width || USUAL_WIDTH]),
    gates: inOrder(rows(gates, 3)),
    rocks: inOrder(rows(rocks, 3)),
  };
}

export function readChart(engine: Exports): Chart {
  return {
    plan: planFrom(readReport(engine, RIVER_REPORT_PLAN)),
    laid: planFrom(readReport(engine, RIVER_REPORT_LAID)),
    line: new Line(readReport(engine, RIVER_REPORT_LINE)),
  };
}

/** The parameters for a plan, unless one of them is out of its limits. */
export function writePlan(demo: Demo, { points, gates, rocks }: Plan): Reading<Course> {
  const widths = points.map(([, , , width]) => width);
  const course: Record<string, string> = {
    points: points.map((point) => point.slice(0, 3)).join(";"),
    widths: widths.slice(0, widths.findLastIndex((width) => width !== USUAL_WIDTH) + 1).join("\n"),
    gates: gates.join(";"),
    rocks: rocks.join(";"),
  };
  for (const list of listsOf(demo.sheet)) {
    const { value, problem } = readValue(list, course[list.name] ?? "");
    if (problem) return { problem: `${list.label}: ${problem}.` };
    course[list.name] = `${value}`;
  }
  return { value: courseIn(course) };
}

/** Why the river would not take a plan, if it would not. */
export function faultOf(demo: Demo, plan: Plan): string | undefined {
  const { value, problem } = writePlan(demo, plan);
  return value ? demo.objection(demo.sheet, demo.valuesWith(value)) : problem;
}

/** The line through sound points. Only the engine can lay it, so that has them for a moment. */
export function lineThrough(demo: Demo, engine: Exports, points: Point[]): Line {
  const { value = {} } = writePlan(demo, { points, gates: [], rocks: [] });
  writeSettings(engine, demo.sheet, demo.valuesWith(value));
  engine._app_tune();
  const line = new Line(readReport(engine, RIVER_REPORT_LINE));
  writeSettings(engine, demo.sheet, demo.settings.values);
  engine._app_tune();
  return line;
}
