// What `plain` and `box2d` must do beyond the situations that all engines share. Each has a driver,
// which reads runs as lines of "name value ...", and prints a line for each: x, y, angle and awake
// after each step, or an error.

import assert from "node:assert/strict";
import { checkBar, DT, TRIALS } from "../trials.mjs";

export const SHAPES = { circle: 1, none: 2, capsule: 3 };
const USUAL = {
  ...{ dt: DT, size: 1, mass: 50, length: 4, height: 1, x: 0, y: 0, angle: 0, vx: 0, vy: 0 },
  ...{ spin: 0, throttle: 0, cut: 1e9, helm: 0, hold: 0, fixed: 0, kinematic: 0, shape: 0 },
  // The current gains flow + shear y along x, and there is no wind below `shelter`.
  ...{ flow: 0, shear: 0, shelter: -1e9, left: -1e9, right: 1e9, bottom: -1e9, slope: 0 },
  // From step `wake` on, the throttle is full and the level is `rise`. `spawns` bodies come and go first.
  ...{ wake: 1e9, rise: 1, spawns: 0 },
};

export const POND = { scene: "pond", params: {} };
export const TUG = TRIALS.find(({ scene }) => scene === "harbour");
export const SAIL = TRIALS.find(({ scene }) => scene === "sail");
export const PLANK = TRIALS.find(({ scene }) => scene === "tank");
const BAR = TRIALS.find(({ name }) => name === "a square bar");
const WAVES = { scene: "tank", params: { density: 0.4, waves: 0.2 } };
const keyOf = ({ scene, params }) => JSON.stringify([scene, params]);
/** Every text that the suite runs. */
export const TEXTS = [POND, TUG, SAIL, PLANK, BAR, WAVES];
export const indexOf = (text) => TEXTS.findIndex((other) => keyOf(other) === keyOf(text));

/** `drive(index, input)` runs a driver. This gives a path, or an error's text, for each run. */
export const sailWith = (drive) => (text, runs) => {
  const lines = runs.map((run) =>
    Object.entries({ ...USUAL, ...run })
      .flat()
      .join(" "),
  );
  const printed = drive(indexOf(text), `${lines.join("\n")}\n`)
    .trim()
    .split("\n");
  assert.equal(printed.length, runs.length);
  return printed.map((line) => {
    if (line.includes("leeway:")) return line.slice(line.indexOf("leeway:"));
    const numbers = line.trim().split(" ").map(Number);
    return Array.from({ length: numbers.length / 4 }, (_, i) => numbers.slice(4 * i, 4 * i + 4));
  });
};

function near(got, expected, limit) {
  assert.ok(Math.abs(got - expected) <= limit, `${got} is not within ${limit} of ${expected}`);
}
const speedOf = (path) => (path.at(-1)[0] - path.at(-61)[0]) / (60 * DT);

/** With an engine or without. */
export const HABITS = {
  "boats of 4, 12 and 20 m drift alike in one current"(sail) {
    const runs = [4, 12, 20].map((length) => ({ length, angle: 1, flow: 1.5, steps: 2400 }));
    for (const path of sail(POND, runs)) near(speedOf(path), 1.5, 1e-3);
    const adrift = runs.map((run) => ({ ...run, vx: 1.5, steps: 300 }));
    for (const path of sail(TUG, adrift)) near(speedOf(path), 1.5, 1e-3);
  },

  "the current varies by place"(sail) {
    for (const text of [POND, TUG]) {
      const runs = [2, -4].map((y) => ({
        y,
        shear: 0.5,
        vx: text === TUG ? y / 2 : 0,
        steps: 1800,
      }));
      const [upper, lower] = sail(text, runs);
      near(speedOf(upper), 1, 1e-3);
      near(speedOf(lower), -2, 2e-3);
    }
    near(speedOf(sail(PLANK, [{ flow: 0.7, steps: 900 }])[0]), 0.7, 1e-3);
  },

  "the wind varies by place"(sail) {
    const [open, sheltered] = sail(
      SAIL,
      [100, -100].map((y) => ({ y, shelter: 0, hold: 2, steps: 600 })),
    );
    assert.ok(speedOf(open) > 0.5, `${speedOf(open)}`);
    near(sheltered.at(-1)[0], 0, 1e-4);
  },

  "a body whose rotation is fixed does not turn"(sail) {
    for (const text of [POND, TUG, PLANK]) {
      const run = { angle: 0.3, vx: 2, vy: -1, helm: 1, throttle: 1, steps: 120 };
      const [held, free] = sail(text, [{ ...run, fixed: 1 }, run]);
      near(held.at(-1)[2], 0.3, 1e-4);
      assert.ok(held.at(-1)[0] > 0.5 && Math.abs(free.at(-1)[2] - 0.3) > 0.02);
    }
  },

  "a pool has edges, a bottom and a given surface"(sail) {
    const plank = { length: 2, height: 0.3, left: -5, right: 5, bottom: -3, steps: 600 };
    const runs = [
      {},
      { x: 7 },
      { x: -7 },
      { y: -4 },
      { x: 2, slope: 0.1, steps: 60, y: 0.23, angle: 0.1 },
    ];
    const [inside, ...others] = sail(
      PLANK,
      runs.map((run) => ({ ...plank, ...run })),
    );
    const [x, y, angle] = others.pop().at(-1);
    near(inside.at(-1)[1], 0.03, 1e-3);
    for (const path of others)
      near((path[60][1] - 2 * path[30][1] + path[0][1]) / (30 * DT) ** 2, -9.81, 1e-3);
    near(angle, Math.atan(0.1), 0.02);
    near(y - 0.1 * x, 0.03, 0.01);
    assert.ok(x < 1.9, "it slides down the slope");
  },

  "a ball floats at the depth of its circular segment"(sail) {
    const y = sail(PLANK, [{ shape: SHAPES.circle, height: 2, steps: 1200 }])[0].at(-1)[1];
    near((Math.acos(y) - y * Math.sqrt(1 - y * y)) / Math.PI, 0.4, 2e-3);
  },

  "a chip rides the tuned waves"(sail) {
    const path = sail(WAVES, [{ length: 0.4, height: 0.1, steps: 900 }])[0];
    const k = (2 * Math.PI) / 9;
    for (let i = 600; i < 900; i++)
      near(
        path[i][1] - 0.01,
        0.1 * Math.sin(k * path[i][0] + Math.sqrt(9.81 * k) * (i + 1) * DT),
        0.015,
      );
  },

  "bad input is named"(sail) {
    assert.match(sail(TUG, [{ helm: Number.NaN, steps: 1 }])[0], /helm/);
    assert.match(sail(PLANK, [{ flow: Number.NaN, steps: 1 }])[0], /current/);
    assert.match(sail(PLANK, [{ slope: Number.NaN, steps: 1 }])[0], /surface/);
    for (const text of [TUG, PLANK])
      assert.match(
        sail(text, [{ shape: SHAPES.none, steps: 1 }])[0],
        /length|shape|polygon|Collider2D/,
      );
  },
};

