// The messages between <leeway-demo> and its frame. They are private, but a browser can hold an old
// embed.js for a year, so the frame must go on understanding every message that was ever sent.

import type { Methods } from "../api.d.ts";

export const METHODS = [
  "scenes",
  "actions",
  "load",
  "params",
  "get",
  "set",
  "pause",
  "play",
  "reset",
  "record",
  "replay",
  "step",
  "seek",
  "drive",
  "act",
  "place",
  "state",
  "terms",
  "highlight",
  "link",
  "code",
] as const satisfies readonly (keyof Methods)[];

/** What the element asks for besides the public methods. */
export interface Extras {
  /** Applies a query over the present settings, after these keys have gone back to defaults. */
  configure(query: string, cleared: string[]): void;
  /**
   * What prose does: applies some keys and presses an action, as the reader would. `attributes`
   * names all that the pressed element has, so that a misspelt one can be reported.
   */
  prose(keys: string, action: string | null, attributes?: string[]): void;
  /** ` Did you mean "name"?`, with the nearest of the names. */
  suggest(wrong: string, names: string[]): string;
  /** From now on the frame reports its `Words`. */
  watch(): void;
  /** The reader moves a number in the prose. */
  move(name: string, how: Move): void;
  letGo(): void;
  /** The post has scrolled. */
  postMoved(): void;
}

export type Call = (typeof METHODS)[number] | keyof Extras;

export interface Request {
  leeway: "call";
  id: number;
  method: Call;
  args: unknown[];
}

/** The frame sends a result with id 0, unasked, when it is ready or has failed to start. */
export type Report =
  | { leeway: "result"; id: number; value?: unknown; error?: string }
  | { leeway: "settings"; query: string; panel: number }
  | { leeway: "drawn" }
  | ({ leeway: "words" } & Words)
  | { leeway: "change"; name: string; value: number | string };

/** A parameter or a readout, as prose shows it. */
export interface Quantity {
  name: string;
  label: string;
  text: string;
  unit: string;
  /** How many characters to keep room for. */
  room: number;
  /** Only a parameter has these. A choice counts by its place in the list. */
  range?: { min: number; max: number; now: number };
}

export interface Words {
  scene: string;
  quantities: Quantity[];
  /** What can be highlighted. A body that is not in the legend has no colour. */
  terms: { name: string; color?: string }[];
}

/** By some of its slider's notches, or by a share of its travel from a value. `done` lets go. */
export type Move = { notches: number } | { from: number; share: number } | "done";

export const PROSE =
  "[data-leeway-for],[data-leeway-set],[data-leeway-act],[data-leeway-read],[data-leeway-drag],[data-leeway-term]";

/** What embed.js lends to embed-prose.js, as a property of that script's element. */
export interface Bridge {
  call(demo: Element, method: Call, ...args: unknown[]): Promise<unknown>;
  isStarting(demo: Element): boolean;
  /** The clicks on prose that came before the script did. */
  early: Event[];
  /** The script sets this, to hear all that a figure's frame reports. */
  hear?(demo: Element, report: Report | null): void;
}
