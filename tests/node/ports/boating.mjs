// The situations of boats that are seen from above, and of arrows. situations.mjs has their form.

import assert from "node:assert/strict";
import { runC, sheets } from "../source.mjs";
import { apart, asSituation, demoPath, near, numbersOf, TRIALS } from "./trials.mjs";

const harbour = sheets.find(({ name }) => name === "harbour");
const paramsOf = ({ settings = [] }) => Object.fromEntries(settings.map((s) => [s.param, s.value]));
const PRESETS = Object.fromEntries(harbour.presets.map((p) => [p.label, paramsOf(p)]));
const [TUG, SPEEDBOAT] = [PRESETS.Tug, PRESETS.Speedboat].map((params) => ["harbour", params]);

let shown;
/** What the page shows of a preset, in real time: its lap in s, and its lengths a second. */
function onPage(label) {
  const numbers = (params) => numbersOf("harbour", params);
  shown ??= runC(`#include "scenes/harbour/harbour.h"
    #include "scenes/scenes.h"
    #include <stdio.h>
    static void show(settings tuned) {
      stage s = {0};
      stage_open(&s, &harbour_scene, &tuned);
      lw_design d = ((harbour *)s.self)->design;
      lw_body body = lw_make_body(d.handling.mass, d.moment);
      lw_core_boat boat;
      lw_core_boat_init(&boat, &body, &d.def);
      boat.throttle = boat.helm = 1;
      double beat = d.handling.length / d.handling.top_speed;
      for (int i = 0; i < 6000; i++)
        lw_core_boat_step(&boat, &body, beat / 50), lw_body_move(&body, beat / 50);
      printf("%.9f %.9f ", -2 * CP_PI / body.spin / s.haste, s.haste / beat);
    }
    int main(void) {
      ${Object.values(PRESETS)
        .map((params) => `show((settings){.params = {${numbers(params)}}});`)
        .join("")}
    }`);
  const at = 2 * Object.keys(PRESETS).indexOf(label);
  return { lap: shown[at], lengths: shown[at + 1] };
}

/** Every boat is drawn 4 m long, whatever it was tuned as. */
const LENGTH = 4;
const boat = (tuning, more) => ({ size: [LENGTH, 1.4], tunings: [tuning], ...more });
const speedOf = (path, rate = 60) => apart(path.at(-1), path.at(-1 - rate));
const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
const lapOf = (path, rate = 60) => (2 * Math.PI) / -wrapped(path.at(-1)[2] - path.at(-1 - rate)[2]);
/** The diameter of the circle through three of the last places. */
function circleOf(path) {
  const [a, b, c] = [-1, -41, -81].map((i) => path.at(i));
  const twice = Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  return (apart(a, b) * apart(b, c) * apart(c, a)) / twice;
}
/** From the bow to the way that it goes. */
function driftOf(path) {
  const [a, b] = path.slice(-2);
  return wrapped(Math.atan2(b[1] - a[1], b[0] - a[0]) - b[2] + wrapped(b[2] - a[2]) / 2);
}
const everyBody = (count, order) =>
  Array.from({ length: count }, (_, body) => ({ body, ...order }));

const lap = (label, rate = 60) => ({
  name: `the ${label}'s lap takes as long as on the page, at ${rate} Hz`,
  ...{ rate, seconds: 40, bodies: [boat(["harbour", PRESETS[label]])] },
  orders: [{ throttle: 1, helm: 1 }],
  check: ({ paths }) => near(lapOf(paths[0], rate), onPage(label).lap, 0.03),
});

const BOWS = { right: [1, 0], up: [0, 1], left: [-1, 0], down: [0, -1] };
const bow = ([name, [x, y]]) => ({
  name: `a sprite whose bow points ${name} goes that way, and turns right`,
  seconds: 15,
  bodies: [0, 1].map((i) =>
    boat(TUG, {
      size: x ? [4, 1.4] : [1.4, 4],
      at: [60 * i * y, 60 * i * x],
      options: { bow: name },
    }),
  ),
  orders: [...everyBody(2, { throttle: 1 }), { body: 1, helm: 1 }],
  check({ paths: [straight, turning] }) {
    const [end, before] = [straight.at(-1), straight.at(-61)];
    const along = (end[0] - before[0]) * x + (end[1] - before[1]) * y;
    near(along, LENGTH * onPage("Tug").lengths, 0.01);
    near(lapOf(turning), onPage("Tug").lap, 0.03);
  },
});

