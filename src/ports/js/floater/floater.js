// A body that floats, seen from the side: lift from its true wet area, and drag on its wet edges.

import { checkFinite, completed } from "../checks.js";
import { add, clamp, dot, fallenShare, motion, STILL } from "../maths.js";
import { Flight } from "./flight.js";
import { measure, outlineOf } from "./outline.js";

/** @import { Motion, Outcome, Vector } from "../maths.js" */
/** @import { Shape } from "./outline.js" */

/**
 * @typedef {object} Pool In the world's units. It lies on the side of its surface that gravity points to.
 * @property {number} level the y of the surface
 * @property {number} [left] with no edges, the water goes on for ever
 * @property {number} [right]
 * @property {number} [bottom] a y
 * @property {number} [density] as a share of water's
 * @property {Vector} [current] the water's velocity at the body
 * @property {(x: number, time: number) => number} [surface] what is added to the level at x. The
 *   water moves under it
 * @property {number} [time] s, for the surface, as the step begins
 * @property {number} [spacing] the surface is straight between the multiples of this
 */

/**
 * @typedef {object} FloaterConstants
 * @property {number} density as a share of water's. It decides the draft, whatever the body's mass
 * @property {number} ballast how far its weight hangs below its centre, as a share of its height
 * @property {number} linearDrag 1/s, times the mass that it displaces
 * @property {number} dragCoefficient on the wet frontal area
 * @property {number} angularDrag 1/s, when wholly wet
 * @property {number} along 0 to 1: the share of the first two drags that it has along its +x
 * @property {number} thickness m into the screen
 * @property {{thrust: number, freeSpeed: number, astern: number, aft: number, depth: number}} motor
 *   in N and m/s. `aft` and `depth` place the propeller in the box round the body, from -1 to 1
 * @property {number} mass kg for which that thrust is stated, or 0 for what the body itself weighs
 * @property {number} surf 0 to 1: the share that it feels of the push down the face of a wave
 * @property {boolean} byBounds the tutorials' way: by the wet share of its box, so nothing rights it
 */

/**
 * @typedef {object} FloatingBody
 * @property {Vector} centre of mass, in the world
 * @property {number} angle rad
 * @property {Motion} velocity
 * @property {number} gyration its moment of inertia over its mass; Infinity if it cannot turn
 * @property {number} gravity along y. It is positive in a world with y down
 * @property {number} [gravityScale] the share of that which the body feels, while water feels it all
 */

/** @typedef {Partial<Omit<FloaterConstants, "motor">> & {motor?: Partial<FloaterConstants["motor"]>}} FloaterOptions */

/** @type {FloaterConstants} */
const DEFAULTS = {
  density: 0.5,
  ballast: 0,
  linearDrag: 1.2,
  dragCoefficient: 1,
  angularDrag: 2.5,
  along: 1,
  thickness: 1,
  motor: { thrust: 0, freeSpeed: 30, astern: 0.6, aft: 0.9, depth: 1 },
  mass: 0,
  surf: 1,
  byBounds: false,
};

/** @type {(given?: FloaterOptions) => FloaterConstants} */
export const floaterConstants = (given = {}) => completed(DEFAULTS, given, "floater");

const SETTLED = 2e-4; // of its height, or in rad: what a body at rest may move in half a second
const UNBALANCED = 0.01; // of its weight: lift that is further off shows that something holds it

/** A body that floats. Give each body one of its own. */
export class Floater {
  /** -1 to 1: from full astern to full ahead. */
  throttle = 0;
  /** The way along the body's x that its motor drives it. @type {"right" | "left"} */
  bow = "right";
  /** How long one of the motor's metres is in the world. */
  unitsPerMetre = 1;
  /** The share of the body that was under water after the last step. */
  wet = 0;
  /** Whether the water touched it at any time in that step. */
  touched = false;
  /** What the law's velocity is ahead of the body's. */
  #lead = STILL;
  /** The part of that which is only the engine's way of adding gravity. */
  #fallen = STILL;
  #lastDt = Infinity;
  #lastWater = "";
  /** Where the body has stayed, and for how many seconds. */
  #stay = STILL;
  #stayed = 0;
  #outline;
  #box;

  /**
   * @param {Shape[]} shapes in the body's own axes, from its centre of mass
   * @param {FloaterOptions} constants
   */
  constructor(shapes, constants = {}) {
    /** Yours to change between steps. */
    this.constants = floaterConstants(constants);
    this.#outline = outlineOf(shapes);
    this.#box = measure(shapes);
  }

