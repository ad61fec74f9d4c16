// What the harbour tells its part of the page.

import type { Demo } from "../../core/demo.ts";
import { readReport } from "../../core/state.ts";

/** In the order of `report` in src/scenes/harbour/harbour.c. Places are in hull lengths from the picture's middle. */
// biome-ignore format: a line for each of the report's
const FIELDS = [
  "haste", "throttle", "helm",
  "missed", "realDrift",
  "viewWidth", "viewHeight",
  "berthed", "bump", "hardness", "off", "askew",
  "task", "berthX", "berthY",
  "onTrial", "measured",
  "diameter", "drift", "topSpeed", "coast",
  "centreX", "centreY",
  "coastX", "coastY",
] as const;

export type Report = Record<(typeof FIELDS)[number], number>;

/** Nothing in another scene, or before the wasm has come. */
export function readHarbour({ engine, sheet }: Pick<Demo, "engine" | "sheet">): Report | undefined {
  if (!engine || sheet.name !== "harbour") return undefined;
  const numbers = readReport(engine, 0);
  if (!numbers.length) return undefined;
  return Object.fromEntries(FIELDS.map((name, i) => [name, numbers[i]])) as Report;
}
