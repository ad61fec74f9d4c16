// What the page offers for planck.js.

import { boatPilot } from "./boat.js";
import { floaterPilot } from "./floater.js";

/** @import * as planck from "planck" */
/** @import { BoatSettings } from "./boat.js" */
/** @import { FloaterSettings, Water } from "./floater.js" */
/** @import { Pilot, Shape } from "./hull.js" */
/** @typedef {planck.Body & {leeway?: {remove(): void, step(dt: number, time: number): void}}} PlanckBody */

/**
 * The boat as you tuned it, for planck.js.
 * 1. Paste this into your script.
 * 2. Call `const boat = addBoat(body)` once it has its fixtures, with the bow along its +x.
 * 3. Set `boat.throttle` and `boat.helm`, from -1 to 1. With y up, a positive helm turns right.
 *
 * boat.current and boat.wind are {x, y} in units a second, or functions of the position.
 * Draw the rudder and the boom at boat.rudderAngle and boat.boom from the hull.
 * To keep two tunings, paste each into a module of its own, and export addBoat from it.
 * The body feels no gravity or damping until boat.remove(). Destroying it is enough, too.
 * @param {planck.Body} body
 * @param {BoatSettings} options `length` is the hull's in the world's units, in place of measuring
 *   it. `pixelsPerMetre` sizes the tuned current and wind, if your world itself is in pixels.
 *   `constants` has any that differ for this one boat, such as { rudder: { area: 1 } }.
 */
export function addBoat(body, options = {}) {
  return attachToPlanck(body, boatPilot(planckShapes.bind(null, body), options, -1, 1));
}

/**
 * The floater as you tuned it, for planck.js.
 * 1. Paste this into your script, and give the world its gravity.
 * 2. Call `const floater = addFloater(body, { level: 0 })` with the water's y, once the body
 *    has its fixtures.
 *
 * floater.wet is the share under water, and floater.surfaceAt(x) is the y to draw the water at.
 * The body feels no damping until floater.remove(). Destroying it is enough, too.
 * @param {planck.Body} body
 * @param {Water} pool yours to change. It may also have left, right, bottom, a current ({x, y}, or
 *   a function of the position) and surface(x, time), which adds to the level.
 * @param {FloaterSettings} options any of the constants below, for this body alone
 */
export function addFloater(body, pool, options = {}) {
  return attachToPlanck(body, floaterPilot(planckShapes(body), pool, options));
}

/** From the centre of mass, along the body's own axes.
 * @type {(body: planck.Body) => Shape[]} */
function planckShapes(body) {
  const centre = body.getLocalCenter();
  const own = (/** @type {planck.Vec2Value} */ p) => ({ x: p.x - centre.x, y: p.y - centre.y });
  const shapes = [];
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
    if (fixture.isSensor()) continue;
    /** @type {planck.CircleShape | planck.PolygonShape} */
    const shape = Object(fixture.getShape());
    if (shape.m_type === "circle") shapes.push({ ...own(shape.m_p), radius: shape.m_radius });
    if (shape.m_type === "polygon") shapes.push(shape.m_vertices.slice(0, shape.m_count).map(own));
  }
  return shapes;
}

/** @type {(body: planck.Body, step: Pilot<unknown>["step"], dt: number, time: number) => void} */
function stepInPlanck(body, step, dt, time) {
  if (!body.isDynamic() || !body.isActive() || dt === 0) return;
  const [mass, arm] = [body.getMass(), body.getLocalCenter()];
  const gyration = Math.max(body.getInertia() / mass - (arm.x ** 2 + arm.y ** 2), 0);
  const state = {
    centre: { ...body.getWorldCenter() },
    angle: body.getAngle(),
    velocity: { ...body.getLinearVelocity(), spin: body.getAngularVelocity() },
    asleep: !body.isAwake(),
    fixedRotation: body.isFixedRotation(),
    gravity: body.getWorld().getGravity().y * body.getGravityScale(),
    gyration,
    time,
  };
  const answer = step(state, dt);
  if (!answer) return;
  if (answer.awake !== undefined) warnOfCap(body, dt);

  // Setting a velocity would keep the body awake for ever, and an impulse does not.
  if (answer.awake) body.setAwake(true);
  const [now, next] = [state.velocity, answer.velocity];
  const impulse = { x: (next.x - now.x) * mass, y: (next.y - now.y) * mass };
  body.applyLinearImpulse(impulse, state.centre, false);
  if (gyration > 0) body.applyAngularImpulse((next.spin - now.spin) * mass * gyration, false);
  else if (!state.fixedRotation) body.setAngularVelocity(answer.awake === false ? 0 : next.spin);
}

/** planck cuts a body's speed to exactly its cap, which gives the cause away.
 * @type {(body: planck.Body, dt: number) => void} */
function warnOfCap(body, dt) {
  const { x, y } = body.getLinearVelocity();
  const world = Object(body.getWorld());
  if (world.leewayWarned || Math.abs(Math.hypot(x, y) * dt - 2) > 1e-9) return;
  world.leewayWarned = true;
  console.warn(
    "leeway: planck moves a body at most 2 units in a step, and is holding this one back. " +
      "If your world is in pixels, set planck.Settings.lengthUnitsPerMeter to those in a metre.",
  );
}

/** One listener serves every body of a world, so a destroyed body leaves nothing behind.
 * @type {(world: planck.World & {leeway?: (dt: number) => void}) => void} */
function listenToPlanck(world) {
  if (world.leeway) return;
  let time = 0;
  world.leeway = (dt) => {
    time += dt;
    /** @type {PlanckBody | null} */
    let body = world.getBodyList();
    for (; body; body = body.getNext()) body.leeway?.step(dt, time);
  };
  Object(world).on("pre-step", world.leeway); // planck's types leave this event out
}

/** @type {<C extends object>(body: PlanckBody, pilot: Pilot<C>) => C & {remove(): void}} */
function attachToPlanck(body, { controls, step, falls }) {
  listenToPlanck(body.getWorld());
  body.leeway?.remove();
  const [linear, angular] = [body.getLinearDamping(), body.getAngularDamping()];
  const gravity = body.getGravityScale();
  body.setLinearDamping(0);
  body.setAngularDamping(0);
  if (!falls) body.setGravityScale(0);
  function remove() {
    if (body.leeway?.remove !== remove) return;
    body.leeway = undefined;
    body.setLinearDamping(linear);
    body.setAngularDamping(angular);
    if (!falls) body.setGravityScale(gravity);
    body.setAwake(true);
  }
  body.leeway = { remove, step: (dt, time) => stepInPlanck(body, step, dt, time) };
  return Object.assign(controls, { remove });
}
