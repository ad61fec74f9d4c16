// A helmsman works a motorboat's helm and throttle, to take it to a point and stop there.
//
// Every gain comes from what was learnt of the boat, so a dinghy and a tanker are handled alike. It
// thinks in SI units and the boat's own frame and time, with x ahead and y to the left.

import { checkFinite } from "../checks.js";
import { add, angleOf, clamp, cross, lengthOf, linear, motion, rotate, scale } from "../maths.js";
import { learn } from "./habits.js";

/** @import { Motion, Vector } from "../maths.js" */
/** @import { Boat } from "./boat.js" */
/** @import { Habits } from "./habits.js" */
/** `way` is through the water, `flow` is past the rudder, and `lag` is LAG in the boat's own time.
 * @typedef {{point: Motion, way: Motion, current: Motion, flow: number, lag: number}} Lookout */
/** @typedef {{helm: number, throttle: number}} Orders */

const LAG = 1 / 30; // s: the longest step that it is ready for. Nothing is done in less than a few
const STEERAGE = 0.2; // of the top speed: the least at which a boat is brought in
const BRAKING = 0.5; // the share of its power to stop that a boat plans on
const SLACK_WATER = 0.01; // of the top speed: a current that is not worth stemming
const MOST_CURRENT = 0.98; // of the top speed: against more, it would hardly gain
const ON_COURSE = 0.25; // rad: an error that the helm alone puts right
const CALLS_PER_LESSON = 60; // a boat that keeps changing is learnt again only this often

/** Full helm is kept until the error is about what the boat swings while it is checked. `rate` is
 * how fast the wanted heading itself turns.
 * @type {(boat: Habits, seen: Lookout, error: number, rate?: number) => number} */
function steer({ flow, swing, spin, check, sense }, seen, error, rate = 0) {
  const bite = clamp(seen.flow / flow, -2, 2);
  const lively = Math.max(Math.abs(bite), 0.1);
  const band = Math.max(swing, 0.15) + 3 * seen.lag * spin * lively;
  const lead = (0.8 * check) / lively;
  const turn = (error + lead * (rate - seen.way.spin)) / band + rate / (spin * lively);
  // Astern the helm works the other way. It passes through midships as the flow turns round.
  return -sense * clamp(turn, -1, 1) * clamp(bite / 0.02, -1, 1);
}

/** What holds a speed through the water, and more or less to reach it.
 * @type {(boat: Habits, seen: Lookout, speed: number) => number} */
function throttleFor({ powering, cruise }, { way, lag }, speed) {
  const soon = (0.1 * cruise) / powering.thrust + 3 * lag;
  const push = powering.dragAt(speed) + (speed - way.x) / soon;
  const power = Math.max(push > 0 ? 1 - powering.fade * way.x : powering.astern, 0.1);
  return clamp(push / (power * powering.thrust), -1, 1);
}

/** The speed from which the boat stops with ease in this distance: by its motor or by its drag.
 * @type {(boat: Habits, distance: number) => number} */
function stoppingSpeed({ powering, cruise }, distance) {
  const byMotor = Math.sqrt(2 * BRAKING * powering.astern * powering.thrust * distance);
  const byDrag = (powering.linear + powering.quadratic * STEERAGE * cruise) * distance;
  return Math.hypot(byMotor, BRAKING * byDrag);
}

/** The velocity through the water that would bring the boat gently on to the point.
 * @type {(boat: Habits, seen: Lookout) => Motion} */
const creep = ({ cruise, length }, { point, current, lag }) =>
  add(scale(point, Math.min((0.5 * STEERAGE * cruise) / length, 0.05 / lag)), current, -1);

/** How far the point lies outside the circle that the boat would turn on, to the left if `side` is 1.
 * The circle is in the water, and the current carries it along while the boat turns.
 * @type {(boat: Habits, seen: Lookout, side: number) => number} */
