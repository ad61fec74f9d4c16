// What the guide says of its figures is so. Each is run from its own attributes, in the wasm that
// the site ships.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bundle, root } from "../../scripts/site/bundle.mjs";
import { openScene } from "./pins/runs.mjs";

const html = fs.readFileSync(`${root}/web/guide/guide.html`, "utf8");
const [{ readLink }, { writeFraming }, { playRun, measureRun }] = await Promise.all(
  ["link", "framing", "recorder"].map(async (name) => {
    const code = await bundle(`web/core/${name}.ts`, { format: "esm" });
    return import(`data:text/javascript,${encodeURIComponent(code)}`);
  }),
);

const RATE = 30; // samples a second
const DEGREE = Math.PI / 180;

/** Plays a figure, after a press on the button with these words. Gives samples of its bodies and
 * readouts, by name, to the end of its recording or else for 2.5 s. */
async function play(id, words) {
  const tag = RegExp(`<figure id="${id}">\\s*<leeway-demo([^>]*)>`).exec(html)[1];
  const button = RegExp(`for="${id}" data-leeway-set="([^"]*)"[^>]*>${words}<`);
  const pressed = words ? button.exec(html)[1].split(" ") : [];
  const query = new URLSearchParams([...tag.matchAll(/(\w+)="([^"]*)"/g)].map((m) => m.slice(1)));
  for (const pair of pressed) query.set(...pair.split("="));
  const { settings } = readLink(`?${query}`);
  const { sheet, run } = settings;
  const { engine, state } = await openScene(`${query}`);
  writeFraming(engine, settings);
  const seconds = run ? measureRun(engine, run, sheet.actions.length) : 2.5;
  if (run) assert.ok(playRun(engine, run, sheet.actions.length));
  else engine._app_act(0);
  return Array.from({ length: Math.floor(seconds * RATE) }, () => {
    engine._app_step(1 / RATE);
    const [, bodies, readouts] = state();
    return Object.fromEntries([
      ...bodies.map((body, i) => [sheet.bodies[i] ?? sheet.numbered, body]),
      ...sheet.readouts.map(({ name }, i) => [name, readouts[i]]),
    ]);
  });
}

const at = (samples, seconds) => samples[Math.round(seconds * RATE) - 1];
const end = async (...figure) => (await play(...figure)).at(-1);
const speed = ({ vx, vy }) => Math.hypot(vx, vy);
const course = ({ vx, vy }) => Math.atan2(vy, vx);
const span = (numbers) => Math.max(...numbers) - Math.min(...numbers);

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not about ${expected}`);
}

function assertRising(...numbers) {
  for (let i = 1; i < numbers.length; i++) assert.ok(numbers[i - 1] < numbers[i], `${numbers}`);
}

/** The number that stands in the text until the figure has loaded. */
const written = (id, name) =>
  Number(RegExp(`for="${id}" data-leeway-read="${name}">([\\d.]+)`).exec(html)[1]);

test("with no keel, neither drag nor turning the bow bends the path", async () => {
  for (const id of ["glide", "slip", "split"])
    for (const { green } of await play(id))
      near(Math.hypot(green.vx - 4.3, green.vy - 2.7), 0, 1e-9);
  for (const [words, damping] of Object.entries({ "a little": 0.1, "a lot": 2 })) {
    const { green } = await end("drag", words);
    near(speed(green), Math.hypot(4.3, 2.7) * Math.exp(-3 * damping), 1e-6);
    near(course(green), Math.atan2(2.7, 4.3), 1e-6);
  }
});

test("the flow and the split pass from all forward to all sideways", async () => {
  const flow = await play("flow");
  near(at(flow, 2).slip_green, 0, 1e-9);
  near(flow.at(-1).slip_green, -90 * DEGREE, 2 * DEGREE);
  const slips = (await play("split")).map((sample) => sample.slip_green);
  assertRising(slips.at(-1), -90 * DEGREE, 0, slips[0]);
});

test("a keel halves the slide in the time that is written, and spares the forward part", async () => {
  const samples = await play("keel");
  near(written("keel", "half_life_green"), Math.LN2 / 1.5, 0.005);
  near(at(samples, 1).green.vy, 2.7 * Math.exp(-1.5), 1e-6);
  near(samples.at(-1).green.vx, 4.3, 1e-9);
  const slips = [];
  for (const words of ["run on rails", "carve a curve", "drift like a raft"])
    slips.push(at(await play("paths", words), 1).slip_green);
  assertRising(slips[0], DEGREE, slips[1], 20 * DEGREE, slips[2]);
});

test("the squared keel bites harder at first, and leaves more at the end", async () => {
  const samples = await play("squared");
  assertRising(at(samples, 0.3).green.vy, at(samples, 0.3).gray.vy);
  assertRising(5 * samples.at(-1).gray.vy, samples.at(-1).green.vy);
});

test("by its offset, a boat noses into its path, never turns, or swaps ends", async () => {
  const aft = await end("offset", "behind the dot");
  assertRising(Math.abs(aft.slip_green), DEGREE, 20 * DEGREE, aft.green.angle);
  near((await end("offset", "On the dot")).green.angle, 0, 1e-9);
  near(Math.abs((await end("offset", "Ahead of it")).slip_green), Math.PI, 10 * DEGREE);
});

test("the naive boat settles, shudders and explodes, and the exact one decays", async () => {
  const slide = ({ vx, vy, angle, spin }) => vy * Math.cos(angle) - vx * Math.sin(angle) - spin;
  for (const [words, k] of Object.entries({ settles: 800, shudders: 3000, explodes: 4000 })) {
    const samples = await play("naive", words);
    const share = (k * (1 / 100 + 1 / 120)) / 30;
    // Damping and the bow's swing account for the rest.
    near(slide(samples[0].gray) / 2.7, 1 - share, 0.15);
    near(slide(samples[0].green) / 2.7, Math.exp(-share), 0.15);
    const thrownOut = samples.some(({ gray }) => speed(gray) === 0);
    assert.equal(thrownOut, share > 2);
  }
});

test("the rudder swings the stern right and the bow left, and the bow points into the circle", async () => {
  const samples = await play("rudder");
  assertRising(at(samples, 1.9).boat.y, 0, at(samples, 1.9).boat.angle);
  near(at(samples, 1.6).boat.angle, 0, 1e-9);
  for (const [words, lengths] of Object.entries({ "tight turn": 2, "wide one": 4 })) {
    const { boat } = await end("turn", words);
    near((2 * speed(boat)) / boat.spin / 6, lengths, 0.05);
    assertRising(5 * DEGREE, Math.sin(boat.angle - course(boat)));
  }
});

test("a rowed boat surges, at the speed that is written", async () => {
  const samples = await play("oars");
  assertRising(0.5, span(samples.slice(-2 * RATE).map((sample) => sample.speed)));
  const usual = samples.at(-1).mean_speed;
  near(usual, written("oars", "mean_speed"), 0.05);
  const mean = async (words) => (await end("oars", words)).mean_speed;
  assertRising(await mean("Dawdle"), usual, await mean("sprint"));
  assertRising(usual, await mean("racing boat"));
});

test("a sailing boat makes leeway, and gains on the wind only with a keel", async () => {
  near((await end("wind")).speed, written("wind", "speed"), 0.05);
  const usual = await end("leeway");
  near(usual.green.angle, 45 * DEGREE, 5 * DEGREE);
  near(usual.leeway / DEGREE, written("leeway", "leeway"), 0.5);
  assertRising(1.5 * usual.leeway, (await end("leeway", "smaller keel")).leeway);
  const { green, gray } = await end("upwind", "With its keel");
  assertRising(gray.y, -20, 20, green.y);
  assertRising((await end("upwind", "Without")).green.y, -10);
  assertRising(6, at(await play("upwind", "On ice"), 9).speed);
});

test("a ball floats as deep as it is dense, and a hull turns until its arrows line up", async () => {
  for (const [words, wet] of Object.entries({ "": 0.4, cork: 0.25, ice: 0.92, amber: 1 }))
    near((await end("float", words)).wet_fraction, wet, 0.02);
  near(Math.sin((await end("heel", "the centroid")).heel), 0, DEGREE);
  near((await end("heel", "the short cut")).heel, 0.6, 1e-9);
  for (const [words, heel] of Object.entries({ "low down": 0, "no ballast": 45, "high up": 180 }))
    near(Math.abs((await end("ballast", words)).heel), heel * DEGREE, DEGREE);
});

test("waves outrun a ball and rock a crate, and a fast boat climbs", async () => {
  const balls = (await play("orbits")).map(({ hull }) => hull);
  assertRising(-0.5 * 9.6, balls.at(-1).x, 0);
  // It starts from rest, and has fallen in with the waves by the last of them.
  near(span(balls.slice(-3 * RATE).map(({ y }) => y)), 0.8, 0.1);
  const heave = async (words) => span((await play("splash", words)).map(({ crate }) => crate.y));
  assertRising(await heave("cannot make waves"), 0.001, 0.2, await heave("its waves"));
  const run = await play("planing");
  near(run[0].wet_fraction, 0.4, 0.005);
  near(100 * run.at(-1).wet_fraction, written("planing", "wet_fraction"), 1);
  assertRising(run[0].hull.y + 0.15, run.at(-1).hull.y);
});

test("feathers keep an arrow on its path, and a car runs wide on snow", async () => {
  const worst = async (words) =>
    Math.max(...(await play("arrows", words)).map((s) => Math.abs(s.off_path_fletched)));
  assertRising(await worst("the tail"), 10 * DEGREE, 170 * DEGREE, await worst("the front"));
  near((await end("arrows")).plain.angle, 53 * DEGREE, 1e-9);
  const radius = async (words) => {
    const { car } = at(await play("car", words), 4);
    return speed(car) / car.spin;
  };
  assertRising(1.3 * (await radius("a dry road")), await radius("snow"));
});
