// What the full page keeps by itself: the reader's tunings and recordings as items, and each scene's
// values from one visit to the next. The river adds its courses.

import type { Demo } from "../core/demo.ts";
import { readLink } from "../core/link.ts";
import { defaults, type Sheet } from "../core/sheet.ts";
import { contentOf, linkOf, type Work, workIn } from "./item.ts";
import { Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

export const store: Store = new Store();
const last = new Shelf("tuning", "last");

/** What a scene opens with if no link says: the values last had, and the latest recording. */
export function remembered(sheet: Sheet): Work {
  const { settings } = readLink(`${last.get(sheet.name)}`);
  const [recording] = store.of("recording", sheet);
  const values = settings.sheet === sheet ? settings.values : defaults(sheet);
  return { sheet, values, run: recording ? workIn(recording).run : null };
}

/** Only a change is stored, so merely opening someone's link leaves no trace. */
export function keepWork(demo: Demo): void {
  demo.on("made", (values, how) => {
    const { settings } = demo;
    const before = { ...settings, values };
    if (how !== "ready-made" && contentOf("tuning", before) !== contentOf("tuning", settings))
      store.keep("tuning", settings, before);
    last.set(demo.sheet.name, linkOf("tuning", settings));
  });
  demo.on("recorded", () => store.keep("recording", demo.settings));
}
