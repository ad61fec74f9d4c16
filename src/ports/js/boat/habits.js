// How a helmsman learns a motorboat: its powering from its constants, and its steering from a trial.
// All is in SI units and the boat's own time.

import { add, inner, lengthOf, motion, rotate, STILL } from "../maths.js";
import { Boat } from "./boat.js";
import { waveShare } from "./drift.js";

/** @import { BoatConstants } from "./constants.js" */

const STEPS_PER_LENGTH = 8;
const TRIAL_STEPS = 4000; // at most, for each of the two manoeuvres

/** How a boat speeds up and slows down, for each kg. */
export class Powering {
  /** @param {BoatConstants} constants */
  constructor({ mass, addedMass, motor, forward, damping, hullSpeed }) {
    const moved = mass + addedMass.forward;
    this.thrust = motor.thrust / moved;
    this.fade = 1 / motor.freeSpeed;
    this.astern = motor.astern;
    this.linear = (forward.linear + damping * mass) / moved;
    this.quadratic = forward.quadratic / moved;
    this.hullSpeed = hullSpeed;
  }

  /** @param {number} speed */
  dragAt(speed) {
    const plain = (this.linear + this.quadratic * Math.abs(speed)) * speed;
    return plain * (1 + waveShare(speed, this.hullSpeed));
  }

  /** The speed at full throttle. With no hull speed it is the root of a quadratic, and otherwise
   * Newton's method comes down from there, with the steepest slope that the drag can have. */
  topSpeed() {
    const { thrust, fade } = this;
    if (thrust === 0) return 0;
    const slope = this.linear + thrust * fade;
    let u = (2 * thrust) / (slope + Math.sqrt(slope * slope + 4 * this.quadratic * thrust));
    for (let i = 0; i < 200 && this.hullSpeed > 0 && Number.isFinite(u); i++) {
      const drag = this.dragAt(u);
      const excess = (drag - thrust * (1 - fade * u)) / (10 * drag + thrust * fade * u);
      u -= excess * u;
      if (excess < 1e-6) break;
    }
    return u;
  }
}

/**
 * @typedef {object} Habits The last eight are of a turn under full helm.
 * @property {number} length
 * @property {Powering} powering
 * @property {number} cruise its top speed
 * @property {boolean} turnsShort it has the wash and the power astern to turn on the spot
 * @property {number} sense 1 if it turns to the right, as it does with the rudder aft; or -1
 * @property {number} radius of the circle that it comes round on
 * @property {number} reach how far it runs on before that circle begins
 * @property {number} flow the speed past the rudder
 * @property {number} spin its steady rate of turn
 * @property {number} check the time that opposite helm takes to stop that turn
 * @property {number} swing and the angle that it turns meanwhile
 */

/** @type {(constants: BoatConstants) => Habits} */
export function learn(constants) {
  const { motor, rudder } = constants;
  const powering = new Powering(constants);
  const [length, cruise] = [2 * Math.abs(rudder.offset), powering.topSpeed()];
  if (!(cruise * length * rudder.area * rudder.maxAngle > 0 && cruise < Infinity))
    throw new RangeError("leeway: a helmsman needs a boat with a motor and a rudder");
  const dt = length / cruise / STEPS_PER_LENGTH;
  const boat = Object.assign(new Boat({ ...constants, pace: 1 }), { throttle: 1 });
  boat.solve({ angle: 0, velocity: STILL }, dt);
  const turnsShort = motor.astern >= 0.25 && boat.wash > 0.3 * cruise;

  let [pose, velocity] = [STILL, motion(cruise, 0)];
  function step() {
    const { mean, end } = boat.solve({ angle: pose.spin, velocity }, dt);
    [pose, velocity] = [add(pose, mean, dt), end];
  }
  let [advance, across] = [0, 0];
  boat.helm = 1;
  for (let i = 0; i < TRIAL_STEPS && Math.abs(pose.spin) < 2 * Math.PI; i++) {
    step();
    [advance, across] = [Math.max(advance, pose.x), Math.max(across, Math.abs(pose.y))];
  }
  const [sense, spin] = [velocity.spin < 0 ? 1 : -1, Math.abs(velocity.spin)];
  const radius = Math.max(lengthOf(velocity) / spin, across / 2);
  const flow = Math.abs(inner(velocity, rotate({ x: 1, y: 0 }, pose.spin))) + boat.wash;
  if (!(radius < Infinity && flow > 0))
    throw new RangeError("leeway: the rudder does not turn the boat");

  const from = pose.spin;
  let steps = 0;
  for (boat.helm = -1; steps < TRIAL_STEPS && velocity.spin * sense < 0; steps++) step();
  const [reach, check, swing] = [
    Math.max(advance - radius, 0),
    steps * dt,
    Math.abs(pose.spin - from),
  ];
  return { length, powering, cruise, turnsShort, sense, radius, reach, flow, spin, check, swing };
}
