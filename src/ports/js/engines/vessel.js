// A body in Leeway's care. It may have a boat, a floater or both, and it keeps its mass, its damping
// and its gravity as they need them.

import { measure } from "../floater/outline.js";

/** @import { Answer, Hull, Shape, State, Undo } from "./hull.js" */
/** @import { Sea } from "./sea.js" */
/** @import { Measures } from "../floater/outline.js" */

/**
 * @typedef {object} Part A boat or a floater.
 * @property {(state: State, dt: number) => Answer | null} step
 * @property {() => number | null} mass that it wants for the body, or null for the game's own
 * @property {() => void} refit to shapes that have changed
 * @property {() => void} forget all motion, for a respawn
 * @property {boolean} falls it is seen from the side, so gravity acts on it
 */

/** One of a body's settings, which the game gets back when no part needs it.
 * @template T */
class Loan {
  /** @type {T | null} */
  #value = null;
  /** @type {Undo | undefined} */
  #undo;

  /** @type {(value: T | null, take: (value: T) => Undo) => boolean} */
  set(value, take) {
    if (value === this.#value) return false;
    this.#undo?.();
    [this.#value, this.#undo] = [value, value === null ? undefined : take(value)];
    return true;
  }

  end() {
    this.set(null, () => () => {});
  }
}

export class Vessel {
  /** @type {Part | null} */
  boat = null;
  /** @type {Part | null} */
  floater = null;
  /** Its floater is only lent by the water that it is near. */
  isGuest = false;
  /** @type {Shape[]} */
  shapes = [];
  /** @type {Measures} */
  measures = measure([]);
  #stamp = Number.NaN;
  /** @type {Loan<number>} */
  #mass = new Loan();
  /** @type {Loan<true>} */
  #damping = new Loan();
  /** @type {Loan<true>} */
  #gravity = new Loan();

  /** @param {Sea} sea
   * @param {unknown} body what the game holds
   * @param {Hull} hull */
  constructor(sea, body, hull) {
    this.sea = sea;
    this.body = body;
    this.hull = hull;
  }

  /** Reads the shapes, if they are new or have changed. */
  survey() {
    const stamp = this.hull.stamp();
    if (Math.abs(stamp - this.#stamp) <= 1e-6 * Math.abs(stamp)) return;
    this.#mass.end();
    this.#damping.end();
    this.#measure();
  }

  /** The same, for a new boat or floater, which cannot do without them. */
  needShapes() {
    this.survey();
    if (!(this.measures.area > 0))
      throw new RangeError("leeway: the body has no solid shape to measure");
  }

  #measure() {
    this.shapes = this.hull.shapes();
    this.measures = measure(this.shapes);
    this.#stamp = this.hull.stamp();
    if (this.measures.area > 0) for (const part of [this.boat, this.floater]) part?.refit();
  }

  /** Gives the body the settings that its parts now want. A floater has the last word on its mass. */
  settle() {
    const { boat, floater, hull } = this;
    const owner = (!this.isGuest && floater) || boat;
    if (this.#mass.set(owner?.mass() ?? null, hull.weigh)) this.#measure();
    this.#damping.set(boat || floater ? true : null, hull.undamp);
    this.#gravity.set(boat && !boat.falls && !floater ? true : null, hull.levitate);
  }

  /** Puts a part in the place of any other of its kind, and gives what takes it off again.
   * @type {(kind: "boat" | "floater", part: Part) => Undo} */
  carry(kind, part) {
    this[kind] = part;
    if (kind === "floater") this.isGuest = false;
    this.settle();
    return () => {
      if (this[kind] !== part) return;
      this[kind] = null;
      this.settle();
    };
  }

  /** What the game holds of a part. It is sealed, so that setting a misspelt member throws.
   * @type {<A extends object, B extends object>(orders: A, members: B) => A & B} */
  handle(orders, members) {
    Object.defineProperties(orders, Object.getOwnPropertyDescriptors(members));
    return Object.seal(Object.assign(Object(orders), this.sea.customs.members));
  }

  reset() {
    this.hull.stop();
    for (const part of [this.boat, this.floater]) part?.forget();
  }

  /** @param {number} dt */
  step(dt) {
    if (!(this.measures.area > 0)) return;
    this.settle();
    const state = (this.boat || this.floater) && this.hull.read();
    if (state) this.hull.drive(this.#pilot, state, dt, Boolean(this.floater));
  }

  /** The boat goes first, and so takes the floater's lift for one more of the engine's forces.
   * @type {import("./hull.js").Pilot} */
  #pilot = (state, dt) => {
    const first = this.boat?.step(state, dt) ?? null;
    const next = first ? { ...state, velocity: first.velocity, asleep: false } : state;
    const second = this.floater?.step(next, dt);
    return second ? { velocity: second.velocity, awake: first?.awake || second.awake } : first;
  };
}
