// Vectors in the plane, and motions, which have a spin as well.

/** @typedef {{x: number, y: number}} Vector */
/** @typedef {{x: number, y: number, spin: number}} Motion A velocity, or a force and a torque. */
/** @typedef {{mean: Motion, end: Motion}} Outcome The velocity over a step, and at its end. */

/** @type {(x: number, y: number, spin?: number) => Motion} */
export const motion = (x, y, spin = 0) => ({ x, y, spin });
/** @type {(a: Motion, b: Motion, times?: number) => Motion} */
export const add = (a, b, times = 1) =>
  motion(a.x + b.x * times, a.y + b.y * times, a.spin + b.spin * times);
/** @type {(a: Motion, by: number) => Motion} */
export const scale = (a, by) => motion(a.x * by, a.y * by, a.spin * by);
/** @type {(a: Motion, b: Motion) => Motion} */
export const times = (a, b) => motion(a.x * b.x, a.y * b.y, a.spin * b.spin);
/** @type {(a: Motion, b: Motion) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.spin * b.spin;
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const STILL = motion(0, 0);

/** A vector as a motion with no spin. @type {(a: Vector) => Motion} */
export const linear = ({ x, y }) => motion(x, y);
/** @type {(a: Vector, b: Vector) => number} */
export const inner = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Vector, b: Vector) => number} */
export const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @type {(a: Vector) => number} */
export const lengthOf = ({ x, y }) => Math.hypot(x, y);
/** @type {(a: Vector) => number} */
export const angleOf = ({ x, y }) => Math.atan2(y, x);
/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** @type {(a: Vector & {spin?: number}, angle: number) => Motion} */
export function rotate({ x, y, spin }, angle) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return motion(x * cos - y * sin, x * sin + y * cos, spin);
}

/** What two numbers agree on: the smaller if they have one sign, and otherwise nothing.
 * @type {(a: number, b: number) => number} */
export const agreed = (a, b) => (a * b > 0 ? (Math.abs(a) < Math.abs(b) ? a : b) : 0);

/** An engine adds gravity in each of its sub-steps, so it moves a body by this share of the whole.
 * @type {(subSteps: number) => number} */
export const fallenShare = (subSteps) => (subSteps + 1) / (2 * subSteps);
