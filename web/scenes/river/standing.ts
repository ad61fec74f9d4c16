// What the engine reports of the race. src/scenes/river/report.c writes it.

import { RIVER_REPORT_MEDALS, RIVER_REPORT_RACE, RIVER_REPORT_TRAIL } from "build:constants";
import type { Demo } from "../../core/demo.ts";
import type { Exports } from "../../core/engine.ts";
import type { Named } from "../../core/sheet.ts";
import { readReport } from "../../core/state.ts";
import { type Ghost, resample } from "./ghost.ts";

/** In the order of enum verdict in src/scenes/river/race.h. */
const VERDICTS = ["ahead", "clean", "touched", "missed"] as const;

export const MEDALS = ["Gold", "Silver", "Bronze"] as const;

/** A gate or, on a course that has none, the end of a quarter. */
export interface Mark {
  /** Of the course's length. */
  share: number;
  verdict: (typeof VERDICTS)[number];
  /** The seconds that the verdict costs. */
  cost: number;
  /** The race's time as the boat came abreast, or 0. */
  split: number;
}

export interface Standing {
  finished: boolean;
  /** No script has moved the boat, and no constant has changed. */
  fair: boolean;
  rowed: boolean;
  /** In seconds, with the penalty. */
  time: number;
  penalty: number;
  /** Whether the engine has a ghost to draw. */
  haunted: boolean;
  gated: boolean;
  marks: Mark[];
}

export const seconds = (time: number, decimals = 2): string => `${time.toFixed(decimals)} s`;

function threes(list: number[]): number[][] {
  return Array.from({ length: list.length / 3 }, (_, i) => list.slice(3 * i, 3 * i + 3));
}

export function readStanding(engine: Exports): Standing {
  const report = readReport(engine, RIVER_REPORT_RACE);
  const [finished, fair, time = 0, rowed, penalty = 0, touch, miss, haunted, gated] = report;
  const marks = threes(report.slice(9)).map(([share = 0, verdict = 0, split = 0]) => ({
    share,
    verdict: VERDICTS[verdict] ?? "ahead",
    cost: [0, 0, touch, miss][verdict] ?? 0,
    split,
  }));
  return {
    finished: Boolean(finished),
    fair: Boolean(fair),
    rowed: Boolean(rowed),
    time,
    penalty,
    haunted: Boolean(haunted),
    gated: Boolean(gated),
    marks,
  };
}

/** The ghost of a race that has finished. */
export function readRun(
  engine: Exports,
  { time, penalty, marks }: Standing,
  course: string,
): Ghost {
  const [interval = 1, ...trail] = readReport(engine, RIVER_REPORT_TRAIL);
  const [duration, count] = [time - penalty, trail.length / 3];
  const path = resample(trail, count, duration / interval - (count - 2));
  return { course, time, duration, splits: marks.map(({ split }) => split), path };
}

/** The times for each medal, for each built-in course. */
function readMedals(engine: Exports): number[][] {
  return threes(readReport(engine, RIVER_REPORT_MEDALS));
}

/** The built-in courses, each with its medal times. */
export function coursesOf({ sheet, engine }: Demo): (Named & { medals: number[] })[] {
  const param = sheet.params.find(({ name }) => name === "course");
  const choices = param?.kind === "choice" ? param.choices : [];
  return (engine ? readMedals(engine) : []).map((medals, i) => ({
    ...(choices[i] as Named),
    medals,
  }));
}

/** The place in MEDALS that a time earns as it is shown, or -1. */
export function medalFor(time: number, medals: number[] = []): number {
  return medals.findIndex((limit) => Number(time.toFixed(2)) <= limit);
}
