// Moves the tunings, courses and recordings of earlier releases into the store. docs/formats.md
// gives their forms.

import { check } from "../core/envelope.ts";
import { readLink } from "../core/link.ts";
import { defaults, listsOf, sameValues } from "../core/sheet.ts";
import { contentOf, type Item, type Kind, linkOf, valuesOf, type Work } from "./item.ts";
import { type Contents, objectIn, readEntry, writeEntry } from "./shelf.ts";
import type { Store } from "./store.ts";

const read = (query: unknown): Work => readLink(`${query}`).settings;
const queriesIn = (field: unknown): string[] =>
  Object.values(objectIn(field)).filter((query) => typeof query === "string");

function courseOf(stored: unknown): Work {
  const work = read("?scene=river&course=custom");
  for (const { name } of listsOf(work.sheet)) work.values[name] = `${objectIn(stored)[name] ?? ""}`;
  return work;
}

/** A stored tuning also holds the lists of a course, whichever course was chosen. */
function coursesIn(query: string): Work[] {
  const { sheet, values } = read(query);
  return listsOf(sheet).some((list) => values[list.name] !== list.default)
    ? [courseOf(values)]
    : [];
}

export function upgrade(store: Store): void {
  /** Leaves `rest` in the entry once all its work is stored. Until then, each visit tries again. */
  function move(entry: string, found: [Kind, Work][], rest: Contents | null): void {
    const saved = found.map(([kind, work]) => {
      const content = contentOf(kind, work);
      // Two tabs that do this at once give an item the same id.
      const id = check(content) + check(`${content.length}${content}`);
      const link = linkOf(kind, work);
      const name = store.nameFor(kind, work.sheet);
      const item: Item = { id, kind, name, link, used: store.now(), removed: 0 };
      if (!store.all().some((other) => other.id === id)) store.put(item);
      return !store.unsavedIds().has(id);
    });
    if (saved.every(Boolean)) writeEntry(entry, rest);
  }
  const each = (kind: Kind, all: Work[]): [Kind, Work][] => all.map((work) => [kind, work]);

  const { version, points, courses } = readEntry("courses");
  const listed = version === 2 ? courses : version === 1 && points;
  if (Array.isArray(listed)) {
    // They were numbered from the oldest, which stands last.
    const lists = listed.toReversed().map((one) => (version === 1 ? { points: one } : one));
    const whole = lists.map(courseOf).filter(({ values }) => values.points);
    move("courses", each("course", whole), null);
  }

  const { own, ...tuning } = readEntry("tuning");
  if (own && tuning.version === 1) {
    const tuned = queriesIn(own)
      .map(read)
      .filter((work) => !sameValues(valuesOf("tuning", work), defaults(work.sheet)));
    const carried = [own, tuning.last].flatMap(queriesIn).flatMap(coursesIn);
    move("tuning", [...each("tuning", tuned), ...each("course", carried)], tuning);
  }

  const recordings = readEntry("recordings");
  if (recordings.version === 1) {
    // A run was stored without constants, and played under those that the reader last had.
    const runs = Object.entries(objectIn(recordings.runs)).flatMap(([scene, run]) => {
      const work = read(`?scene=${scene}&run=${run}`);
      const { sheet, values } = read(objectIn(tuning.last)[scene]);
      return work.run ? { ...work, values: sheet === work.sheet ? values : work.values } : [];
    });
    move("recordings", each("recording", runs), null);
  }
}
