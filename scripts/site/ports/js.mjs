// The texts for Matter.js, Phaser, planck and Rapier. A keel is a file of its own. A boat or a
// floater is one function from an engine's file, with all that it uses moved inside it, and then its
// law inside a second function. So a text declares only functions, which are hoisted, and no name
// that another text declares.

import fs from "node:fs";
import path from "node:path";
import { root } from "../bundle.mjs";
import { withSailboats } from "./common.mjs";

/** @typedef {{name: string, text: string}} Declaration With the comment above it. */

const SHARED = ["boat", "floater", "matter-body", "hull"];
const KINDS = [
  { kind: "boat", scenes: ["harbour"], law: "Boat" },
  { kind: "floater", scenes: ["tank"], law: "Floater" },
];

/** @type {(file: string) => string} */
const read = (file) =>
  fs.readFileSync(path.join(root, `src/ports/js/${file}.js`), "utf8").replace(/^export /gm, "");

/** @type {(text: string) => string} */
const indent = (text) => text.replace(/^(?=.)/gm, "  ");

/** @type {(file: string) => Declaration[]} */
const declarationsIn = (file) =>
  read(`engines/${file}`)
    .trimEnd()
    .split(/\n\n(?=\S)/)
    .flatMap((text) => {
      const [, name] = /^(?:function|const) (\w+)/m.exec(text) ?? [];
      return name ? [{ name, text }] : [];
    });

/** The engines' lines lose their types, which name modules that a paste does not have.
 * @type {(text: string) => string} */
const untyped = (text) =>
  text
    .replace(/^ *\/\*\* @type .*\*\/\n/gm, "")
    .replace(/^\/\/ biome-ignore .*\n/gm, "")
    .replace(/\n *\* @(?:type|param) .*\*\/$/gm, " */")
    .replace(/\/\*\* @type \{.*?\} \*\/ /g, "");

/** A function's doc comment as a text's opening comment. @type {(comment: string) => string} */
const opening = (comment) =>
  comment
    .replace(/^ \* @param \{.*\} \S+\n/gm, "")
    .replace(/@param \{.*?\} \[?(\w+)\]?/g, "$1:")
    .replace(/^\/\*\*\n| \*\/\n$/g, "")
    .replace(/^ \*/gm, "//")
    .replace(/\/\/\n$/, "");

/** Those that the entry uses, itself or through others, in the order of first use.
 * @type {(entry: Declaration, all: Declaration[]) => Declaration[]} */
function usedBy(entry, all) {
  const used = new Set([entry]);
  for (const { text } of used) {
    const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*|".*?"/g, "");
    for (const word of code.match(/\w+/g) ?? [])
      for (const other of all) if (other.name === word) used.add(other);
  }
  return [...used].slice(1);
}

/** @type {(law: string) => string} */
const wrapped = (law) => `// The law, which needs no changes. It is set up once, at its first use.
function leeway${law}() {
  if (leeway${law}.law) return leeway${law}.law;

${indent(read(law.toLowerCase()))}
  leeway${law}.law = ${law};
  return ${law};
}
`;

/** @type {(entry: Declaration, all: Declaration[], law: string) => string} */
function join(entry, all, law) {
  const [, comment = "", signature, body] =
    /^(\/\*\*[\s\S]*?\*\/\n)(function .*)\n([\s\S]*)\n\}$/.exec(entry.text) ?? [];
  const parts = usedBy(entry, all).map(({ text }) => indent(untyped(text)));
  const constants = parts.filter((text) => /^ {2}const /m.test(text));
  const functions = parts.filter((text) => !constants.includes(text));
  const start = `  const ${law} = leeway${law}();\n${body}`;
  const inside = [...constants, start, ...functions].join("\n\n");
  return `${opening(comment)}${signature}\n${inside}\n}\n\n${wrapped(law)}`;
}

function joinAll() {
  return ["matter", "phaser", "planck", "rapier"].flatMap((language) => {
    const all = [language, ...SHARED].flatMap(declarationsIn);
    const keel = untyped(read(`engines/keel/${language}`).replace(/^.*?(?=^\/\/ )/ms, ""));
    const joined = KINDS.map(({ kind, scenes, law }) => {
      const entry = all.find(({ name }) => name === `add${law}`);
      if (!entry) throw new Error(`engines/${language}.js has no add${law}`);
      return { language, scenes, file: `${kind}.js`, text: join(entry, all, law) };
    });
    return [{ language, scenes: ["pond"], file: "keel.js", text: keel }, ...joined];
  });
}

/** @type {(language: string) => import("./common.mjs").Change[]} */
const sailing = () => [
  [/\b(add|leeway)Boat\b/g, "$1Sailboat"],
  [
    /`boat.throttle` and `boat.helm`(, from -1 to 1\..*)/,
    "`boat.helm`$1\n" +
      "//    boat.wind drives it. The sail trims itself, until you set boat.sheet: the rad that the\n" +
      "//    boom may swing out.",
  ],
];

export const texts = () => withSailboats(joinAll(), sailing);
