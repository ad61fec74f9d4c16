// What is wrong at present. Each notice has a key, so that it goes when its cause is mended.

import type { Sheet } from "./sheet.ts";

/** What the reader can do about a message. It is shown as a button. */
export interface Remedy {
  label: string;
  act: () => void;
}

export interface Notice {
  line: string;
  remedy?: Remedy;
}

export class Notices {
  onChange: (notices: Notice[]) => void = () => {};
  readonly #lines = new Map<string, Notice>();

  say(key: string, line: string, remedy?: Remedy): void {
    this.#lines.set(key, { line, remedy });
    this.#changed();
  }

  drop(...keys: string[]): void {
    if (keys.filter((key) => this.#lines.delete(key)).length) this.#changed();
  }

  clear(): void {
    this.drop(...this.#lines.keys());
  }

  /** A link's notices begin with a key. The reader is also told the label that is on the screen. */
  aboutLink(lines: string[], sheet: Sheet): void {
    for (const line of lines) {
      const key = line.slice(0, line.indexOf(":"));
      const label = sheet.params.find(({ name }) => name === key)?.label;
      const whose = key === "link" ? "This" : label ? `${label}, the link’s` : "The link’s";
      this.say(key, `${whose} ${line}`);
    }
  }

  #changed(): void {
    this.onChange([...this.#lines.values()]);
  }
}
