// Matter's bodies and engines: those of Matter.js itself, and of the copy of it inside Phaser. This
// works on their fields alone, so that it needs no import of either.

import { rotate } from "../maths.js";
import { Sea } from "./sea.js";

/** @import { Hull, Pilot, Shape, Vector } from "./hull.js" */

/**
 * @typedef {object} Part
 * @property {Vector[]} vertices
 * @property {number} area
 * @property {boolean} isSensor
 * @property {number} [circleRadius]
 */

/**
 * The fields in use. Only Phaser's bodies have those that are optional.
 * @typedef {Part & Record<"position" | "positionPrev" | "velocity" | "force", Vector> &
 *   Record<"id" | "angle" | "anglePrev" | "angularVelocity" | "mass" | "inverseMass" | "density" | "inertia" |
 *     "inverseInertia" | "frictionAir" | "deltaTime" | "timeScale" | "motion" | "torque", number> &
 *   {parts: Part[], isStatic: boolean, isSleeping: boolean, collisionFilter: {category: number}} &
 *   {gravityScale?: Vector, ignoreGravity?: boolean, gameObject?: {body: unknown} | null}} Body
 */
/** @typedef {{bodies: Body[], composites: Composite[]}} Composite */
/** @typedef {{isActive: boolean, isSensor: boolean, collision: {parentA: Body, parentB: Body}}} Pair */

/**
 * @typedef {object} Engine
 * @property {Composite} world
 * @property {Vector & {scale?: number}} gravity
 * @property {{lastDelta: number, timeScale: number}} timing
 * @property {boolean} enableSleeping
 * @property {{list: Pair[]}} pairs
 * @property {Record<string, (() => void)[]> | null} events
 */

/** What is noted in one step: the floaters that are stirred, and what to undo once gravity has acted.
 * @typedef {{rafts: Set<Body>, undos: (() => void)[]}} Notes */

/** @type {(body: Body) => Part[]} */
const solidParts = ({ parts }) =>
  parts.length > 1 ? parts.slice(1).filter((part) => !part.isSensor) : parts;

/** @type {(body: Body) => Shape[]} */
function shapesOf(body) {
  const { position, angle } = body;
  return solidParts(body).map(({ vertices, circleRadius: radius }) => {
    const corners = vertices.map((p) =>
      rotate({ x: p.x - position.x, y: p.y - position.y }, -angle),
    );
    if (!radius) return corners;
    const mean = (/** @type {"x" | "y"} */ axis) =>
      corners.reduce((sum, p) => sum + p[axis], 0) / corners.length;
    return { x: mean("x"), y: mean("y"), radius };
  });
}

/** Matter wakes a body that has any force on it. @type {(body: Body) => void} */
function wake({ force }) {
  force.x ||= Number.MIN_VALUE;
}

/** Matter keeps a velocity as the way that the body came in its last step.
 * @type {(body: Body, x: number, y: number, spin: number) => void} */
function setVelocity(body, x, y, spin) {
  const last = body.deltaTime / 1000;
  Object.assign(body.positionPrev, {
    x: body.position.x - x * last,
    y: body.position.y - y * last,
  });
  Object.assign(body.velocity, { x: x / 60, y: y / 60 });
  Object.assign(body, { anglePrev: body.angle - spin * last, angularVelocity: spin / 60 });
}

/** @type {(body: Body, mass: number) => void} */
function setMass(body, mass) {
  const inertia = (body.inertia * mass) / body.mass;
  const density = mass / body.area;
  Object.assign(body, {
    mass,
    inverseMass: 1 / mass,
    density,
    inertia,
    inverseInertia: 1 / inertia,
  });
}

/** In pixels a second squared. @type {(engine: Engine) => Vector} */
function gravityOf({ gravity: { x, y, scale = 0.001 } }) {
  return { x: x * scale * 1e6, y: y * scale * 1e6 };
}

/** Matter moves bodies, and then parts those that overlap by equal shares whatever their masses.
 * So a loaded raft does not go where its velocity says, and feels its lift late, which would keep
 * it bouncing. While it is being shoved, the law is given its true motion, and looks further ahead.
 * @type {(step: Pilot) => Pilot} */