function clearance({ radius, reach, cruise }, { point, way, current }, side) {
  const ahead = Math.max(way.x, 0.2 * cruise);
  const turning = clamp((side * way.spin * radius) / ahead, 0, 1);
  const track = turning * Math.atan2(way.y, ahead);
  const arm = add(point, rotate({ x: reach * (1 - turning), y: side * radius }, track), -1);
  const arc = Math.PI - Math.atan2(arm.x, side * arm.y);
  return lengthOf(add(arm, current, arc > 1.5 * Math.PI ? 0 : (-arc * radius) / cruise)) - radius;
}

export class Helmsman {
  /** At the point. It stays so until the point moves, or the boat is carried off. */
  arrived = false;
  /** Why it cannot gain on the point, or null. It goes on trying. @type {"current too strong" | null} */
  cannot = null;
  /** Standing on is going straight to make room, and turning short is going astern and ahead.
   * @type {"steering" | "standing on" | "turning short"} */
  #plan = "steering";
  #backing = false;
  #point = motion(Infinity, 0);
  #calls = 0;
  #boat;
  #habits;
  #learnt;

  /** @param {Boat} boat with a motor and a rudder. Its length is taken as twice the rudder's offset */
  constructor(boat) {
    this.#boat = boat;
    this.#habits = learn(boat.constants);
    this.#learnt = this.#digest();
  }

