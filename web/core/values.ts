// Reads a parameter's value from text, for links and for the value boxes alike.

import { quote, type Reading, readChoice, readingsOf, readNumber } from "./reading.ts";
import { fit, type NumberParam, type Param, type Value } from "./sheet.ts";
import { readTable } from "./table.ts";

const MAX_POINTS = 200;
const MAX_COORDINATE = 9999;

/** Of the two things that "1,500" or "1.500" can mean, the one that suits the parameter. */
function sensibleReading(param: NumberParam, text: string): number | undefined {
  const both = readingsOf(text, param.unit);
  if (!both) return undefined;
  const inRange = (value: number): boolean => value >= param.min && value <= param.max;
  if (param.whole && inRange(both.grouped)) return both.grouped; // no count has three decimals
  const possible = [both.grouped, both.decimal].filter(inRange);
  return both.mark === "," && possible.length === 1 ? possible[0] : undefined;
}

function readInRange(param: NumberParam, text: string): Reading<number> {
  const reading = readNumber(text, param.unit);
  const given = sensibleReading(param, text) ?? reading.value;
  if (given === undefined) return reading;
  const value = fit(param, given);
  if (value === given) return { value };
  const inside = given > param.min && given < param.max;
  const cause = inside ? "not a whole number" : `out of range (${param.min} to ${param.max})`;
  return { value, problem: `${quote(text)} is ${cause}` };
}

/** "x,y,z;x,y,z" to the centimetre, which keeps the longest list within a link's 6 KB. */
function readPoints(text: string): Reading<string> {
  const { value: rows, problem } = readTable(text);
  if (!rows) return { problem };
  if (rows.length < 2) return { problem: "it needs at least two points" };
  if (rows.length > MAX_POINTS)
    return { problem: `point ${MAX_POINTS + 1} is one too many: the limit is ${MAX_POINTS}` };
  const far = rows.findIndex((row) => row.some((value) => Math.abs(value) > MAX_COORDINATE));
  if (far >= 0) return { problem: `point ${far + 1} is more than ${MAX_COORDINATE} m out` };
  return { value: rows.map((row) => row.map((value) => Math.round(100 * value) / 100)).join(";") };
}

export function readValue(param: Param, text: string): Reading<Value> {
  if (param.kind === "points") return readPoints(text);
  if (param.kind === "number") return readInRange(param, text);
  const names = param.choices.map((choice) => choice.name);
  return readChoice(text, names);
}
