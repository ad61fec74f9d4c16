// What the Lua packages do besides the situations of every engine. Runs have the form of those, and:
//
//   bodies   round, fixedRotation, type; and in `options`, a current or a wind that varies by place
//   orders   again: puts the tunings on once more    detach: n removes the nth    level: of the water
//   waters   several, or one with other edges, a `current` or a `slope`
//   more     dts: the steps' lengths, in turn    churn: rounds of 100 bodies    setup: of the engine
//
// A pose ends with whether the body is awake, and `settings` has what each body is left with.

import assert from "node:assert/strict";
import { apart, DT } from "../trials.mjs";

const near = (got, expected, limit) =>
  assert.ok(Math.abs(got - expected) <= limit, `${got} is not within ${limit} of ${expected}`);
const endOf = ({ paths }, body = 0) => paths[body].at(-1);
const velocityOf = ({ paths }, body = 0) =>
  [0, 1].map((i) => paths[body].at(-1)[i] - paths[body].at(-61)[i]);

const WOOD = ["tank", { shape: "plank", density: 0.4 }];
const TUG = { length: 12, mass: 20000, top_speed: 5, turning: 3, drift: 15, coast: 3 };
const KEEL = { size: [4, 1.4], tunings: [["pond", { damping: 1 }]] };
const BOAT = { size: [12, 3], tunings: [["harbour", TUG]] };
const PLANK = { size: [3.6, 0.3], tunings: [WOOD] };
const AFLOAT = 0.03; // the height of the plank's centre

/** One body, in water if it is a floater. */
const run = (kind, seconds, body = {}, more = {}) => ({
  ...{ seconds, bodies: [{ ...kind, ...body }] },
  ...(kind === PLANK ? { gravity: true, water: WOOD } : {}),
  ...more,
});

/** A habit whose runs give no warning. */
const quiet = (name, runs, check, only) => ({
  ...{ name, runs, only },
  check(results) {
    for (const { warnings } of results) assert.deepEqual(warnings, []);
    check(results);
  },
});

/** A habit whose runs each give one, which matches. */
const named = (name, cases, only) => ({
  ...{ name, only, runs: cases.map(([one]) => one) },
  check(results) {
    for (const [i, { warnings }] of results.entries()) {
      assert.equal(warnings.length, 1, `${cases[i][1]}: ${warnings}`);
      assert.match(warnings[0], cases[i][1]);
    }
  },
});

const SHEAR = { current: { x: 0, y: 0, shear: 0.1 } };
const sunk = { tunings: [["tank", { shape: "plank", density: 1 }]], at: [0, -10] };
const sailboat = (wind, x, options) =>
  run({ size: [4, 1.4], tunings: [["sail", { wind }]], hold: 2 }, 10, { at: [x, 0], options });
const RISING = { wind: { x: 0, y: 0, rise: -0.005 } }; // 5 m/s at x = 1000
const drifter = ({ tunings: [[scene, params]] }, length) =>
  run({ size: [length, length / 4], tunings: [[scene, { ...params, current: 1 }]] }, 60, {
    ...{ angle: 1, options: { pixelsPerMetre: 1 } },
  });
const turning = (body) =>
  [KEEL, BOAT, PLANK].map((kind) =>
    run(kind, 2, { angle: 0.25, velocity: [0, 1, 0], ...body }, { orders: [{ throttle: 1 }] }),
  );
const JITTER = { dts: [0.4, 1.6, 0, 2, 0.5, 1.5].map((share) => share * DT) };
const circling = (more) => [
  run(KEEL, 3, {}, { orders: [{ throttle: 1, helm: 0.3 }], more }),
  run(BOAT, 10, { options: { topSpeed: 5 } }, { orders: [{ throttle: 1, helm: 1 }], more }),
  run(PLANK, 10, { at: [0, 1], angle: 0.3 }, { more }),
];
const POOL = { waters: [{ left: 0, right: 10, depth: 5 }] };
const NOWHERE = [Number.NaN, 0];

