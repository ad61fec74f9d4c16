// A floater on its way through one step, with y up. Forces here are for each unit of its mass.
//
// A step moves the body, and then changes its velocity by what acts where it has got to. One that is
// too long for what happens at the surface is taken as several short ones.

import { add, between, clamp, cross, inner, motion, rotate, STILL, scale } from "../maths.js";
import { Damper } from "./damper.js";
import { CALM, orbitAt } from "./orbit.js";
import { Survey } from "./survey.js";

/** @import { Motion, Outcome, Vector } from "../maths.js" */
/** @import { FloaterConstants } from "./floater.js" */
/** @import { Outline } from "./outline.js" */

/**
 * @typedef {object} Water A pool with nothing left out.
 * @property {number} level
 * @property {number} left
 * @property {number} right
 * @property {number} bottom
 * @property {number} density the share of the body's mass that a unit of wet area displaces
 * @property {Motion} current
 * @property {number} spacing
 * @property {((x: number, time: number) => number) | undefined} surface
 * @property {number} time
 * @property {number} gravity
 */

/**
 * @typedef {object} Floating
 * @property {Outline} outline
 * @property {FloaterConstants} constants
 * @property {number} gyration
 * @property {Motion} pull its acceleration out of the water
 * @property {{thrust: number, fading: number, propeller: Vector}} motor
 */

const MAX_TRAVEL = 0.05; // of the body's height, in a whole step across the surface;
const PART_TRAVEL = 1 / 32; // and in each part of a step that is cut
const MAX_PHASE = 0.5; // rad of its bob, in either
const MAX_PARTS = 256;

/** What keeps a linear drag exact at any step: the share of it that is taken at the step's start.
 * @type {(z: number) => number} */
const earlyShare = (z) => (z > 0.01 ? 1 / z - 1 / Math.expm1(z) : 0.5 - z / 12 + z ** 3 / 720);

/** Gives a survey the columns of water that stand in its box.
 * @type {(survey: Survey, water: Water, at: Vector, time: number) => void} */
function placeColumns(survey, { level, surface, spacing, ...water }, at, time) {
  const [left, right] = [water.left - at.x, water.right - at.x];
  const { low, high, columns } = survey;
  if (low.x >= right || high.x <= left || high.y <= water.bottom - at.y) return;
  /** @type {(post: number) => number} */
  const heightAt = (post) => {
    const height = level + (surface?.(post * spacing, time) ?? 0) - at.y;
    if (!Number.isFinite(height)) throw new RangeError("leeway: the pool's surface is not finite");
    survey.trough = Math.min(survey.trough, height);
    survey.crest = Math.max(survey.crest, height);
    return height;
  };
  if (!surface) return void columns.push({ left, right, height: heightAt(0), slope: 0 });
  const first = Math.floor((at.x + Math.max(low.x, left)) / spacing);
  const last = Math.floor((at.x + Math.min(high.x, right)) / spacing);
  if (!(last - first < 1e4)) throw new RangeError("leeway: the pool's spacing is too small");
  for (let post = first, behind = heightAt(first); post <= last; post++) {
    const [x, ahead] = [post * spacing - at.x, heightAt(post + 1)];
    const slope = (ahead - behind) / spacing;
    const end = post === last ? right : (post + 1) * spacing - at.x;
    columns.push({
      left: post === first ? left : x,
      right: end,
      height: behind - slope * x,
      slope,
    });
    behind = ahead;
  }
  survey.exposure = clamp(1 - (survey.trough - high.y) / survey.size.x, 0, 1) ** 2;
}

/** The tutorials' way: all is scaled by the wet share of the body's box.
 * @type {(survey: Survey, area: number, sides: {left: number, right: number, bottom: number}) => void} */
