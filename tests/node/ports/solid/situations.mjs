// What the river and the car must do on a 3D rigid body, in any engine. The page's own scenes are
// the reference.
//
// An engine is { language, toPage, drive }. `toPage` turns its vectors into the page's, in which z is
// up. `drive(jobs)` runs each job in a world of its own, and gives { samples, errors } for each.
// A job has the page's `text`, `seconds` and a `rate`, and these as in USUAL:
//   size     the beam, height and length of a box, or none for a body with no shape
//   turned   the box lies along the body's x. `bow` says whether the game has said so
//   river    "tuned", "none", "empty", or "own" for the game's own path through `path`
//   orders   [time, name, a, b]: "row" with two efforts, "launch" at a distance and a side, "move"
//            the body along x and y, or "shove" it at a velocity along x and z
// A sample is taken ten times a second. It is [position, bow, up, distance, lateral, depth, flow].

import assert from "node:assert/strict";
import { test } from "node:test";
import { openScene } from "../../pins/runs.mjs";
import { sheets } from "../../source.mjs";
import { pageCode } from "../page.mjs";

const USUAL = {
  seconds: 80,
  rate: 60,
  size: [1.4, 0.6, 4],
  turned: false,
  bow: false,
  river: "tuned",
  orders: [[0, "launch", 0, 0]],
};
const KEYS = { A: 4, D: 7, S: 22, W: 26 }; // SDL's scancodes
const REPORT_LINE = 1;
const DRAUGHT = 9.81 / 50;

const linkOf = (scene, params) => `${new URLSearchParams({ scene, ...params })}`;
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const most = (items, measure) => Math.max(...items.map(measure));

export function near(t, what, got, wanted, share) {
  const words = `${what}: ${got.toFixed(3)}, and ${wanted.toFixed(3)} was expected`;
  t.diagnostic(words);
  assert.ok(Math.abs(got - wanted) <= share * Math.abs(wanted), words);
}

/** The scene's body and readouts at each step. Each phase is [seconds, the keys that are held]. */
export async function play(scene, params, phases, rate) {
  const { engine, state } = await openScene(linkOf(scene, params));
  const names = sheets.find(({ name }) => name === scene).readouts.map(({ name }) => name);
  const track = [];
  for (const [seconds, keys] of phases) {
    for (const [name, code] of Object.entries(KEYS)) engine._app_key(code, keys.includes(name));
    for (let i = 0; i < seconds * rate; i++) {
      const [, [body], readouts] = state();
      track.push({ ...body, ...Object.fromEntries(names.map((name, n) => [name, readouts[n]])) });
      engine._app_step(1 / rate);
    }
  }
  return { engine, track };
}

/** The page's run down a river, and its centre line as [x, y, width]. */
async function onPage(params, keys = "") {
  const { engine, track } = await play("river", params, [[USUAL.seconds, keys]], 10);
  const count = engine._app_report(REPORT_LINE);
  const [length, ...flat] = engine.HEAPF64.subarray(engine._app_numbers() / 8).slice(0, count);
  const line = flat.flatMap((_, i) => (i % 3 ? [] : [flat.slice(i, i + 3)]));
  return { track, line, length, time: track.findIndex(({ progress }) => progress >= 1) / 10 };
}

const DRAWN = {
  points: "0,0,6;30,0,6;55,12,5;62,38,5;62,38,2;50,62,2;20,75,0",
  widths: "10;14;7;12;12;9;10",
};
const TUNED = { flow: 4, shear: 0.9, weathervane: 3, buoyancy: 120, bank: 80, river_width: 7 };
/** The page's parameters, the keys that are held there, and what differs in the job. */
const RACES = {
  "drifts down the bends": [{ course: "bends" }],
  "drifts down the falls": [{ course: "falls" }],
  "drifts down a drawn course, with narrows and eddies": [DRAWN],
  "drifts as it was tuned": [{ course: "falls", ...TUNED }],
  "drifts at 30 Hz": [{ course: "falls" }, "", { rate: 30 }],
  "drifts with its bow along x": [{ course: "bends" }, "", { turned: true, bow: true }],
  "is rowed down the falls": [
    { course: "falls" },
    "W",
    { orders: [...USUAL.orders, [0, "row", 1, 1]] },
  ],
};

const STILL = { points: "0,0,5;200,0,5", flow: 0, weathervane: 0, river_width: 16 };
const from = (distance, ...orders) => [[0, "launch", distance, 0], ...orders];
/** A rock at 50 m leaves an eddy at 53.5 m. The boat visits the middle of that, a point beside its
 * upper end, and the middles of 40 strips across the river just above and below that point. */
