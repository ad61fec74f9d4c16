// The link that challenges a friend: the course, its constants, and a ghost thinned until all fits.

import { defaultSettings, type Settings, writeLink } from "../../core/link.ts";
import type { Reading } from "../../core/reading.ts";
import type { Host } from "../../embed/host.ts";
import { type Ghost, resample, writeGhost } from "./ghost.ts";

const MAX_LENGTH = 6000;
/** Fewer would not show where the boat went. */
const FEWEST_FIXES = 16;

export function challengeLink({ page, mark }: Host, given: Settings, run: Ghost): Reading<string> {
  const plain = defaultSettings(given.sheet);
  // A built-in course has no use for the lists of the reader's own.
  for (const { name, kind } of given.sheet.params)
    if (given.values.course === "custom" || kind === "number" || kind === "choice")
      plain.values[name] = given.values[name] ?? "";
  const all = run.path.length / 3;
  for (let count = all; count >= Math.min(all, FEWEST_FIXES); count = Math.floor(0.9 * count)) {
    const own = { ghost: writeGhost({ ...run, path: resample(run.path, count) }) };
    const value = page + mark + writeLink({ ...plain, vectors: given.vectors, own }).slice(1);
    if (value.length <= MAX_LENGTH) return { value };
  }
  return { problem: "This course leaves a link no room for a ghost. Try it with fewer points." };
}
