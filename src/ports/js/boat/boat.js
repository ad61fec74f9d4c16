// A boat seen from above: keels, added mass, a motor, a rudder, a centreboard, a sail and oars.

import { checkFinite } from "../checks.js";
import {
  add,
  agreed,
  clamp,
  dot,
  fallenShare,
  linear,
  motion,
  rotate,
  STILL,
  scale,
  times,
} from "../maths.js";
import { boatConstants } from "./constants.js";
import { drift, waveShare } from "./drift.js";
import { Load, liftSlope, throughStream } from "./load.js";

/** @import { Motion, Outcome, Vector } from "../maths.js" */
/** @import { BoatOptions } from "./constants.js" */
/** @import { Waves } from "./drift.js" */
/** @import { Oars } from "./oars.js" */

const BY_THE_LEE = Math.PI / 12; // how far a following wind may cross the stern before a gybe

/** A boat whose bow is along its body's +x. Give each body one of its own. */
export class Boat {
  /** -1 to 1: from full astern to full ahead. */
  throttle = 0;
  /** -1 to 1: going ahead, 1 turns the bow towards the body's -y, which is right with y up. */
  helm = 0;
  /** How far out the boom may swing, in rad. Below 0, the sail trims itself. */
  sheet = -1;
  /** The water's velocity here, in the world's units. @type {Vector} */
  current = { x: 0, y: 0 };
  /** The air's velocity here, in the world's units: where it blows to. @type {Vector} */
  wind = { x: 0, y: 0 };
  /** How long one of the constants' metres is in the world. */
  unitsPerMetre = 1;
  /** For drawing, in rad: the rudder and the boom are both turned by this much from the hull. */
  rudderAngle = 0;
  boom = 0;
  /** How much faster than the boat the water runs past the rudder, in the constants' m/s. */
  wash = 0;
  /** A pair of oars, which the boat's step then works. @type {Oars | null} */
  oars = null;
  /** @type {{given: Motion, end: Motion, felt: Motion, expected: Motion, dt: number} | null} */
  #last = null;

  /** @param {BoatOptions} constants what is left out is not there, or is a dinghy's */
  constructor(constants = {}) {
    /** Yours to change between steps. */
    this.constants = boatConstants(constants);
  }

  /** Would it move from rest? If so, its body must be kept awake. */
  get isDriven() {
    const { motor, sail } = this.constants;
    const windy = sail.area > 0 && (this.wind.x || this.wind.y);
    const worked =
      this.throttle * motor.thrust || this.oars?.port.effort || this.oars?.starboard.effort;
    return Boolean(worked || this.current.x || this.current.y || windy);
  }

  /** Forgets the last step. Call it while the body sleeps, and when you have moved or stopped it. */
  rest() {
    this.#last = null;
  }

  /** For a respawn: also closes the throttle, centres the rudder and ships the oars. */
  reset() {
    this.rest();
    this.throttle = this.helm = this.rudderAngle = this.boom = this.wash = 0;
    this.oars?.reset();
  }

  /**
   * Call this before each step of your engine, and give the body the velocity that it returns.
   * That is the mean over the step, so the engine moves the body just as far as the law does.
   * @param {{angle: number, velocity: Motion, fixedRotation?: boolean, pull?: Vector}} body in rad and
   *   seconds. `pull` is the acceleration of any gravity that the engine is about to add
   * @param {number} dt s
   * @param {number} subSteps into which the engine cuts its step, as Box2D 3 and Rapier do
   * @returns {Motion}
   */
  step({ angle, velocity, fixedRotation = false, pull = STILL }, dt, subSteps = 1) {
    if (dt === 0) return velocity;
    // What the engine has done to the body since. A push that came twice, such as a tow line's, is
    // expected again, so that the drag is worked out for the right motion. A blow is not.
    const last = this.#last ?? { given: velocity, end: velocity, felt: STILL, expected: STILL, dt };
    const felt = scale(add(velocity, last.given, -1), 1 / last.dt);
    const start = add(last.end, add(felt, last.expected, -1), last.dt);
    const { x, y, spin } = last.felt;
    const expected = motion(agreed(felt.x, x), agreed(felt.y, y), agreed(felt.spin, spin));
    if (fixedRotation) [start.spin, expected.spin] = [velocity.spin, 0];

    const fall = linear(pull);
    const body = { angle, velocity: start, fixedRotation };
    const { mean, end } = this.solve(body, dt, add(expected, fall));
    const given = add(add(mean, expected, -dt), fall, -dt * fallenShare(subSteps));
    this.#last = { given: add(given, fall, dt), end, felt, expected, dt };
    return given;
  }

