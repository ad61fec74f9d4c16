// A tuned floater on a body.

import { Floater, floaterConstants } from "../floater/floater.js";
import { STILL } from "../maths.js";
import { checkBow, checkOptions, checkPositive, flowAt, given, overlaid } from "./hull.js";

/** @import { FloaterConstants, FloaterOptions, Pool } from "../floater/floater.js" */
/** @import { Answer, Flow, State } from "./hull.js" */
/** @import { Sea } from "./sea.js" */
/** @import { Part, Vessel } from "./vessel.js" */

/** A pool whose current may vary by place. Its `waves` are m from crest to trough.
 * @typedef {Omit<Pool, "current" | "time"> & {current?: Flow, waves?: number}} OpenWater */

/**
 * @typedef {object} Loading
 * @property {number} throttle -1 to 1, for a floater with a motor
 * @property {"right" | "left"} bow the way that the motor drives it at angle 0
 * @property {boolean} keepMass the body keeps the game's mass, and still floats at its density
 * @property {boolean} densityFromBody the body's own mass and area decide how it floats
 * @property {number} waterDensity the engine's density that counts as water's
 */

/** `waves` are those of a pool that has none of its own, which added water always has.
 * @typedef {FloaterOptions & Partial<Loading> & {waves?: number}} FloaterSettings */
/** @typedef {FloaterSettings & {tune(floater: FloaterConstants): void}} FloaterTuning */

/**
 * @typedef {object} FloaterMembers
 * @property {OpenWater | undefined} pool where it floats, unless it is in a water that was added
 * @property {number} density as a share of water's, which is also among its constants
 * @property {number} wet the share of it that is under water
 * @property {FloaterConstants & {waves: number}} constants yours to change
 * @property {(x: number) => number} surfaceAt the y to draw the water at
 * @property {() => void} reset stops it and closes its throttle, for a respawn
 * @property {() => void} rest forgets the last step alone
 * @property {() => void} remove gives the body back its mass and damping
 */

/** @typedef {Loading & FloaterMembers} FloaterControls */

const OPTIONS = "throttle bow keepMass densityFromBody waterDensity waves".split(" ");
export const POOL = "level left right bottom density current waves surface spacing".split(" ");
const WAVENUMBER = (2 * Math.PI) / 9; // of the tank's waves, which are 9 m long

/** What is added to a pool's level, if anything is. A metre is what makes gravity 9.81.
 * @type {(pool: OpenWater, waves: number, gravity: number) => Pool["surface"]} */
export function surfaceOf(pool, waves, gravity) {
  const height = (-gravity / 9.81) * ((pool.waves ?? waves) / 2);
  if (pool.surface || !height) return pool.surface;
  const [k, frequency] = [(WAVENUMBER * 9.81) / Math.abs(gravity), Math.sqrt(9.81 * WAVENUMBER)];
  return (x, time) => height * Math.sin(k * x + frequency * time);
}

/** @type {(sea: Sea, pool: OpenWater, waves: number, x: number) => number} */
export const heightOf = (sea, pool, waves, x) =>
  pool.level + (surfaceOf(pool, waves, sea.customs.gravity())?.(x, sea.time) ?? 0);

/** @type {(pool: OpenWater) => void} */
export function checkLevel(pool) {
  if (!Number.isFinite(pool?.level))
    throw new TypeError("leeway: the pool needs a level, the y of its surface: { level: 0 }");
}

/** A tuning with one body's options in it, checked.
 * @type {(sea: Sea, tuning: FloaterTuning, options: FloaterSettings) => Loading & {constants: FloaterConstants, waves: number}} */
export function settingsOf(sea, { tune, ...usual }, options) {
  const tuned = floaterConstants();
  tune(tuned);
  checkOptions({ ...usual, ...options }, [...OPTIONS, ...Object.keys(tuned)]);
  const {
    throttle = 0,
    bow = "right",
    keepMass = false,
    densityFromBody = false,
    waterDensity = sea.customs.waterDensity,
    waves = 0,
    ...others
  } = { ...usual, ...given(options) };
  checkBow(bow, ["right", "left"]);
  checkPositive({ waterDensity });
  const constants = floaterConstants(overlaid(tuned, others));
  return { throttle, bow, keepMass, densityFromBody, waterDensity, waves, constants };
}

/** @implements {Part} */
export class Buoy {
  falls = true;
  /** It has taken a step since it was made or reset, so that getting wet is a splash. */
  #underWay = false;

