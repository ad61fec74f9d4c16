// What the languages' scripts share.

/** @typedef {import("../ports.mjs").Text} Text */
/** @typedef {[string | RegExp, string]} Change */

/** The sailing scene's text is the harbour's under names of its own, so that one project can have
 * both, and with steps that speak of wind and sheet.
 * @type {(boat: Text, changes: Change[]) => Text} */
function asSailboat({ language, file, text }, changes) {
  /** @type {(name: string) => string} */
  const renamed = (name) => name.replace("boat", "sailboat").replace("Boat", "Sailboat");
  let changed = text.replace("boat as you tuned it", renamed).replace(file, renamed);
  for (const [from, to] of changes) {
    const before = changed;
    changed = changed.replace(from, to);
    if (changed === before) throw new Error(`the boat's text for ${language} has no ${from}`);
  }
  return { language, scenes: ["sail"], file: renamed(file), text: changed };
}

/** The texts, with a sailboat after each of the harbour's boats.
 * @type {(texts: Text[], changes: (language: string) => Change[]) => Text[]} */
export const withSailboats = (texts, changes) =>
  texts.flatMap((text) =>
    text.scenes.includes("harbour") ? [text, asSailboat(text, changes(text.language))] : [text],
  );
