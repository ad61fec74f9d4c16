// leeway/rapier, for Rapier 2D.

import { attachBoat } from "./boat.js";
import { attachFloater } from "./floater.js";
import { checkPositive } from "./hull.js";
import { hullOf } from "./rapier-body.js";
import { Sea } from "./sea.js";
import { addWaterTo } from "./water.js";

/** @typedef {import("./boat.js").BoatTuning} BoatTuning */
/** @typedef {import("./boat.js").BoatSettings} BoatSettings */
/** @typedef {import("./boat.js").BoatControls} BoatControls */
/** @typedef {import("./floater.js").FloaterTuning} FloaterTuning */
/** @typedef {import("./floater.js").FloaterSettings} FloaterSettings */
/** @typedef {import("./floater.js").FloaterControls} FloaterControls */
/** @typedef {import("./floater.js").OpenWater} OpenWater */
/** What tells Rapier's objects apart, so that these types suit each of its npm packages.
 * @typedef {{timestep: number, bodies: object}} World */
/** @typedef {{handle: number, isDynamic(): boolean, mass(): number}} Body */

/** @type {WeakMap<World, Sea>} */
const seas = new WeakMap();

/** Rapier has no event before a step, so the world's own `step` is made to call Leeway's first.
 * @type {(held: World) => Sea} */
function seaOf(held) {
  if (!held?.bodies) throw new TypeError("leeway: this needs Rapier's world, and then the body");
  const known = seas.get(held);
  if (known) return known;
  /** @type {import("@dimforge/rapier2d-compat").World} */
  const world = Object(held);
  // Older versions, which this setting gives away, panic under a loaded raft.
  if ("minIslandSize" in world.integrationParameters)
    throw new Error("leeway: this engine is too old. It needs Rapier 0.20 or later");
  /** @type {Sea} */
  const sea = new Sea({
    hullOf: (body) => hullOf(sea, world, body),
    yDown: () => world.gravity.y > 0,
    metre: () => world.lengthUnit,
    gravity: () => world.gravity.y,
    waterDensity: 2,
    stepUnit: "Rapier's timestep is in seconds, such as 1 / 60",
    // The pond's keel needs a call of `step` before the world's, so one loop may make it for all.
    members: { step() {} },
  });
  const step = world.step.bind(world);
  world.step = (...what) => {
    sea.step(world.bodies.getAll(), world.timestep);
    step(...what);
  };
  seas.set(held, sea);
  return sea;
}

/** @type {(world: World, body: Body) => import("./vessel.js").Vessel} */
function vesselOf(world, body) {
  const vessel = seaOf(world).vesselOf(body);
  vessel.needShapes();
  if (body.isDynamic()) checkPositive({ mass: body.mass() });
  return vessel;
}

/** Makes a tuning's `addBoat`.
 * @type {(tuning: BoatTuning) => (world: World, body: Body, options?: BoatSettings) => BoatControls & {step(): void}} */
export const tunedBoat = (tuning) => (world, body, options) =>
  Object(attachBoat(vesselOf(world, body), tuning, options));

/** Makes a tuning's `addFloater`.
 * @type {(tuning: FloaterTuning) => (world: World, body: Body, poolOrOptions?: OpenWater | FloaterSettings, options?: FloaterSettings) => FloaterControls & {step(): void}} */
export const tunedFloater = (tuning) => (world, body, pool, options) =>
  Object(attachFloater(vesselOf(world, body), tuning, pool, options));

/** Makes a tuning's `addWater`.
 * @type {(tuning: FloaterTuning) => <Held = Body>(world: World, pool: import("./water.js").WaterSettings<Held>, options?: FloaterSettings) => import("./water.js").Water<Held>} */
export const tunedWater = (tuning) => (world, pool, options) =>
  addWaterTo(seaOf(world), tuning, pool, options);