  /**
   * The law alone, for a game with no engine: move the body by `mean` times dt, and keep `end`.
   * @param {{angle: number, velocity: Motion, fixedRotation?: boolean}} body
   * @param {number} dt s
   * @param {Motion} acceleration what other forces would give the body out of the water
   * @returns {Outcome}
   */
  solve({ angle, velocity, fixedRotation = false }, dt, acceleration = STILL) {
    const { mass, moment, addedMass: added, pace, forward, hullSpeed } = this.constants;
    const { current, wind, throttle, helm, sheet, unitsPerMetre: metre } = this;
    checkFinite("boat", { angle, dt, throttle, helm, sheet, velocity: dot(velocity, velocity) });
    checkFinite("boat", { current: current.x + current.y, wind: wind.x + wind.y });
    checkFinite("boat", { unitsPerMetre: metre + 1 / metre, pace: pace + 1 / pace });

    // The law runs on the boat that the constants are for, in that boat's own time.
    const flow = linear(current);
    const own = dt * pace;
    const units = motion(metre * pace, metre * pace, pace);
    /** @type {(world: Motion, heading: number) => Motion} */
    const inward = (world, heading) =>
      times(rotate(world, -heading), motion(1 / units.x, 1 / units.y, 1 / pace));
    /** @type {(n: Motion, heading: number) => Motion} */
    const outward = (n, heading) => add(rotate(times(n, units), heading), flow);

    const way = add(velocity, flow, -1);
    const midway = angle + (velocity.spin * dt) / 2;
    const air = inward(add(linear(wind), flow, -1), midway);
    const rudder = this.#moveRudder(own / 2);
    this.rudderAngle = this.#moveRudder(own);
    const side = this.#swingBoom(throughStream(this.constants.sail, air, inward(way, midway)), own);

    const start = inward(way, angle);
    const pushed = times(inward(acceleration, angle), scale(motion(mass, mass, moment), 1 / pace));
    const turning = fixedRotation ? Infinity : moment + added.moment;
    /** @type {Waves} */
    const waves = (u) =>
      (forward.linear + forward.quadratic * Math.abs(u)) * waveShare(u, hullSpeed);
    const { mean, end, turn } = drift(
      motion(mass + added.forward, mass + added.lateral, turning),
      start,
      add(pushed, this.oars?.row(start, own) ?? STILL),
      own,
      (n, ease) => this.#loadAt(n, ease, rudder, air, side),
      hullSpeed > 0 ? waves : null,
    );
    if (!Number.isFinite(dot(end, end))) boatConstants(this.constants); // names the one at fault
    // The frame turns during the step, which shortens what is steady in it and turns what changes.
    const bend = clamp(turn, -1, 1);
    const [kept, swung] = [1 - (bend * bend) / 24, bend / 12];
    const change = add(end, start, -1);
    const chord = motion(
      mean.x * kept - change.y * swung,
      mean.y * kept + change.x * swung,
      mean.spin,
    );
    return { mean: outward(chord, angle + turn / 2), end: outward(end, angle + turn) };
  }

  /** Where the rudder will be after this long.
   * @param {number} dt */
  #moveRudder(dt) {
    const { area, maxAngle, rate } = this.constants.rudder;
    const wanted = clamp(this.helm, -1, 1) * maxAngle;
    return area > 0 ? clamp(wanted, this.rudderAngle - rate * dt, this.rudderAngle + rate * dt) : 0;
  }

  /** The wind swings the boom out. Returns the side on which the sheet holds it, or 0.
   * @param {Motion} intoWind
   * @param {number} dt */
  #swingBoom(intoWind, dt) {
    const { sail } = this.constants;
    if (sail.area === 0) return 0;
    let side = intoWind.y < 0 ? -1 : 1;
    let off = Math.atan2(Math.abs(intoWind.y), intoWind.x);
    if (Math.PI - off < Math.min(-side * this.boom, BY_THE_LEE))
      [side, off] = [-side, 2 * Math.PI - off];
    // The attack that gives the most drive, unless the sail stalls first.
    const best =
      off < Math.PI / 2
        ? (Math.PI * sail.aspect * Math.tan(off)) / (2 * liftSlope(sail))
        : Infinity;
    const sheet = this.sheet < 0 ? off - Math.min(best, sail.stall) : this.sheet;
    const out = clamp(Math.min(sheet, off), 0, Math.PI / 2);
    this.boom = clamp(side * out, this.boom - sail.rate * dt, this.boom + sail.rate * dt);
    return side * this.boom >= out && out < off ? side : 0;
  }

  /** All that water and air do to the boat when it moves at n.
   * @type {(n: Motion, ease: Motion, rudderAngle: number, air: Motion, side: number) => Load} */
  #loadAt(n, ease, rudderAngle, air, side) {
    const { mass, moment, forward, damping, spinDamping, keels } = this.constants;
    const { motor, rudder, board, sail, waterDensity, airDensity } = this.constants;
    const load = new Load(ease);
    const push =
      motor.thrust * clamp(this.throttle, -1, 1) * (this.throttle < 0 ? motor.astern : 1);
    const slack = Math.abs(push) / motor.freeSpeed;
    load.force = motion(push, 0);
    load.drag.x.x = mass * damping + slack;
    load.drag.y.y = mass * damping;
    load.drag.spin.spin = moment * spinDamping;
    load.addAhead(forward.linear + forward.quadratic * Math.abs(n.x));
    for (const keel of keels) load.addKeel(keel, n);

    // By momentum theory, the propeller's thrust adds to the square of the speed behind it.
    const thrust = push > 0 ? Math.max(push - slack * n.x, 0) : 0;
    const disc = (Math.PI / 4) * motor.diameter ** 2;
    const squared = n.x * Math.abs(n.x) + (rudder.wash * 2 * thrust) / (waterDensity * disc);
    this.wash = thrust > 0 ? Math.sign(squared) * Math.sqrt(Math.abs(squared)) - n.x : 0;
    load.addFoil(rudder, waterDensity, rudderAngle, motion(-this.wash, 0), n);
    load.addFoil(board, waterDensity, 0, STILL, n);

    // A sail that its sheet does not hold streams with the wind.
    const intoWind = throughStream(sail, air, n);
    const draws = side * rotate(intoWind, -this.boom).y > 0;
    load.addFoil(sail, airDensity, draws ? this.boom : Math.atan2(intoWind.y, intoWind.x), air, n);
    return load;
  }
}