const across = (distance) => Array.from({ length: 40 }, (_, i) => [distance, (i + 0.5) / 20 - 1]);
const VISITS = [[53.5, 0], [51, -0.3], ...across(50.9), ...across(51.1)];
/** The page's parameters, and what differs in the job. */
const JOBS = {
  ...Object.fromEntries(
    Object.entries(RACES).map(([name, [params, , job]]) => [name, [params, job]]),
  ),
  rowed: [STILL, { seconds: 20, orders: from(0, [0, "row", 1, 1]) }],
  large: [STILL, { seconds: 20, size: [2.8, 1.2, 8], orders: from(0, [0, "row", 1, 1]) }],
  pivot: [STILL, { seconds: 3, orders: from(0, [0, "row", -1, 1]) }],
  shoved: [
    { ...STILL, bank: 0 },
    { seconds: 3, orders: from(50, [0.5, "shove", 0, 80]) },
  ],
  upstream: [
    { course: "falls", flow: 0 },
    { seconds: 20, orders: from(66, [0, "row", 1, 1], [5, "row", -1, -1], [6, "shove", -40, 0]) },
  ],
  respawn: [{ course: "falls" }, { seconds: 8, orders: from(66, [6, "launch", 5, 0.5]) }],
  creep: [{ ...STILL, flow: 0.02 }, { seconds: 40 }],
  "creep at 30 Hz": [
    { ...STILL, flow: 0.02 },
    { seconds: 40, rate: 30 },
  ],
  eddy: [
    { points: STILL.points, rocks: "50,0,1" },
    { seconds: 8.2, orders: VISITS.map((spot, i) => [i / 10, "launch", ...spot]) },
  ],
  moved: [STILL, { seconds: 2, orders: [[1, "move", 100, -20]] }],
  stiff: [
    {
      course: "falls",
      buoyancy: 300,
      levelling: 300,
      bank: 300,
      weathervane: 10,
      bob_damping: 0.1,
      flow: 8,
    },
    { rate: 30, seconds: 40 },
  ],
  own: [
    { course: "bends" },
    {
      river: "own",
      path: [
        [0, 1, 0],
        [30, 1, 0],
        [50, 0, 25],
        [50, 0, 60],
      ],
    },
  ],
  "no river": [{}, { seconds: 1, river: "none" }],
  "no path": [{}, { seconds: 1, river: "empty" }],
  "no mass": [{}, { seconds: 1, size: [] }],
  wide: [{}, { seconds: 1, turned: true }],
};

async function runAll({ language, toPage, drive }) {
  const jobs = [];
  for (const [params, job] of Object.values(JOBS))
    jobs.push({ ...USUAL, ...job, text: await pageCode("river", language, params) });
  const named = ([at, bow, up, distance, lateral, depth, flow]) => {
    const vectors = Object.entries({ at, bow, up, flow }).map(([name, v]) => [name, toPage(v)]);
    return { ...Object.fromEntries(vectors), distance, lateral, depth };
  };
  const results = drive(jobs).map(({ samples, errors }) => ({
    samples: samples.map(named),
    errors,
  }));
  return Object.fromEntries(Object.keys(JOBS).map((name, i) => [name, results[i]]));
}

