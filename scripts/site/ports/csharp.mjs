// The texts for `unity`. Each is one MonoBehaviour with its parts nested inside it, so that all three
// can be in one project without their types colliding.

import fs from "node:fs";
import path from "node:path";
import { root } from "../bundle.mjs";
import { withSailboats } from "./common.mjs";

const USING = /^using .*;\n/gm;

/** @type {(name: string) => string} */
const read = (name) =>
  fs
    .readFileSync(path.join(root, "src/ports/csharp", `${name}.cs`), "utf8")
    .replace(/^ *\/\/ clang-format o.*\n/gm, "");

/** What is between the braces of a file's namespace. @type {(text: string) => string} */
const typesOf = (text) => text.slice(text.indexOf("\n{\n") + 3, text.lastIndexOf("}"));

const SECOND = "// To keep two tunings, rename LeewayBoat in one of them, and its file to match.\n";

const SOURCES = [
  {
    name: "Keel",
    scenes: ["pond"],
    parts: [],
    last: "Set its throttle and helm from your own script, if it is to be driven.",
  },
  {
    name: "Boat",
    scenes: ["harbour"],
    parts: ["unity/Hull", "Boat", "BoatConstants", "Load", "Rates", "Twist"],
    last: "Set its throttle and helm from your own script.",
  },
  {
    name: "Floater",
    scenes: ["tank"],
    parts: ["unity/Hull", "Floater", "Pool", "Outline", "Survey", "Twist"],
    last: "Set Level to the y of your water's surface.",
  },
];

/** @type {() => import("../ports.mjs").Text[]} */
const joinAll = () =>
  SOURCES.map(({ name, scenes, parts, last }) => {
    const [script = "", ...rest] = [`unity/Leeway${name}`, ...parts].map(read);
    const usings = new Set([script, ...rest].flatMap((text) => text.match(USING) ?? []));
    usings.delete("using Leeway;\n");
    const file = `Leeway${name}.cs`;
    const text = `// The ${name.toLowerCase()} as you tuned it, for Unity 2022 and Unity 6.
// 1. Save this in Assets as ${file}.
// 2. Add it to a GameObject that has a Rigidbody2D and a Collider2D.
// 3. ${last}
${name === "Boat" ? SECOND : ""}// It is tested under Mono against a stand-in, and has not been run in Unity itself.
// Unity keeps a component's values: after pasting a new tuning, choose Reset in its menu.

${[...usings]
  .map((line) => line.slice(0, -2))
  .sort()
  .join(";\n")};
${script.replace(USING, "").replace(/\}\n$/, "")}${rest.map((part) => `\n${typesOf(part)}`).join("")}}
`;
    return { language: "unity", scenes, file, text };
  });

/** @type {(language: string) => import("./common.mjs").Change[]} */
const sailing = () => [
  [/\bLeewayBoat\b/g, "LeewaySailboat"],
  [
    /throttle and (helm from your own script\.)/,
    "$1 Its wind drives it. The sail trims itself, until you\n" +
      "//    set its sheet: the rad that the boom may swing out.",
  ],
];

export const texts = () => withSailboats(joinAll(), sailing);