function allowingForContacts(step) {
  const STEPS_AHEAD = 3; // one calms a single crate, and a stack needs three
  /** @type {{centre: Vector, travel: Vector, shove: Vector, dt: number} | undefined} */
  let last;
  return (state, dt) => {
    const [centre, velocity] = [{ ...state.centre }, { ...state.velocity }];
    const [shove, steady, travel] = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ];
    for (const i of /** @type {const} */ (["x", "y"])) {
      if (!last) break;
      shove[i] = (centre[i] - last.centre[i]) / last.dt - last.travel[i];
      // Only what came twice is a load. What came once is a blow, or the game moving the body.
      const both = [shove[i], last.shove[i]];
      steady[i] = Math.max(Math.min(...both), 0) + Math.min(Math.max(...both), 0);
      velocity[i] += steady[i];
      if (Math.abs(shove[i]) > 1e-6) centre[i] += STEPS_AHEAD * (last.travel[i] + steady[i]) * dt;
    }
    const answer = step({ ...state, centre, velocity }, dt);
    last = undefined;
    if (!answer) return null;
    for (const i of /** @type {const} */ (["x", "y"])) {
      answer.velocity[i] -= steady[i];
      travel[i] = answer.velocity[i] + state.pull[i] * dt;
    }
    last = { centre: state.centre, travel, shove, dt };
    return answer;
  };
}

/** A crate that slept on a raft would be fixed in the air, so all that rests on one is kept awake.
 * @type {(engine: Engine, rafts: Set<Body>) => void} */
function wakeLoads({ pairs }, rafts) {
  for (const body of rafts) {
    wake(body);
    for (const { isActive, isSensor, collision } of pairs.list) {
      const both = [collision.parentA, collision.parentB];
      if (!isActive || isSensor || !both.includes(body)) continue;
      for (const each of both) if (!each.isStatic) rafts.add(each);
    }
  }
}

/** A sprite is given a new body when its shape is set, so the body is asked for each time.
 * @type {(engine: Engine, notes: Notes, bodyNow: () => Body) => Hull} */
function hullOf(engine, notes, bodyNow) {
  let weightless = false;
  /** @type {Pilot | undefined} */
  let loaded;
  return {
    shapes: () => shapesOf(bodyNow()),
    layers: () => (bodyNow().isSensor ? 0 : bodyNow().collisionFilter.category),
    stamp() {
      const body = bodyNow();
      const { position } = body;
      let sum = body.isStatic ? -body.id : body.id;
      for (const { vertices } of solidParts(body))
        for (const { x, y } of vertices) sum += Math.hypot(x - position.x, y - position.y);
      return sum;
    },
    read() {
      const body = bodyNow();
      if (body.isStatic || !body.timeScale) return null;
      const { position, positionPrev, force, gravityScale: { x, y } = { x: 1, y: 1 } } = body;
      const [g, rate] = [gravityOf(engine), 1000 / body.deltaTime];
      const felt = body.ignoreGravity || (weightless && x === 1 && y === 1) ? 0 : 1;
      const spin = (body.angle - body.anglePrev) * rate;
      return {
        centre: { x: position.x, y: position.y },
        angle: body.angle,
        velocity: {
          x: (position.x - positionPrev.x) * rate,
          y: (position.y - positionPrev.y) * rate,
          spin,
        },
        mass: body.mass,
        asleep: body.isSleeping && !force.x && !force.y,
        fixedRotation: body.inertia === Infinity,
        gravity: g.y,
        pull: { x: g.x * x * felt, y: g.y * y * felt },
        subSteps: 1,
      };
    },
    drive(pilot, state, step, afloat) {
      const body = bodyNow();
      const dt = step * body.timeScale;
      loaded = afloat ? (loaded ?? allowingForContacts(pilot)) : undefined;
      const answer = (loaded ?? pilot)(state, dt);
      if (!answer) return;

      // Phaser's versions differ in which of these they heed. So each adds plain gravity, and the
      // velocity makes up the difference from what the body should feel.
      const { gravityScale, ignoreGravity } = body;
      if (gravityScale && (ignoreGravity || gravityScale.x !== 1 || gravityScale.y !== 1)) {
        Object.assign(body, { gravityScale: { x: 1, y: 1 }, ignoreGravity: false });
        notes.undos.push(() => Object.assign(body, { gravityScale, ignoreGravity }));
      }
      const [g, { pull }, { x, y, spin }] = [gravityOf(engine), state, answer.velocity];
      setVelocity(body, x + (pull.x - g.x) * dt, y + (pull.y - g.y) * dt, spin);
      if (answer.awake) wake(body);
      if (answer.awake && afloat) notes.rafts.add(body);
      // That velocity is not the body's true one, so Matter is told that it is at rest.
      if (answer.awake === false) body.motion = -(body.velocity.x ** 2 + body.velocity.y ** 2);
    },
    weigh(mass) {
      const body = bodyNow();
      const { density } = body;
      if (body.isStatic) return () => {};
      setMass(body, mass);
      return () => void (body.isStatic || setMass(body, density * body.area));
    },
    undamp() {
      const body = bodyNow();
      const { frictionAir } = body;
      body.frictionAir = 0;
      return () => void Object.assign(body, { frictionAir });
    },
    levitate() {
      weightless = true;
      return () => {
        weightless = false;
      };
    },
    stop: () => setVelocity(bodyNow(), 0, 0, 0),
  };
}

