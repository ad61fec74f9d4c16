// The runs that the page's text must make in every engine, at 60 Hz, and what each must come to.
//
// A trial is given in the demo's own terms: metres, y up, and the tuned body. An engine's test makes
// the body `size` times as large in its own units, with any mass, and turns the path back.

import assert from "node:assert/strict";
import { importWeb, runC } from "../source.mjs";

const { readLink } = await importWeb("core/link.ts");

export const DT = 1 / 60;
const REST = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };
const degrees = (angle) => (angle * 180) / Math.PI;
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Before each step, the throttle is `throttle` if fewer than `cut` steps have run, and then 0. The
 * helm is `helm + hold * angle`, kept within -1 to 1. The hull is a box, `length` by `height`.
 */
const trial = (name, scene, params, more) => ({
  ...{ name, scene, params, start: REST, throttle: 0, cut: 1e9, helm: 0, hold: 0 },
  ...more,
});

/** A scene's parameters, as its C code takes them. */
export function numbersOf(scene, params) {
  const { sheet, values } = readLink(`${new URLSearchParams({ scene, ...params })}`).settings;
  return sheet.params.map(({ name, choices }) =>
    choices ? choices.findIndex((choice) => choice.name === values[name]) : values[name],
  );
}

/** The path of a body in the demo's own scene, under the same orders. */
export function demoPath({ scene, params, start, steps, throttle, cut, helm, hold }, body, others) {
  const numbers = numbersOf(scene, params);
  const flat = runC(`#include "scenes/scenes.h"
    #include <stdio.h>
    int main(void) {
      stage s = {0};
      stage_open(&s, &${scene}_scene, &(settings){.params = {${numbers}}});
      ${others}
      stage_place(&s, ${body}, (double[BODY_FIELDS]){${Object.values(start)}});
      for (int i = 0; i < ${steps}; i++) {
        double helm = cpfclamp(${helm} + ${hold} * pose_of(s.actors[${body}].body).angle, -1, 1);
        stage_run(&s, 1.0 / 60, &(input){.axes = {helm, i < ${cut} ? ${throttle} : 0}});
        pose p = pose_of(s.actors[${body}].body);
        printf("%.9f %.9f ", p.at.x, p.at.y);
      }
    }`);
  return Array.from({ length: steps }, (_, i) => flat.slice(2 * i, 2 * i + 2));
}

const lengthOf = (path) => path.slice(1).reduce((sum, p, i) => sum + apart(p, path[i]), 0);
const speedAt = (path, i) => apart(path.at(i), path.at(i - 1)) / DT;
const off = (what, got, expected) => ({ what, error: Math.abs(got / expected - 1) });

/** Each is at most twice the worst of any engine. All but the heel are shares of what is expected. */
const LIMITS = {
  path: 0.002,
  circle: 0.00019,
  speed: 0.0005,
  coast: 0.002,
  draft: 0.005,
  load: 0.02,
  "heel, °": 0.09,
};

function pond(name, params, more) {
  const start = { x: -5, y: -3, angle: 0.2, vx: 3, vy: 2, spin: -0.3 };
  const away = "stage_place(&s, 2, (double[BODY_FIELDS]){-7, 6});"; // the gray boat
  let expected;
  const self = trial(name, "pond", params, { length: 4, height: 1.4, steps: 180, start, ...more });
  self.measure = (path) => {
    expected ??= demoPath(self, 3, away);
    const worst = Math.max(...path.map((p, i) => apart(p, expected[i])));
    return [{ what: "path", error: worst / lengthOf(expected) }];
  };
  return self;
}

/** The expected figures are those that were asked for, which the library meets (handling_test.c). */
function harbour(name, params) {
  const { length, top_speed: speed, turning, coast } = params;
  const run = Math.round(length / speed / DT); // steps for a length
  const hull = { length, height: length / 4, throttle: 1, start: { ...REST, vx: speed } };
  const circle = (path) => {
    const [a, b, c] = [-1, -1 - run, -1 - 2 * run].map((i) => path.at(i));
    const twice = Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    assert.ok(path[run][1] !== 0 && path[2 * run][2] < 0, "a positive helm turns right");
    return [off("circle", (apart(a, b) * apart(b, c) * apart(c, a)) / twice, turning * length)];
  };
  const coasting = (path) => {
    const slow = path.findIndex((_, i) => i > run && speedAt(path, i) <= speed / 10);
    const distance = slow < 0 ? Infinity : apart(path[slow], path[run - 1]);
    return [off("speed", speedAt(path, run - 1), speed), off("coast", distance, coast * length)];
  };
  return [
    trial(`${name}'s circle`, "harbour", params, {
      ...hull,
      steps: 14 * run,
      helm: 1,
      measure: circle,
    }),
    trial(`${name}'s coast`, "harbour", params, {
      ...hull,
      steps: (1 + 5 * coast) * run,
      cut: run,
      measure: coasting,
    }),
  ];
}

function sail(name, params) {
  let expected;
  const self = trial(name, "sail", params, { length: 4, height: 1.4, steps: 1500, hold: 2 });
  self.measure = (path) => {
    expected ??= demoPath(self, 0, "stage_place(&s, 1, (double[BODY_FIELDS]){0, -200});");
    return [off("speed", speedAt(path, -1), speedAt(expected, -1))];
  };
  return self;
}

