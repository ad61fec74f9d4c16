// The parameters that make a course.

import type { Values } from "../../core/sheet.ts";

const LISTS = ["points", "widths", "gates", "rocks"] as const;

/** Each list as text. */
export type Course = Record<(typeof LISTS)[number], string>;

export function courseIn(values: Values): Course {
  return Object.fromEntries(LISTS.map((name) => [name, `${values[name]}`])) as Course;
}
