// The author's own line under a figure. It is only ever text, so nothing in it is unescaped.

import type { Reading } from "./reading.ts";

/** In code points, each of which can take 12 bytes of a link. */
export const MAX_CAPTION = 160;

/** One line: breaks and control characters become spaces. Spaces that do not break are kept. */
export function readCaption(text: string): Reading<string> {
  const line = text
    .replace(/[\p{Cs}\ufeff]/gu, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp} ]+/gu, " ")
    .trim();
  const letters = [...line];
  if (letters.length <= MAX_CAPTION) return { value: line };
  // It ends after a word if one ends nearby, and never between a letter and its accent.
  const start = letters.slice(0, MAX_CAPTION).join("");
  const value = `${start.replace(/ \S{0,20}$|\P{M}?\p{M}{0,8}$/u, "")}…`;
  return { value, problem: `it has ${letters.length} characters, so it is cut to ${MAX_CAPTION}` };
}
