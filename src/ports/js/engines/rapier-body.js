// Rapier's bodies.

import { measure } from "../floater/outline.js";
import { rotate } from "../maths.js";

/** @import * as RAPIER from "@dimforge/rapier2d-compat" */
/** @import { Hull, Shape, Vector } from "./hull.js" */
/** @import { Sea } from "./sea.js" */

/** Each kind of shape is known by its fields, so this needs no import of Rapier. One that is not
 * convex, or a compound of such, gives nothing.
 * @type {(shape: RAPIER.Shape, at: Vector, angle: number) => Shape[]} */
function placed(shape, at, angle) {
  /** @type {Partial<Omit<RAPIER.Compound, "type"> & Omit<RAPIER.RoundCuboid, "type"> & Omit<RAPIER.Capsule, "type"> & Omit<RAPIER.Triangle, "type"> & Omit<RAPIER.TriMesh, "type" | "flags">>} */
  const { shapes, positions, rotations, halfExtents, halfHeight, radius, ...more } = Object(shape);
  const { a, b, c, vertices, borderRadius } = more;
  /** @type {(x?: number, y?: number) => Vector} */
  const point = (x = 0, y = 0) => {
    const p = rotate({ x, y }, angle);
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
  else return [];
  return [rounded(corners, radius ?? borderRadius ?? 0)];
}

/** A convex outline with a border, as the point that lies furthest in each of 64 directions.
 * @type {(corners: Vector[], radius: number) => Vector[]} */
function rounded(corners, radius) {
  if (!radius) return corners;
  return Array.from({ length: 64 }, (_, i) => {
    const { x, y } = rotate({ x: radius, y: 0 }, ((i + 0.5) * Math.PI) / 32);
    const far = corners.reduce((p, q) => ((q.x - p.x) * x + (q.y - p.y) * y > 0 ? q : p));
    return { x: far.x + x, y: far.y + y };
  });
}

/** @type {(body: RAPIER.RigidBody) => RAPIER.Collider[]} */
const collidersOf = (body) =>
  body.isValid() ? Array.from({ length: body.numColliders() }, (_, i) => body.collider(i)) : [];
/** @type {(collider: RAPIER.Collider) => boolean} */
const isSolid = (collider) => !collider.isSensor() && collider.isEnabled();

/** @type {(sea: Sea, body: RAPIER.RigidBody) => Shape[]} */
function shapesOf(sea, body) {
  if (!body.isValid()) return [];
  body.recomputeMassPropertiesFromColliders();
  const { x, y } = body.localCom();
  return collidersOf(body)
    .filter(isSolid)
    .flatMap((collider) => {
      const at = collider.translationWrtParent() ?? { x: 0, y: 0 };
      collider.clearShapeCache();
      const shapes = placed(
        collider.shape,
        { x: at.x - x, y: at.y - y },
        collider.rotationWrtParent() ?? 0,
      );
      if (!shapes.length && body.isDynamic())
        sea.warn("a collider that is not convex, or a compound of such, is left out of its hull");
      return shapes;
    });
}

/** @type {(sea: Sea, world: RAPIER.World, body: RAPIER.RigidBody) => Hull} */
export const hullOf = (sea, world, body) => ({
  shapes: () => shapesOf(sea, body),
  layers: () =>
    collidersOf(body)
      .filter(isSolid)
      .reduce((bits, each) => bits | (each.collisionGroups() >>> 16), 0),
  stamp() {
    let sum = 0;
    for (const collider of collidersOf(body).filter(isSolid)) {
      const { x = 0, y = 0 } = collider.translationWrtParent() ?? {};
      sum +=
        Math.sqrt(collider.volume()) +
        Math.hypot(x + 1, y + 2) +
        (collider.rotationWrtParent() ?? 0);
    }
    return sum;
  },
  read() {
    if (!body.isValid() || !body.isDynamic() || !body.isEnabled()) return null;
    const [mass, scale, { gravity }] = [body.mass(), body.gravityScale(), world];
    if (!(mass > 0)) return null;
    return {
      centre: body.worldCom(),
      angle: body.rotation(),
      velocity: { ...body.linvel(), spin: body.angvel() },
      mass,
      asleep: body.isSleeping(),
      fixedRotation: body.effectiveWorldInvInertia() === 0,
      gravity: gravity.y,
      pull: { x: gravity.x * scale, y: gravity.y * scale },
      subSteps: world.numSolverIterations + body.additionalSolverIterations(),
      gyration: body.principalInertia() / mass,
    };
  },
  drive(pilot, state, dt) {
    const answer = pilot(state, dt);
    if (!answer) return;
    if (answer.awake) body.wakeUp();
    body.setLinvel(answer.velocity, false);
    body.setAngvel(answer.velocity.spin, false);
  },
  weigh(mass) {
    const density = mass / measure(shapesOf(sea, body)).area;
    const before = new Map(collidersOf(body).map((collider) => [collider, collider.density()]));
    const extra = collidersOf(body).reduce((left, each) => left - each.mass(), body.mass());
    for (const collider of before.keys()) collider.setDensity(isSolid(collider) ? density : 0);
    body.setAdditionalMass(0, false);
    body.recomputeMassPropertiesFromColliders();
    return () => {
      if (!body.isValid()) return;
      for (const [collider, own] of before) if (collider.isValid()) collider.setDensity(own);
      body.setAdditionalMass(Math.max(extra, 0), false);
      body.recomputeMassPropertiesFromColliders();
    };
  },
  undamp() {
    const [linear, angular] = [body.linearDamping(), body.angularDamping()];
    body.setLinearDamping(0);
    body.setAngularDamping(0);
    return () => {
      if (!body.isValid()) return;
      body.setLinearDamping(linear);
      body.setAngularDamping(angular);
      body.wakeUp();
    };
  },
  levitate() {
    const scale = body.gravityScale();
    body.setGravityScale(0, false);
    return () => void (body.isValid() && body.setGravityScale(body.gravityScale() || scale, true));
  },
  stop() {
    body.setLinvel({ x: 0, y: 0 }, true);
    body.setAngvel(0, true);
  },
});
