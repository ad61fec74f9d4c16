// Reads a parameter's value from text, for links and for the value boxes alike.

import { quote, type Reading, readChoice, readingsOf, readNumber } from "./reading.ts";
import { fit, type NumberParam, type Param, type Value } from "./sheet.ts";
import { readTable } from "./table.ts";

const MAX_POINTS = 200;
const MAX_COORDINATE = 9999;

/** The other units that people use for a parameter's own, each with its size in that one. */
const KIN: [unit: string, names: string, size: number][] = [
  ["kg", "t|tonnes?", 1000],
  ["m/s", "kn|kts?|knots?", 1852 / 3600],
  ["m/s", "km/h|kph", 1 / 3.6],
  ["m/s", "mph", 0.44704],
  ["m", "cm", 0.01],
  ["m", "ft|feet", 0.3048],
];

/** The text without such a unit, and what turns its number into the parameter's own. */
function withoutKin(text: string, own: string): [string, (value: number) => number] {
  for (const [unit, names, size] of KIN) {
    const bare = unit === own && RegExp(`^(.*\\d)\\s*(${names})$`, "i").exec(text.trim())?.[1];
    if (bare) return [bare, (value) => Number((value * size).toPrecision(6))];
  }
  return [text, Number];
}

/** Of the two things that "1,500" or "1.500" can mean, the one that suits the parameter. */
function sensibleReading(
  param: NumberParam,
  text: string,
  convert: (value: number) => number,
): number | undefined {
  const both = readingsOf(text, param.unit);
  if (!both) return undefined;
  const inRange = (value: number): boolean =>
    convert(value) >= param.min && convert(value) <= param.max;
  if (param.whole && inRange(both.grouped)) return both.grouped; // no count has three decimals
  const possible = [both.grouped, both.decimal].filter(inRange);
  return both.mark === "," && possible.length === 1 ? possible[0] : undefined;
}

function readInRange(param: NumberParam, text: string): Reading<number> {
  const [bare, convert] = withoutKin(text, param.unit);
  const reading = readNumber(bare, param.unit);
  const number = sensibleReading(param, bare, convert) ?? reading.value;
  if (number === undefined) return reading;
  const given = convert(number);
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
