// Joins src/ports/lua/ into one paste for each engine and scene: the engine's file, with the modules
// that it requires written out after it.

import fs from "node:fs";
import path from "node:path";
import { root } from "../bundle.mjs";
import { withSailboats } from "./common.mjs";

const REQUIRE = /^local (\w+) = require\("([\w.]+)"\)\n/gm;
const RETURN = /\nreturn \w+\n$/;
const ALIAS = /^local \w+ = [A-Z]\w+\.\w+\n/gm;

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(path.join(root, "src/ports/lua", file), "utf8");
/** @type {(name: string) => string} */
const readModule = (name) => read(`${name.replaceAll(".", "/")}.lua`).replace(RETURN, "");

/** The modules that a text needs, each after those that it needs itself.
 * @type {(text: string) => string[]} */
const needs = (text) =>
  [...text.matchAll(REQUIRE)].flatMap(([, , name = ""]) => [...needs(readModule(name)), name]);

/** @type {(file: string) => string} */
function join(file) {
  const source = read(file).replace('local TUNED = require("tuned")\n', () => readModule("tuned"));
  const modules = [...new Set(needs(source))];
  if (!modules.length) return source;

  // The engine's lines come first, so the names that they use are declared ahead of their tables.
  let law = modules.map((name) => readModule(name).replace(REQUIRE, "")).join("\n");
  for (const [, name] of source.matchAll(REQUIRE))
    law = law.replace(`\nlocal ${name} = {}\n`, `\n${name} = {}\n`);
  law = law.replace(ALIAS, (line, at, all) => (all.indexOf(line) === at ? line : ""));
  const top = source.replace(REQUIRE, "local $1 -- defined below\n").replace(RETURN, "");
  const rule = "-- ---- Nothing below this line needs to be changed ----";
  return `${top}\n${rule}\n\n${law}${RETURN.exec(source)?.[0] ?? ""}`.replace(/\n{3,}/g, "\n\n");
}

/** @type {(language: string, scenes: string[], source: string, file?: string) => import("../ports.mjs").Text} */
const offer = (language, scenes, source, file = source) => ({
  language,
  scenes,
  file,
  text: join(`${language}/${source}`),
});

const joinAll = () => [
  offer("love", ["pond"], "keel.lua"),
  offer("love", ["harbour"], "boat.lua"),
  offer("love", ["tank"], "floater.lua", "pool.lua"),
  offer("defold", ["pond"], "keel.script"),
  offer("defold", ["harbour"], "boat.script"),
  offer("defold", ["tank"], "floater.script"),
];

/** @type {(language: string) => import("./common.mjs").Change[]} */
const sailing = (language) =>
  language === "love"
    ? [
        ['require("boat")', 'require("sailboat")'],
        [
          /`boat.throttle` and (`boat.helm`.*)/,
          "$1\n--    `boat.wind` drives it. The sail trims itself, until you set `boat.sheet`.",
        ],
      ]
    : [
        [
          /To drive it, .*/,
          'To steer, call `go.set("#sailboat", "helm", 1)`. The wind drives it, and "wind" adds to\n' +
            '--    the tuned one. The sail trims itself, until you set "sheet".',
        ],
      ];

export const texts = () => withSailboats(joinAll(), sailing);
