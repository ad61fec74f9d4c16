// What the page offers for Phaser, whose Matter is its own and not a global.

import Phaser from "phaser";
import { boatPilot } from "./boat.js";
import { floaterPilot } from "./floater.js";
import { attachToMatter, matterShapes } from "./matter-body.js";

/** @import { BoatSettings } from "./boat.js" */
/** @import { FloaterSettings, Water } from "./floater.js" */

/**
 * The boat as you tuned it, for Phaser 3.60 or later with Matter physics.
 * 1. Paste this into a script in which Phaser is defined.
 * 2. In `create()`, once the sprite has its scale and shape, call `const boat = addBoat(sprite)`.
 * 3. In `update()`, set `boat.throttle` and `boat.helm`, from -1 to 1. A positive helm turns right.
 *
 * boat.current and boat.wind are {x, y} in pixels a second, or functions of the position.
 * Draw the rudder and the boom at boat.rudderAngle and boat.boom from the hull.
 * To keep two tunings, paste each into a module of its own, and export addBoat from it.
 * The sprite feels no gravity or frictionAir until boat.remove(). Destroying it is enough, too.
 * @param {Phaser.GameObjects.GameObject} sprite a Matter sprite or image, with its bow to the right
 * @param {BoatSettings} options `length` is the hull's in pixels, in place of measuring it.
 *   `pixelsPerMetre` sizes the tuned current and wind: without it, the hull is as long as tuned.
 *   `constants` has any that differ for this one boat, such as { rudder: { area: 1 } }.
 */
export function addBoat(sprite, options = {}) {
  const { library, engine, body } = matterOf(sprite);
  const pilot = boatPilot(matterShapes.bind(null, body), options, 1);
  return attachToMatter(library, engine, body, pilot);
}

/**
 * The floater as you tuned it, for Phaser 3.60 or later with Matter physics.
 * 1. Paste this into a script in which Phaser is defined.
 * 2. In `create()`, once the sprite has its scale and shape, call
 *    `const floater = addFloater(sprite, { level: 400 })` with the water's y.
 *
 * floater.wet is the share under water, and floater.surfaceAt(x) is the y to draw the water at.
 * The sprite feels no frictionAir until floater.remove(). Destroying it is enough, too.
 * @param {Phaser.GameObjects.GameObject} sprite a Matter sprite or image
 * @param {Water} pool in pixels, and yours to change. It may also have left, right, bottom, a
 *   current ({x, y}, or a function of the position) and surface(x, time), which adds to the level.
 * @param {FloaterSettings} options any of the constants below, for this sprite alone
 */
export function addFloater(sprite, pool, options = {}) {
  const { library, engine, body } = matterOf(sprite);
  return attachToMatter(library, engine, body, floaterPilot(matterShapes(body), pool, options));
}

/** Phaser's own types leave out its copy of Matter, and differ from those of Matter.js.
 * @type {(sprite: Phaser.GameObjects.GameObject) => {library: typeof Matter, engine: Matter.Engine, body: Matter.Body}} */
function matterOf(sprite) {
  const { body, scene } = Object(sprite);
  if (!body?.parts || !scene?.matter?.world)
    throw new TypeError(
      "leeway: this needs a sprite or image from this.matter.add. Arcade physics will not do: " +
        'put physics: { default: "matter" } in the config of the game.',
    );
  return { library: Object(Phaser.Physics.Matter).Matter, engine: scene.matter.world.engine, body };
}
