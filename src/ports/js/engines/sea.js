// All that Leeway keeps for one of an engine's worlds. It holds no body, so one that the game destroys
// leaves nothing behind.

import { Vessel } from "./vessel.js";

/** @import { Hull } from "./hull.js" */
/** @import { Basin } from "./water.js" */

/**
 * @typedef {object} Customs What is usual in an engine.
 * @property {(body: never) => Hull} hullOf
 * @property {() => boolean} yDown
 * @property {() => number | undefined} metre its units to a metre, if it has any
 * @property {() => number} gravity along y
 * @property {number} waterDensity the mass of a unit of area that counts as water's
 * @property {string} stepUnit says how a step is given
 * @property {object} [members] what else its boats and floaters have
 */

export class Sea {
  /** s, as the coming step begins. */
  time = 0;
  /** @type {Basin[]} */
  basins = [];
  /** @type {WeakMap<object, Vessel>} */
  #vessels = new WeakMap();
  #said = new Set();
  #oddSteps = 0;

  /** @param {Customs} customs */
  constructor(customs) {
    this.customs = customs;
  }

  /** Says each thing once. @param {string} message */
  warn(message) {
    if (!this.#said.has(message)) console.warn(`leeway: ${message}`);
    this.#said.add(message);
  }

  /** @param {object} body */
  vesselOf(body) {
    const vessel =
      this.#vessels.get(body) ??
      new Vessel(this, body, this.customs.hullOf(/** @type {never} */ (body)));
    this.#vessels.set(body, vessel);
    return vessel;
  }

  /**
   * Comes before each of the engine's steps.
   * @param {Iterable<object>} bodies
   * @param {number} dt s
   * @param {number} unscaled the same, before any slow motion
   */
  step(bodies, dt, unscaled = dt) {
    if (dt === 0) return;
    // One long frame is no mistake, but two running are.
    this.#oddSteps = unscaled > 2e-4 && unscaled < 3 ? 0 : this.#oddSteps + 1;
    if (this.#oddSteps > 1)
      this.warn(`the step seems to be in the wrong unit: ${this.customs.stepUnit}`);
    /** @type {(() => void)[]} */
    const reports = [];
    for (const body of bodies) {
      const vessel = this.basins.length ? this.vesselOf(body) : this.#vessels.get(body);
      if (!vessel || !(vessel.boat || vessel.floater || this.basins.length)) continue;
      vessel.survey();
      if (!vessel.floater || vessel.isGuest) this.#host(vessel, dt);
      vessel.step(dt);
    }
    this.time += dt;
    // The game hears of splashes only now, so that it may add and remove bodies as it likes.
    for (const basin of this.basins) reports.push(...basin.reports.splice(0));
    for (const report of reports) report();
  }

  /** Lends a floater to a body that has none, for as long as it is near some water.
   * @type {(vessel: Vessel, dt: number) => void} */
  #host(vessel, dt) {
    const state = this.basins.length && vessel.measures.area > 0 && vessel.hull.read();
    const basin = state && this.basinNear(vessel, state, dt);
    if (basin) basin.host(vessel);
    else if (vessel.isGuest) Object.assign(vessel, { floater: null, isGuest: false });
  }

  /** The water that a body may soon touch. Of several, it is the one that its centre is deepest in.
   * @type {(vessel: Vessel, state: import("./hull.js").State, dt: number) => Basin | undefined} */
  basinNear({ hull, measures: { low, high } }, { centre, velocity, gravity }, dt) {
    if (!this.basins.length) return undefined;
    const layers = hull.layers();
    const size = Math.hypot(Math.max(-low.x, high.x), Math.max(-low.y, high.y));
    let least = 1.5 * size + 3 * (Math.hypot(velocity.x, velocity.y) + Math.abs(gravity) * dt) * dt;
    let nearest;
    for (const basin of this.basins) {
      const gap = basin.water.layers & layers ? basin.gapTo(centre) : Infinity;
      if (gap < least) [least, nearest] = [gap, basin];
    }
    return nearest;
  }
}
