// The browser's storage, as versioned JSON. docs/formats.md gives the stored forms.
//
// An entry that a later release wrote is neither read nor overwritten. A guest in someone's post
// neither reads nor writes.

import { isGuest } from "../core/page-link.ts";

export type Area = "localStorage" | "sessionStorage";
export type Contents = Record<string, unknown>;
/** Why something was not stored. */
export type Refusal = "full" | "blocked";

const PREFIX = "leeway.";

/** What is stored may have been damaged, so whatever is not an object counts as an empty one. */
export function objectIn(value: unknown): Contents {
  return typeof value === "object" ? { ...value } : {};
}

/** Where the browser blocks storage, even asking for it throws. */
function look<T>(area: Area, read: (storage: Storage) => T): T | undefined {
  try {
    return isGuest ? undefined : read(window[area]);
  } catch {
    return undefined;
  }
}

/** The names of the entries in localStorage. */
export function entryNames(): string[] {
  const keys = look("localStorage", Object.keys) ?? [];
  return keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
}

export function readEntry(name: string, area: Area = "localStorage"): Contents {
  return objectIn(look(area, (storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "{}")));
}

/** Null deletes the entry. */
export function writeEntry(
  name: string,
  contents: Contents | null,
  area: Area = "localStorage",
): Refusal | undefined {
  if (isGuest) return "blocked";
  try {
    if (contents) window[area].setItem(PREFIX + name, JSON.stringify(contents));
    else window[area].removeItem(PREFIX + name);
    return undefined;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** Values by key in one entry of version 1. A value that cannot be stored lasts for the visit. */
export class Shelf {
  readonly #name: string;
  readonly #field: string | undefined;
  readonly #area: Area;
  /** Each holds only until another tab has changed the stored value that it stands in for. */
  readonly #unsaved = new Map<string, { value: unknown; standsFor: string }>();

  /** `field` names the object that holds the values, unless that is the entry itself. */
  constructor(name: string, field?: string, area: Area = "localStorage") {
    this.#name = name;
    this.#field = field;
    this.#area = area;
  }

  #valuesIn(entry: Contents): Contents {
    if (entry.version !== 1) return {};
    return this.#field ? objectIn(entry[this.#field]) : entry;
  }

  get(key: string): unknown {
    const stored = this.#valuesIn(readEntry(this.#name, this.#area))[key];
    const unsaved = this.#unsaved.get(key);
    return unsaved && unsaved.standsFor === JSON.stringify(stored) ? unsaved.value : stored;
  }

  /** Reads afresh and changes one value, so that what another tab has stored stays. */
  set(key: string, value: unknown): Refusal | undefined {
    const entry = readEntry(this.#name, this.#area);
    const before = this.#valuesIn(entry);
    const values = { ...before, [key]: value };
    const next = { version: 1, ...(this.#field ? { [this.#field]: values } : values) };
    const refusal =
      Number(entry.version) > 1 ? "blocked" : writeEntry(this.#name, next, this.#area);
    if (refusal) this.#unsaved.set(key, { value, standsFor: JSON.stringify(before[key]) });
    else this.#unsaved.delete(key);
    return refusal;
  }
}
