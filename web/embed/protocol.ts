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
  | { leeway: "change"; name: string; value: number | string };