/** @type {(composite: Composite) => Body[]} */
const bodiesIn = ({ bodies, composites }) => bodies.concat(...composites.map(bodiesIn));

/** @type {WeakMap<Engine, {sea: Sea, listeners: Record<string, () => void>}>} */
const known = new WeakMap();

/** @type {(engine: Engine, holdsSprites: boolean) => {sea: Sea, listeners: Record<string, () => void>}} */
function launch(engine, holdsSprites) {
  /** @type {Notes} */
  const notes = { rafts: new Set(), undos: [] };
  const sea = new Sea({
    hullOf: (/** @type {Body & {body?: Body}} */ held) => {
      let body = held.body ?? held;
      return hullOf(engine, notes, () => {
        body = held.body ?? body; // a sprite that is destroyed has none
        return body;
      });
    },
    yDown: () => true,
    metre: () => undefined,
    gravity: () => gravityOf(engine).y,
    waterDensity: 0.002,
    stepUnit: "Matter takes milliseconds, such as 1000 / 60",
  });
  function beforeUpdate() {
    const { lastDelta, timeScale } = engine.timing;
    const held = bodiesIn(engine.world).map((body) => (holdsSprites ? holderOf(body) : body));
    sea.step(held, lastDelta / 1000, lastDelta / 1000 / timeScale);
    if (engine.enableSleeping) wakeLoads(engine, notes.rafts);
    notes.rafts.clear();
  }
  function beforeSolve() {
    for (const undo of notes.undos.splice(0)) undo();
  }
  return { sea, listeners: holdsSprites ? { beforeUpdate, beforeSolve } : { beforeUpdate } };
}

/** What a Phaser game holds of a body: its sprite, if it has one. @type {(body: Body) => object} */
export const holderOf = (body) => (body.gameObject?.body === body ? body.gameObject : body);

/** One listener serves every body of an engine. @type {(engine: Engine, holdsSprites?: boolean) => Sea} */
export function seaOf(engine, holdsSprites = false) {
  if (!engine?.timing) throw new TypeError("leeway: this needs Matter's engine, and then the body");
  const { sea, listeners } = known.get(engine) ?? launch(engine, holdsSprites);
  known.set(engine, { sea, listeners });
  engine.events ??= {};
  for (const [name, listener] of Object.entries(listeners)) {
    const others = engine.events[name] ?? [];
    if (!others.includes(listener)) engine.events[name] = [...others, listener];
  }
  return sea;
}

/** @type {(body: Body, oldest: string) => void} */
export function checkBody(body, oldest) {
  if (!body?.parts) throw new TypeError("leeway: this needs a Matter body");
  if (!body.deltaTime)
    throw new Error(`leeway: this engine is too old. It needs ${oldest} or later`);
}
