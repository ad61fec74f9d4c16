// leeway/matter

import { attachBoat } from "./boat.js";
import { attachFloater } from "./floater.js";
import { checkBody, seaOf } from "./matter-body.js";
import { addWaterTo } from "./water.js";

/** @typedef {import("./boat.js").BoatTuning} BoatTuning */
/** @typedef {import("./boat.js").BoatSettings} BoatSettings */
/** @typedef {import("./boat.js").BoatControls} BoatControls */
/** @typedef {import("./floater.js").FloaterTuning} FloaterTuning */
/** @typedef {import("./floater.js").FloaterSettings} FloaterSettings */
/** @typedef {import("./floater.js").FloaterControls} FloaterControls */
/** @typedef {import("./floater.js").OpenWater} OpenWater */
/** What tells Matter's objects apart, so that these types need none of its own.
 * @typedef {{world: object, timing: object}} Engine */
/** @typedef {{position: {x: number, y: number}, parts: object[]}} Body */

/** @type {(engine: Engine, body: Body) => import("./vessel.js").Vessel} */
function vesselOf(engine, body) {
  const sea = seaOf(Object(engine));
  checkBody(Object(body), "Matter.js 0.19");
  return sea.vesselOf(body);
}

/** Makes a tuning's `addBoat`.
 * @type {(tuning: BoatTuning) => (engine: Engine, body: Body, options?: BoatSettings) => BoatControls} */
export const tunedBoat = (tuning) => (engine, body, options) =>
  attachBoat(vesselOf(engine, body), tuning, options);

/** Makes a tuning's `addFloater`.
 * @type {(tuning: FloaterTuning) => (engine: Engine, body: Body, poolOrOptions?: OpenWater | FloaterSettings, options?: FloaterSettings) => FloaterControls} */
export const tunedFloater = (tuning) => (engine, body, pool, options) =>
  attachFloater(vesselOf(engine, body), tuning, pool, options);

/** Makes a tuning's `addWater`.
 * @type {(tuning: FloaterTuning) => <Held = Body>(engine: Engine, pool: import("./water.js").WaterSettings<Held>, options?: FloaterSettings) => import("./water.js").Water<Held>} */
export const tunedWater = (tuning) => (engine, pool, options) =>
  addWaterTo(seaOf(Object(engine)), tuning, pool, options);
