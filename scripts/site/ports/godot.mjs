// Joins the scripts of src/ports/godot/ into single pastes. None has a class_name, so that any
// number of them can live in one project.

import fs from "node:fs";
import path from "node:path";
import { root } from "../bundle.mjs";
import { withSailboats } from "./common.mjs";

const PRELOAD = /^const (\w+) := preload\("(.+)"\)\n/gm;
const PRELOADS = new RegExp(`(${PRELOAD.source})+\\n`, "gm");

/** @typedef {{doc: string, fields: string[], members: string[]}} Script */

/** @type {(member: string) => string | undefined} */
const nameOf = (member) => /^(?:static )?func (\w+)/m.exec(member)?.[1];

/** A script with what it extends merged in, and what it preloads as inner classes at its end.
 * @type {(file: string) => Script} */
function flatten(file) {
  const source = fs.readFileSync(path.join(root, "src/ports/godot", file), "utf8");
  const [head = "", ...members] = source.replace(PRELOADS, "").trimEnd().split("\n\n\n");
  const [opening = "", ...fields] = head.split("\n\n");
  const [, base = "", doc = ""] = /^extends (.+?)\n(.*)/s.exec(opening) ?? [];
  const classes = [...source.matchAll(PRELOAD)].map(([, name = "", law = ""]) =>
    innerClass(name, law),
  );
  if (!base.startsWith('"')) return { doc, fields, members: [...members, ...classes] };
  const parent = flatten(JSON.parse(base));
  const kept = parent.members.filter((old) => !members.some((m) => nameOf(m) === nameOf(old)));
  // Exports come first and private fields last, whichever script they are from.
  /** @type {(paragraph: string) => number} */
  const rank = (paragraph) => (/^var _/.test(paragraph) ? 2 : /^var /m.test(paragraph) ? 1 : 0);
  const merged = [...fields, ...parent.fields].sort((a, b) => rank(a) - rank(b));
  return { doc, fields: merged, members: [...members, ...kept, ...classes] };
}

/** @type {(name: string, file: string) => string} */
function innerClass(name, file) {
  const { doc, fields, members } = flatten(file);
  return `${doc}\nclass ${name}:\n${[...fields, ...members].join("\n\n").replace(/^(?=.)/gm, "\t")}`;
}

/** @type {(file: string, scenes: string[]) => import("../ports.mjs").Text} */
function paste(file, scenes) {
  const { doc, fields, members } = flatten(file);
  const head = [`${doc}\nextends Node`, ...fields].join("\n\n");
  return { language: "godot", scenes, file, text: `${[head, ...members].join("\n\n\n")}\n` };
}

const joinAll = () => [
  paste("keel.gd", ["pond"]),
  paste("boat.gd", ["harbour"]),
  paste("floater.gd", ["tank"]),
];

/** @type {(language: string) => import("./common.mjs").Change[]} */
const sailing = () => [
  [/(named |\$)Boat/g, "$1Sailboat"],
  [
    /set its throttle and helm(.*\n.*\n)/,
    "set its helm$1##\n" +
      "## The wind drives it: set Wind Speed, or [member wind]. The sail trims itself,\n" +
      "## until you set Sheet: the rad that the boom may swing out.\n",
  ],
];

export const texts = () => withSailboats(joinAll(), sailing);