export const HABITS = [
  quiet(
    "a body takes the current of the place where it is",
    [
      ...[-20, 10].map((y) => run(BOAT, 100, { at: [0, y], options: SHEAR })),
      run(PLANK, 15, sunk, { waters: [{ current: { x: 2, y: 0, shear: 0.1 } }] }),
    ],
    (results) => {
      for (const result of results.slice(0, 2))
        near(velocityOf(result)[0], 0.1 * endOf(result)[1], 0.03);
      near(velocityOf(results[2])[0], 1, 0.03);
    },
  ),
  quiet(
    "so does a keel",
    [run(KEEL, 30, { at: [0, -20], options: SHEAR })],
    ([result]) => near(velocityOf(result)[0], -2, 0.03),
    "love",
  ),
  quiet(
    "a sail takes the wind of the place where it is",
    [sailboat(5, 0, {}), sailboat(0, 1000, RISING), sailboat(0, 0, RISING)],
    ([tuned, windy, calm]) => {
      near(velocityOf(windy)[0] / velocityOf(tuned)[0], 1, 0.03);
      assert.deepEqual(velocityOf(calm), [0, 0]);
    },
  ),
  quiet(
    "boats of 4, 12 and 20 m drift alike in the tuned current",
    [KEEL, BOAT].flatMap((kind) => [4, 12, 20].map((length) => drifter(kind, length))),
    (results) => {
      const [keel, boat] = [0, 3].map((i) => velocityOf(results[i]));
      near(apart(keel, [1, 0]), 0, 0.02);
      assert.ok(boat[0] >= 0.98, "a harbour's current is as much faster as its time");
      for (const [i, result] of results.entries())
        near(apart(velocityOf(result), i < 3 ? keel : boat), 0, 0.02);
    },
  ),
  quiet(
    "a slow current carries a keel, with sleeping on",
    [run(KEEL, 20, { options: { current: [0.008, 0] } })],
    ([result]) => near(velocityOf(result)[0], 0.008, 2e-4),
  ),
  quiet(
    "a body at rest falls asleep, and its motor or a flood wakes it",
    [
      ...[KEEL, BOAT].map((kind) =>
        run(kind, 25, { velocity: [0, 0.02, 0] }, { orders: [{ at: 15, throttle: 1 }] }),
      ),
      run(PLANK, 30, { at: [0, 0.2] }, { orders: [{ at: 15, level: 1 }] }),
    ],
    (results) => {
      for (const { paths } of results)
        assert.deepEqual([paths[0][899][4], paths[0][900][4]], [false, true]);
      for (const result of results.slice(0, 2)) assert.ok(velocityOf(result)[0] > 1);
      near(endOf(results[2])[1], 1 + AFLOAT, 0.002);
    },
  ),
  quiet("a body of fixed rotation does not turn", turning({ fixedRotation: true }), (results) => {
    for (const result of results) {
      near(endOf(result)[2], 0.25, 1e-7);
      assert.ok(apart(endOf(result), [0, 2]) > 0.5, "the water acts");
    }
  }),
  quiet("a kinematic body is left alone", turning({ type: "kinematic" }), (results) => {
    for (const result of results) near(apart(endOf(result), [0, 2]), 0, 1e-4);
  }),
  quiet(
    "a second boat replaces the first, and removing it gives the body back",
    [
      [],
      [{ again: true }],
      [{ again: true }, { at: 0.5, detach: 1 }],
      [{ at: 0.5, detach: 1 }],
    ].map((orders) => run(BOAT, 2, { velocity: [1, 1, 0], density: 2 }, { gravity: true, orders })),
    ([once, twice, firstOff, off]) => {
      assert.deepEqual(twice.paths, once.paths);
      assert.deepEqual(firstOff.paths, once.paths);
      assert.deepEqual([once.settings[0].gravityScale, once.settings[0].mass], [0, 20]);
      assert.equal(off.settings[0].gravityScale, 1);
      near(off.settings[0].mass, 2 * 12 * 3, 1e-3);
    },
  ),
  quiet(
    "masses follow the tuning unless they are kept, and the game's gravity scale acts on a boat",
    [
      ...[false, true].map((keepMass) => run(PLANK, 1, { density: 2, options: { keepMass } })),
      run(BOAT, 1, {}, { gravity: true, orders: [{ gravityScale: 1 }] }),
    ],
    ([tuned, kept, falling]) => {
      near(tuned.settings[0].mass, 0.4 * 3.6 * 0.3, 1e-5);
      near(kept.settings[0].mass, 2 * 3.6 * 0.3, 1e-5);
      assert.ok(endOf(falling)[1] < -1);
    },
  ),
  quiet(
    "a boat says when the current keeps it from its point",
    [-2, -6].map((x) =>
      run(BOAT, 1, { options: { topSpeed: 5, current: [x, 0] } }, { orders: [{ goTo: [99, 0] }] }),
    ),
    (results) =>
      assert.deepEqual(
        results.map(({ settings }) => settings[0].cannot),
        [false, true],
      ),
  ),
  quiet(
    "water has edges, a neighbour, and the surface that it is given",
    [
      ...[5, -3, 13].map((x) => run(PLANK, x === 5 ? 15 : 1, { at: [x, 0] }, POOL)),
      run(PLANK, 1, { at: [5, -6] }, POOL),
      run(PLANK, 15, { size: [1, 1], round: true, tunings: [["tank", { density: 0.5 }]] }),
      run(PLANK, 15, { at: [20, 2] }, { waters: [{ slope: 0.1 }] }),
      run(PLANK, 15, { at: [0.5, 0.3] }, { waters: [{ right: 0 }, { left: 0 }] }),
    ],
    ([inside, left, right, under, round, tilted, between]) => {
      near(endOf(inside)[1], AFLOAT, 1e-3);
      for (const { paths } of [left, right, under])
        near((paths[0][59][1] - paths[0][58][1]) / DT, -9.81, 0.07);
      near(endOf(round)[1], 0, 0.005);
      const [x, y, angle] = endOf(tilted);
      near(y - 0.1 * x, AFLOAT * Math.hypot(1, 0.1), 0.002);
      near(angle, Math.atan(0.1), 0.005);
      near(endOf(between)[3], 0.4, 0.01);
    },
  ),
  quiet(
    "steps of varying length, and of none, come to the same",
    [...circling({}), ...circling(JITTER)],
    (results) => {
      for (const [i, limit] of [0.05, 0.1].entries())
        near(apart(endOf(results[i]), endOf(results[i + 3])), 0, limit);
      // The plank lands at a slant and glides 19 cm, which is right only to first order in the step.
      const [even, uneven] = [endOf(results[2]), endOf(results[5])];
      near(uneven[0] / even[0], 1, 0.05);
      near(uneven[1], even[1], 0.003);
    },
  ),
  quiet(
    "bodies that are spawned and destroyed by the hundred leave nothing",
    [BOAT, PLANK].map((kind) => run(kind, 1, { size: [4, 1] }, { more: { churn: 5 } })),
    (results) => {
      for (const { counts } of results) {
        assert.ok(counts.during >= counts.first + 100, "the count sees those that live");
        assert.equal(counts.last, counts.first);
      }
    },
  ),
  named("bad input is named", [
    [run(KEEL, 1, { size: [0, 0] }), /keel needs a .*(shape|length above 0)/],
    [run(BOAT, 1, { size: [0, 0] }), /boat needs a shape/],
    [run(PLANK, 1, { size: [0, 0] }), /needs a polygon or a circle/],
    [run(BOAT, 1, { options: { bow: "north" } }), /bow must be .* not north/],
    [run(BOAT, 1, {}, { orders: [{ topSpeed: -1 }] }), /top speed must be above 0/],
    ...[KEEL, BOAT].flatMap((kind) => [
      [run(kind, 1, {}, { orders: [{ helm: Number.NaN }] }), /helm.* finite/],
      [run(kind, 1, { options: { current: NOWHERE } }), /current.* finite/],
    ]),
    [run(PLANK, 1, {}, { waters: [{ current: { x: Number.NaN, y: 0 } }] }), /current.* finite/],
    [run(PLANK, 1, {}, { gravity: false }), /without gravity/],
    [{ ...sailboat(5, 0, {}), orders: [{ goTo: [9, 9] }] }, /motor and a rudder/],
    [run(BOAT, 0.1, { velocity: [500, 0, 0], options: { current: [500, 0] } }), /limit on speed/],
  ]),
  named(
    "so are milliseconds, a body with no mass, and a constant that is wrong",
    [
      ...[KEEL, BOAT, PLANK].map((kind) => [
        run(kind, 0.1, {}, { more: { dts: [16] } }),
        /seconds/,
      ]),
      [run(KEEL, 1, { density: 0 }), /no mass/],
      ...[BOAT, PLANK].map((kind) => [
        run(kind, 1, { density: 0, options: { keepMass: true } }),
        /no mass/,
      ]),
      [run(BOAT, 1, { options: { constants: { motor: { thurst: 1 } } } }), /motor has no thurst/],
      [run(PLANK, 1, { options: { along: 2 } }), /along cannot be 2/],
      [run(PLANK, 1, { options: { dencity: 2 } }), /has no dencity/],
    ],
    "love",
  ),
  named(
    "so is a Defold that is too old",
    [[run(BOAT, 1, {}, { more: { setup: { old: true } } }), /1\.13 or later/]],
    "defold",
  ),
];
