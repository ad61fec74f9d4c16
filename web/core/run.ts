// A recording as a link carries it: the engine's tape, in an envelope. docs/formats.md gives the
// format.

import { TAPE_ROOM } from "build:constants";
import { contentOf, outerFault, seal, unwrapped } from "./envelope.ts";
import type { Reading } from "./reading.ts";
import { type Sheet, sheets } from "./sheet.ts";

const VERSION = 1;

export function wrapTape(sheet: Sheet, tape: string): string {
  return seal(VERSION, sheet.name, tape);
}

export const tapeOf: (run: string) => string = contentOf;

/** Whether a tape holds any key, finger, tap or action. */
export function hasInput(tape: string): boolean {
  return /-[aptc]/.test(tape);
}

function faultOf(sheet: Sheet, run: string): string | undefined {
  const tape = tapeOf(run);
  const owner = sheets.find((other) => run === wrapTape(other, tape));
  if (!owner || tape.length > TAPE_ROOM || /[^\dA-Za-z-]/.test(tape))
    return outerFault(VERSION, run);
  return owner === sheet ? undefined : `was made in the scene “${owner.name}”`;
}

export function readRun(sheet: Sheet, text: string): Reading<string> {
  const value = unwrapped(text);
  const fault = faultOf(sheet, value);
  return fault ? { problem: `the recording ${fault}, so the scene opens without it` } : { value };
}
