// What the engines share. An engine's file reads a body into a State, and a Pilot answers with the
// velocity to give it. scripts/site/ports/js.mjs joins the parts that each text needs.

/** @typedef {import("../boat.js").Vector} Vector */
/** @typedef {import("../boat.js").Motion} Motion */
/** @typedef {import("../floater.js").Shape} Shape */
/** @typedef {Vector | ((position: Vector) => Vector)} Flow A velocity, in units a second. */

/**
 * @typedef {object} State In the world's units, radians and seconds.
 * @property {Vector} centre of mass
 * @property {number} angle
 * @property {Motion} velocity
 * @property {boolean} asleep
 * @property {boolean} fixedRotation
 * @property {number} [gyration] its moment of inertia over its mass, if the engine has it right
 * @property {number} [gravity] along y
 * @property {number} [time] by the world's clock, at the step's end
 * @property {number} [subSteps]
 */

/** @typedef {{velocity: Motion, awake?: boolean}} Answer With no `awake`, the engine decides. */

/**
 * @template Controls
 * @typedef {object} Pilot
 * @property {Controls} controls
 * @property {(state: State, dt: number) => Answer | null} step null lets a body sleep on
 * @property {boolean} [falls] it is seen from the side, so gravity acts on it
 */

/** @typedef {{leeway?: {remove(): void}}} Claimed A body, which has one pilot at most. */

/** @type {(flow: Flow, position: Vector) => Vector} */
export function flowAt(flow, { x, y }) {
  const here = typeof flow === "function" ? flow({ x, y }) : flow;
  if (Number.isFinite(here?.x + here?.y)) return here;
  throw new RangeError(`leeway: a current or wind must be {x, y}, not ${JSON.stringify(here)}`);
}

/** @type {(point: Vector, angle: number) => Vector} */
export function turned({ x, y }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** From stern to bow, along x.
 * @type {(shapes: Shape[]) => number} */
export function lengthOf(shapes) {
  const xs = shapes.flatMap((s) =>
    Array.isArray(s) ? s.map((p) => p.x) : [s.x - s.radius, s.x + s.radius],
  );
  if (xs.length) return Math.max(...xs) - Math.min(...xs);
  throw new RangeError("leeway: the body has no solid shape to measure");
}

/** Engines' own thresholds for sleep can stop a boat that is plainly still drifting.
 * @type {(velocity: Motion, length: number) => boolean} */
export function isMoving({ x, y, spin }, length) {
  return Math.hypot(x, y) / length + Math.abs(spin) / 2 > 0.0025; // lengths a second
}

/** @type {(values: Record<string, number>) => void} */
export function checkPositive(values) {
  for (const [name, value] of Object.entries(values))
    if (!(value > 0 && value < Infinity))
      throw new RangeError(`leeway: the body's ${name} must be above 0, not ${value}`);
}

/** @type {(options: object, known: string[]) => void} */
export function checkOptions(options, known) {
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger)
    throw new RangeError(`leeway: the options are ${known.join(", ")}, not ${stranger}`);
}
