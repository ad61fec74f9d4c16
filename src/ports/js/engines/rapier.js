// What the page offers for Rapier, which has no event before a step: the game calls step() itself.

import { boatPilot } from "./boat.js";
import { floaterPilot } from "./floater.js";
import { checkPositive, turned } from "./hull.js";

/** @import * as RAPIER from "@dimforge/rapier2d-compat" */
/** @import { BoatSettings } from "./boat.js" */
/** @import { FloaterSettings, Water } from "./floater.js" */
/** @import { Claimed, Pilot, Shape, Vector } from "./hull.js" */

/**
 * The boat as you tuned it, for Rapier 2D.
 * 1. Paste this in, and call `const boat = addBoat(world, body)` once the body has its colliders.
 * 2. Call `boat.step()` before each `world.step()`.
 * 3. Set `boat.throttle` and `boat.helm`, from -1 to 1. With y up, a positive helm turns right.
 *
 * boat.current and boat.wind are {x, y} in units a second, or functions of the position.
 * Draw the rudder and the boom at boat.rudderAngle and boat.boom from the hull.
 * To keep two tunings, paste each into a module of its own, and export addBoat from it.
 * The body feels no gravity or damping until boat.remove().
 * @param {RAPIER.World} world
 * @param {RAPIER.RigidBody} body with its bow along its +x
 * @param {BoatSettings} options `length` is the hull's in the world's units, in place of measuring
 *   it. `pixelsPerMetre` sizes the tuned current and wind, in place of world.lengthUnit.
 *   `constants` has any that differ for this one boat, such as { rudder: { area: 1 } }.
 */
export function addBoat(world, body, options = {}) {
  const pilot = boatPilot(rapierShapes.bind(null, body), options, -1, world.lengthUnit);
  return attachToRapier(world, body, pilot);
}

/**
 * The floater as you tuned it, for Rapier 2D.
 * 1. Paste this in, and call `const floater = addFloater(world, body, { level: 0 })` with the
 *    water's y, once the body has its colliders.
 * 2. Call `floater.step()` before each `world.step()`.
 *
 * floater.wet is the share under water, and floater.surfaceAt(x) is the y to draw the water at.
 * The body feels no damping until floater.remove().
 * @param {RAPIER.World} world
 * @param {RAPIER.RigidBody} body
 * @param {Water} pool yours to change. It may also have left, right, bottom, a current ({x, y}, or
 *   a function of the position) and surface(x, time), which adds to the level.
 * @param {FloaterSettings} options any of the constants below, for this body alone
 */
export function addFloater(world, body, pool, options = {}) {
  return attachToRapier(world, body, floaterPilot(rapierShapes(body), pool, options));
}

/** From the centre of mass, along the body's own axes.
 * @type {(body: RAPIER.RigidBody) => Shape[]} */
function rapierShapes(body) {
  body.recomputeMassPropertiesFromColliders();
  const { x, y } = body.localCom();
  return Array.from({ length: body.numColliders() }, (_, i) => body.collider(i))
    .filter((collider) => !collider.isSensor() && collider.isEnabled())
    .flatMap((collider) => {
      const at = collider.translationWrtParent() ?? { x: 0, y: 0 };
      collider.clearShapeCache();
      return placed(
        collider.shape,
        { x: at.x - x, y: at.y - y },
        collider.rotationWrtParent() ?? 0,
      );
    });
}

/** Each kind of shape is known by its fields, so this needs no import of Rapier.
 * @type {(shape: RAPIER.Shape, at: Vector, angle: number) => Shape[]} */
