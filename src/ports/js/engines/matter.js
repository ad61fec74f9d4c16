// What the page offers for Matter.js.

import Matter from "matter-js";
import { boatPilot } from "./boat.js";
import { floaterPilot } from "./floater.js";
import { attachToMatter, matterShapes } from "./matter-body.js";

/** @import { BoatSettings } from "./boat.js" */
/** @import { FloaterSettings, Water } from "./floater.js" */

/**
 * The boat as you tuned it, for Matter.js 0.19 or later.
 * 1. Paste this into a script in which Matter is defined.
 * 2. Call `const boat = addBoat(engine, body)` once, for a body whose bow is along its +x.
 * 3. Set `boat.throttle` and `boat.helm`, from -1 to 1. A positive helm turns right.
 *
 * boat.current and boat.wind are {x, y} in pixels a second, or functions of the position.
 * Draw the rudder and the boom at boat.rudderAngle and boat.boom from the hull.
 * To keep two tunings, paste each into a module of its own, and export addBoat from it.
 * The body feels no gravity or frictionAir until boat.remove().
 * @param {Matter.Engine} engine
 * @param {Matter.Body} body
 * @param {BoatSettings} options `length` is the hull's in pixels, in place of measuring it.
 *   `pixelsPerMetre` sizes the tuned current and wind: without it, the hull is as long as tuned.
 *   `constants` has any that differ for this one boat, such as { rudder: { area: 1 } }.
 */
export function addBoat(engine, body, options = {}) {
  const pilot = boatPilot(matterShapes.bind(null, body), options, 1);
  return attachToMatter(Matter, engine, body, pilot);
}

/**
 * The floater as you tuned it, for Matter.js 0.19 or later.
 * 1. Paste this into a script in which Matter is defined.
 * 2. Call `const floater = addFloater(engine, body, { level: 400 })` once, with the water's y.
 *
 * floater.wet is the share under water, and floater.surfaceAt(x) is the y to draw the water at.
 * The body feels no frictionAir until floater.remove().
 * @param {Matter.Engine} engine
 * @param {Matter.Body} body
 * @param {Water} pool in pixels, and yours to change. It may also have left, right, bottom, a
 *   current ({x, y}, or a function of the position) and surface(x, time), which adds to the level.
 * @param {FloaterSettings} options any of the constants below, for this body alone
 */
export function addFloater(engine, body, pool, options = {}) {
  return attachToMatter(Matter, engine, body, floaterPilot(matterShapes(body), pool, options));
}
