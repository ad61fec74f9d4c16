// Settings into the engine and the running scene back out, under the names of its sheet.

import { MAX_PARAMS, STEP_RATE } from "build:constants";
import { type Exports, numbers } from "./engine.ts";
import type { Sheet, Values } from "./sheet.ts";

/** In the order of enum body_field in src/sim/stage.h. */
export const PLACEABLE = ["x", "y", "angle", "vx", "vy", "spin", "z", "pitch", "roll"] as const;
const BODY_FIELDS = [...PLACEABLE, "mass", "moment"] as const;

export { STEP_RATE };

export type Numbers = Record<string, number>;

export interface Stage {
  time: number;
  bodyCount: number;
  bodyNames: () => string[];
  bounds: Numbers;
  readouts: Numbers;
}

/** Numbers that are not finite are left out. */
function named(names: readonly string[], values: ArrayLike<number>): Numbers {
  const pairs = names.map((name, i): [string, number] => [name, values[i] ?? Number.NaN]);
  return Object.fromEntries(pairs.filter(([, value]) => Number.isFinite(value)));
}

/** Puts settings where the engine's next call finds them, as the struct in src/sim/stage.h. */
export function writeSettings(engine: Exports, sheet: Sheet, values: Values): void {
  const cells = [0];
  const params = sheet.params.map((param) => {
    const value = values[param.name];
    if (param.kind === "choice") return param.choices.findIndex(({ name }) => name === value);
    if (param.kind === "number" || !value) return Number(value) || 0;
    const list = `${value}`.split(/[,;]/).map(Number);
    return cells.push(list.length, ...list) - list.length - 1;
  });
  const into = numbers(engine, MAX_PARAMS + cells.length);
  into.set(params);
  into.set(cells, MAX_PARAMS);
}

export function readReport(engine: Exports, topic: number): number[] {
  return [...numbers(engine, engine._app_report(topic))];
}

export function sendNumbers(engine: Exports, list: number[]): void {
  numbers(engine, list.length).set(list);
  engine._app_send(list.length);
}

export function readStage(engine: Exports, sheet: Sheet): Stage {
  engine._app_read_stage();
  const [time = 0, count = 0, ...rest] = numbers(engine, 6 + sheet.readouts.length);
  const readouts = sheet.readouts.map((readout) => readout.name);
  return {
    time,
    bodyCount: count,
    bodyNames: () =>
      Array.from(
        { length: count },
        (_, i) => sheet.bodies[i] ?? `${sheet.numbered}${i - sheet.bodies.length}`,
      ),
    bounds: named(["left", "right", "bottom", "top"], rest),
    readouts: named(readouts, rest.slice(4)),
  };
}

export function readBody(engine: Exports, body: number): Numbers {
  engine._app_read_body(body);
  return named(BODY_FIELDS, numbers(engine, BODY_FIELDS.length));
}

export function readPlot(engine: Exports, line: number): [number, number][] {
  const count = engine._app_read_plot(line);
  const flat = numbers(engine, 2 * count);
  return Array.from({ length: count }, (_, i) => [flat[2 * i] ?? 0, flat[2 * i + 1] ?? 0]);
}
