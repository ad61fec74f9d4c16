// The page's texts for Matter.js, planck and Rapier, each in the real engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier2d-compat";
import Matter from "matter-js";
import OLD_MATTER from "matter19";
import * as planck from "planck";
import OLD_RAPIER from "rapier19";
import { load } from "./ports/js/game.mjs";
import { matterRig, planckRig, rapierRig } from "./ports/js/rigs.mjs";
import * as allRuns from "./ports/js/runs.mjs";
import { near, testEngine, testSituations } from "./ports/js/suite.mjs";
import { pageCode } from "./ports/page.mjs";

const runs = { ...allRuns };
await Promise.all([RAPIER.init(), OLD_RAPIER.init()]);
globalThis.Matter = Matter; // as the keel expects it
const { Bodies, Body, Composite, Engine } = Matter;

for (const [name, language, rig, sizes, gravity] of [
  ["Matter.js", "matter", matterRig(Matter), [20, 50], 1000],
  ["planck", "planck", planckRig(planck), [1, 2.5], 10],
  ["Rapier", "rapier", rapierRig(RAPIER), [1, 2.5], 9.81],
])
  testEngine({ name, language, sizes, gravity }, (...what) =>
    runs.makeRun(runs, rig, load, ...what),
  );

testSituations({ name: "Matter.js 0.19", language: "matter", sizes: [20] }, (...what) =>
  runs.makeRun(runs, matterRig(OLD_MATTER), load, ...what),
);

const exportsOf = async (...what) => load(await pageCode(...what));
/** The function that a text offers. */
const offered = async (...what) => runs.mainOf(await exportsOf(...what));
const repeat = (steps, step) => Array.from({ length: steps }, step);

/** How far an 80 px hull turns after a slanted push. `prepare` adds it to the world. */
async function matterTurn(prepare, steps = 120) {
  const [engine, body] = [Engine.create({ gravity: { y: 0 } }), Bodies.rectangle(0, 0, 80, 28)];
  Body.setVelocity(body, { x: 1, y: 0.5 });
  prepare(await offered("pond", "matter"), engine, body);
  repeat(steps, () => Engine.update(engine, 1000 / 60));
  return body.angle;
}

test("Matter.js: the keel is the same however its scale is given, and whenever it is added", async () => {
  const turn = (size, then, steps) =>
    matterTurn((addKeel, engine, body) => {
      addKeel(engine, body, ...size);
      Composite.add(engine.world, Composite.create({ bodies: [body] }));
      then?.(engine, body);
    }, steps);
  const expected = await turn([4, 20]);
  assert.ok(expected > 0.1);
  for (const size of [[], [4], [80], [undefined, 20]]) near(await turn(size), expected, 1e-9);
  const away = (engine, body) => {
    Composite.remove(engine.world, body, true);
    repeat(60, () => Engine.update(engine, 1000 / 60));
    Composite.add(engine.world, body);
  };
  near(await turn([], away), expected, 1e-9, "removed and added again");
  const slow = (owner) => Object.assign(owner, { timeScale: 0.5 });
  near(await turn([], (engine) => slow(engine.timing), 240), expected, 2e-4, "the engine's time");
  near(await turn([], (_, body) => slow(body), 240), expected, 2e-4, "the body's time");
});

// A U, 4 m by 1 m, with a notch of 2 m by 0.5 m, and a sensor. At a density of 1/3 it displaces
// 1 m², so it draws 0.25 m. Each box is [x, y, half width, half height], from the keel's middle.
const U = [
  [0, 0.25, 2, 0.25],
  [-1.5, 0.75, 0.5, 0.25],
  [1.5, 0.75, 0.5, 0.25],
];
const THIRD = { shape: "plank", density: 1 / 3 };

test("Matter.js: a concave body floats by its parts, less its sensors", async () => {
  const corners = U.map(([x, y, w, h]) =>
    Bodies.rectangle(50 * x, -50 * y, 100 * w, 100 * h).vertices.map(({ x, y }) => ({ x, y })),
  );
  const parts = corners.map((part) => {
    const { x, y } = Matter.Vertices.centre(part);
    return Bodies.fromVertices(x, y, [part]);
  });
  const body = Body.create({ parts: [...parts, Bodies.circle(0, 0, 60, { isSensor: true })] });
  const engine = Engine.create();
  Composite.add(engine.world, body);
  Body.setAngle(body, 0.2);
  (await offered("tank", "matter", THIRD))(engine, body, { level: 0 });
  repeat(900, () => Engine.update(engine, 1000 / 60));
  for (const { y } of parts[0].vertices) near(Math.abs(y), 12.5, 0.1);
});