  /** For a body whose shapes have changed. @param {Shape[]} shapes */
  reshape(shapes) {
    [this.#outline, this.#box, this.#lastWater] = [outlineOf(shapes), measure(shapes), ""];
  }

  /** Is its water moving, or other than when this was last asked? If so, wake the body. So too
   * if it has yet to settle, because an engine would put it to sleep in the middle of a slow roll,
   * or if a load holds it off its draft, because not every engine wakes it when the load goes.
   * @param {Pool} pool */
  isStirred({ level, left, right, bottom, density, current, surface }) {
    const before = this.#lastWater;
    this.#lastWater = JSON.stringify([level, left, right, bottom, density, this.constants]);
    const draft = this.constants.density / (density ?? 1);
    const isLoaded = draft < 1 && Math.abs(this.wet - draft) > UNBALANCED * draft;
    const driven =
      surface || current?.x || current?.y || this.throttle * this.constants.motor.thrust;
    const restless = isLoaded || this.#stayed < 0.5 || Boolean(driven);
    return before !== this.#lastWater || (this.wet > 0 && restless);
  }

  /** Forgets the last step. Call it while the body sleeps, and when you have moved or stopped it. */
  rest() {
    this.#lead = this.#fallen = STILL;
  }

  /**
   * Call this before each step of your engine, and give the body the velocity that it returns. The
   * engine goes on adding gravity. A body that is dry gets its own velocity back.
   * @param {FloatingBody} body
   * @param {Pool} pool
   * @param {number} dt s
   * @param {number} subSteps into which the engine cuts its step, as Box2D 3 and Rapier do
   * @returns {Motion}
   */
  step(body, pool, dt, subSteps = 1) {
    if (dt === 0) return body.velocity;
    if (this.#lastDt === Infinity) this.solve(body, pool, 0); // to learn whether it starts afloat
    const fall = motion(0, body.gravity * (body.gravityScale ?? 1) * dt);
    const fallen = add(STILL, fall, fallenShare(subSteps));
    // Water holds a body up however long the step is, so only a dry one's lead follows the step.
    const lead = this.wet > 0 ? this.#lead : add(add(this.#lead, this.#fallen, -1), fallen);
    const velocity = add(body.velocity, lead);
    if (body.gyration === Infinity) velocity.spin = body.velocity.spin;
    const height = this.#box.high.y - this.#box.low.y;
    const hang = this.wet > 0 ? this.constants.ballast * height : 0;
    const torque = -hang * Math.abs(body.gravity) * Math.sin(body.angle + velocity.spin * dt);
    const { mean, end } = this.solve({ ...body, velocity }, pool, dt, torque);
    const given = add(mean, fallen, -1);
    this.#lead = add(add(end, given, -1), fall, -1);
    this.#fallen = fallen;
    const pose = motion(body.centre.x / height, body.centre.y / height, body.angle);
    const { x, y, spin } = add(pose, this.#stay, -1);
    if (Math.hypot(x, y, spin) > SETTLED) [this.#stay, this.#stayed] = [pose, 0];
    else this.#stayed += dt;
    return given;
  }

  /**
   * The law alone, gravity included, for a game with no engine: move the body by `mean` times dt,
   * and keep `end` as its velocity.
   * @param {FloatingBody} body
   * @param {Pool} pool
   * @param {number} dt s
   * @param {number} torque from outside, over the body's mass
   * @returns {Outcome}
   */
  solve({ centre, angle, velocity, gyration, gravity, gravityScale = 1 }, pool, dt, torque = 0) {
    const { level, left = -Infinity, right = Infinity, current = STILL, surface, time = 0 } = pool;
    checkFinite("floater", {
      centre: centre.x + centre.y,
      velocity: dot(velocity, velocity),
      angle,
    });
    checkFinite("floater", { gravity, dt, level, current: current.x + current.y, time });
    checkFinite("floater", { gyration: 1 / gyration, throttle: this.throttle });

    // With y down, the whole world is turned over.
    const up = gravity > 0 ? -1 : 1;
    /** @type {(a: Vector, spin?: number) => Motion} */
    const turned = ({ x, y }, spin) => motion(up * x, up * y, spin);
    const { constants } = this;
    const water = {
      level: up * level,
      left: up > 0 ? left : -right,
      right: up > 0 ? right : -left,
      bottom: up * (pool.bottom ?? -up * Infinity),
      density: (pool.density ?? 1) / (constants.density * this.#outline.area),
      current: turned(current),
      spacing: pool.spacing ?? Math.sqrt(this.#outline.area) / 4,
      surface:
        surface && ((/** @type {number} */ x, /** @type {number} */ t) => up * surface(up * x, t)),
      time,
      gravity: Math.abs(gravity),
    };
    const pull = motion(0, -water.gravity * gravityScale, torque / gyration);
    const hull = { outline: this.#outline, constants, gyration, pull, motor: this.#motor(up) };
    const flight = new Flight(hull, water);
    const pose = turned(centre, up > 0 ? angle : angle + Math.PI);
    const { mean, end } = flight.fly(pose, turned(velocity, velocity.spin), dt, this.#lastDt);
    if (!Number.isFinite(dot(end, end))) floaterConstants(constants); // names the one at fault
    [this.wet, this.touched, this.#lastDt] = [flight.wet, flight.touched, dt || this.#lastDt];
    return { mean: turned(mean, mean.spin), end: turned(end, end.spin) };
  }

  /** Its thrust along the body's +x, for each unit of mass. @param {number} up */
  #motor(up) {
    const { motor, mass, density, thickness } = this.constants;
    const { low, high } = this.#box;
    const metre = this.unitsPerMetre;
    const weight = mass || (1000 * density * thickness * this.#outline.area) / metre ** 2;
    const throttle = clamp(this.throttle, -1, 1) * (this.throttle < 0 ? motor.astern : 1);
    const ahead = this.bow === "left" ? -1 : 1;
    const thrust = (ahead * throttle * motor.thrust * metre) / weight;
    const propeller = {
      x: low.x + ((high.x - low.x) * (1 - ahead * motor.aft)) / 2,
      y: low.y + ((high.y - low.y) * (1 - up * motor.depth)) / 2,
    };
    return { thrust, fading: Math.abs(thrust) / (motor.freeSpeed * metre), propeller };
  }
}
