// The tank's tuned floater, on a body's shapes.

import { Floater } from "../floater.js";
import { flowAt } from "./hull.js";

/** @import { FloaterConstants, Pool } from "../floater.js" */
/** @import { Answer, Flow, Pilot, Shape, State } from "./hull.js" */
/** @typedef {Omit<Pool, "current" | "surface"> & {current?: Flow, surface?: (x: number, time: number) => number}} Water */
/** @typedef {Partial<FloaterConstants> & {waves?: number}} FloaterSettings */
/** @typedef {{pool: Water, wet: number, constants: FloaterConstants & {waves: number}, rest(): void, surfaceAt(x: number): number}} FloaterControls */

// To change one while the game runs, set it in floater.constants.
const FLOATER = {
  density: 0.4, // {{density}} as a share of water's: it sets the draft, whatever the body's mass
  ballast: 0.0, // {{ballast}} how far its weight hangs below its centre, as a share of its height
  linearDrag: 1.2, // {{linear_drag}} 1/s
  dragCoefficient: 1.0, // {{drag_coefficient}}
  angularDrag: 2.5, // {{angular_drag}} 1/s
  surf: 1.0, // {{surf}} the share that it feels of the push down the face of a wave
  byBounds: false, // {{by_bounds}} lift by the wet share of its box, so that nothing rights it
  waves: 0.0, // {{waves}} m from crest to trough, unless the pool has a surface of its own
};

/** @type {(shapes: Shape[], pool: Water, options: FloaterSettings) => Pilot<FloaterControls>} */
export function floaterPilot(shapes, pool, options) {
  if (!Number.isFinite(pool?.level))
    throw new TypeError("leeway: the pool needs a level, the y of its surface: { level: 0 }");
  const { waves, ...constants } = { ...FLOATER, ...options };
  const law = new Floater(shapes, constants);
  const evenGyration = gyrationOf(shapes);
  /** @type {State | undefined} */
  let last;

  /** Deep-water waves 9 m long, where a metre is what makes gravity 9.81.
   * @param {number} x */
  function surface(x) {
    const { time = 0, gravity = 0 } = last ?? {};
    if (controls.pool.surface) return controls.pool.surface(x, time);
    const [k, metre] = [(2 * Math.PI) / 9, Math.abs(gravity) / 9.81];
    const phase = (k * x) / metre + Math.sqrt(9.81 * k) * time;
    return metre && (-gravity / 9.81) * (controls.constants.waves / 2) * Math.sin(phase);
  }

  /** @type {FloaterControls} */
  const controls = {
    pool,
    wet: 0,
    constants: { ...law.constants, waves },
    rest: () => law.rest(),
    surfaceAt: (x) => controls.pool.level + surface(x),
  };

  /** @type {(state: State, dt: number) => Answer | null} */
  function step(state, dt) {
    const { centre, gravity = 0 } = state;
    last = state;
    law.constants = controls.constants;
    const water = {
      ...controls.pool,
      current: flowAt(controls.pool.current ?? { x: 0, y: 0 }, centre),
      surface: controls.pool.surface || controls.constants.waves ? surface : undefined,
    };
    const stirred = law.isStirred(water);
    if (state.asleep) law.rest();
    if (state.asleep && !stirred) return null;
    const gyration = state.fixedRotation ? Infinity : state.gyration || evenGyration;
    const velocity = law.step({ ...state, gravity, gyration }, water, dt, state.subSteps);
    controls.wet = law.wet;
    return { velocity, awake: stirred || (law.wet > 0 ? false : undefined) };
  }
  return { controls, step, falls: true };
}

/** The moment of inertia over the mass, if the mass is spread evenly.
 * @type {(shapes: Shape[]) => number} */
function gyrationOf(shapes) {
  let [area, moment] = [0, 0];
  for (const shape of shapes) {
    let [own, second] = [0, 0];
    if (Array.isArray(shape)) {
      shape.forEach((b, i) => {
        const a = shape.at(i - 1) ?? b;
        const wedge = (a.x * b.y - a.y * b.x) / 2;
        own += wedge;
        second += (wedge * (a.x * (a.x + b.x) + a.y * (a.y + b.y) + b.x ** 2 + b.y ** 2)) / 6;
      });
    } else {
      own = Math.PI * shape.radius ** 2;
      second = own * (shape.radius ** 2 / 2 + shape.x ** 2 + shape.y ** 2);
    }
    area += Math.abs(own);
    moment += Math.abs(second);
  }
  return moment / area;
}
