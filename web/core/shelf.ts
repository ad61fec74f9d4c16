// Something that the full page keeps in the browser, in a versioned form. docs/storage.md gives
// the forms.
//
// Where storage is refused or full, or holds a later release's form, it is kept for the visit only
// and nothing is overwritten. A guest in someone's post neither reads nor writes.

let guest = false;

export function storeNothing(): void {
  guest = true;
}

export type Contents = Record<string, unknown>;

/** What is stored may have been damaged, so whatever is not an object counts as an empty one. */
export function objectIn(value: unknown): Contents {
  return typeof value === "object" ? { ...value } : {};
}

export class Shelf {
  readonly #key: string;
  readonly #version: number;
  readonly #area: "localStorage" | "sessionStorage";
  #unsaved: Contents | null = null;

  constructor(name: string, version: number, area: "localStorage" | "sessionStorage") {
    this.#key = `leeway.${name}`;
    this.#version = version;
    this.#area = area;
  }

  #stored(): Contents {
    try {
      return guest ? {} : objectIn(JSON.parse(window[this.#area].getItem(this.#key) ?? "{}"));
    } catch {
      return {};
    }
  }

  read(): Contents {
    const stored = this.#unsaved ?? this.#stored();
    return stored.version === this.#version ? stored : {};
  }

  /** Reads afresh before it writes, so that what another tab has stored stays. */
  write(change: (contents: Contents) => Contents): void {
    const contents = this.read();
    this.#unsaved = { version: this.#version, ...contents, ...change(contents) };
    if (guest || Number(this.#stored().version) > this.#version) return;
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(this.#unsaved));
      this.#unsaved = null;
    } catch {
      // It is kept for this visit.
    }
  }
}
