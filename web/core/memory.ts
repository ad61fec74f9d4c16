// Each scene's tuning, kept from one visit to the next. It is stored as links, which every later
// release can read.

import type { Demo } from "./demo.ts";
import { defaultSettings, readLink, writeLink } from "./link.ts";
import { defaults, listsOf, type Sheet, type Values } from "./sheet.ts";
import { objectIn, Shelf } from "./shelf.ts";

const shelf = new Shelf("tuning", 1, "localStorage");

/** "last" is what the reader last had. "own" is what they last made by hand, before any preset. */
type Slot = "last" | "own";

export function remembered(sheet: Sheet, slot: Slot): Values | undefined {
  const query = objectIn(shelf.read()[slot])[sheet.name];
  if (typeof query !== "string") return undefined;
  const { settings } = readLink(query);
  return settings.sheet === sheet ? settings.values : undefined;
}

export function lastValues(sheet: Sheet): Values {
  return remembered(sheet, "last") ?? defaults(sheet);
}

/** Only a change is stored, so merely opening someone's link replaces nothing. */
export function rememberTuning(demo: Demo): void {
  demo.recall = lastValues;
  demo.on("made", (before, how) => {
    const { sheet } = demo;
    const values = { ...demo.settings.values };
    // Nor does tuning that link replace the reader's own lists, which go together.
    const earlier = remembered(sheet, "last");
    const lists = listsOf(sheet);
    const untouched = lists.every(({ name }) => values[name] === before[name]);
    if (earlier && untouched && lists.some((list) => earlier[list.name] !== list.default))
      for (const { name } of lists) values[name] = earlier[name] as string;

    const query = writeLink({ ...defaultSettings(sheet), values });
    for (const slot of how === "by hand" ? ["last", "own"] : ["last"])
      shelf.write((stored) => ({ [slot]: { ...objectIn(stored[slot]), [sheet.name]: query } }));
  });
}
