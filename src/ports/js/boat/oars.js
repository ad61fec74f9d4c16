// A pair of oars that keep time. Nothing here is a thrust: a blade is pulled through the water, and
// the water pushes back.
//
// With a blade's velocity v split into n across its face and t along the shaft, and q = density
// area / 2, lift and drag come to -q n (2.5 t^2 + 2.07 n^2) / v across the face, and
// q n^2 t (2.5 - 2.07) / v along the shaft. The oar has no mass, so it turns at whatever rate makes
// the first of these balance the rower's torque.

import { checkFinite, completed } from "../checks.js";
import { add, clamp, cross, inner, motion, STILL, scale } from "../maths.js";

/** @import { Motion, Vector } from "../maths.js" */

/**
 * @typedef {object} OarsConstants In SI units. An oar's angle is 0 straight out, and grows aft.
 * @property {Vector} pin the left oar's pivot, from the centre of mass, with x ahead
 * @property {number} length from the pin to the blade's centre
 * @property {number} bladeArea
 * @property {number} catchAngle where a stroke ahead starts
 * @property {number} finishAngle and where it ends
 * @property {number} torque on each oar at full effort
 * @property {number} rate strokes a minute
 * @property {number} density of the water
 */

/**
 * @typedef {object} Oar
 * @property {number} effort yours to set: 1 rows ahead, -1 backs water, 0 keeps the blade out
 * @property {number} angle rad
 * @property {number} stroke 1 or -1, like the effort, while the blade is in the water; otherwise 0
 */

/** @type {OarsConstants} */
const DEFAULTS = {
  pin: { x: -0.2, y: 0.7 },
  length: 1.7,
  bladeArea: 0.1,
  catchAngle: -0.85,
  finishAngle: 0.65,
  torque: 400,
  rate: 44,
  density: 1000,
};

const [LIFT, DRAG] = [2.5, 2.07];
const QUICKEST_RECOVERY = 0.2; // of a stroke's period, for the whole sweep
const LATEST_JOIN = 0.25; // s after one oar's catch, up to which the other still joins its stroke
const NO_SLIP = 1e-60; // m/s of slip that counts as none: its fourth power would underflow

/** The speed across its face at which a blade meets a force of q times `load`.
 * @type {(load: number, t: number) => number} */
function slipFor(load, t) {
  let n = Math.sqrt(load / DRAG);
  for (let i = 0; i < 8 && n > NO_SLIP; i++) {
    const squared = (load * (n * n + t * t)) / (LIFT * t * t + DRAG * n * n);
    n = squared * Math.sqrt(2 / (t * t + Math.sqrt(t ** 4 + 4 * squared * squared)));
  }
  return n;
}

/** Give them to a boat as its `oars`. */
export class Oars {
  /** @type {Oar} */
  port = { effort: 0, angle: 0, stroke: 0 };
  /** @type {Oar} */
  starboard = { ...this.port };
  #sinceCatch = Infinity;

  /** @param {Partial<OarsConstants>} constants what is left out is a 4 m rowboat's */
  constructor(constants = {}) {
    /** Yours to change between steps. */
    this.constants = completed(DEFAULTS, constants, "oars");
    if (this.constants.finishAngle < this.constants.catchAngle)
      throw new RangeError("leeway: oars.finishAngle cannot be less than oars.catchAngle");
    this.reset();
  }

  reset() {
    for (const oar of [this.port, this.starboard])
      Object.assign(oar, { effort: 0, angle: this.constants.catchAngle, stroke: 0 });
    this.#sinceCatch = Infinity;
  }

  /** Moves them through a step, and gives their force. Their boat calls this, in its own frame.
   * @type {(way: Motion, dt: number) => Motion} */
  row(way, dt) {
    const { port, starboard } = this;
    checkFinite("boat", { port: port.effort, starboard: starboard.effort });
    const period = 60 / this.constants.rate;
    const ready = [port, starboard].filter((oar) => this.#recover(oar, period, dt)).length === 2;
    const late = this.#sinceCatch - period;
    const starts = ready && late >= 0 && (port.effort !== 0 || starboard.effort !== 0);
    if (starts) this.#sinceCatch = late < dt ? late : 0; // so that steps do not round the rate down
    const early = this.#sinceCatch < Math.min(LATEST_JOIN, period / 3);
    for (const oar of [port, starboard]) {
      const joins = early && !oar.stroke && (port.stroke || starboard.stroke);
      if (starts || (joins && oar.angle === this.#startOf(oar.effort)))
        oar.stroke = Math.sign(oar.effort);
    }
    this.#sinceCatch += dt;
    return add(this.#pull(port, 1, way, dt), this.#pull(starboard, -1, way, dt));
  }

  /** @param {number} direction */
  #startOf(direction) {
    return direction < 0 ? this.constants.finishAngle : this.constants.catchAngle;
  }

  /** Swings a dry oar back, to arrive just as the next stroke is due. True if it is ready for that.
   * @type {(oar: Oar, period: number, dt: number) => boolean} */
  #recover(oar, period, dt) {
    const { catchAngle, finishAngle } = this.constants;
    if (oar.stroke * oar.effort <= 0) oar.stroke = 0;
    const way = this.#startOf(oar.effort) - oar.angle;
    if (oar.stroke) return way === 0; // braking, it need not hold the other up
    const fastest = ((finishAngle - catchAngle) / (QUICKEST_RECOVERY * period)) * dt;
    const swing = Math.min((Math.abs(way) * dt) / Math.max(period - this.#sinceCatch, dt), fastest);
    const arrives = swing >= Math.abs(way) - 1e-12;
    oar.angle = arrives ? this.#startOf(oar.effort) : oar.angle + Math.sign(way) * swing;
    return arrives || oar.effort === 0;
  }

  /** `side` is 1 for port and -1 for starboard.
   * @type {(oar: Oar, side: number, way: Motion, dt: number) => Motion} */
  #pull(oar, side, way, dt) {
    if (!oar.stroke) return STILL;
    const { pin, length, bladeArea, catchAngle, finishAngle, torque, density } = this.constants;
    const shaft = motion(-Math.sin(oar.angle), side * Math.cos(oar.angle));
    const aft = motion(-side * shaft.y, side * shaft.x); // the way that a growing angle takes the blade
    const blade = add(motion(pin.x, side * pin.y), shaft, length);
    const carried = { x: way.x - blade.y * way.spin, y: way.y + blade.x * way.spin };
    const q = (density * bladeArea) / 2;
    const push = (clamp(oar.effort, -1, 1) * torque) / length;
    const t = inner(carried, shaft);
    const n = oar.stroke * slipFor(Math.abs(push) / q, t);
    const turn = ((n - inner(carried, aft)) / length) * dt;

    // A stroke that ends within the step pushes for that time only. An oar that the water forces
    // back against its stop holds there with the rower's whole torque: that is braking.
    const left = this.#startOf(-oar.stroke) - oar.angle;
    const ends = oar.stroke * turn > 0 && oar.stroke * turn >= oar.stroke * left;
    oar.angle = clamp(oar.angle + turn, catchAngle, finishAngle);
    if (ends) oar.stroke = 0;
    if (Math.abs(n) <= NO_SLIP) return STILL;
    const force = add(scale(aft, -push), shaft, (q * n * n * t * (LIFT - DRAG)) / Math.hypot(n, t));
    return scale(
      motion(force.x, force.y, cross(blade, force)),
      ends ? clamp(left / turn, 0, 1) : 1,
    );
  }
}