/** The mean speed over ten strokes at 29.4 a minute, once it has gathered way. */
const sculling = (path) => apart(path.at(-1), path.at(-1 - Math.round(36000 / 29.4)));
function rangeOf(path) {
  const down = path.findIndex((p, i) => i > 10 && p[1] < 50);
  const [a, b] = [path[down - 1], path[down]];
  return a[0] + ((b[0] - a[0]) * (a[1] - 50)) / (a[1] - b[1]);
}
const SHOT = { x: 0, y: 50, angle: 0.9, vx: 16 * Math.cos(0.9), vy: 16 * Math.sin(0.9), spin: 0 };
const arrow = (tuning) => ({
  ...{ size: [3, 0.12], at: [SHOT.x, SHOT.y], angle: SHOT.angle, tunings: [tuning] },
  velocity: [SHOT.vx, SHOT.vy, 0],
});
const NO_ORDERS = { throttle: 0, cut: 1e9, helm: 0, hold: 0 };

export const BOATING = [
  ...TRIALS.filter(({ scene }) => scene !== "tank").map(asSituation),
  ...Object.keys(PRESETS).map((label) => lap(label)),
  lap("Tug", 30),
  lap("Tug", 144),
  ...Object.entries(BOWS).map(bow),
  {
    name: "a hull that is wider than long is queried",
    needs: ["a world"],
    ...{ seconds: 1, bodies: [boat(TUG, { size: [1.4, 4] })], warns: /bow/i },
  },
  {
    name: "an option that is misspelt is named",
    needs: ["named options"],
    ...{ seconds: 1, bodies: [boat(TUG, { options: { topSped: 3 } })], warns: /top_?sped/i },
  },
  {
    name: "two kinds of boat share the package, and a world with gravity",
    ...{ seconds: 15, gravity: true, bodies: [boat(TUG), boat(SPEEDBOAT, { at: [0, 20] })] },
    orders: everyBody(2, { throttle: 1 }),
    check({ paths }) {
      near(speedOf(paths[0]), LENGTH * onPage("Tug").lengths, 0.01);
      near(speedOf(paths[1]), LENGTH * onPage("Speedboat").lengths, 0.01);
      assert.ok(Math.abs(paths[0].at(-1)[1]) < 0.01, "it does not fall");
    },
  },
  {
    name: "an upgrade to the top speed acts at once, and keeps the circle",
    seconds: 25,
    bodies: [0, 1, 2].map((i) => boat(TUG, { at: [0, 60 * i], options: { topSpeed: 4 } })),
    orders: [
      ...everyBody(3, { throttle: 1 }),
      ...[1, 2].map((body) => ({ body, helm: 1 })),
      ...everyBody(2, { at: 5, topSpeed: 8 }),
    ],
    check({ paths: [straight, fast, slow] }) {
      near(speedOf(straight), 8, 0.01);
      near(circleOf(fast), circleOf(slow), 0.01);
    },
  },
  {
    name: "a knock from the side dies away as that speed would",
    seconds: 4,
    bodies: [boat(TUG), boat(TUG, { at: [20, 0], velocity: [0, 2, 0] })],
    orders: [{ at: 1, kick: [0, 2] }],
    check: ({ paths: [knocked, twin] }) => near(knocked.at(-1)[1], twin.at(-61)[1], 0.02),
  },
  {
    name: "a tug that rams a speedboat shoves it aside",
    needs: ["contacts"],
    seconds: 0.4,
    bodies: [
      ...[0, 20].map((y) => boat(TUG, { at: [0, y], velocity: [3, 0, 0] })),
      boat(SPEEDBOAT, { at: [4.1, 0] }),
    ],
    check({ paths: [rammer, alone, rammed] }) {
      assert.ok(rammer.at(-1)[0] > 0.85 * alone.at(-1)[0], `it got to ${rammer.at(-1)[0]}`);
      assert.ok(rammed.at(-1)[0] > 4.6);
    },
  },
  {
    name: "a respawn out of a turn lies still, and then goes straight",
    ...{ seconds: 10, bodies: [boat(TUG)] },
    orders: [
      { throttle: 1, helm: 1 },
      { at: 5, place: [30, 30, 0] },
      { at: 5, reset: true },
      { at: 6, throttle: 1 },
    ],
    check({ paths: [path] }) {
      assert.ok(apart(path[359], [30, 30]) < 1e-3, `it crept to ${path[359]}`);
      assert.ok(path.at(-1)[0] > 35 && Math.abs(wrapped(path.at(-1)[2])) < 1e-3);
    },
  },
  {
    name: "a respawn ends a voyage, and the boat can be sent on another",
    ...{ seconds: 28, bodies: [boat(TUG)] },
    orders: [
      { goTo: [200, 50] },
      { at: 3, place: [0, 0, 0] },
      { at: 3, reset: true },
      { at: 8, goTo: [30, 0] },
    ],
    check({ paths: [path] }) {
      assert.ok(apart(path[479], [0, 0]) < 1e-3, `it drove off to ${path[479]}`);
      assert.deepEqual([path[479][3], path.at(-1)[3]], [0, 1], "it arrives only when sent again");
    },
  },
  {
    name: "a patrol reaches each point, and then gives the controls back",
    ...{ seconds: 72, bodies: [boat(TUG)] },
    orders: [
      ...[[30, 0], [30, 25], [26, 20], null].map((goTo, i) => ({ at: 20 * i, goTo })),
      { at: 60, throttle: 1, helm: 0 },
    ],
    check({ paths: [path] }) {
      for (const [i, point] of [
        [30, 0],
        [30, 25],
        [26, 20],
      ].entries()) {
        assert.equal(path[1200 * i + 5][3], 0, `it is not yet at ${point}`);
        assert.equal(path[1200 * i + 1199][3], 1, `it has arrived at ${point}`);
        assert.ok(apart(path[1200 * i + 1199], point) < LENGTH);
      }
      near(speedOf(path), LENGTH * onPage("Tug").lengths, 0.02);
    },
  },
  {
    name: "a slow current carries a boat, and a light throttle moves one, with sleeping on",
    seconds: 60,
    bodies: [0, 20].map((y) => boat(TUG, { at: [0, y], options: { topSpeed: 1 } })),
    orders: [
      { at: 2, current: [0, 0.04] },
      { at: 2, body: 1, throttle: 0.03 },
    ],
    check({ paths: [carried, driven] }) {
      near(speedOf(carried), 0.04, 0.25);
      assert.ok(carried.at(-1)[1] > 1 && driven.at(-1)[0] > 1);
    },
  },
  {
    name: "a hull that is drawn from its stern turns about its middle",
    seconds: 15,
    bodies: [boat(TUG), boat(TUG, { at: [0, 60], origin: [2, 0] })],
    orders: everyBody(2, { throttle: 1, helm: 1 }),
    check: ({ paths }) => near(driftOf(paths[1]), driftOf(paths[0]), 0.01),
  },
  {
    name: "a boat that is removed in a turn leaves no error behind",
    ...{ seconds: 2, bodies: [boat(TUG), boat(TUG, { at: [0, 60] })] },
    orders: [...everyBody(2, { throttle: 1, helm: 1 }), { at: 1, body: 1, remove: true }],
  },
  {
    name: "the pond's keel on an arrow leaves it its gravity",
    ...{ seconds: 2, gravity: true, bodies: [arrow(["pond", { damping: 0 }])] },
    check({ paths: [path] }) {
      assert.ok(path.at(-1)[1] < path.at(-2)[1] && path.at(-1)[2] < 0, "it has turned down");
    },
  },
  ...[{}, { k: 0.3 }].map((params) => ({
    name: `an arrow with a fletching of ${params.k ?? 4} flies as far as in its scene`,
    needs: ["oars and arrows"],
    ...{ seconds: 4, gravity: true, bodies: [arrow(["arrows", params])] },
    check({ paths: [path] }) {
      const shot = { ...NO_ORDERS, scene: "arrows", params, start: SHOT, steps: 240 };
      near(rangeOf(path), rangeOf(demoPath(shot, 0, "")), 0.01);
    },
  })),
  {
    name: "the scull is as fast as in its scene",
    needs: ["oars and arrows"],
    ...{ seconds: 40, bodies: [boat(["oars", { craft: "scull" }], { size: [8.0, 0.5] })] },
    orders: [{ port: 1, starboard: 1 }],
    check({ paths: [path] }) {
      const start = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };
      const row = { ...NO_ORDERS, scene: "oars", params: { craft: "scull" }, throttle: 1 };
      near(sculling(path), sculling(demoPath({ ...row, start, steps: 2400 }, 0, "")), 0.03);
    },
  },
  {
    name: "one oar turns the boat away from its own side",
    needs: ["oars and arrows"],
    ...{ seconds: 1.5, bodies: [boat(["oars"])], orders: [{ port: 1 }] },
    check: ({ paths: [path] }) => assert.ok(path.at(-1)[2] < -0.1),
  },
];
