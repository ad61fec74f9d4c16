// Reads the keys by which a post gives a figure its own colours and font. They are an author's
// text, so each is held to the few marks that a colour or a font's name can have.

import { quote, type Reading } from "./reading.ts";

export function readColor(text: string): Reading<string> {
  // In a link a "#" would start the fragment, so it may be left out.
  const value = text
    .trim()
    .toLowerCase()
    .replace(/^(?=[\da-f]{3,8}$)/i, "#");
  const plain = /^[#\w (),./%+-]{1,80}$/.test(value);
  const borrowed = /var\(|current|inherit|initial|unset|revert/i.test(value);
  if (plain && !borrowed && globalThis.CSS?.supports("color", value) !== false) return { value };
  return { problem: `${quote(text)} is not a colour, such as b4441e or teal` };
}

export function readFont(text: string): Reading<string> {
  const names = text.split(",").map((name) => name.replace(/["']/g, "").trim());
  if (text.length <= 300 && names.every((name) => /^[\p{L}\p{N} ._-]+$/u.test(name)))
    return { value: names.join().toLowerCase() };
  return { problem: `${quote(text)} is not a list of fonts, such as Georgia,serif` };
}
