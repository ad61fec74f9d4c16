// leeway/phaser, for sprites and images with Matter physics.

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
/** What tells Phaser's objects apart, so that these types suit all its versions.
 * @typedef {{matter: object}} Scene */
/** @typedef {{scene: Scene, body: object | null}} Sprite */

const ARCADE =
  'Arcade physics will not do: put physics: { default: "matter" } in the config of the game.';

/** @type {(scene: Scene) => import("./sea.js").Sea} */
function seaIn(scene) {
  const engine = Object(scene?.matter).world?.engine;
  if (!engine) throw new TypeError(`leeway: this needs a scene with Matter physics. ${ARCADE}`);
  return seaOf(engine, true);
}

/** @type {(sprite: Sprite) => import("./vessel.js").Vessel} */
function vesselOf(sprite) {
  const body = Object(sprite?.body);
  if (!body.parts)
    throw new TypeError(`leeway: this needs a sprite or image from this.matter.add. ${ARCADE}`);
  checkBody(body, "Phaser 3.60");
  return seaIn(sprite.scene).vesselOf(sprite);
}

/** Makes a tuning's `addBoat`.
 * @type {(tuning: BoatTuning) => (sprite: Sprite, options?: BoatSettings) => BoatControls} */
export const tunedBoat = (tuning) => (sprite, options) =>
  attachBoat(vesselOf(sprite), tuning, options);

/** Makes a tuning's `addFloater`.
 * @type {(tuning: FloaterTuning) => (sprite: Sprite, poolOrOptions?: OpenWater | FloaterSettings, options?: FloaterSettings) => FloaterControls} */
export const tunedFloater = (tuning) => (sprite, pool, options) =>
  attachFloater(vesselOf(sprite), tuning, pool, options);

/** Makes a tuning's `addWater`.
 * @type {(tuning: FloaterTuning) => <Held = Sprite>(scene: Scene, pool: import("./water.js").WaterSettings<Held>, options?: FloaterSettings) => import("./water.js").Water<Held>} */
export const tunedWater = (tuning) => (scene, pool, options) =>
  addWaterTo(seaIn(scene), tuning, pool, options);
