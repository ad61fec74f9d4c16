// leeway/planck

import { measure } from "../floater/outline.js";
import { attachBoat } from "./boat.js";
import { attachFloater } from "./floater.js";
import { Sea } from "./sea.js";
import { addWaterTo } from "./water.js";

/** @typedef {import("./boat.js").BoatTuning} BoatTuning */
/** @typedef {import("./boat.js").BoatSettings} BoatSettings */
/** @typedef {import("./boat.js").BoatControls} BoatControls */
/** @typedef {import("./floater.js").FloaterTuning} FloaterTuning */
/** @typedef {import("./floater.js").FloaterSettings} FloaterSettings */
/** @typedef {import("./floater.js").FloaterControls} FloaterControls */
/** @typedef {import("./floater.js").OpenWater} OpenWater */
/** @typedef {import("planck").World} World */
/** @typedef {import("planck").Body} Body */

/** @type {(body: Body) => import("planck").Fixture[]} */
function solidFixtures(body) {
  const all = [];
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext())
    if (!fixture.isSensor() && ["circle", "polygon"].includes(fixture.getType())) all.push(fixture);
  return all;
}

/** @type {(body: Body) => import("./hull.js").Shape[]} */
function shapesOf(body) {
  const centre = body.getLocalCenter();
  const own = (/** @type {{x: number, y: number}} */ p) => ({
    x: p.x - centre.x,
    y: p.y - centre.y,
  });
  return solidFixtures(body).map((fixture) => {
    /** @type {import("planck").CircleShape | import("planck").PolygonShape} */
    const shape = Object(fixture.getShape());
    if (shape.m_type === "circle") return { ...own(shape.m_p), radius: shape.m_radius };
    return shape.m_vertices.slice(0, shape.m_count).map(own);
  });
}

/** planck cuts a body's speed to exactly its cap, which gives the cause away.
 * @type {(sea: Sea, velocity: {x: number, y: number}, dt: number) => void} */
function warnOfCap(sea, { x, y }, dt) {
  if (Math.abs(Math.hypot(x, y) * dt - 2) > 1e-9) return;
  sea.warn(
    "planck moves a body at most 2 units in a step, and is holding this one back. " +
      "If your world is in pixels, set planck.Settings.lengthUnitsPerMeter to those in a metre.",
  );
}

/** @type {(sea: Sea, body: Body) => import("./hull.js").Hull} */
const hullOf = (sea, body) => ({
  shapes: () => shapesOf(body),
  layers: () => solidFixtures(body).reduce((bits, each) => bits | each.getFilterCategoryBits(), 0),
  stamp: () =>
    shapesOf(body)
      .flat()
      .reduce((sum, p) => sum + Math.hypot(p.x, 2 * p.y) + ("radius" in p ? p.radius : 0), 0),
  read() {
    if (!body.isDynamic() || !body.isActive()) return null;
    const [mass, arm, scale] = [body.getMass(), body.getLocalCenter(), body.getGravityScale()];
    const gravity = body.getWorld().getGravity();
    return {
      centre: { ...body.getWorldCenter() },
      angle: body.getAngle(),
      velocity: { ...body.getLinearVelocity(), spin: body.getAngularVelocity() },
      mass,
      asleep: !body.isAwake(),
      fixedRotation: body.isFixedRotation(),
      gravity: gravity.y,
      pull: { x: gravity.x * scale, y: gravity.y * scale },
      subSteps: 1,
      gyration: Math.max(body.getInertia() / mass - (arm.x ** 2 + arm.y ** 2), 0),
    };
  },
  drive(pilot, state, dt) {
    const answer = pilot(state, dt);
    if (!answer) return;
    const { velocity: now, mass, gyration = 0 } = state;
    if (answer.awake !== undefined) warnOfCap(sea, now, dt);

    // Setting a velocity would keep the body awake for ever, and an impulse does not.
    if (answer.awake) body.setAwake(true);
    const next = answer.velocity;
    body.applyLinearImpulse(
      { x: (next.x - now.x) * mass, y: (next.y - now.y) * mass },
      state.centre,
      false,
    );
    if (gyration > 0) body.applyAngularImpulse((next.spin - now.spin) * mass * gyration, false);
    else if (!state.fixedRotation) body.setAngularVelocity(answer.awake === false ? 0 : next.spin);
  },
  weigh(mass) {
    const [solid, density] = [solidFixtures(body), mass / measure(shapesOf(body)).area];
    /** @type {Map<import("planck").Fixture, number>} */
    const before = new Map();
    for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
      before.set(fixture, fixture.getDensity());
      fixture.setDensity(solid.includes(fixture) ? density : 0);
    }
    body.resetMassData();
    return () => {
      for (const [fixture, own] of before) fixture.setDensity(own);
      body.resetMassData();
    };
  },
  undamp() {
    const [linear, angular] = [body.getLinearDamping(), body.getAngularDamping()];
    body.setLinearDamping(0);
    body.setAngularDamping(0);
    return () => {
      body.setLinearDamping(linear);
      body.setAngularDamping(angular);
      body.setAwake(true);
    };
  },
  levitate() {
    const scale = body.getGravityScale();
    body.setGravityScale(0);
    return () => body.setGravityScale(body.getGravityScale() || scale);
  },
  stop() {
    body.setLinearVelocity({ x: 0, y: 0 });
    body.setAngularVelocity(0);
    body.setAwake(true);
  },
});

/** @type {WeakMap<World, Sea>} */
const seas = new WeakMap();

/** One listener serves every body of a world. @type {(world: World) => Sea} */
function seaOf(world) {
  if (!world?.getBodyList) throw new TypeError("leeway: this needs a planck world");
  const known = seas.get(world);
  if (known) return known;
  /** @type {Sea} */
  const sea = new Sea({
    hullOf: (body) => hullOf(sea, body),
    yDown: () => world.getGravity().y > 0,
    metre: () => 1,
    gravity: () => world.getGravity().y,
    waterDensity: 2,
    stepUnit: "planck takes seconds, such as 1 / 60",
  });
  // planck's types leave this event out.
  Object(world).on("pre-step", (/** @type {number} */ dt) => {
    const bodies = [];
    for (let body = world.getBodyList(); body; body = body.getNext()) bodies.push(body);
    sea.step(bodies, dt);
  });
  seas.set(world, sea);
  return sea;
}

/** @type {(body: Body) => import("./vessel.js").Vessel} */
function vesselOf(body) {
  if (!body?.getFixtureList) throw new TypeError("leeway: this needs a planck body");
  return seaOf(body.getWorld()).vesselOf(body);
}

/** Makes a tuning's `addBoat`.
 * @type {(tuning: BoatTuning) => (body: Body, options?: BoatSettings) => BoatControls} */
export const tunedBoat = (tuning) => (body, options) => attachBoat(vesselOf(body), tuning, options);

/** Makes a tuning's `addFloater`.
 * @type {(tuning: FloaterTuning) => (body: Body, poolOrOptions?: OpenWater | FloaterSettings, options?: FloaterSettings) => FloaterControls} */
export const tunedFloater = (tuning) => (body, pool, options) =>
  attachFloater(vesselOf(body), tuning, pool, options);

/** Makes a tuning's `addWater`.
 * @type {(tuning: FloaterTuning) => <Held = Body>(world: World, pool: import("./water.js").WaterSettings<Held>, options?: FloaterSettings) => import("./water.js").Water<Held>} */
export const tunedWater = (tuning) => (world, pool, options) =>
  addWaterTo(seaOf(world), tuning, pool, options);