  /**
   * Call this before each of the boat's steps, of up to 1/30 s. It sets the helm and the throttle.
   * @param {{centre: Vector, angle: number, velocity: Motion}} body
   * @param {Vector} point in the world
   */
  goTo({ centre, angle, velocity }, point) {
    checkFinite("helmsman", { point: point.x + point.y });
    const boat = this.#boat;
    if (++this.#calls % CALLS_PER_LESSON === 0 && this.#digest() !== this.#learnt)
      [this.#habits, this.#learnt] = [learn(boat.constants), this.#digest()];
    const {
      unitsPerMetre: metre,
      constants: { pace },
    } = boat;
    const { length } = this.#habits;
    /** @type {(world: Vector, unit: number) => Motion} */
    const aboard = (world, unit) => scale(rotate(linear(world), -angle), 1 / unit);
    const current = aboard(boat.current, metre * pace);
    const way = { ...add(aboard(velocity, metre * pace), current, -1), spin: velocity.spin / pace };
    const toGo = aboard({ x: point.x - centre.x, y: point.y - centre.y }, metre);
    const seen = { point: toGo, way, current, flow: way.x + boat.wash, lag: LAG * pace };

    // A point that has moved must be reached anew. One that only trembles, under a finger, has not.
    if (lengthOf(add(linear(point), this.#point, -1)) > (length * metre) / 8)
      [this.#point, this.arrived] = [linear(point), false];
    this.arrived = lengthOf(toGo) <= (this.arrived ? length : length / 2);
    Object.assign(boat, this.arrived ? this.#lieAt(seen) : this.#closeOn(seen));
  }

  #digest() {
    return JSON.stringify({ ...this.#boat.constants, pace: 1 });
  }

  /** The helm stays hard over, each kick ahead throws the wash on the rudder, and each spell astern
   * takes back the way that the kick gave.
   * @type {(seen: Lookout, error: number) => Orders} */
  #backAndFill(seen, error) {
    const boat = this.#habits;
    const { cruise } = boat;
    const kick = boat.powering.thrust * Math.max(boat.length / cruise, 6 * seen.lag);
    const swell = clamp(kick / 2, 0.1 * cruise, 0.3 * cruise);
    const over = seen.way.x - clamp(creep(boat, seen).x, swell - 0.25 * cruise, 0.3 * cruise);
    if (Math.abs(over) > swell) this.#backing = over > 0;
    const helm = steer(boat, { ...seen, flow: 0.5 * boat.flow }, error);
    return { helm, throttle: this.#backing ? -1 : 1 };
  }

  /** Takes the way off over the ground. In a current it rounds up, stems it and edges across it.
   * @type {(seen: Lookout) => Orders} */
  #lieAt(seen) {
    const boat = this.#habits;
    const [stream, wanted] = [lengthOf(seen.current), creep(boat, seen)];
    let error = 0;
    if (stream > SLACK_WATER * boat.cruise) {
      const upstream = scale(seen.current, -1 / stream);
      const edging = cross(upstream, wanted) / Math.max(stream, STEERAGE * boat.cruise);
      error = angleOf(upstream) + clamp(edging, -0.5, 0.5);
    }
    const short =
      boat.turnsShort && Math.abs(error) > (this.#plan === "turning short" ? 1 : 2) * ON_COURSE;
    [this.#plan, this.cannot] = [short ? "turning short" : "steering", null];
    if (short) return this.#backAndFill(seen, error);
    return { helm: steer(boat, seen, error), throttle: throttleFor(boat, seen, wanted.x) };
  }

  /** A point inside the circle cannot be steered for. A boat that is slow, or must stop anyway, turns
   * short, and any other stands on. Each is kept up for longer than it must be, so as not to dither.
   * @type {(seen: Lookout, error: number, stops: boolean) => "steering" | "standing on" | "turning short"} */
  #choosePlan(seen, error, stops) {
    const { radius, cruise, length, turnsShort } = this.#habits;
    const [room, off] = [clearance(this.#habits, seen, error < 0 ? -1 : 1), Math.abs(error)];
    const clear = room > 0.3 * radius;
    if (off < ON_COURSE) return "steering";
    if (this.#plan === "turning short")
      return room > radius || (clear && off < Math.PI / 2) ? "steering" : this.#plan;
    if (this.#plan === "standing on") return clear ? "steering" : this.#plan;
    const slow = seen.way.x < 0.5 * cruise;
    const inside = room < -0.25 * length;
    const awkward = lengthOf(seen.point) < radius && slow && off > 2 * ON_COURSE;
    if (turnsShort && ((inside && (slow || stops)) || awkward)) return "turning short";
    return inside ? "standing on" : "steering";
  }

  /** @type {(seen: Lookout) => Orders} */
  #closeOn(seen) {
    const boat = this.#habits;
    const { cruise, radius, length } = boat;
    const [distance, bearing] = [lengthOf(seen.point), angleOf(seen.point)];
    const set = rotate(seen.current, -bearing);
    const gains = Math.hypot(Math.min(set.x, 0), set.y) < MOST_CURRENT * cruise;
    this.cannot = gains ? null : "current too strong";

    // In a current that it can hardly stem, a boat that slowed down would be swept past. Even then
    // it must not pass the point between two steps.
    const stops = lengthOf(set) < 0.8 * cruise;
    let overGround = (distance + length / 2) / (8 * seen.lag);
    if (stops) overGround = Math.min(overGround, stoppingSpeed(boat, distance - length / 4));
    const least = STEERAGE * Math.min(cruise, 2 * overGround);
    const speed = Math.hypot(Math.max(overGround - set.x, least), set.y);

    // Some of its speed cancels the current across the course, and the rest goes along it.
    const through = Math.max(Math.min(speed, cruise), seen.way.x);
    const along = Math.max(Math.sqrt(Math.max(through ** 2 - set.y ** 2, 0)), -set.x);
    const error = angleOf(rotate({ x: along, y: -set.y }, bearing));
    this.#plan = this.#choosePlan(seen, error, stops);
    if (this.#plan === "turning short") return this.#backAndFill(seen, error);
    if (this.#plan === "standing on") return { helm: steer(boat, seen, 0), throttle: 1 };

    // A turn needs the wash, so the throttle is not eased until the bow is nearly round.
    const turning =
      Math.min(cruise, (0.15 / seen.lag) * radius) * clamp(Math.abs(error) - 0.2, 0, 1);
    const rate =
      cross(add(seen.way, seen.current), seen.point) / distance / Math.max(distance, radius);
    return {
      helm: steer(boat, seen, error, rate),
      throttle: throttleFor(boat, seen, Math.max(speed, turning)),
    };
  }
}
