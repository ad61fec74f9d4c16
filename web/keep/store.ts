// The one store for all that the reader makes.
//
// Each item is an entry of its own, so that two tabs which save at once cannot erase each other's.
// Nothing notes which item is open: it is the one whose content is on the screen. An edit changes the
// item that the screen showed before it. After a link or a preset, or once another tab has changed that
// item, there is none, and so the edit makes a new one.

import { contentOf, type Item, itemIn, type Kind, linkOf, type Work, workIn } from "./item.ts";
import { entryNames, objectIn, type Refusal, readEntry, Shelf, writeEntry } from "./shelf.ts";

const ENTRY = "item.";

/** An item that storage has refused, and the link that was stored under its id at the time. */
interface Unsaved {
  item: Item;
  over?: string;
}

export const newId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36).padStart(13, "0") ?? "";

function stored(id: string): Item | undefined {
  const entry = readEntry(ENTRY + id);
  return entry.version === 1 ? itemIn({ ...entry, id }) : undefined;
}

export class Store {
  /** Why the items that are unsaved could not be stored. */
  refusal: Refusal | undefined;
  /** Told after every change that this tab makes. */
  onChange: () => void = () => {};
  /** The tab's own storage has room of its own, so what waits there outlasts a reload. */
  readonly #tab = new Shelf("unsaved", undefined, "sessionStorage");

  #unsaved(): Unsaved[] {
    return Object.values(objectIn(this.#tab.get("items"))).flatMap((waiting) => {
      const { item, over } = objectIn(waiting);
      const whole = itemIn(item);
      return whole ? { item: whole, over: over as string | undefined } : [];
    });
  }

  /** Stores what it can, and keeps the rest waiting. */
  #write(waiting: Unsaved[]): void {
    const refusals = waiting.map((one) => {
      const now = stored(one.item.id)?.link;
      // Another tab has changed the item meanwhile, so both versions are kept.
      if (now && now !== one.over && now !== one.item.link) one.item.id = newId();
      const { id, ...rest } = one.item;
      return writeEntry(ENTRY + id, { version: 1, ...rest });
    });
    this.#tab.set(
      "items",
      waiting.filter((_, i) => refusals[i]),
    );
    this.refusal = refusals.find(Boolean);
  }

  /** The most recently used first, and the removed ones too. */
  all(): Item[] {
    if (this.#unsaved().length) this.#write(this.#unsaved()); // there may be room by now
    const unsaved = this.#unsaved().map(({ item }) => item);
    const saved = entryNames().flatMap(
      (name) => (name.startsWith(ENTRY) && stored(name.slice(ENTRY.length))) || [],
    );
    const byId = new Map([...saved, ...unsaved].map((item) => [item.id, item]));
    return [...byId.values()].sort((a, b) => b.used - a.used || (a.id < b.id ? -1 : 1));
  }

  unsavedIds(): Set<string> {
    return new Set(this.#unsaved().map(({ item }) => item.id));
  }

  /** Adds items, or replaces those with their ids. */
  put(...items: Item[]): void {
    const waiting = new Map(this.#unsaved().map((one) => [one.item.id, one]));
    for (const item of items) {
      const earlier = waiting.get(item.id) ?? { over: stored(item.id)?.link };
      waiting.set(item.id, { ...earlier, item });
    }
    this.#write([...waiting.values()]);
    this.onChange();
  }

  /** Changes some fields of the item as it is now, which another tab may have changed since. */
  amend({ id }: Item, changes: Partial<Item>): void {
    const now = this.all().find((item) => item.id === id);
    if (now) this.put({ ...now, ...changes });
  }

  /** Deletes items for good, but none that another tab has restored meanwhile. */
  erase(items: Item[]): void {
    const asked = new Set(items.map(({ id }) => id));
    const doomed = new Set(
      this.all().flatMap(({ id, removed }) => (removed && asked.has(id) ? id : [])),
    );
    for (const id of doomed) writeEntry(ENTRY + id, null);
    this.#write(this.#unsaved().filter(({ item }) => !doomed.has(item.id)));
    this.onChange();
  }

  /** A time later than any item's, whatever has happened to the clock. */
  now(): number {
    return Math.max(Date.now(), (this.all()[0]?.used ?? 0) + 1);
  }

  /** The reader's items of one kind and scene, the most recently used first. */
  of(kind: Kind, { name }: Work["sheet"]): Item[] {
    const start = `?scene=${name}&`;
    return this.all().filter((i) => !i.removed && i.kind === kind && i.link.startsWith(start));
  }

  /** The item that this work is, if it is one. */
  find(kind: Kind, work: Work): Item | undefined {
    const content = contentOf(kind, work);
    return this.of(kind, work.sheet).find((item) => contentOf(kind, workIn(item)) === content);
  }

  /** Such as "Pond tuning 3". No other item has it, not even a removed one. */
  nameFor(kind: Kind, { title }: Work["sheet"]): string {
    const stem = kind === "course" ? "Course " : `${title} ${kind} `;
    const numbers = this.all().map(({ name }) => name.startsWith(stem) && name.slice(stem.length));
    return stem + (Math.max(0, ...numbers.map((number) => Number(number) || 0)) + 1);
  }

  /** Keeps what the reader has made. `before` is what it was made from, if it is an edit of that. */
  keep(kind: Kind, work: Work, before?: Work): void {
    const edited = before && this.find(kind, before);
    const { id, name } = edited ?? { id: newId(), name: this.nameFor(kind, work.sheet) };
    this.put({ id, kind, name, link: linkOf(kind, work), used: this.now(), removed: 0 });
  }
}