test("planck: a body floats by its fixtures, less its sensors, with or without a density", async () => {
  for (const density of [0, 5]) {
    const world = new planck.World({ x: 0, y: -10 });
    const body = world.createDynamicBody({ angle: 0.2 });
    for (const [x, y, w, h] of U) body.createFixture(new planck.Box(w, h, { x, y }), { density });
    body.createFixture(new planck.Circle(2), { isSensor: true });
    (await offered("tank", "planck", THIRD))(body, { level: 0 });
    repeat(900, () => world.step(1 / 60));
    near(body.getPosition().y, -0.25, 0.002);
    near(body.getAngle(), 0, 0.005);
  }
});

test("Rapier: every convex collider floats at its density, with any number of sub-steps", async () => {
  const { ColliderDesc: Desc } = RAPIER;
  const addFloater = await offered("tank", "rapier", THIRD);
  function settle(colliders, options, subSteps = 4) {
    const world = new RAPIER.World({ x: 0, y: -9.81 });
    world.numSolverIterations = subSteps;
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setRotation(0.2));
    for (const collider of colliders) world.createCollider(collider, body);
    const floater = addFloater(world, body, { level: 0 }, options);
    repeat(900, () => world.step());
    return [body.translation().y, floater.wet];
  }
  const boxes = U.map(([x, y, w, h]) => Desc.cuboid(w, h).setTranslation(x, y));
  for (const subSteps of [1, 4, 8])
    near(
      settle([...boxes, Desc.ball(2).setSensor(true).setDensity(0)], {}, subSteps)[0],
      -0.25,
      0.002,
    );
  const parts = [boxes.map((b) => b.shape), boxes.map((b) => b.translation), [0, 0, 0]];
  near(settle([new Desc(new RAPIER.Compound(...parts))])[0], -0.25, 0.002);
  const diamond = Desc.convexHull(Float32Array.of(-2, 0, 0, 0.3, 2, 0, 0, -0.3));
  for (const collider of [Desc.capsule(1, 0.3), Desc.roundCuboid(1, 0.2, 0.1), diamond]) {
    const [y, wet] = settle([collider], { density: 0.5 });
    near(y, 0, 0.002);
    near(wet, 0.5, 0.005);
  }
});

test("the keel names a hull that it cannot size", async () => {
  const [matter, inPlanck, rapier] = await Promise.all(
    ["matter", "planck", "rapier"].map((language) => offered("pond", language)),
  );
  assert.throws(() => matter(Engine.create(), Bodies.circle(0, 0, 9), -4, 20), /length above 0/);
  assert.throws(() => inPlanck(new planck.World().createDynamicBody(), 0.01, 0), /above 0/);
  const world = new RAPIER.World({ x: 0, y: 0 });
  const bare = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic());
  assert.throws(() => rapier(world, bare), /solid collider/);
});

test("the keel names a slip in its orders, and the boat sails on once that is mended", async () => {
  const [matter, inPlanck, rapier] = await Promise.all(
    ["matter", "planck", "rapier"].map((language) => offered("pond", language)),
  );
  // Each gives a function that takes one step under some orders, and returns the boat's x.
  const games = {
    matter() {
      const [engine, body] = [Engine.create(), Bodies.rectangle(0, 0, 80, 28)];
      Composite.add(engine.world, body);
      assert.throws(() => matter(engine.world, body), /needs the engine/);
      assert.throws(() => matter(engine, body, { constants: {} }), /length must be a number/);
      const boat = matter(engine, body);
      return (orders) => {
        Object.assign(boat, orders);
        Engine.update(engine, 1000 / 60);
        return body.position.x;
      };
    },
    planck() {
      const world = new planck.World();
      const body = world.createDynamicBody();
      body.createFixture(new planck.Box(2, 0.7), 1);
      assert.throws(() => inPlanck(body), /dt/);
      assert.throws(() => inPlanck(body, 0.01, { throttle: 1 }), /third argument is a length/);
      return (orders) => {
        inPlanck(body, 1 / 60, undefined, 1, orders);
        world.step(1 / 60);
        return body.getPosition().x;
      };
    },
    rapier() {
      const world = new RAPIER.World({ x: 0, y: 0 });
      const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic());
      world.createCollider(RAPIER.ColliderDesc.cuboid(2, 0.7), body);
      const boat = rapier(world, body);
      return (orders) => {
        Object.assign(boat, orders).step();
        world.step();
        return body.translation().x;
      };
    },
  };
  const ahead = { throttle: 1, helm: 0, current: { x: 0, y: 0 } };
  for (const [name, open] of Object.entries(games)) {
    const step = open();
    for (const slip of [{ helm: NaN }, { throttle: "full" }, { current: 2 }, { current: { x: 2 } }])
      assert.throws(() => step({ ...ahead, ...slip }), /helm must be numbers.*current/, name);
    assert.ok(repeat(60, () => step(ahead)).at(-1) > 0.5, name);
  }
});

