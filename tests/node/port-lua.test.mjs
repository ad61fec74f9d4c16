// The Lua laws against the C library, and the page's text in LÖVE and on a stand-in for Defold.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ENGINES, here, needing, runLua, sail } from "./ports/lua/engines.mjs";
import { checkRaft, checkTrial, DT, LOADS, RAFT, TRIALS } from "./ports/trials.mjs";
import { boats, checkBoats, checkFloaters, floaters } from "./ports/vectors.mjs";

for (const lua of ["luajit", "lua5.1"])
  test(`under ${lua}, a step of each law is the library's`, needing(lua), (t) => {
    const found = runLua(lua, [`${here}/vectors.lua`], { boats, floaters });
    t.diagnostic(`worst error of a boat ${checkBoats(found.boats, 2.2e-14)}`);
    t.diagnostic(`worst error of a floater ${checkFloaters(found.floaters, 2.2e-14)}`);
  });

const near = (got, expected, limit, what) =>
  assert.ok(Math.abs(got - expected) <= limit, `${what}: ${got}, not ${expected}`);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const velocityOf = ({ path }) => [0, 1].map((i) => (path.at(-1)[i] - path.at(-61)[i]) / (60 * DT));
const named = (name) => TRIALS.find((trial) => trial.name === name);

const KEEL = { scene: "pond", params: { damping: 1 } };
const BOAT = { scene: "harbour", params: named("a tug's coast").params, length: 12, height: 3 };
const PLANK = { scene: "tank", params: { density: 0.4 }, length: 3.6, height: 0.3 };
const AFLOAT = 0.03; // the height of the plank's centre

