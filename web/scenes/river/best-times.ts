// The best time for each course, and its ghost. docs/formats.md gives the stored forms.

import { Shelf } from "../../keep/shelf.ts";
import { type Ghost, hundredths, readGhost, writeGhost } from "./ghost.ts";

const times = new Shelf("best-times", "seconds");
const ghosts = new Shelf("ghosts", "courses");

export interface Best {
  time?: number;
  ghost?: Ghost;
}

const keyOf = (name: string, check: string): string =>
  name === "custom" ? `custom-${check}` : name;

export function bestTime(name: string): number | undefined {
  const time = times.get(name);
  return typeof time === "number" && time > 0 ? time : undefined;
}

/** A course of the reader's own has only its ghost to tell its best time. */
export function bestOn(name: string, check: string, marks: number): Best {
  const text = ghosts.get(keyOf(name, check));
  const ghost = typeof text === "string" ? readGhost(text, check, marks).value : undefined;
  const time = name === "custom" ? ghost?.time : bestTime(name);
  // The time may have been bettered where no ghost could be stored.
  return ghost && time && hundredths(time) === hundredths(ghost.time) ? { time, ghost } : { time };
}

/** Keeps the run if it is a new best. The time goes first, as there may be no room for the ghost. */
export function recordRun(name: string, run: Ghost): { best: boolean; lost?: "time" | "ghost" } {
  const { time = Number.POSITIVE_INFINITY } = bestOn(name, run.course, run.splits.length);
  const own = name === "custom";
  if (own ? hundredths(run.time) >= hundredths(time) : run.time >= time) return { best: false };
  const timeLost = own || times.set(name, run.time);
  const ghostLost = ghosts.set(keyOf(name, run.course), writeGhost(run));
  return { best: true, lost: ghostLost && (timeLost ? "time" : "ghost") };
}
