// Reads a parameter's value from text, for links and for the value boxes alike.

import { plain, quote, type Reading, readChoice, readingsOf, readNumber } from "./reading.ts";
import { fit, type ListParam, type NumberParam, type Param, type Value } from "./sheet.ts";
import { counted, readTable, type Table } from "./table.ts";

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

/** No list is near this many characters or rows in any form, so such text is not worth parsing. */
export const isTooLong = (text: string): boolean =>
  text.length > 1e5 || text.split(/[\n;]/).length > 1e4;

/** As "1,2;3,4", with each column's own number of decimals. */
export function readList(list: ListParam, text: string): Table<string> {
  const { item, least, most, columns } = list;
  if (isTooLong(text)) return { problem: `it is too long: the limit is ${counted(most, item)}` };
  if (!least && /^(none)?$/.test(plain(text))) return { value: "" };
  const { value: table, problem, used, unused } = readTable(text, list);
  if (!table) return { problem };
  if (!least && !table.length) return { problem: `${quote(text)} has no ${item} in it` };
  if (table.length < least) return { problem: `it needs at least ${counted(least, item)}` };
  if (table.length > most)
    return { problem: `${item} ${most + 1} is one too many: the limit is ${most}` };
  for (const [i, row] of table.entries()) {
    for (const [j, { name, min, max, decimals, outside, optional }] of columns.entries()) {
      const given = row[j] as number;
      if ((given < min || given > max) && (given || !optional)) {
        const what = name === item ? given : `its ${name} of ${given}`;
        return {
          problem: `${item} ${i + 1}: ${what} is ${outside ?? "out of range"} (${min} to ${max})`,
        };
      }
      row[j] = Math.round(given * 10 ** decimals) / 10 ** decimals;
    }
  }
  return { value: table.join(";"), used, unused };
}

export function readValue(param: Param, text: string): Reading<Value> {
  if (param.kind === "list") {
    const { value, problem } = readList(param, text);
    return problem ? { problem } : { value };
  }
  if (param.kind === "number") return readInRange(param, text);
  const names = param.choices.map((choice) => choice.name);
  return readChoice(text, names);
}
