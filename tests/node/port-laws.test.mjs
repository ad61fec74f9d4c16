// The JavaScript laws, which are the model for the other languages, against the C library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Boat, Floater, Oars } from "../../src/ports/js/physics.js";
import { checkTrial, DT, TRIALS } from "./ports/trials.mjs";
import {
  boats,
  checkBoats,
  checkFloaters,
  checkRowings,
  floaters,
  rowings,
} from "./ports/vectors.mjs";

const listed = ({ mean, end }) => [mean, end].flatMap(({ x, y, spin }) => [x, y, spin]);
const BOX = [
  [-1, -0.25],
  [1, -0.25],
  [1, 0.25],
  [-1, 0.25],
].map(([x, y]) => ({ x, y }));
const REST = { x: 0, y: 0, spin: 0 };

test("a boat's step is the library's", (t) => {
  const results = boats.map((c) => {
    const boat = new Boat(c.constants);
    const { throttle, helm, sheet, current, wind, unitsPerMetre, rudderAngle, boom } = c;
    Object.assign(boat, { throttle, helm, sheet, current, wind, unitsPerMetre, rudderAngle, boom });
    return [...listed(boat.solve(c, c.dt, c.acceleration)), boat.rudderAngle, boat.boom];
  });
  t.diagnostic(`worst error ${checkBoats(results, 2.2e-14)}`);
});

test("a floater's step is the library's", (t) => {
  const results = floaters.map((c) => {
    const floater = new Floater(c.shapes, c.constants);
    const { waveHeight, wavenumber, frequency, unitsPerMetre, ...pool } = c.pool;
    if (waveHeight) pool.surface = (x, t) => waveHeight * Math.sin(wavenumber * x + frequency * t);
    Object.assign(floater, { unitsPerMetre, throttle: c.throttle });
    const body = { ...c, gyration: c.fixedRotation ? Infinity : c.gyration };
    return [...listed(floater.solve(body, pool, c.dt, c.torque)), floater.wet];
  });
  t.diagnostic(`worst error ${checkFloaters(results, 2.2e-14)}`);
});

test("a rowed boat's steps are the library's", (t) => {
  const results = rowings.map(({ angle, velocity, current, unitsPerMetre, ...c }) => {
    const oars = new Oars(c.constants);
    const boat = Object.assign(new Boat(c.hull), { oars, current, unitsPerMetre });
    [oars.port.effort, oars.starboard.effort] = [c.port, c.starboard];
    let last = { end: velocity };
    for (let i = 0, heading = angle; i < c.steps; i++, heading += last.mean.spin * c.dt)
      last = boat.solve({ angle: heading, velocity: last.end }, c.dt);
    return [...listed(last), oars.port.angle, oars.starboard.angle];
  });
  t.diagnostic(`worst error ${checkRowings(results, 1e-13)}`); // of 96 steps
});

test("the vectors have bodies that are dry, afloat, sunk, and cut into short steps", () => {
  const cut = (c) => Math.abs(c.mean.y - c.velocity.y) > 1e-6;
  for (const kind of [
    (c) => c.wet === 0,
    (c) => c.wet > 0.1 && c.wet < 0.9,
    (c) => c.wet > 0.999,
    cut,
  ])
    assert.ok(floaters.filter(kind).length >= 10, `${kind}`);
});

test("a steady push from the game drifts a boat at F / K, however stiff the keel", () => {
  for (const linear of [400, 5000, 20000]) {
    const boat = new Boat({ keels: [{ linear }] });
    let velocity = REST;
    for (let i = 0; i < 600; i++) {
      velocity = boat.step({ angle: 0, velocity }, 1 / 60);
      velocity = { ...velocity, y: velocity.y + 500 / 100 / 60 }; // as an engine adds a force
    }
    assert.ok(Math.abs((velocity.y * linear) / 500 - 1) < 1e-9, `${linear}: ${velocity.y}`);
  }
});

