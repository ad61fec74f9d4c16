// The situations of floaters, which are seen from the side. situations.mjs has their form.

import assert from "node:assert/strict";
import { asSituation, near, TRIALS } from "./trials.mjs";

const tank = (params) => ["tank", { shape: "plank", ...params }];
const WOOD = tank({ density: 0.4 });
const SEA = { gravity: true, water: WOOD };
const raft = (more) => ({ size: [4, 0.5], at: [0, 0.05], tunings: [WOOD], ...more });
/** The share of a level box that lies under y = 0. */
const wetOf = ([, y], height) => 0.5 - y / height;
const lastSecond = (path) => path.slice(-60);

const atRest = (name, frames) => ({
  ...{ name, ...SEA, seconds: 8, bodies: [raft()], orders: frames },
  check({ paths: [path] }) {
    for (const pose of path.slice(120)) near(wetOf(pose, 0.5), 0.4, 0.02);
  },
});

const loaded = (name, count, crate, wet) => ({
  ...{ name, ...SEA, needs: ["contacts"], seconds: 25 },
  bodies: [raft(), ...Array.from({ length: count }, (_, i) => crate(i))],
  orders: Array.from({ length: count }, (_, i) => ({ at: 15, body: i + 1, remove: true })),
  check({ paths: [path] }) {
    for (const pose of path.slice(840, 900)) near(wetOf(pose, 0.5), wet, 0.02);
    for (const pose of lastSecond(path)) near(wetOf(pose, 0.5), 0.4, 0.005);
  },
});
const CRATE = [0.6, 0.32];
const LADEN = 0.4 * (1 + (3 * 0.6 * 0.32) / (4 * 0.5));

const K = (2 * Math.PI) / 9; // the tank's swell, which runs to the left
const STOKES = -(0.2 ** 2) * Math.sqrt(9.81 * K) * K;

export const FLOATING = [
  ...TRIALS.filter(({ scene }) => scene === "tank").map(asSituation),
  ...[30, 144].map((rate) => ({
    name: `a raft that is dropped settles at its draft, at ${rate} Hz`,
    ...{ ...SEA, rate, seconds: 15, bodies: [raft({ at: [0, 1.5], angle: 0.3 })] },
    check: ({ paths: [path] }) => near(wetOf(path.at(-1), 0.5), 0.4, 0.005),
  })),
  atRest("a frame of 250 ms leaves a floater where it is", [{ at: 3, frame: 0.25 }]),
  atRest("so does one of 2 s", [{ at: 3, frame: 2 }]),
  atRest(
    "so do frames that are dropped",
    Array.from({ length: 15 }, (_, i) => ({ at: 3 + i / 3 + (i % 4) / 60, frame: 2 / 60 })),
  ),
  loaded(
    "a raft bears three crates that float too, and rises when they go",
    3,
    (i) => ({ size: CRATE, at: [0.8 * (i - 1), 0.47], tunings: [WOOD] }),
    LADEN,
  ),
  loaded(
    "it bears them in a stack",
    3,
    (i) => ({ size: CRATE, at: [0, 0.47 + 0.33 * i], tunings: [WOOD] }),
    LADEN,
  ),
  {
    name: "the water floats whatever enters it on its layer, and reports the splash",
    needs: ["a world"],
    ...{ ...SEA, seconds: 15 },
    bodies: [raft({ at: [0, 1], tunings: [] }), raft({ at: [10, 1], tunings: [], layer: 2 })],
    check({ paths: [guest, other], splashes }) {
      near(wetOf(guest.at(-1), 0.5), 0.4, 0.005);
      assert.ok(other[120][1] < -10, "the other falls through");
      assert.deepEqual(splashes, [0]);
    },
  },
  {
    name: "a floater can take its density from the body, and a rock then sinks",
    needs: ["a world"],
    ...{ ...SEA, seconds: 15 },
    bodies: [2 / 3, 2.5].map((density, i) =>
      raft({ at: [10 * i, 0], density, options: { densityFromBody: true } }),
    ),
    check({ paths: [box, rock] }) {
      near(wetOf(box.at(-1), 0.5), 2 / 3, 0.005);
      assert.ok(rock.at(-1)[1] < -10);
    },
  },
  {
    name: "a floater that keeps the game's mass still sits at the tuned share",
    ...{ ...SEA, seconds: 15, bodies: [raft({ density: 2.5, options: { keepMass: true } })] },
    check: ({ paths: [path] }) => near(wetOf(path.at(-1), 0.5), 0.4, 0.005),
  },
  {
    name: "a body that is scaled afterwards floats at the same share",
    ...{ ...SEA, seconds: 15, bodies: [raft()], orders: [{ at: 1, scale: 1.5 }] },
    check: ({ paths: [path] }) => near(wetOf(path.at(-1), 0.75), 0.4, 0.005),
  },
  ...[0, -1].map((gravityScale) => ({
    name: `a gravity scale of ${gravityScale} leaves the water under its surface`,
    needs: ["gravity scale"],
    ...{ ...SEA, seconds: 0.2, bodies: [raft({ at: [0, 3] }), raft({ at: [10, -3] })] },
    orders: [0, 1].map((body) => ({ body, gravityScale })),
    check: ({ paths }) =>
      assert.deepEqual(
        paths.map((path) => Math.round(path.at(-1)[3])),
        [0, 1],
      ),
  })),
  {
    name: "a floater and a boat on one body both work",
    ...{ ...SEA, seconds: 20, orders: [{ at: 10, throttle: 0.2 }] },
    bodies: [raft({ at: [0, 0.5], tunings: [WOOD, ["harbour"]] })],
    check({ paths: [path] }) {
      near(wetOf(path[599], 0.5), 0.4, 0.05);
      assert.ok(path.at(-1)[0] > path[599][0] + 1, "its motor drives it");
    },
  },
  {
    name: "a dense float keeps its draft on a swell, and drifts as Stokes says",
    ...{ gravity: true, water: tank({ density: 0.9, waves: 0.4 }), seconds: 40 },
    bodies: [{ size: [0.3, 0.15], tunings: [tank({ density: 0.9, waves: 0.4 })] }],
    check({ paths: [path] }) {
      const strides = Math.round((60 * 10 * 2 * Math.PI) / (Math.sqrt(9.81 * K) + K * STOKES));
      for (const [, , , wet] of path.slice(-strides)) near(wet, 0.9, 0.08 / 0.9);
      near(((path.at(-1)[0] - path.at(-1 - strides)[0]) * 60) / strides, STOKES, 0.25);
    },
  },
  ...["right", "left"].map((bow) => ({
    name: `the tank's motor drives a hull whose bow points ${bow} at the speed of its closed form`,
    ...{ ...SEA, seconds: 20, orders: [{ throttle: 1 }] },
    bodies: [
      raft({ at: [0, -5], tunings: [tank({ shape: "boat", density: 1 })], options: { bow } }),
    ],
    check({ paths: [path] }) {
      // For each kg: 7 (1 - u / 30) = 0.15 (1.2 u + u^2 / 8), since the hull is 4 m long.
      const [a, b] = [0.15 / 8, 0.15 * 1.2 + 7 / 30];
      const speed = 14 / (b + Math.sqrt(b * b + 28 * a));
      near(path.at(-1)[0] - path.at(-61)[0], bow === "right" ? speed : -speed, 0.01);
    },
  })),
];