test("planck: the keel still turns a body that has no fixture", async () => {
  const keel = await offered("pond", "planck");
  const [bare, boxed] = [false, true].map((hasBox) => {
    const world = new planck.World();
    const body = world.createDynamicBody({ linearVelocity: { x: 3, y: 1.5 } });
    if (hasBox) body.createFixture(new planck.Box(2, 0.7), 1);
    repeat(120, () => [keel(body, 1 / 120), world.step(1 / 60), keel(body, 1 / 120)]);
    return body.getAngle();
  });
  assert.ok(boxed > 0.1);
  near(bare, boxed, 0.002);
});

test("bad input is named, and a static body is left alone", async () => {
  const [addBoat, addFloater] = [await offered("sail", "matter"), await offered("tank", "matter")];
  const [engine, body] = [Engine.create(), Bodies.rectangle(0, 0, 80, 28, { isStatic: true })];
  Composite.add(engine.world, body);
  assert.throws(() => addBoat(engine, body, { lenght: 4 }), /options are length, .*not lenght/);
  assert.throws(() => addBoat(engine, body, { length: NaN }), /length must be above 0, not NaN/);
  assert.throws(() => addFloater(engine, body, { left: 0 }), /pool needs a level/);
  assert.throws(() => addFloater(engine, body, { level: 0, keepMass: true }), /not keepMass/);
  assert.throws(() => addFloater(engine, body, { level: 0 }, { density: -1 }), /density cannot/);
  addBoat(engine, body, { current: 3 });
  Engine.update(engine, 1000 / 60);
  assert.deepEqual(body.position, { x: 0, y: 0 });
  Body.setStatic(body, false);
  assert.throws(() => Engine.update(engine, 1000 / 60), /current or wind must be \{x, y\}, not 3/);

  const inPlanck = await offered("harbour", "planck");
  assert.throws(() => inPlanck(new planck.World().createDynamicBody()), /no solid shape/);
  const inRapier = await offered("harbour", "rapier");
  const world = new RAPIER.World({ x: 0, y: 0 });
  const light = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic());
  world.createCollider(RAPIER.ColliderDesc.ball(1).setDensity(0), light);
  assert.throws(() => inRapier(world, light), /mass must be above 0/);
});

test("Rapier 0.19 is told that it is too old", async () => {
  const { addWater } = await exportsOf("tank", "rapier");
  const world = new OLD_RAPIER.World({ x: 0, y: -9.81 });
  assert.throws(() => addWater(world, { level: 0 }), /too old.*Rapier 0.20/);
});

test("a step in the wrong unit is named once, and so is a floater with no water", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  for (const [language, rig, scene, dt, message] of [
    ["matter", matterRig(Matter), "harbour", 1 / 60000, /wrong unit.*milliseconds/],
    ["planck", planckRig(planck), "harbour", 1000 / 60, /wrong unit.*seconds/],
    ["rapier", rapierRig(RAPIER), "harbour", 1000 / 60, /wrong unit.*seconds/],
    ["rapier", rapierRig(RAPIER), "tank", 1 / 60, /needs water/],
  ]) {
    warn.mock.resetCalls();
    const world = rig({ size: 1 });
    const start = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };
    world.add(await offered(scene, language), world.create({ length: 4, height: 1, start }));
    repeat(10, () => world.step(dt));
    assert.equal(warn.mock.callCount(), 1, language);
    assert.match(warn.mock.calls[0].arguments[0], message);
  }
});