  /** @param {Vessel} vessel
   * @param {ReturnType<typeof settingsOf>} settings
   * @param {OpenWater} [pool]
   * @param {number} [tunedWaves] any others are the game's own wish */
  constructor(vessel, { constants, waves, ...loading }, pool, tunedWaves = waves) {
    this.vessel = vessel;
    this.tunedWaves = tunedWaves;
    this.law = new Floater(vessel.shapes, constants);
    const own = Object.seal({ ...this.law.constants, waves });
    this.orders = { ...loading, pool, wet: 0, constants: own };
  }

  refit() {
    this.law.reshape(this.vessel.shapes);
  }

  mass() {
    const { keepMass, densityFromBody, constants, waterDensity } = this.orders;
    if (keepMass || densityFromBody) return null;
    // Rounded, since weighing a body may move its centre and so change the area's last digits.
    return Math.fround(constants.density * waterDensity * this.vessel.measures.area);
  }

  forget() {
    this.law.rest();
    [this.orders.throttle, this.#underWay] = [0, false];
  }

  /** @type {(state: State, dt: number) => Answer | null} */
  step(state, dt) {
    const { law, orders, vessel } = this;
    const { sea, measures } = vessel;
    const { centre, gravity } = state;
    const basin = sea.basinNear(vessel, state, dt);
    // Water that was added is felt only by its own layers, and only until it is removed.
    const pool = basin?.water ?? (orders.pool && "layers" in orders.pool ? undefined : orders.pool);
    if (!gravity) sea.warn("nothing floats in a world with no gravity along y");
    if (!orders.pool && !sea.basins.length)
      sea.warn("a floater needs water: call addWater, or give it a pool, such as { level: 0 }");
    const { waves, ...constants } = orders.constants;
    if (waves !== this.tunedWaves && waves !== (pool?.waves ?? waves))
      sea.warn("waves belong to the water, not to a floater in it: set water.waves");
    if (orders.densityFromBody)
      constants.density = state.mass / measures.area / orders.waterDensity;
    const unitsPerMetre = Math.abs(gravity) / 9.81 || 1;
    Object.assign(law, { constants, unitsPerMetre, throttle: orders.throttle, bow: orders.bow });
    checkBow(orders.bow, ["right", "left"]);

    /** @type {Pool} */
    const water = pool
      ? {
          spacing: pool.surface ? undefined : unitsPerMetre / 4,
          ...given(pool),
          current: flowAt(pool.current ?? STILL, centre),
          surface: surfaceOf(pool, waves, gravity),
          time: sea.time,
        }
      : { level: 0, left: Infinity }; // no body reaches this
    const stirred = law.isStirred(water);
    if (state.asleep) law.rest();
    if (state.asleep && !stirred) return null;

    const gyration = state.fixedRotation ? Infinity : state.gyration || measures.gyration;
    const body = { ...state, gyration, gravityScale: gravity ? state.pull.y / gravity : 1 };
    const velocity = law.step(body, water, dt, state.subSteps);
    if (this.#underWay && law.touched && orders.wet === 0) basin?.splash(vessel, state);
    [orders.wet, this.#underWay] = [law.wet, true];
    return { velocity, awake: stirred || (law.wet > 0 ? false : undefined) };
  }
}

/** A floater's options may stand in its pool's place. They have none of the names that only a pool has.
 * @type {(first: unknown) => boolean} */
const isPool = (first) =>
  typeof first !== "object" ||
  POOL.some((name) => name !== "density" && name !== "waves" && name in Object(first));

/** @type {(vessel: Vessel, tuning: FloaterTuning, first?: OpenWater | FloaterSettings, second?: FloaterSettings) => FloaterControls} */
export function attachFloater(vessel, tuning, first, second) {
  /** @type {[OpenWater | undefined, FloaterSettings | undefined]} */
  const [pool, options] = Object(second || isPool(first) ? [first, second] : [undefined, first]);
  if (pool !== undefined) checkLevel(pool);
  if (pool && !("layers" in pool)) checkOptions(pool, POOL);
  const { sea } = vessel;
  const settings = settingsOf(sea, tuning, options ?? {});
  vessel.needShapes();
  const buoy = new Buoy(vessel, settings, pool, tuning.waves ?? 0);
  const { orders } = buoy;
  return vessel.handle(orders, {
    get density() {
      return orders.constants.density;
    },
    set density(density) {
      checkPositive({ density });
      orders.constants.density = density;
    },
    surfaceAt(/** @type {number} */ x) {
      const water = orders.pool ?? sea.basins[0]?.water;
      return water ? heightOf(sea, water, orders.constants.waves, x) : Number.NaN;
    },
    reset: () => vessel.reset(),
    rest: () => buoy.law.rest(),
    remove: vessel.carry("floater", buoy),
  });
}
