// Reads the running scene back from the engine, under the names of its sheet.

import { type Exports, numbers } from "./engine.ts";
import type { Sheet } from "./sheet.ts";

/** In the order of enum body_field in src/sim/stage.h. */
export const PLACEABLE = ["x", "y", "angle", "vx", "vy", "spin"] as const;
const BODY_FIELDS = [...PLACEABLE, "mass", "moment"] as const;

export type Numbers = Record<string, number>;

export interface Stage {
  time: number;
  bodyNames: () => string[];
  bounds: Numbers;
  readouts: Numbers;
}

/** Numbers that are not finite are left out. */
function named(names: readonly string[], values: ArrayLike<number>): Numbers {
  const pairs = names.map((name, i): [string, number] => [name, values[i] ?? Number.NaN]);
  return Object.fromEntries(pairs.filter(([, value]) => Number.isFinite(value)));
}

export function readStage(engine: Exports, sheet: Sheet): Stage {
  engine._app_read_stage();
  const [time = 0, count = 0, ...rest] = numbers(engine, 6 + sheet.readouts.length);
  const readouts = sheet.readouts.map((readout) => readout.name);
  return {
    time,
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
