// A ghost, as a link and the browser's storage hold it. docs/formats.md gives the format.

import { MAX_FIXES } from "build:constants";
import { check, contentOf, outerFault, seal, unwrapped } from "../../core/envelope.ts";
import type { Settings } from "../../core/link.ts";
import type { Reading } from "../../core/reading.ts";

export interface Ghost {
  /** The `courseCheck` of the course that it was rowed on. */
  course: string;
  /** In seconds, with penalties and without. */
  time: number;
  duration: number;
  /** The time at each mark, with penalties. */
  splits: number[];
  /** The distance, side and heading of each fix, as in src/scenes/river/ghost.h. */
  path: number[];
}

const VERSION = 1;
const KIND = "ghost";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** The first half of the digits end a number, and the second half say that more follow. */
const BASE = 31;
/** The steps that make a metre of distance, half the river's width and a radian of heading. */
const STEPS = [20, 64, 32];
const CHECK_LENGTH = 7;

/** A time as it is shown, in hundredths of a second. */
export const hundredths = (time: number): number => Math.round(100 * Number(time.toFixed(2)));

/** Tells courses apart: a built-in one by its name, and any other by all of its lists. */
export function courseCheck({ sheet, values }: Settings): string {
  const lists = sheet.params.filter(({ name, kind }) => kind !== "number" && values[name] !== "");
  const named = values.course === "custom" ? lists : [{ name: "course" }];
  return check(named.map(({ name }) => `${name}=${values[name]}`).join("&"));
}

/** So many fixes, evenly spaced in time, from a path whose last interval is this share of the rest. */
export function resample(path: number[], count: number, last = 1): number[] {
  const whole = path.length / 3 - 2;
  return Array.from({ length: 3 * count }, (_, i) => {
    const at = (Math.floor(i / 3) / (count - 1)) * (whole + last);
    const before = Math.min(Math.floor(at), whole);
    const [a = 0, b = 0] = [0, 3].map((next) => path[3 * before + (i % 3) + next]);
    return a + ((b - a) * (at - before)) / (before === whole ? last : 1);
  });
}

function spell(number: number): string {
  let rest = number < 0 ? -2 * number - 1 : 2 * number;
  let text = "";
  for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += DIGITS[BASE + (rest % BASE)];
  return text + DIGITS[rest];
}

function numberOf(word: string): number {
  const code = [...word].reduceRight((sum, d) => sum * BASE + (DIGITS.indexOf(d) % BASE), 0);
  return code % 2 ? -(code + 1) / 2 : code / 2;
}

/** What the fixes before suggest: the same speed along the course, and the same side and heading. */
function expected(steps: number[], i: number): number {
  const last = steps[i - 3] ?? 0;
  return i % 3 ? last : 2 * last - (steps[i - 6] ?? 0);
}

export function writeGhost({ course, time, duration, splits, path }: Ghost): string {
  const steps = path.map((value, i) => Math.round(value * (STEPS[i % 3] ?? 1)));
  const numbers = [
    ...[time, duration].map(hundredths),
    splits.length,
    ...splits.map(hundredths),
    ...steps.map((value, i) => value - expected(steps, i)),
  ];
  return seal(VERSION, KIND, course + numbers.map(spell).join(""));
}

function parse(content: string): Ghost | undefined {
  const [course, rest] = [content.slice(0, CHECK_LENGTH), content.slice(CHECK_LENGTH)];
  const words = rest.match(/[V-Za-z]{0,6}[\dA-U]/g) ?? [];
  const [time = 0, duration = 0, marks = -1, ...numbers] = words.map(numberOf);
  const steps: number[] = [];
  for (const change of numbers.slice(marks)) steps.push(change + expected(steps, steps.length));
  const splits = numbers.slice(0, marks).map((split) => split / 100);
  const fixes = steps.length / 3;
  const whole = words.join("") === rest && marks >= 0 && Number.isInteger(fixes);
  const timed = duration > 0 && time >= duration && splits.every((split) => split >= 0);
  if (!whole || !timed || fixes < 2 || fixes > MAX_FIXES) return undefined;
  const path = steps.map((value, i) => value / (STEPS[i % 3] ?? 1));
  if (path.some((value, i) => Math.abs(value) > (i % 3 === 1 ? 100 : 1e7))) return undefined;
  return { course, time: time / 100, duration: duration / 100, splits, path };
}

/** A problem completes the sentence "The ghost…". */
export function readGhost(text: string, course: string, marks: number): Reading<Ghost> {
  const sealed = unwrapped(text);
  const content = contentOf(sealed);
  const value = sealed === seal(VERSION, KIND, content) && parse(content);
  if (!value) return { problem: outerFault(VERSION, sealed) };
  const fits = value.course === course && value.splits.length === marks;
  return fits ? { value } : { problem: "was rowed on another course" };
}

/** The penalties that a ghost had at a mark, which lies at this share of the course. */
export function penaltyAt(
  { time, duration, splits, path }: Ghost,
  mark: number,
  share: number,
): number {
  const along = path.filter((_, i) => i % 3 === 0);
  const distance = share * (along.at(-1) ?? 0);
  const next = along.findIndex((reached) => reached >= distance);
  const [from = 0, to = 0] = along.slice(next - 1);
  const abreast = (duration * (next - (to - distance) / (to - from))) / (along.length - 1);
  return time > duration ? Math.round((splits[mark] ?? 0) - abreast) : 0;
}
