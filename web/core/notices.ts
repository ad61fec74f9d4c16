// What is wrong at present. Each notice has a key, so that it goes when its cause is mended.

import type { Sheet } from "./sheet.ts";

export class Notices {
  onChange: (lines: string[]) => void = () => {};
  readonly #lines = new Map<string, string>();

  say(key: string, line: string): void {
    this.#lines.set(key, line);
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