for (const engine of ENGINES)
  describe(engine.name, needing(engine.command[0]), () => {
    const attempt = (...runs) => sail(engine, runs, () => engine.setups[1]);
    async function results(...runs) {
      const found = await attempt(...runs);
      for (const { error } of found) assert.equal(error, undefined);
      return found;
    }

    test("the page's text makes every trial, at each mass and scale", async (t) => {
      const runs = engine.setups.flatMap(() => TRIALS);
      const setupOf = (i) => engine.setups[Math.floor(i / TRIALS.length)];
      const worst = {};
      for (const [i, { path, error }] of (await sail(engine, runs, setupOf)).entries()) {
        const name = `${runs[i].name}, ${JSON.stringify(setupOf(i))}`;
        assert.equal(error, undefined, name);
        for (const { what, error } of checkTrial({ ...runs[i], name }, path))
          worst[what] = Math.max(worst[what] ?? 0, error);
      }
      for (const [what, error] of Object.entries(worst))
        t.diagnostic(`worst ${what}: ${error.toPrecision(2)}`);
    });

    test("a body takes the current of the place where it is", async () => {
      const options = { current: { x: 0, y: 0, shear: 0.1 } };
      const runs = [KEEL, BOAT].flatMap((boat) =>
        [-20, 10].map((y) => ({ ...boat, options, start: { y }, steps: 6000 })),
      );
      const river = { current: { x: 2, y: 0, shear: 0.1 } };
      const sunk = { ...PLANK, params: { density: 1 }, start: { y: -10 }, steps: 900 };
      const found = await results(...runs, { ...sunk, options: river });
      for (const [i, speed] of [-2, 1, -2, 1, 1].entries())
        near(velocityOf(found[i])[0], speed, 0.03, `run ${i}`);
    });

    test("a sail takes the wind of the place where it is", async () => {
      const boat = { scene: "sail", params: { wind: 0 }, steps: 600, hold: 2 };
      const options = { wind: { x: 0, y: 0, rise: -0.005 } }; // 5 m/s at x = 1000
      const [tuned, windy, calm] = await results(
        { ...boat, params: { wind: 5 } },
        { ...boat, options, start: { x: 1000 } },
        { ...boat, options },
      );
      near(velocityOf(windy)[0] / velocityOf(tuned)[0], 1, 0.03, "in the wind");
      assert.deepEqual(velocityOf(calm), [0, 0]);
    });

    test("boats of 4, 12 and 20 m drift alike in the tuned current", async () => {
      const runs = [KEEL, BOAT].flatMap(({ scene, params }) =>
        [4, 12, 20].map((length) => ({
          ...{ scene, params: { ...params, current: 1 }, length, height: length / 4 },
          ...{ options: { pixelsPerMetre: 1 }, start: { angle: 1 }, steps: 4800 },
        })),
      );
      for (const [i, result] of (await results(...runs)).entries())
        near(apart(velocityOf(result), [1, 0]), 0, 0.02, `run ${i}`);
    });

    test("a body at rest falls asleep, and its motor or a flood wakes it", async () => {
      const driven = { start: { vy: 0.02 }, throttle: 1, from: 900, steps: 1500 };
      const flooded = { ...PLANK, start: { y: 0.2 }, flood: 900, floodLevel: 1, steps: 1800 };
      const found = await results({ ...KEEL, ...driven }, { ...BOAT, ...driven }, flooded);
      for (const { path } of found) assert.deepEqual([path[899][3], path[900][3]], [false, true]);
      for (const result of found.slice(0, 2)) assert.ok(velocityOf(result)[0] > 1);
      near(found[2].path.at(-1)[1], 1 + AFLOAT, 0.002, "after the flood");
    });

    test("a body of fixed rotation does not turn, and a kinematic one is left alone", async () => {
      const run = { start: { angle: 0.25, vy: 1 }, throttle: 1, helm: 1, steps: 120 };
      const all = (body) => [KEEL, BOAT, PLANK].map((kind) => ({ ...kind, ...run, body }));
      for (const { path } of await results(...all({ fixedRotation: true }))) {
        assert.equal(path.at(-1)[2], 0.25);
        assert.ok(apart(path.at(-1), [0, 2]) > 0.5, "the water acts");
      }
      for (const { path } of await results(...all({ type: "kinematic" })))
        near(apart(path.at(-1), [0, 2]), 0, 1e-4, "its own course");
    });

    test("a second call replaces the first, and removing it gives the body back", async () => {
      for (const kind of [KEEL, BOAT, PLANK]) {
        const run = { ...kind, start: { vx: 1, vy: 1 }, body: { damping: 0.5 }, steps: 120 };
        const [once, twice, firstOff, bothOff] = await results(
          run,
          { ...run, again: 0 },
          { ...run, again: 0, remove: kind === PLANK ? [] : [30] },
          { ...run, again: 0, remove: [30, 30] },
        );
        assert.deepEqual(twice, once);
        assert.deepEqual(firstOff, once);
        assert.deepEqual(once.settings, kind === PLANK ? [1, 0.5, 0.5] : [0, 0, 0]);
        assert.deepEqual(bothOff.settings, [1, 0.5, 0.5]);
        assert.ok(bothOff.path.at(-1)[1] < -3, "it falls");
      }
    });

    test("a pool has edges, and the surface that it is given", async () => {
      const options = { left: 0, right: 10, bottom: -5 };
      const at = (x, y) => ({ ...PLANK, options, start: { x, y }, steps: 120 });
      const ball = { ...PLANK, params: { density: 0.5 }, length: 1, height: 1, steps: 900 };
      const sloping = { ...PLANK, params: { density: 0.4, splash: 0 }, options: { slope: 0.1 } };
      const [inside, left, right, under, round, tilted] = await results(
        { ...at(5, 0.5), steps: 900 },
        ...[at(-3, 0), at(13, 0), at(5, -6)],
        { ...ball, start: { y: 0.3 }, body: { round: true } },
        { ...sloping, start: { x: 20, y: 2 }, steps: 900 },
      );
      near(inside.path.at(-1)[1], AFLOAT, 1e-3, "inside");
      const { size, world } = engine.setups[1];
      const fall = (world.gravity / size) * DT * DT * ((120 * 121) / 2);
      for (const [i, { path }] of [left, right, under].entries())
        near(path.at(-1)[1], (i === 2 ? -6 : 0) - fall, 1e-3, "free fall");
      near(round.path.at(-1)[1], 0, 0.005, "a ball of half the density");
      const [x, y, angle] = tilted.path.at(-1);
      near(y - 0.1 * x, AFLOAT * Math.hypot(1, 0.1), 0.002, "on the slope");
      near(angle, Math.atan(0.1), 0.005, "its angle");
    });

    test("a float rides the tuned waves", async () => {
      const params = { density: 0.5, waves: 0.2, splash: 0 };
      const cork = { scene: "tank", params, length: 0.4, height: 0.1, steps: 1200 };
      const { size, world } = engine.setups[1];
      const metre = world.gravity / size / 9.81;
      const k = (2 * Math.PI) / 9;
      const [{ path }] = await results(cork);
      for (const [i, [x, y]] of path.entries()) {
        const wave = 0.1 * Math.sin((k * x) / metre + Math.sqrt(9.81 * k) * (i + 1) * DT);
        if (i > 600) near(y / metre, wave, 0.02, `step ${i}`);
      }
    });

    test("steps of varying length, and of none, come to the same", async () => {
      const dts = [0.4, 1.6, 0, 2, 0.5, 1.5].map((share) => share * DT);
      const world = { fixed: false };
      const trials = ["the pond's boat", "a tug's circle", "a plank"].map(named);
      const runs = trials.map((trial) => ({
        ...trial,
        world,
        steps: trial.scene === "pond" ? 180 : 600,
      }));
      const found = await results(...runs, ...runs.map((run) => ({ ...run, dts })));
      for (const [i, limit] of [0.05, 0.1, 0.003].entries())
        near(apart(found[i].path.at(-1), found[i + 3].path.at(-1)), 0, limit, runs[i].name);
    });

    test("5,000 bodies that are spawned and destroyed leave nothing", async () => {
      const runs = [KEEL, BOAT, PLANK].map((kind) => ({ ...kind, churn: 5000 }));
      for (const { before, during, after, bodies } of await results(...runs)) {
        assert.ok(during >= before + 100, "the count sees those that live");
        assert.deepEqual({ after, bodies }, { after: before, bodies: 0 });
      }
    });

    // Defold's stand-in has no contacts, and no console.
    if (engine.language === "love") {
      test("a loaded raft settles at its draft, and rises when the load goes", async (t) => {
        const runs = LOADS.map((load) => ({ ...RAFT, ...load, unload: 960, steps: 1920 }));
        for (const [i, { path }] of (await results(...runs)).entries()) {
          const ys = path.map(([, y]) => y);
          checkRaft(t, LOADS[i], ys.slice(900, 960), ys.slice(-60));
        }
      });

      test("the cap on a step's movement is named once, and only when it is met", async () => {
        for (const kind of [BOAT, PLANK]) {
          const at = (x) => ({
            ...kind,
            start: { vx: x },
            options: { current: { x, y: 0 } },
            steps: 10,
          });
          const [slow, fast] = await results(at(100), at(300));
          assert.deepEqual(
            [slow, fast].map(({ said }) => Object.values(said)),
            [[], ["at most 60 px"]],
          );
        }
      });
    }

    test("bad input is named", async () => {
      const nowhere = { options: { current: { x: Number.NaN, y: 0 } } };
      const cases = [
        [{ ...KEEL, length: 0 }, /keel needs a .*(shape|length above 0)/],
        [{ ...BOAT, length: 0 }, /length.* above 0/],
        [{ ...PLANK, length: 0 }, /needs a polygon or a circle/],
        [{ ...BOAT, helm: Number.NaN }, /helm is not finite/],
        [{ ...KEEL, helm: Number.NaN }, /helm.* finite/],
        ...[KEEL, BOAT, PLANK].map((kind) => [{ ...kind, ...nowhere }, /current.* finite/]),
        [{ ...PLANK, world: { gravity: 0 } }, /without gravity/],
      ];
      if (engine.language === "love")
        cases.push(
          ...[KEEL, BOAT, PLANK].map((kind) => [{ ...kind, body: { mass: 0 } }, /no mass/]),
        );
      const found = await attempt(...cases.map(([run]) => ({ ...run, steps: 2 })));
      for (const [i, [, message]] of cases.entries()) assert.match(found[i].error ?? "", message);
    });
  });
