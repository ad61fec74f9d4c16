// A recording as a link carries it: the engine's tape, with what it takes to tell that it is whole.
// docs/recordings.md gives the format.

import type { Reading } from "./reading.ts";
import { type Sheet, sheets } from "./sheet.ts";

const VERSION = 1;
/** As in src/sim/tape.h. */
export const TAPE_ROOM = 4000;
const RUN = /^(\d{1,4})-(\d{1,4})-([\da-z]{7})(.*)$/s;

/** 32-bit FNV-1a, which any one changed character changes. */
function check({ name }: Sheet, tape: string): string {
  let hash = 0x811c9dc5;
  for (const letter of name + tape) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

export function wrapTape(sheet: Sheet, tape: string): string {
  return `${VERSION}-${tape.length}-${check(sheet, tape)}${tape}`;
}

export function tapeOf(run: string): string {
  return RUN.exec(run)?.[4] ?? "";
}

function faultOf(sheet: Sheet, run: string): string | undefined {
  const [, version, length, given, tape = ""] = RUN.exec(run) ?? [];
  if (Number(/^\d{1,4}(?=-)/.exec(run)) > VERSION) return "is from a later version of Leeway";
  if (/^(1(-\d{0,4}(-[\da-z]{0,6})?)?)?$/.test(run)) return "was cut short";
  if (tape.length < Number(length))
    return `was cut short (${tape.length} of its ${length} characters are there)`;
  const owner = version && sheets.find((other) => check(other, tape) === given);
  const whole = owner && run === wrapTape(owner, tape) && tape.length <= TAPE_ROOM;
  if (!whole || /[^\dA-Za-z-]/.test(tape)) return "is damaged";
  return owner === sheet ? undefined : `was made in the scene “${owner.name}”`;
}

/** Mail wraps long lines, so white space is ignored. */
export function readRun(sheet: Sheet, text: string): Reading<string> {
  const value = text.replace(/[\s\u00ad\u200b]/g, "");
  const fault = faultOf(sheet, value);
  return fault ? { problem: `the recording ${fault}, so the scene opens without it` } : { value };
}
