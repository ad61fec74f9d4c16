// Water that floats whatever enters it.

import { Buoy, checkLevel, heightOf, POOL, settingsOf } from "./floater.js";
import { checkOptions, given } from "./hull.js";

/** @import { FloaterSettings, FloaterTuning, OpenWater } from "./floater.js" */
/** @import { State, Vector } from "./hull.js" */
/** @import { Sea } from "./sea.js" */
/** @import { Vessel } from "./vessel.js" */

/**
 * @template Body
 * @typedef {object} Tending
 * @property {number} layers the bits of the collision categories that it floats
 * @property {((splash: {body: Body, point: Vector, velocity: Vector}) => void) | null} onSplash hears of each body that enters
 */

/** @template Body
 * @typedef {OpenWater & Partial<Tending<Body>>} WaterSettings */
/** @template Body
 * @typedef {OpenWater & Tending<Body> & {surfaceAt(x: number): number, remove(): void}} Water */

const OPTIONS = [...POOL, "layers", "onSplash"];

/** The sea's side of one water. */
export class Basin {
  /** Splashes that the game has yet to hear of. @type {(() => void)[]} */
  reports = [];
  /** @type {WeakSet<object>} */
  #lent = new WeakSet();
  #sea;
  #settings;

  /** @param {Sea} sea
   * @param {FloaterTuning} tuning
   * @param {WaterSettings<never>} pool
   * @param {FloaterSettings} options for the bodies that have no floater of their own */
  constructor(sea, tuning, pool, options) {
    checkLevel(pool);
    checkOptions(pool, OPTIONS);
    const { level, left = -Infinity, right = Infinity, bottom } = pool;
    if (!(left < right))
      throw new RangeError("leeway: the water's left must be less than its right");
    if (bottom !== undefined && (bottom - level) * sea.customs.gravity() < 0)
      throw new RangeError("leeway: the water's bottom is a y, on the side that gravity points to");
    this.#sea = sea;
    this.#settings = settingsOf(sea, tuning, options);
    /** @type {Water<never>} */
    this.water = {
      ...Object.fromEntries(POOL.map((name) => [name, undefined])),
      layers: -1,
      waves: this.#settings.waves,
      onSplash: null,
      ...given(pool),
      surfaceAt: (x) => heightOf(sea, this.water, 0, x),
      remove: () => {
        sea.basins = sea.basins.filter((basin) => basin !== this);
      },
    };
    Object.seal(this.water); // so that setting a misspelt field throws
    sea.basins.push(this);
  }

  /** How far a point is outside it; negative if it is inside. @param {Vector} point */
  gapTo({ x, y }) {
    const { left = -Infinity, right = Infinity, bottom, surfaceAt } = this.water;
    const up = this.#sea.customs.gravity() > 0 ? -1 : 1;
    const under = bottom === undefined ? -Infinity : up * (bottom - y);
    return Math.max(left - x, x - right, under, up * (y - surfaceAt(x)));
  }

  /** Gives a body this water's floater. It only passes through, so it keeps its mass.
   * @param {Vessel} vessel */
  host(vessel) {
    if (vessel.floater && this.#lent.has(vessel.floater)) return;
    Object.assign(vessel, { floater: new Buoy(vessel, this.#settings, this.water), isGuest: true });
    this.#lent.add(Object(vessel.floater));
  }

  /** @type {(vessel: Vessel, state: State) => void} */
  splash({ body }, { centre, velocity: { x, y } }) {
    const point = { x: centre.x, y: this.water.surfaceAt(centre.x) };
    this.reports.push(() =>
      this.water.onSplash?.({ body: /** @type {never} */ (body), point, velocity: { x, y } }),
    );
  }
}

/** @type {<Body>(sea: Sea, tuning: FloaterTuning, pool: WaterSettings<Body>, options?: FloaterSettings) => Water<Body>} */
export const addWaterTo = (sea, tuning, pool, options = {}) =>
  Object(new Basin(sea, tuning, pool, options).water);
