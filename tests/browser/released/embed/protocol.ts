// The messages between <leeway-demo> and its frame. They are private: both ends ship together.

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
  "step",
  "drive",
  "act",
  "place",
  "state",
  "link",
  "code",
] as const satisfies readonly (keyof Methods)[];

/** What the element asks for besides the public methods. */
export interface Extras {
  /** Applies a query over the present settings, after these keys have gone back to defaults. */
  configure(query: string, cleared: string[]): void;
  /** What prose does: applies a query and presses an action, as the reader would. */
  prose(query: string, action: string | null): void;
  letGo(): void;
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
  | { leeway: "change"; name: string; value: number | string };
