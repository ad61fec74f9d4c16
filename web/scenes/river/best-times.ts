// The best time for each course. docs/storage.md gives the stored form.

import { objectIn, Shelf } from "../../core/shelf.ts";

const shelf = new Shelf("best-times", 1, "localStorage");

export function bestTime(course: string): number | undefined {
  const time = objectIn(shelf.read().seconds)[course];
  return typeof time === "number" && time > 0 ? time : undefined;
}

/** Returns whether it is a new best. */
export function recordTime(course: string, time: number): boolean {
  if (time >= (bestTime(course) ?? Number.POSITIVE_INFINITY)) return false;
  shelf.write(({ seconds }) => ({ seconds: { ...objectIn(seconds), [course]: time } }));
  return true;
}
