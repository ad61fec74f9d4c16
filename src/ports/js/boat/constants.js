// The constants of a boat, and their defaults, which are those of the C library.

import { completed } from "../checks.js";

/**
 * @typedef {object} Keel It resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|) s.
 * @property {number} linear N s/m
 * @property {number} quadratic N s²/m²
 * @property {number} perSpeed N s²/m²
 * @property {number} offset m aft of the centre of mass
 * @property {number} angle rad that it is turned to the left, as a wheel is
 * @property {number} grip N: the most that it can push, as for a tyre. 0 is no limit
 */

/**
 * @typedef {object} Foil
 * @property {number} area m², or 0 if the boat has none
 * @property {number} aspect its span over its chord
 * @property {number} stall rad
 * @property {number} drag its coefficient, edge on
 * @property {number} offset m aft of the centre of mass
 */

/**
 * @typedef {object} BoatConstants In SI units, whatever the units of the world.
 * @property {number} pace at 2, the boat takes the same path twice as fast
 * @property {number} mass kg
 * @property {number} moment kg m²
 * @property {{linear: number, quadratic: number}} forward the drag along the hull
 * @property {number} hullSpeed m/s at which its own waves double that drag, or 0 for none
 * @property {number} damping 1/s, in every direction
 * @property {number} spinDamping 1/s
 * @property {{forward: number, lateral: number, moment: number}} addedMass the water that it drags along
 * @property {Keel[]} keels
 * @property {{thrust: number, freeSpeed: number, astern: number, diameter: number}} motor
 * @property {Foil & {maxAngle: number, rate: number, wash: number}} rudder
 * @property {Foil} board
 * @property {Foil & {rate: number}} sail
 * @property {number} waterDensity kg/m³
 * @property {number} airDensity kg/m³
 */

/** @typedef {{[K in keyof BoatConstants]?: K extends "keels" ? Partial<Keel>[] : Partial<BoatConstants[K]>}} BoatOptions */

/** @type {BoatConstants} */
const DEFAULTS = {
  pace: 1,
  mass: 100,
  moment: 120,
  forward: { linear: 0, quadratic: 0 },
  hullSpeed: 0,
  damping: 0,
  spinDamping: 0,
  addedMass: { forward: 0, lateral: 0, moment: 0 },
  keels: [{ linear: 0, quadratic: 0, perSpeed: 0, offset: 0, angle: 0, grip: Infinity }],
  motor: { thrust: 0, freeSpeed: 10, astern: 0.6, diameter: 0.2 },
  // biome-ignore format: a line for each part
  rudder: { area: 0, aspect: 1.5, stall: 0.6, drag: 0.01, offset: 1.8, maxAngle: 0.6, rate: 2, wash: 0.2 },
  board: { area: 0, aspect: 4, stall: Math.PI / 12, drag: 0.01, offset: 0 },
  sail: { area: 0, aspect: 4, stall: Math.PI / 9, drag: 0.1, offset: 0, rate: 4 },
  waterDensity: 1025,
  airDensity: 1.225,
};

/** What is left out is not there, or is a dinghy's. @type {(given?: BoatOptions) => BoatConstants} */
export const boatConstants = (given = {}) => completed(DEFAULTS, given, "boat");
