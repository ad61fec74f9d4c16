// The texts for `plain` and `box2d`: the steps, and then files of src/ports/.

import fs from "node:fs";
import path from "node:path";
import { root } from "../bundle.mjs";

/** @typedef {import("../ports.mjs").Text} Text */

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(path.join(root, "src/ports", file), "utf8");
/** @type {(words: string) => string} */
const comment = (words) => `${words.replace(/^/gm, "// ")}\n\n`;

const BOX2D_NOTE =
  "It is tested in Box2D 2.4. For Box2D 3, it has been run only against a stand-in.";

const PLAIN_KEEL = `The keel as you tuned it, with no engine: state in, impulse out. It is C17, and C++ too.
1. Paste this into your file, and link with -lm.
2. Each step, apply keel_impulse for dt / 2, move the boat by dt, and do the first again.
3. For thrust, turn, or a current of your own at the boat's place, use keel_drive instead.`;

const BOX2D_KEEL = `The keel as you tuned it, for Box2D 3.1 or 2.4.
1. Save this as leeway_keel.h, and include it. Give the body its bow along +x, and no damping or gravity.
2. Before and after each step of the world: keel_step(body, length, current, throttle, helm, dt / 2).
   It returns NULL or what is wrong. Throttle and helm are -1 to 1. \`current\` adds to the tuned one.
${BOX2D_NOTE}`;

/** @type {(name: string, controls: string, more: string) => Record<string, string>} */
function boatSteps(name, controls, more) {
  const notes = `${more}
To keep two tunings, include each in a source file of its own, and make its boats there.`;
  return {
    plain: `2. Make one for each body: lee_boat boat = lee_make_${name}(hull_length, pixels_per_metre).
3. Each step, set ${controls}. Then call
   lee_boat_move(&boat, &body, dt), which returns NULL or what is wrong.${notes}`,
    box2d: `2. Make one for each body: lee_boat boat = lee_make_${name}(lee_b2_length(body), 1).
3. Before each step of the world, set ${controls}. Then call
   lee_b2_boat_step(&boat, body, dt), which returns NULL or what is wrong.${notes}`,
  };
}

/** @type {{scene: string, name: string, steps: Record<string, string>}[]} */
const TUNINGS = [
  { scene: "harbour", name: "boat", steps: boatSteps("boat", "boat.throttle and boat.helm", "") },
  {
    scene: "sail",
    name: "sailboat",
    steps: boatSteps(
      "sailboat",
      "boat.helm",
      "\n   boat.wind drives it. The sail trims itself, until you set boat.sheet.",
    ),
  },
  {
    scene: "tank",
    name: "floater",
    steps: {
      plain: `2. Make a pool with lee_make_pool(level, gravity), and a floater with lee_make_floater(). Give
   that its shape with lee_add_polygon(&floater.outline, corners, count) or lee_add_circle.
3. Each step, add dt to pool.time and call lee_floater_move(&floater, &body, &pool, dt), which
   returns NULL or what is wrong.`,
      box2d: `2. Make a pool with lee_make_pool(level, gravity), and call lee_b2_floater_init(&floater, body).
3. Before each step of the world, add dt to pool.time and call
   lee_b2_floater_step(&floater, body, &pool, dt, sub_steps), which returns NULL or what is wrong.`,
    },
  },
];

const ENGINES = { plain: "with no engine. It is C99, and C++ too", box2d: "for Box2D 3.1 or 2.4" };

/** Box2D's text is the plain one with another header. @type {() => Text[]} */
const tunings = () =>
  Object.entries(ENGINES).flatMap(([language, engine]) =>
    TUNINGS.map(({ scene, name, steps }) => {
      const [file, header] = [`leeway_${name}.h`, `leeway_${language}.h`];
      const opening = `The ${name} as you tuned it, ${engine}.
1. Save this as ${file}, beside ${header} and leeway_core.h, and include it. In one
   source file, write #define LEEWAY_IMPLEMENTATION before that. Link with -lm.
${steps[language]}${language === "box2d" ? `\n${BOX2D_NOTE}` : ""}`;
      const text = `${comment(opening)}#include "${header}"\n\n${read(`plain/${name}.h`)}`;
      return { language, scenes: [scene], file, text, needs: [header, "leeway_core.h"] };
    }),
  );

/** @type {(language: string, file: string, steps: string, source: string) => Text} */
const keel = (language, file, steps, source) => ({
  language,
  scenes: ["pond"],
  file,
  text: comment(steps) + read(source),
});

export const texts = () => [
  keel("plain", "pond.c", PLAIN_KEEL, "plain/keel.c"),
  keel("box2d", "leeway_keel.h", BOX2D_KEEL, "box2d/keel.h"),
  ...tunings(),
];
