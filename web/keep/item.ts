// One thing that the reader has made. Its content is a link, which every later release can read.

import { defaultSettings, readLink, runFits, type Settings, writeLink } from "../core/link.ts";
import { clamp, listsOf, type Sheet, type Values } from "../core/sheet.ts";
import { objectIn } from "./shelf.ts";

export const KINDS = ["tuning", "course", "recording"] as const;
export type Kind = (typeof KINDS)[number];

export const MAX_NAME = 80;

export interface Item {
  id: string;
  kind: Kind;
  name: string;
  /** All of the scene's values as they were when it last changed, and a recording's `run`. */
  link: string;
  /** When it was last changed or opened, in ms since 1970. */
  used: number;
  /** As a digit it keeps the entry's length, so that full storage cannot refuse a removal. */
  removed: 0 | 1;
}

/** What a piece of work is made from. */
export type Work = Pick<Settings, "sheet" | "values" | "run">;

/** The item that some stored or imported JSON holds, if it holds one. */
export function itemIn(json: unknown): Item | undefined {
  const { id, kind, name, link, used, removed } = objectIn(json);
  const known = KINDS.find((other) => other === kind);
  if (!known || typeof id !== "string" || !/^\w{1,40}$/.test(id)) return undefined;
  if (typeof name !== "string" || typeof link !== "string") return undefined;
  return {
    id,
    kind: known,
    name,
    link,
    used: clamp(Math.round(Number(used)) || 0, 0, 1e15),
    removed: removed ? 1 : 0,
  };
}

export const workIn = (item: Pick<Item, "link">): Work => readLink(item.link).settings;

export function linkOf(kind: Kind, { sheet, values, run }: Work): string {
  const plain = { ...defaultSettings(sheet), run: kind === "recording" ? run : null };
  const whole = { ...plain, values };
  // A course that grew after a recording was made must not crowd it out.
  return writeLink(plain.run && !runFits(whole) ? plain : whole);
}

/** A scene's lists, and the choice that selects them, are its course. The rest is its tuning. */
function isOfCourse(sheet: Sheet, name: string): boolean {
  return listsOf(sheet).some(
    (list) => list.name === name || list.implies.some(({ param }) => param === name),
  );
}

/** The values that an item of this kind sets when it is opened. */
export function valuesOf(kind: Kind, { sheet, values }: Work): Values {
  const wanted = ([name]: [string, unknown]): boolean =>
    kind === "recording" || isOfCourse(sheet, name) === (kind === "course");
  return Object.fromEntries(Object.entries(values).filter(wanted));
}

/** Equal for two pieces of work that are the same thing of this kind. */
export function contentOf(kind: Kind, work: Work): string {
  const own = kind === "recording" ? [work.run] : Object.values(valuesOf(kind, work));
  return [kind, work.sheet.name, ...own].join(" ");
}