/** The water's level is y = 0, and gravity is the engine's own, downwards. */
function tank(name, params, length, height, heel, draft) {
  const start = { ...REST, y: 1, angle: 0.3 };
  const measure = (path) => {
    const [, y, angle] = path.at(-1);
    const lowest = (length * Math.abs(Math.sin(angle)) + height * Math.abs(Math.cos(angle))) / 2;
    const folded = degrees(Math.asin(Math.abs(Math.sin(2 * angle)))) / 2;
    const tilt = length === height ? folded : Math.abs(degrees(angle));
    return [off("draft", lowest - y, draft), { what: "heel, °", error: Math.abs(tilt - heel) }];
  };
  return trial(name, "tank", params, { length, height, steps: 1200, start, measure });
}

const CORNER = Math.atan(0.5); // a bar of density 1/4 floats with a corner just on the surface

export const TRIALS = [
  pond("the pond's boat", {}),
  pond("a stiff keel", { k: 5000, offset: 0.5, k2: 2000, spin_damping: 2.5 }),
  pond("a keel forward", { k: 150, offset: -1, spin_damping: 0.4 }),
  pond("a loose keel", { k: 80, offset: 2, k2: 60, k_forward: 30, damping: 0.2 }),
  pond(
    "thrust and turn",
    { steer: "boats" },
    { start: { ...REST, x: -5, y: 1 }, throttle: 1, helm: 0.3 },
  ),
  ...harbour("a tug", { length: 12, mass: 20000, top_speed: 5, turning: 3, drift: 15, coast: 3 }),
  ...harbour("a speedboat", {
    length: 6.5,
    mass: 1400,
    top_speed: 18,
    turning: 4.5,
    drift: 10,
    coast: 6,
  }),
  sail("a beam reach", { wind: 5 }),
  sail("a sheeted sail in a breeze", { wind: 8, trim: "manual", boom: 35 }),
  sail("a hull speed", { wind: 10, hull_speed: 2 }),
  tank("a plank", { shape: "plank", density: 0.4 }, 3.6, 0.3, 0, 0.12),
  tank("a square bar", { shape: "box", density: 0.25 }, 1, 1, degrees(CORNER), Math.sin(CORNER)),
  tank("a ballasted bar", { shape: "box", density: 0.25, ballast: 0.3 }, 1, 1, 0, 0.25),
];

/** Holds a square bar of density 1/4 to its draft and heel. `y` is in lengths of its side. */
export function checkBar(y, angle) {
  const bar = TRIALS.find(({ name }) => name === "a square bar");
  checkTrial({ ...bar, steps: 1 }, [[0, y, angle]]);
}

/** `path` is [x, y, angle] after each step, in the trial's terms. Gives each error, for the record. */
export function checkTrial({ name, steps, measure }, path, limits = {}) {
  assert.equal(path.length, steps, `${name}: a pose for each step`);
  const found = measure(path);
  for (const { what, error } of found) {
    const limit = limits[what] ?? LIMITS[what];
    assert.ok(error <= limit, `${name}: its ${what} is off by ${error}, and ${limit} is allowed`);
  }
  return found;
}

/** Holds a number to within a share of what is expected. */
export const near = (got, expected, share) =>
  assert.ok(Math.abs(got / expected - 1) <= share, `${got} is not within ${share} of ${expected}`);

/** In the form of situations.mjs. A harbour's boat is held to real time, by its top speed. */
export function asSituation(one) {
  const { name, scene, params, start, length, height, steps, throttle, cut, helm, hold } = one;
  const tuning = [scene, params];
  const body = { size: [length, height], at: [start.x, start.y], angle: start.angle, hold };
  const options = scene === "harbour" ? { topSpeed: params.top_speed } : {};
  const afloat = scene === "tank";
  return {
    ...{ name, seconds: steps * DT, gravity: afloat, water: afloat ? tuning : undefined },
    bodies: [{ ...body, velocity: [start.vx, start.vy, start.spin], tunings: [tuning], options }],
    orders: afloat
      ? []
      : [{ throttle, helm }, ...(cut < steps ? [{ at: cut * DT, throttle: 0 }] : [])],
    check({ paths: [path] }, t) {
      for (const { what, error } of checkTrial(one, path))
        t.diagnostic(`${what}: ${error.toPrecision(2)}`);
    },
  };
}

/** A raft of 8 by 1 and density 0.3 carries a stack of unit crates, which may be floaters too. */
export const RAFT = { scene: "tank", params: { density: 0.3 }, length: 8, height: 1 };
export const LOADS = [
  { crates: 1, afloat: 0 },
  { crates: 3, afloat: 0 },
  { crates: 3, afloat: 1 },
];

/** `loaded` has its centre's heights over a second, and `freed` the same once the crates are gone. */
export function checkRaft(t, { crates, afloat }, loaded, freed) {
  const worst = (ys, draft) => Math.max(...ys.map((y) => Math.abs((0.5 - y) / draft - 1)));
  const errors = [worst(loaded, 0.3 * (1 + crates / 8)), worst(freed, 0.3)];
  const name = `a raft under ${crates} ${afloat ? "floaters" : "crates"}`;
  t.diagnostic(`${name}: ${errors.map((error) => error.toPrecision(2)).join(", and freed ")}`);
  assert.ok(loaded.length && errors[0] <= LIMITS.load, `${name} is off its draft by ${errors[0]}`);
  assert.ok(freed.length && errors[1] <= LIMITS.draft, `${name}, freed, is off by ${errors[1]}`);
}