test("planck with y down: up is up the screen, the helm turns right, and port is on the left", async () => {
  const world = new planck.World();
  const [turning, rowing] = [0, 50].map((x) => world.createDynamicBody({ x, y: 0 }));
  for (const body of [turning, rowing]) body.createFixture(new planck.Box(0.7, 2), 1);
  const options = { yDown: true, bow: "up" };
  (await offered("harbour", "planck"))(turning, { ...options, throttle: 1, helm: 1 });
  const boat = (await offered("oars", "planck"))(rowing, { ...options, port: 1 });
  assert.deepEqual(
    boat.oars.map(({ blade }) => Math.sign(blade.x - 50)),
    [-1, 1],
  );
  repeat(60, () => world.step(1 / 60));
  for (const body of [turning, rowing])
    assert.ok(body.getPosition().y < -0.1 && body.getAngle() > 0.02);
});

test("the helmsman says when the current is too strong, and only a motorboat has one", async () => {
  const world = new planck.World();
  const body = world.createDynamicBody();
  body.createFixture(new planck.Box(2, 0.7), 1);
  const sailboat = (await offered("sail", "planck"))(body);
  assert.throws(() => sailboat.goTo({ x: 9, y: 0 }), /motor and a rudder/);
  assert.throws(() => Object.assign(sailboat, { topSpeed: 3 }), /only a motorboat/);
  const boat = (await offered("harbour", "planck"))(body, { topSpeed: 4 });
  boat.goTo({ x: 30, y: 0 });
  for (const [x, cannot, arrived] of [
    [-5, "current too strong", false],
    [-1, null, true],
  ]) {
    boat.current = { x, y: 0 };
    repeat(arrived ? 2400 : 60, () => world.step(1 / 60));
    assert.deepEqual([boat.cannot, boat.arrived], [cannot, arrived]);
  }
});

test("a body that leaves the water gets its damping back, and a splash may destroy it", async () => {
  const world = new planck.World({ x: 0, y: -10 });
  const [sinker, doomed] = [0, 9].map((x) =>
    world.createDynamicBody({ position: { x, y: 3 }, linearDamping: 0.1 }),
  );
  for (const body of [sinker, doomed]) body.createFixture(new planck.Circle(0.5), 10);
  const onSplash = ({ body }) => body === doomed && world.destroyBody(body);
  const { addWater } = await exportsOf("tank", "planck");
  addWater(world, { level: 0, bottom: -2, onSplash }, { densityFromBody: true });
  repeat(300, () => world.step(1 / 60));
  assert.ok(sinker.getPosition().y < -20);
  assert.deepEqual([world.getBodyCount(), sinker.getLinearDamping()], [1, 0.1]);
});

test("a boat takes constants of its own, and keeps the rest as tuned", async () => {
  const addBoat = await offered("harbour", "matter");
  const make = (constants) => addBoat(Engine.create(), Bodies.circle(0, 0, 9), { constants });
  const expected = make().constants;
  expected.rudder.area = 2;
  expected.keels[1].offset = 0;
  assert.deepEqual(
    make({ rudder: { area: 2 }, keels: [{}, { offset: 0 }, {}, {}] }).constants,
    expected,
  );
  assert.notDeepEqual(make().constants, expected);
  assert.throws(() => make({ rudder: { aera: 2 } }), /rudder has .*not aera/);
});

test("planck: its cap on a step's movement is named once, and only when it is met", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  t.after(() => Object.assign(planck.Settings, { lengthUnitsPerMeter: 1 }));
  for (const scene of ["pond", "harbour", "tank"])
    for (const [speed, units, warnings] of [
      [100, 1, 0],
      [300, 1, 1],
      [300, 50, 0],
    ]) {
      planck.Settings.lengthUnitsPerMeter = units;
      warn.mock.resetCalls();
      const add = await offered(scene, "planck");
      const world = new planck.World({ x: 0, y: -10 });
      const body = world.createDynamicBody({ linearVelocity: { x: speed, y: 0 } });
      body.createFixture(new planck.Box(100, 25), 1);
      const orders = { throttle: 1, current: { x: speed, y: 0 } };
      if (scene === "harbour") add(body, { current: orders.current });
      if (scene === "tank") add(body, { level: 0, current: orders.current });
      const half = () => scene === "pond" && add(body, 1 / 120, undefined, 1, orders);
      repeat(10, () => [half(), world.step(1 / 60), half()]);
      assert.equal(warn.mock.callCount(), warnings, `${scene} at ${speed}`);
      if (warnings) assert.match(warn.mock.calls[0].arguments[0], /2 units.*lengthUnitsPerMeter/);
    }
});