export const ENGINE_HABITS = {
  ...HABITS,

  "the keel names a helm or a current that is not finite"(sail) {
    for (const slip of [{ helm: Number.NaN }, { flow: Number.NaN }])
      assert.match(sail(POND, [{ ...slip, steps: 1 }])[0], /keel.*helm/);
  },

  "a body at rest sleeps, and wakes when it is driven or its water rises"(sail) {
    for (const text of [POND, TUG]) {
      const [path] = sail(text, [{ vx: 0.005, wake: 120, steps: 300 }]);
      assert.deepEqual([path[5][3], path[119][3], path[299][3]], [1, 0, 1]);
      assert.ok(speedOf(path) > 0.1);
    }
    const [path] = sail(PLANK, [{ height: 0.5, y: 1, wake: 900, steps: 1800 }]);
    assert.deepEqual([path[5][3], path[899][3], path[901][3]], [1, 0, 1]);
    near(path[1799][1] - path[899][1], 1, 0.01);
  },

  "a current too slow to keep a body awake still carries it"(sail) {
    for (const text of [POND, PLANK])
      near(speedOf(sail(text, [{ flow: 0.008, steps: 1500 }])[0]), 0.008, 1e-4);
  },

  "a kinematic body is left alone"(sail) {
    for (const text of [POND, TUG, PLANK]) {
      const [path] = sail(text, [{ kinematic: 1, vy: -1, throttle: 1, steps: 60 }]);
      near(Math.hypot(path[59][0], path[59][1] + 1), 0, 1e-4);
    }
  },

  "a square bar sleeps only at its draft, and stays there when woken"(sail) {
    const bar = { length: 4, height: 4, y: 1, angle: 0.002, wake: 5000, rise: 1e-6, steps: 5030 };
    const [path] = sail(BAR, [bar]);
    const [, y, angle] = path.find(([, , , awake]) => !awake);
    checkBar(y / 4, angle);
    assert.deepEqual([path[4999][3], path[5000][3]], [0, 1]);
    for (const pose of path.slice(5000)) near(pose[1] / 4, y / 4, 1e-4);
  },

  "5,000 bodies come and go, and leave nothing"(sail) {
    for (const text of [POND, TUG, PLANK]) {
      const run = { vx: 1, vy: 1, steps: 10 };
      const [after, fresh] = sail(text, [{ ...run, spawns: 5000 }, run]);
      assert.deepEqual(after, fresh); // a driver that counts anything left gives an error instead
    }
  },
};

/** A capsule 4 by 1 has a box of 3 by 1 and a circle between its ends. */
export function checkCapsule(sail) {
  const y = sail(PLANK, [{ shape: SHAPES.capsule, steps: 1200 }])[0].at(-1)[1];
  const segment = (Math.acos(2 * y) - 2 * y * Math.sqrt(1 - 4 * y * y)) / 4;
  near((3 * (0.5 - y) + segment) / (3 + Math.PI / 4), 0.4, 2e-3);
}
