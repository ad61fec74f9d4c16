// The texts for `plain` and `box2d`: a file of src/ports/c/, with all that it includes written out.

import fs from "node:fs";
import path from "node:path";
import { root } from "../bundle.mjs";
import { withSailboats } from "./common.mjs";

/** Each part keeps its guard, so that two texts can be included side by side.
 * @type {(file: string, seen: Set<string>) => string[]} */
function partsOf(file, seen) {
  if (seen.has(file)) return [];
  seen.add(file);
  /** @type {string[]} */
  const parts = [];
  const text = fs
    .readFileSync(file, "utf8")
    .replace(/^#include "(.*)"\n/gm, (_, name) => {
      parts.push(...partsOf(path.join(path.dirname(file), name), seen));
      return "";
    })
    .replace(/^\/\/ clang-format o.*\n/gm, "")
    .replace(/\n{3,}/g, "\n\n");
  return [...parts, text.trim()];
}

const SECOND =
  "To keep two tunings, include each in a source file of its own, and make its boats there.";
const BOX2D_NOTE =
  "It is tested in Box2D 2.4. For Box2D 3, it has been run only against a stand-in.";

const SOURCES = [
  {
    language: "plain",
    scenes: ["pond"],
    source: "keel.c",
    steps: `The keel as you tuned it, with no engine: state in, impulse out. It is C17, and C++ too.
1. Paste this into your file, and link with -lm.
2. Each step, apply keel_impulse for dt / 2, move the boat by dt, and do the first again.
3. For thrust, turn, or a current of your own at the boat's place, use keel_drive instead.`,
  },
  {
    language: "plain",
    scenes: ["harbour"],
    source: "boat.h",
    steps: `The boat as you tuned it, with no engine. It is C17, and C++ too.
1. Save this as leeway_boat.h, include it, and link with -lm.
2. Make one for each body: lee_boat boat = lee_make_boat(hull_length, pixels_per_metre).
3. Each step, set boat.throttle and boat.helm, and the current and wind if they vary by place.
   Then call lee_boat_move(&boat, &body, dt), which returns NULL or what is wrong.`,
  },
  {
    language: "plain",
    scenes: ["tank"],
    source: "floater.h",
    steps: `The floater as you tuned it, with no engine. It is C17, and C++ too.
1. Save this as leeway_floater.h, include it, and link with -lm.
2. Make a pool with lee_make_pool(level, gravity), and a floater with lee_make_floater(). Give
   that its shape with lee_add_polygon(&floater.outline, corners, count) or lee_add_circle.
3. Each step, add dt to pool.time and call lee_floater_move(&floater, &body, &pool, dt), which
   returns NULL or what is wrong.`,
  },
  {
    language: "box2d",
    scenes: ["pond"],
    source: "box2d/keel.h",
    steps: `The keel as you tuned it, for Box2D 3.1 or 2.4.
1. Save this as leeway_keel.h, and include it. Give the body its bow along +x, and no damping or gravity.
2. Before and after each step of the world: keel_step(body, length, current, throttle, helm, dt / 2).
   It returns NULL or what is wrong. Throttle and helm are -1 to 1. \`current\` adds to the tuned one.`,
  },
  {
    language: "box2d",
    scenes: ["harbour"],
    source: "box2d/boat.h",
    steps: `The boat as you tuned it, for Box2D 3.1 or 2.4.
1. Save this as leeway_boat.h, and include it.
2. Make one for each body: lee_boat boat = lee_make_boat(lee_b2_length(body), 1).
3. Before each step of the world, set boat.throttle and boat.helm, and the current and wind if they
   vary by place. Then call lee_b2_boat_step(&boat, body, dt), which returns NULL or what is wrong.`,
  },
  {
    language: "box2d",
    scenes: ["tank"],
    source: "box2d/floater.h",
    steps: `The floater as you tuned it, for Box2D 3.1 or 2.4.
1. Save this as leeway_floater.h, and include it.
2. Make a pool with lee_make_pool(level, gravity), and call lee_b2_floater_init(&floater, body).
3. Before each step of the world, add dt to pool.time and call
   lee_b2_floater_step(&floater, body, &pool, dt, sub_steps), which returns NULL or what is wrong.`,
  },
];

/** @type {() => import("../ports.mjs").Text[]} */
const joinAll = () =>
  SOURCES.map(({ language, scenes, source, steps }) => {
    const parts = partsOf(path.join(root, "src/ports/c", source), new Set());
    const isHeader = source.endsWith(".h");
    const code = parts.join("\n\n");
    const file = isHeader ? `leeway_${path.basename(source)}` : "pond.c";
    const notes = [scenes.includes("harbour") && SECOND, language === "box2d" && BOX2D_NOTE];
    const opening = [steps, ...notes].filter(Boolean).join("\n");
    return { language, scenes, file, text: `${opening.replace(/^/gm, "// ")}\n\n${code}\n` };
  });

// The law and its types are the same in both, and are kept to one copy by their guards.
/** @type {(language: string) => import("./common.mjs").Change[]} */
const sailing = () => [
  [/\b(lee_make_)boat\b/g, "$1sailboat"],
  [/\b(LEE_TUNED_|LEE_MAKE_)BOAT/g, "$1SAILBOAT"],
  [
    /boat\.throttle and boat\.helm([^.]*\.)([\s\S]*?what is wrong\.)/,
    "boat.helm$1$2\n//    boat.wind drives it. The sail trims itself, until you set boat.sheet.",
  ],
];

export const texts = () => withSailboats(joinAll(), sailing);