test("a boat that pushes at a wall leaves it as from rest", () => {
  const run = (held) => {
    const boat = new Boat({ motor: { thrust: 300 }, forward: { quadratic: 20 } });
    let [velocity, x] = [REST, 0];
    boat.throttle = 1;
    for (let i = -held; i < 300; i++) {
      velocity = boat.step({ angle: 0, velocity }, 1 / 60);
      if (i < 0) velocity = REST;
      x += velocity.x / 60;
    }
    return x;
  };
  assert.ok(Math.abs(run(120) / run(0) - 1) < 0.005, `${run(120)} for ${run(0)}`);
});

test("a dry floater keeps its velocity, in an engine with sub-steps too", () => {
  const velocity = { x: 1, y: -2, spin: 0.5 };
  const body = { centre: { x: 0, y: 9 }, angle: 0, velocity, gyration: 1, gravity: -10 };
  for (const subSteps of [1, 4]) {
    const floater = new Floater([BOX]);
    for (let i = 0; i < 3; i++) {
      const given = floater.step(body, { level: 0 }, 1 / 64, subSteps);
      assert.deepEqual(given, velocity);
    }
  }
});

test("a floater that is woken at its draft stays there", () => {
  const body = { centre: REST, angle: 0, velocity: REST, gyration: 0.35, gravity: -10 };
  for (const subSteps of [1, 4]) {
    const floater = new Floater([BOX]);
    floater.step(body, { level: 0 }, DT, subSteps);
    floater.rest();
    const given = floater.step(body, { level: 0 }, DT, subSteps);
    const moved = given.y + (body.gravity * DT * (subSteps + 1)) / (2 * subSteps);
    assert.ok(Math.abs(moved) < 1e-12, `it moves at ${moved}`);
  }
});

test("a floater is stirred until it has been still for half a second", () => {
  const [floater, pool] = [new Floater([BOX]), { level: 0 }];
  const stirredAfter = (steps, spin) => {
    for (let i = 0; i < steps; i++) {
      const body = { centre: REST, velocity: REST, gyration: 0.35, gravity: -10 };
      floater.step({ ...body, angle: spin * i * DT }, pool, DT);
    }
    return floater.isStirred(pool);
  };
  floater.isStirred(pool);
  assert.ok(stirredAfter(120, 0.002), "in a slow roll");
  assert.deepEqual([stirredAfter(20, 0), stirredAfter(20, 0)], [true, false]);
});

test("bad input is named", () => {
  assert.throws(
    () => new Boat({ keels: [{ linear: -1 }] }),
    /boat\.keels\[0\]\.linear cannot be -1/,
  );
  assert.throws(() => new Boat({ motor: { trust: 1 } }), /thrust.*not trust/);
  assert.throws(() => new Boat({ mass: 0 }), /boat\.mass cannot be 0/);
  const boat = Object.assign(new Boat(), { helm: Number.NaN });
  assert.throws(() => boat.step({ angle: 0, velocity: REST }, 0.01), /helm is not finite/);
  assert.throws(() => new Floater([]), /needs a polygon or a circle/);
  assert.throws(() => new Floater([BOX], { density: 0 }), /density cannot be 0/);
  const body = { centre: REST, angle: 0, velocity: REST, gyration: 1, gravity: -10 };
  assert.throws(() => new Floater([BOX]).step(body, {}, 0.01), /level is not finite/);
});

// With the plainest engine there is, so that a failure in a real one is known to be its own.
for (const trial of TRIALS.filter(({ scene }) => scene === "tank"))
  test(`${trial.name} floats as it should`, () => {
    const { length, height, params, start } = trial;
    const shape = BOX.map(({ x, y }) => ({ x: (x * length) / 2, y: y * 2 * height }));
    const floater = new Floater([shape], { density: params.density, ballast: params.ballast ?? 0 });
    const body = { centre: start, angle: start.angle, velocity: REST, gravity: -9.81 };
    body.gyration = (length ** 2 + height ** 2) / 12;
    const path = Array.from({ length: trial.steps }, () => {
      const v = floater.step(body, { level: 0 }, DT);
      body.velocity = { ...v, y: v.y + body.gravity * DT };
      body.centre = { x: body.centre.x + v.x * DT, y: body.centre.y + body.velocity.y * DT };
      body.angle += v.spin * DT;
      return [body.centre.x, body.centre.y, body.angle];
    });
    checkTrial(trial, path);
  });
