// The best time for each course, and its ghost. docs/storage.md gives the stored forms.

import { objectIn, Shelf } from "../../core/shelf.ts";
import { type Ghost, hundredths, readGhost, writeGhost } from "./ghost.ts";

/** Of the reader's own courses. Those of the built-in ones are always kept. */
const MAX_OWN_GHOSTS = 20;
const OWN = "custom-";

const times = new Shelf("best-times", 1, "localStorage");
const ghosts = new Shelf("ghosts", 1, "localStorage");

export interface Best {
  time?: number;
  ghost?: Ghost;
}

const keyOf = (name: string, check: string): string => (name === "custom" ? OWN + check : name);

export function bestTime(name: string): number | undefined {
  const time = objectIn(times.read().seconds)[name];
  return typeof time === "number" && time > 0 ? time : undefined;
}

/** A course of the reader's own has only its ghost to tell its best time. */
export function bestOn(name: string, check: string, marks: number): Best {
  const text = objectIn(ghosts.read().courses)[keyOf(name, check)];
  const ghost = typeof text === "string" ? readGhost(text, check, marks).value : undefined;
  const time = name === "custom" ? ghost?.time : bestTime(name);
  // The time may have been bettered where no ghost could be stored.
  return ghost && time && hundredths(time) === hundredths(ghost.time) ? { time, ghost } : { time };
}

/** Returns whether it is a new best. The time goes first, as there may be no room for the ghost. */
export function recordRun(name: string, run: Ghost): boolean {
  const { time = Number.POSITIVE_INFINITY } = bestOn(name, run.course, run.splits.length);
  if (name === "custom" ? hundredths(run.time) >= hundredths(time) : run.time >= time) return false;
  if (name !== "custom")
    times.write(({ seconds }) => ({ seconds: { ...objectIn(seconds), [name]: run.time } }));
  ghosts.write(({ courses }) => {
    const kept = objectIn(courses);
    const key = keyOf(name, run.course);
    delete kept[key]; // the newest comes last
    kept[key] = writeGhost(run);
    const own = Object.keys(kept).filter((other) => other.startsWith(OWN));
    for (const oldest of own.slice(0, -MAX_OWN_GHOSTS)) delete kept[oldest];
    return { courses: kept };
  });
  return true;
}
