// What an engine must give Leeway, and the checks that boats, floaters and water share.

/** @typedef {import("../maths.js").Vector} Vector */
/** @typedef {import("../maths.js").Motion} Motion */
/** @typedef {import("../floater/outline.js").Shape} Shape */
/** @typedef {Vector | ((position: Vector) => Vector)} Flow A velocity, in units a second. */

/**
 * @typedef {object} State In the world's units, radians and seconds.
 * @property {Vector} centre of mass
 * @property {number} angle
 * @property {Motion} velocity
 * @property {number} mass
 * @property {boolean} asleep
 * @property {boolean} fixedRotation
 * @property {number} gravity the world's, along y
 * @property {Vector} pull the acceleration that gravity gives this body
 * @property {number} subSteps
 * @property {number} [gyration] its moment of inertia over its mass, if the engine has it right
 */

/** @typedef {{velocity: Motion, awake?: boolean}} Answer With no `awake`, the engine decides. */
/** @typedef {(state: State, dt: number) => Answer | null} Pilot It gives null to let a body sleep on. */
/** @typedef {() => void} Undo */

/**
 * @typedef {object} Hull One body of an engine.
 * @property {() => State | null} read null unless the engine moves it
 * @property {(pilot: Pilot, state: State, dt: number, afloat: boolean) => void} drive gives it a pilot's answer
 * @property {() => Shape[]} shapes the solid ones, in its own axes and from its centre of mass
 * @property {() => number} stamp a number that changes when those do
 * @property {() => number} layers the bits of its collision categories
 * @property {(mass: number) => Undo} weigh spreads this mass evenly over its shapes
 * @property {() => Undo} undamp turns off the engine's own drag
 * @property {() => Undo} levitate turns off its gravity
 * @property {() => void} stop
 */

/** @type {(flow: Flow, position: Vector) => Vector} */
export function flowAt(flow, { x, y }) {
  const here = typeof flow === "function" ? flow({ x, y }) : flow;
  if (Number.isFinite(here?.x + here?.y)) return here;
  throw new RangeError(`leeway: a current or wind must be {x, y}, not ${JSON.stringify(here)}`);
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

/** @type {(bow: string, known: string[]) => void} */
export function checkBow(bow, known) {
  if (!known.includes(bow))
    throw new RangeError(`leeway: bow must be one of ${known.join(", ")}, not ${bow}`);
}

/** Options that are undefined leave the tuning's values as they are.
 * @type {<T extends object>(options: T) => T} */
export const given = (options) =>
  Object(Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)));

/** The tuned constants, with those that are given in their place, however deep they lie.
 * @type {(tuned: object, others?: object) => object} */
export function overlaid(tuned, others) {
  if (typeof tuned !== "object" || !others || typeof others !== "object") return others ?? tuned;
  if (Array.isArray(others)) return others.map((item, i) => overlaid(Object(tuned)[i], item));
  const parts = Object.entries(others).map(([key, it]) => [key, overlaid(Object(tuned)[key], it)]);
  return { ...tuned, ...Object.fromEntries(parts) };
}