function surveyBox(survey, area, { left, right, bottom }) {
  const { low, high, size, heading, velocity } = survey;
  const deep =
    Math.min(survey.surfaceAt(clamp(0, low.x, high.x)), high.y) - Math.max(bottom, low.y);
  const wide = Math.min(high.x, right) - Math.max(low.x, left);
  const wet = (Math.max(deep, 0) * wide) / (size.x * size.y);
  const swept = wet * (size.y * Math.abs(velocity.x) + size.x * Math.abs(velocity.y));
  survey.area = wet * area;
  survey.pressure.resist(STILL, heading, swept * survey.along);
  survey.pressure.resist(STILL, { x: -heading.y, y: heading.x }, swept);
}

/** @type {(survey: Survey, sides: {left: number, right: number, bottom: number}) => void} */
function surveyOutline(survey, { left, right, bottom }) {
  const { low, high, size, columns } = survey;
  // Deeper than it is wide, a body does not feel the shape of the waves.
  if (survey.exposure > 0) for (const column of columns) survey.addColumn(column);
  else
    survey.addColumn({ left, right, height: Math.min(survey.trough, high.y + size.y), slope: 0 });
  const above = survey.area;
  if (low.y >= bottom || above <= 0) return;
  survey.addColumn({ left, right, height: bottom, slope: 0 }, -1);
  survey.sloped = between(STILL, survey.sloped, survey.area / above);
}

export class Flight {
  /** The share of the body that is under water where it was last seen. */
  wet = 0;
  touched = false;
  /** The water's motion round the body, which is found once for each step. */
  #orbit = CALM;
  #knowsOrbit = false;
  #propellerIsWet = false;
  #body;
  #water;

  /** @param {Floating} body
   * @param {Water} water */
  constructor(body, water) {
    this.#body = body;
    this.#water = water;
  }

