// The reader's work as one file, to take to another browser or host. docs/formats.md has its form.

import { readLink } from "../core/link.ts";
import { quote, type Reading } from "../core/reading.ts";
import { save } from "../ui/save.ts";
import { contentOf, type Item, itemIn, linkOf, MAX_NAME, workIn } from "./item.ts";
import { objectIn } from "./shelf.ts";
import { newId, type Store } from "./store.ts";

const FORMAT = "leeway-work";
/** Both are more than a browser's storage can hold, so every export can be imported. */
const [MAX_MEGABYTES, MAX_ITEMS] = [16, 50000];

export function exportWork(store: Store): void {
  const text = JSON.stringify({ format: FORMAT, version: 1, items: store.all() }, null, 1);
  save(new Blob([text], { type: "application/json" }), `${FORMAT}.json`);
}

function readItem(json: unknown): Reading<Item> {
  const item = itemIn(json);
  if (!item) return { problem: "it needs an id, a kind, a name and a link" };
  const { kind, name } = item;
  if (!name.trim() || name.length > MAX_NAME)
    return { problem: `its name must have 1 to ${MAX_NAME} characters` };
  const { settings, notices, whole } = readLink(item.link);
  if (notices[0]) return { problem: `its ${notices[0].replace(/\. Using .*|\.$/, "")}` };
  const holdsOne = { tuning: true, course: settings.values.points, recording: settings.run };
  if (!whole || !holdsOne[kind]) return { problem: `its link does not hold a whole ${kind}` };
  return {
    value: { ...item, link: linkOf(kind, settings), used: Math.min(item.used, Date.now()) },
  };
}

/** A problem completes a sentence that begins with the file's name. */
export async function readWork(file: Blob): Promise<Reading<Item[]>> {
  const megabytes = file.size / 2 ** 20;
  if (megabytes > MAX_MEGABYTES)
    return {
      problem: `is too large: it has ${Math.ceil(megabytes)} MB, and the limit is ${MAX_MEGABYTES}`,
    };
  if (!file.size) return { problem: "is empty" };
  let text = "";
  let json: unknown;
  try {
    text = await file.text();
    json = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) return { problem: "is damaged or cut short: it is not valid JSON" };
  }
  const { format, version, items } = objectIn(json);
  if (format !== FORMAT) return { problem: "is not a file that “Export” saved" };
  if (Number(version) > 1) return { problem: "is from a later version of Leeway" };
  if (version !== 1 || !Array.isArray(items)) return { problem: "is damaged: it lists no items" };
  if (items.length > MAX_ITEMS) return { problem: `has more than ${MAX_ITEMS} items` };
  const all: Item[] = [];
  for (const [i, one] of items.entries()) {
    const { value, problem } = readItem(one);
    const { name } = objectIn(one);
    const which = `item ${i + 1}${typeof name === "string" && name ? `, ${quote(name)}` : ""}`;
    if (!value) return { problem: `is damaged at ${which}: ${problem}` };
    all.push(value);
  }
  return { value: all };
}

/** The name of an imported item whose own is taken. */
const imported = (name: string): string => `${name.slice(0, MAX_NAME - 11)} (imported)`;

/** Adds the items that the store lacks, and replaces none. Returns how many it lacked. */
export function importWork(store: Store, items: Item[]): number {
  /** An item is here already if one with its id or its name has the same content. */
  const keysOf = (item: Item): string[] =>
    [item.id, item.name].map((key) => `${key}\n${contentOf(item.kind, workIn(item))}`);
  const all = store.all();
  const here = new Map(all.flatMap((item) => keysOf(item).map((key) => [key, item] as const)));
  const ids = new Set(all.map(({ id }) => id));
  const names = new Set(all.map(({ name }) => name));
  const lacking = items.flatMap((item): Item[] => {
    const [byId = "", byName = ""] = keysOf(item);
    const [, renamed = ""] = keysOf({ ...item, name: imported(item.name) });
    const twin = here.get(byId) ?? here.get(byName) ?? here.get(renamed);
    if (twin) return twin.removed && !item.removed ? [{ ...twin, removed: 0 }] : [];
    const id = ids.has(item.id) ? newId() : item.id;
    ids.add(id);
    const name = names.has(item.name) ? imported(item.name) : item.name;
    return [{ ...item, id, name }];
  });
  store.put(...lacking);
  return lacking.length;
}