function placed(shape, at, angle) {
  /** @type {Partial<Omit<RAPIER.Compound, "type"> & Omit<RAPIER.RoundCuboid, "type"> & Omit<RAPIER.Capsule, "type"> & Omit<RAPIER.Triangle, "type"> & Omit<RAPIER.TriMesh, "type" | "flags">>} */
  const { shapes, positions, rotations, halfExtents, halfHeight, radius, ...more } = Object(shape);
  const { a, b, c, vertices, borderRadius } = more;
  /** @type {(x?: number, y?: number) => Vector} */
  const point = (x = 0, y = 0) => {
    const p = turned({ x, y }, angle);
    return { x: p.x + at.x, y: p.y + at.y };
  };
  if (shapes)
    return shapes.flatMap((part, i) =>
      placed(part, point(positions?.[i]?.x, positions?.[i]?.y), angle + (rotations?.[i] ?? 0)),
    );
  if (radius && !halfHeight) return [{ ...at, radius }];
  /** @type {Vector[]} */
  let corners;
  if (halfHeight) corners = [point(0, -halfHeight), point(0, halfHeight)];
  else if (halfExtents) {
    const { x, y } = halfExtents;
    corners = [point(-x, -y), point(x, -y), point(x, y), point(-x, y)];
  } else if (a && b && c) corners = [a, b, c].map((p) => point(p.x, p.y));
  else if (vertices && "skipConvexHullComputation" in shape)
    corners = Array.from({ length: vertices.length / 2 }, (_, i) =>
      point(vertices[2 * i], vertices[2 * i + 1]),
    );
  else throw new TypeError("leeway: a hull's colliders must be convex, or a compound of such");
  return [rounded(corners, radius ?? borderRadius ?? 0)];
}

/** A convex outline with a border, as the point that lies furthest in each of 64 directions.
 * @type {(corners: Vector[], radius: number) => Vector[]} */
function rounded(corners, radius) {
  if (!radius) return corners;
  return Array.from({ length: 64 }, (_, i) => {
    const { x, y } = turned({ x: radius, y: 0 }, ((i + 0.5) * Math.PI) / 32);
    const far = corners.reduce((p, q) => ((q.x - p.x) * x + (q.y - p.y) * y > 0 ? q : p));
    return { x: far.x + x, y: far.y + y };
  });
}

/** @type {<C extends object>(world: RAPIER.World & {leewayTime?: number}, body: RAPIER.RigidBody & Claimed, pilot: Pilot<C>) => C & {step(): void, remove(): void}} */
function attachToRapier(world, body, pilot) {
  body.recomputeMassPropertiesFromColliders();
  if (body.isDynamic()) checkPositive({ mass: body.mass() });
  body.leeway?.remove();
  const [linear, angular] = [body.linearDamping(), body.angularDamping()];
  const gravity = body.gravityScale();
  body.setLinearDamping(0);
  body.setAngularDamping(0);
  if (!pilot.falls) body.setGravityScale(0, false);
  let time = world.leewayTime ?? 0;

  function step() {
    const dt = world.timestep;
    if (body.leeway !== claim || !body.isValid() || dt === 0) return;
    time = world.leewayTime = Math.max(time + dt, world.leewayTime ?? 0); // one clock for all waves
    if (!body.isDynamic() || !body.isEnabled()) return;
    const state = {
      centre: body.worldCom(),
      angle: body.rotation(),
      velocity: { ...body.linvel(), spin: body.angvel() },
      asleep: body.isSleeping(),
      fixedRotation: body.effectiveWorldInvInertia() === 0,
      gyration: body.principalInertia() / body.mass(),
      gravity: world.gravity.y * body.gravityScale(),
      subSteps: world.numSolverIterations + body.additionalSolverIterations(),
      time,
    };
    const answer = pilot.step(state, dt);
    if (!answer) return;
    if (answer.awake) body.wakeUp();
    body.setLinvel(answer.velocity, false);
    body.setAngvel(answer.velocity.spin, false);
  }

  function remove() {
    if (body.leeway !== claim) return;
    body.leeway = undefined;
    if (!body.isValid()) return;
    body.setLinearDamping(linear);
    body.setAngularDamping(angular);
    if (!pilot.falls) body.setGravityScale(gravity, false);
    body.wakeUp();
  }
  const claim = { remove };
  body.leeway = claim;
  return Object.assign(pilot.controls, { step, remove });
}