export function testRiver(engine, options) {
  let running;
  const check = (name, body) =>
    test(name, options, async (t) => {
      running ??= runAll(engine);
      const results = await running;
      const samplesOf = (job) => {
        assert.deepEqual(results[job].errors, []);
        return results[job].samples;
      };
      await body(t, samplesOf, results);
    });

  for (const [name, [params, keys]] of Object.entries(RACES))
    check(`a boat ${name} in the page's time, between the page's banks`, async (t, samplesOf) => {
      const { line, length, time } = await onPage(params, keys);
      const samples = samplesOf(name);
      const finish = samples.findIndex(({ distance }) => distance >= length);
      near(t, "seconds", finish / 10, time, 0.1);
      for (const { at } of samples.slice(0, finish)) {
        const nearest = line.reduce((a, b) => (gap(a, at) < gap(b, at) ? a : b));
        assert.ok(gap(nearest, at) < nearest[2] / 2, `${at} is ashore`);
      }
    });

  check("it lies along a slope, dives over the fall, and surfaces", async (t, samplesOf) => {
    const samples = samplesOf("drifts down the falls");
    const { track } = await onPage({ course: "falls" });
    const onSlope = samples.filter(({ at }) => at[0] < 45);
    const slope = most(
      track.filter(({ x }) => x < 45),
      ({ pitch }) => -pitch,
    );
    near(
      t,
      "steepest pitch",
      most(onSlope, ({ bow }) => -Math.asin(bow[2])),
      slope,
      0.1,
    );
    near(
      t,
      "plunge",
      most(samples, ({ depth }) => depth),
      most(track, ({ depth }) => depth),
      0.2,
    );
    assert.ok(samples.some(({ depth, bow }) => depth < -1 && bow[2] < -0.3));
    const below = samples.find(({ at }) => at[0] > 95);
    near(t, "height of its bottom, under the water's", 4.5 - (below.at[2] - 0.3), DRAUGHT, 0.05);
    assert.ok(below.up[2] > 0.999);
  });

  check("it rows as on the page, at any size, and its left is the page's", async (t, samplesOf) => {
    const { track } = await play("river", STILL, [[20, "W"]], 10);
    near(t, "metres", samplesOf("rowed")[199].at[0], track[199].x, 0.03);
    near(t, "metres at twice the size", samplesOf("large")[199].at[0], 2 * track[199].x, 0.03);
    const turning = (await play("river", STILL, [[3, "A"]], 10)).track;
    const { bow } = samplesOf("pivot")[29];
    near(t, "rad to the left", Math.atan2(bow[1], bow[0]), turning[29].angle, 0.1);
  });

  check("a hard limit holds it at a bank, and below a waterfall", (t, samplesOf) => {
    // The bank is at 8 m and gives 0.4 m, and the hull is 0.7 m from its middle to its side.
    const furthest = most(samplesOf("shoved"), ({ at }) => Math.abs(at[1]));
    assert.ok(furthest > 8 - 0.7 && furthest < 8 + 0.4 - 0.7 + 0.01, `${furthest}`);
    const late = samplesOf("upstream").slice(60);
    assert.ok(most(late, ({ at }) => at[2]) < 5.5);
    near(t, "furthest upstream", -most(late, ({ at }) => -at[0]), 70, 0.02);
  });

  check("it is found afloat wherever the game puts it", (t, samplesOf) => {
    const { at, lateral, depth } = samplesOf("respawn")[61];
    near(t, "to the left", at[1], 2.5, 0.1);
    near(t, "which it reports as", lateral, 2.5, 0.02);
    near(t, "depth", depth, DRAUGHT, 0.05);
    for (const i of [5, 15])
      near(t, "height", samplesOf("moved")[i].at[2], 5 + 0.3 - DRAUGHT, 0.002);
    near(t, "distance", samplesOf("moved")[15].distance, 100, 0.001);
  });

  check("an eddy runs upstream, and no water is made or lost", (t, samplesOf) => {
    const [middle, beside, ...strips] = samplesOf("eddy").map(({ flow }) => flow);
    const passing = (from, count) =>
      strips.slice(from, from + count).reduce((sum, [east]) => sum + east / 4, 0);
    near(t, "m/s in its middle", middle[0], 2.4 * (1 - 1.4), 0.001);
    near(t, "m²/s in all", passing(0, 40), 2.4 * 10 * (1 - 0.5 / 3), 0.005);
    near(t, "m/s to the left", beside[1], (passing(0, 14) - passing(40, 14)) / 0.2, 0.01);
  });

  check("it does not fall asleep in a slow flow", (t, samplesOf) => {
    for (const samples of ["creep", "creep at 30 Hz"].map(samplesOf))
      near(t, "m/s", (samples[399].at[0] - samples[299].at[0]) / 10, 0.02, 0.01);
  });

  check("the stiffest constants are stable at 30 Hz", (_, samplesOf) => {
    const [before, last] = samplesOf("stiff").slice(-2);
    assert.ok(last.distance > 180 && last.up[2] > 0.999 && gap(before.at, last.at) < 0.05);
  });

  check("it follows the game's own path in place of the tuned one", (_, samplesOf) => {
    const { at } = samplesOf("own").at(-1);
    const end = engine.toPage([50, 0, 67]); // where the flow has died away
    assert.ok(gap(at, end) < 6 && Math.abs(at[2]) < 0.2, `${at}`);
  });

  check("each mistake is named once", (_, __, results) => {
    const causes = {
      "no river": /no river/,
      "no path": /no path/,
      "no mass": /mass/,
      wide: /wider.*bow/,
    };
    for (const [job, cause] of Object.entries(causes)) {
      assert.equal(results[job].errors.length, 1, `${job}: ${results[job].errors}`);
      assert.match(results[job].errors[0], cause);
    }
  });
}

// ---- The car ----

/** Power, a turn to the left, a straight, and the brakes, all within the page's fence. */
export const LAP = [
  [2.5, "W"],
  [2.5, "WA"],
  [0.5, ""],
  [1.5, "S"],
];
const CARS = [
  {},
  { footprint: "circle", lift: 0.7 },
  { roll_stiffness: 60000, lift: 1.5 },
  { grip: 0.4 },
  { lift: 0 },
];

/**
 * `drive(jobs)` drives a car with the page's springs for each job's `text`, by the keys of LAP or
 * along the page's `track`. It gives [pitch, roll] at 60 Hz, with the page's signs.
 */
export function testCar({ language, drive }, options) {
  test("the car squats, leans out of a turn and dives as on the page", options, async (t) => {
    const jobs = [];
    for (const params of CARS) {
      const { track } = await play("car", params, LAP, 60);
      jobs.push({ text: await pageCode("car", language, params), track });
    }
    for (const [i, tilts] of drive(jobs).entries()) {
      const { track } = jobs[i];
      for (const [what, seconds, axis] of [
        ["squat", 2, 0],
        ["lean", 4.5, 1],
        ["dive", 6.5, 0],
      ]) {
        const [got, wanted] = [
          tilts[seconds * 60][axis],
          track[seconds * 60][axis ? "roll" : "pitch"],
        ];
        if (CARS[i].lift === 0)
          assert.ok(Math.abs(got) < 0.001, `weightless, its ${what} is ${got}`);
        else near(t, `${what} at ${JSON.stringify(CARS[i])}`, got, wanted, 0.2);
      }
    }
  });
}
