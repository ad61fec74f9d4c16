// The tests that every JavaScript engine takes. `run(name, ...)` makes one of runs.mjs in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageCode } from "../page.mjs";
import { runSituations } from "../situations.mjs";
import { checkBar, checkRaft, LOADS, RAFT } from "../trials.mjs";

export function near(got, expected, within, what = "") {
  assert.ok(Math.abs(got - expected) <= within, `${what}: ${got} is not ${expected} ± ${within}`);
}

/** The list of situations, at `size` units to a metre. */
export function testSituations({ name, language, sizes: [size] }, run) {
  async function drive(jobs) {
    const results = [];
    for (const { texts, ...job } of jobs)
      results.push(
        await run("situation", { texts, size }, { ...job, scenes: texts.map((t) => t.scene) }),
      );
    return results;
  }
  const lacks = language === "matter" ? { "gravity scale": "its bodies have none" } : {};
  runSituations(language, drive, { name, lacks });
}

/** `sizes` are two scales, in units to a metre, and `gravity` is the engine's usual one. */
export function testEngine({ name, language, sizes, gravity }, run) {
  const setup = async (scene, params, size = sizes[0]) => ({
    code: await pageCode(scene, language, params),
    scene,
    size,
  });
  const SLOWED = { pond: { damping: 0.5, spin_damping: 1 }, harbour: { length: 4, coast: 1 } };

  testSituations({ name, language, sizes }, run);

  test(`${name}: a boat takes one path at any mass and scale, and has its tuned mass`, async () => {
    for (const scene of ["pond", "harbour"]) {
      const [small, large] = await Promise.all(sizes.map((size) => setup(scene, {}, size)));
      const light = await run("circle", small, { length: 4, mass: 3 }, {});
      const heavy = await run("circle", large, { length: 9, mass: 9000 }, { keepMass: true });
      for (const i of [0, 1, 2]) near(light.pose[i], heavy.pose[i], 1e-3, scene);
      near(light.mass, scene === "pond" ? 3 : 20000 / 100, 1e-3);
      near(heavy.mass, 9000, 1e-2);
    }
  });

  test(`${name}: boats of 4, 12 and 20 m drift alike, and with the current where they are`, async () => {
    const hulls = [4, 12, 20].map((length, i) => ({ length, start: { y: 40 * i - 50 } }));
    for (const scene of ["pond", "harbour"]) {
      const tuned = await setup(scene, { ...SLOWED[scene], current: 1 });
      for (const [vx, vy] of await run("drift", tuned, hulls, 1500))
        near(Math.hypot(vx - 1, vy), 0, 0.01, scene);
      for (const [i, [vx]] of (await run("drift", tuned, hulls, 1500, "current")).entries())
        near(vx, hulls[i].start.y / 100, 0.01, `${scene}, by place`);
    }
  });

  test(`${name}: a sail feels the wind where it is`, async () => {
    const hulls = [0, 300, 600].map((y) => ({ start: { y }, fixed: true }));
    const [calm, light, fresh] = await run("drift", await setup("sail"), hulls, 300, "wind");
    near(calm[0], 0, 1e-3);
    assert.ok(light[0] > 0.1 && fresh[0] > 1.5 * light[0], `${light}; ${fresh}`);
  });

  test(`${name}: a boat at rest sleeps, and a slow current wakes it and keeps it awake`, async () => {
    for (const scene of ["pond", "sail"]) {
      const params = scene === "pond" ? SLOWED.pond : { wind: 0 };
      const [slept, woke] = await run("sleep", await setup(scene, params));
      assert.deepEqual([slept.asleep, woke.asleep], [true, false], scene);
      assert.ok(woke.pose[0] - slept.pose[0] > 0.1, scene);
    }
  });

  test(`${name}: a floater sleeps once it has settled, and follows a rising level`, async () => {
    const [slept, woke] = await run("sleep", await setup("tank", { density: 0.4 }));
    assert.ok(slept.asleep);
    near(slept.pose[1], 0.1, 0.004);
    near(woke.pose[1], 3.1, 0.004);
  });

  test(`${name}: a square bar sleeps only at its draft, and stays there when woken`, async () => {
    const [slept, ...woken] = await run("settle", await setup("tank", { density: 0.25 }));
    assert.deepEqual([slept.asleep, woken[0].asleep], [true, false]);
    checkBar(slept.pose[1] / 4, slept.pose[2]);
    for (const { pose } of woken) near(pose[1] / 4, slept.pose[1] / 4, 1e-4, "woken");
  });

  test(`${name}: a loaded raft settles at its draft, and rises when the load goes`, async (t) => {
    const tuned = await setup("tank", RAFT.params);
    for (const load of LOADS)
      for (const maySleep of [false, true])
        checkRaft(t, load, ...(await run("raft", tuned, load, maySleep)));
  });

  test(`${name}: a floater at rest answers to a change of its constants`, async () => {
    const tuned = await setup("tank", { density: 0.25 });
    const [, y, angle] = await run("retuned", tuned, {});
    for (const change of [{ waves: 1 }, { density: 0.6 }, { ballast: 0.3 }, { byBounds: true }]) {
      const pose = await run("retuned", tuned, change);
      assert.ok(Math.hypot(pose[1] - y, pose[2] - angle) > 0.01, Object.keys(change)[0]);
    }
  });

  test(`${name}: in added water, a floater's own density needs no pool`, async () => {
    for (const y of await run("ownDensity", await setup("tank"), 0.8)) near(y, 0.5 - 0.8, 0.004);
  });

  test(`${name}: a misspelt member is named, and so are waves on a floater in added water`, async () => {
    const said = async (scene) =>
      (await run("slips", await setup(scene))).map(
        (words) => /throtle|water\.waves/.exec(words)?.[0],
      );
    assert.deepEqual(await said("tank"), ["water.waves", "throtle", "throtle", "throtle"]);
    assert.deepEqual(await said("harbour"), ["throtle", "throtle"]);
    // planck's keel is a function, with no handle.
    if (language !== "planck") assert.deepEqual(await said("pond"), ["throtle"]);
  });

  for (const scene of ["pond", "harbour", "tank"]) {
    const start = { vx: 2, vy: -1, angle: 0.5 };

    test(`${name}, ${scene}: fixed rotation holds, and a second call replaces the first`, async () => {
      const tuned = await setup(scene);
      near((await run("lastPose", tuned, { start, fixed: true }, 1)).pose[2], 0.5, 1e-6);
      const once = await run("lastPose", tuned, { start }, 1);
      assert.ok(Math.abs(once.pose[2] - 0.5) > 0.005, "it turns when it is free to");
      assert.deepEqual(await run("lastPose", tuned, { start }, 3), once);
      assert.deepEqual(once.settings[1], once.settings[0], "removal puts its settings back");
    });

    test(`${name}, ${scene}: 1,000 spawns leave only the world's shared listener`, async () => {
      const [empty, ...later] = await run("spawn", await setup(scene), 1000);
      const [matter, planck] = scene === "pond" ? [2, 0] : [1, 1];
      const shared = { matter, phaser: 2, planck, rapier: 0 };
      for (const counts of later)
        assert.deepEqual(counts, empty.with(1, empty[1] + shared[language]));
    });
  }

  test(`${name}: a pool has edges, a bottom and a given surface, and a ball floats`, async () => {
    const starts = [{ x: -6 }, { x: 7 }, { x: -14 }, { x: 14 }, { y: -8 }];
    const hulls = [...starts.map((start) => ({ start })), { length: 1, round: true }];
    const [flat, raised, ...rest] = await run("pool", await setup("tank", { density: 0.4 }), hulls);
    near(flat[1], 0.1, 0.004);
    near(raised[1], 2.1, 0.004);
    const d = 2 * rest.pop()[1]; // of the ball's centre above the water, in radii
    near((Math.acos(d) - d * Math.sqrt(1 - d * d)) / Math.PI, 0.4, 0.002, "the ball's wet share");
    for (const [, y] of rest) assert.ok(y < -100, "it falls past the pool");
  });

  test(`${name}: the tuned waves are sized by gravity, and are the same for a late floater`, async () => {
    const [metre, k] = [gravity / 9.81, (2 * Math.PI) / 9];
    const xs = [0, 1, 5].map((x) => x * metre);
    for (const heights of await run("waves", await setup("tank", { waves: 0.5 }), xs))
      for (const [i, x] of xs.entries())
        near(heights[i] / metre, 0.25 * Math.sin((k * x) / metre + Math.sqrt(9.81 * k)), 1e-5);
  });
}