  /** @type {(pose: Motion, start: Motion, dt: number, lastDt: number) => Outcome} */
  fly(pose, start, dt, lastDt) {
    const { pull } = this.#body;
    let seen = this.#look(add(pose, start, dt), start, dt);
    const parts = this.#partsNeeded(seen, start, dt);
    if (parts === 1) return { mean: start, end: this.#push(seen, start, dt) };

    // In free flight, the velocity that moves a body is the one that it has half a step later.
    const lead = (Math.min(lastDt, dt) - dt / parts) / 2;
    this.touched = this.#look(pose, start, 0).area > 0;
    let [mean, end] = [STILL, add(start, pull, this.touched ? 0 : -lead)];
    for (let i = 1; i <= parts; i++) {
      mean = add(mean, end, 1 / parts);
      seen = this.#look(add(pose, mean, dt), end, (i * dt) / parts);
      end = this.#push(seen, end, dt / parts);
    }
    if (this.touched) return { mean, end: add(end, pull, seen.area > 0 ? 0 : lead) };
    return { mean: start, end: add(start, pull, dt) }; // it only came near
  }

  /** @type {(velocity: Motion) => Motion} */
  #through(velocity) {
    return add(add(velocity, this.#water.current, -1), this.#orbit.velocity, -1);
  }

  /** Sees what is wet at a pose, this long into the step.
   * @type {(pose: Motion, velocity: Motion, elapsed: number) => Survey} */
  #look(pose, velocity, elapsed) {
    const [{ outline, constants, motor }, water] = [this.#body, this.#water];
    const survey = new Survey(outline, pose.spin, constants.along);
    placeColumns(survey, water, pose, water.time + elapsed);
    this.wet = 0;
    if (survey.crest <= survey.low.y) return survey;
    if (water.surface && !this.#knowsOrbit)
      this.#orbit = orbitAt(water, survey, pose.x, water.time + elapsed, constants.surf);
    this.#knowsOrbit = true;
    survey.velocity = this.#through(velocity);
    const sides = {
      left: water.left - pose.x,
      right: water.right - pose.x,
      bottom: water.bottom - pose.y,
    };
    if (constants.byBounds) surveyBox(survey, outline.area, sides);
    else surveyOutline(survey, sides);
    if (survey.area <= 1e-13 * outline.area) survey.area = 0; // or rounding would pick the centroid
    this.wet = Math.min(survey.area / outline.area, 1);
    const { x, y } = rotate(motor.propeller, pose.spin);
    this.#propellerIsWet =
      x >= sides.left && x <= sides.right && y >= sides.bottom && y <= survey.surfaceAt(x);
    return survey;
  }

  /** The displaced mass times the water's acceleration less gravity, and the push down a wave's face.
   * @type {(seen: Survey) => Motion} */
  #liftOf({ area, moment, sloped, exposure }) {
    const { density, gravity } = this.#water;
    const { acceleration, slopeFelt } = this.#orbit;
    const up = density * (gravity + clamp(acceleration.y, -gravity, gravity));
    const each = { x: density * acceleration.x * (1 - exposure), y: up };
    const slide = -up * this.#body.constants.surf * exposure * slopeFelt;
    return motion(
      each.x * area + slide * sloped.x,
      up * area,
      cross(moment, each) - slide * sloped.y,
    );
  }

  /** @type {(seen: Survey, velocity: Motion, dt: number) => number} */
  #partsNeeded(seen, velocity, dt) {
    const { low, high, size, area, trough, crest } = seen;
    const [{ pull, gyration }, { density, gravity }] = [this.#body, this.#water];
    const reach = Math.max(-low.x, high.x);
    const rise = velocity.y * dt;
    const unbalanced = area > 0 ? Math.abs(pull.y + this.#liftOf(seen).y) : 0;
    const stray = Math.abs(velocity.spin * dt) * reach + unbalanced * dt * dt;
    if (low.y - Math.max(rise, 0) - stray >= crest) return 1;
    if (high.y - Math.min(rise, 0) + stray <= trough) return 1;
    const travel = (Math.abs(rise) + stray) / size.y;
    const stiffness = density * gravity * size.x * Math.max(1, reach ** 2 / (3 * gyration));
    const phase = (Math.sqrt(stiffness) * dt) / MAX_PHASE;
    if (travel <= MAX_TRAVEL && phase <= 1) return 1;
    return Math.min(1 + Math.floor(Math.max(travel / PART_TRAVEL, phase)), MAX_PARTS);
  }

  /** The velocity after all that acts in this long.
   * @type {(seen: Survey, velocity: Motion, dt: number) => Motion} */
  #push(seen, velocity, dt) {
    const { constants, gyration, pull, motor } = this.#body;
    if (seen.area === 0) return add(velocity, pull, dt);
    this.touched = true;
    const { heading, area, moment, pressure } = seen;
    const { density } = this.#water;
    const through = this.#through(velocity);

    // Linear drag resists the velocity of the wet centroid, and spin besides.
    const arm = between(STILL, moment, 1 / area);
    const strength = constants.linearDrag * density * area;
    const plain = new Damper();
    plain.resist(arm, heading, strength * constants.along);
    plain.resist(arm, { x: -heading.y, y: heading.x }, strength);
    if (gyration < Infinity) plain.aa += constants.angularDrag * this.wet * gyration;
    const all = new Damper().add(plain, 1).add(pressure, (density * constants.dragCoefficient) / 2);
    all.outweighRounding(gyration);

    let force = add(add(motion(pull.x, pull.y), this.#liftOf(seen)), all.against(through), -1);
    if (gyration < Infinity) force.spin += pull.spin * gyration;
    const early = earlyShare((strength + plain.aa / gyration) * dt);
    const late = new Damper().add(all, dt).add(plain, -early * dt);
    if (this.#propellerIsWet) {
      force = add(force, heading, motor.thrust - motor.fading * inner(heading, through));
      late.resist(STILL, heading, motor.fading * dt); // it pushes less the faster it goes
    }
    return add(velocity, late.yieldTo(scale(force, dt), gyration));
  }
}
