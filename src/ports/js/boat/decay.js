// The exact solution of n' = push - rates n over one unit of time, for three coupled speeds.

import { add, dot, motion, STILL, scale } from "../maths.js";

/** @import { Motion, Outcome } from "../maths.js" */
/** @typedef {{x: Motion, y: Motion, spin: Motion}} Matrix By rows. */

/** @type {(m: Matrix, a: Motion) => Motion} */
export const apply = (m, a) => motion(dot(m.x, a), dot(m.y, a), dot(m.spin, a));
/** @type {(row: (axis: keyof Motion) => Motion) => Matrix} */
export const matrix = (row) => ({ x: row("x"), y: row("y"), spin: row("spin") });
/** @type {(m: Matrix, by: number) => Matrix} */
const scaled = (m, by) => matrix((i) => scale(m[i], by));
/** a + b c by
 * @type {(a: Matrix, b: Matrix, c: Matrix, by: number) => Matrix} */
const plusProduct = (a, b, c, by) =>
  matrix((i) => add(add(add(a[i], c.x, b[i].x * by), c.y, b[i].y * by), c.spin, b[i].spin * by));
const IDENTITY = matrix((i) => ({ ...STILL, [i]: 1 }));

/** `size` is at least the fastest of the rates.
 * @type {(rates: Matrix, size: number, start: Motion, push: Motion, error?: number) => Outcome} */
export function decay(rates, size, start, push, error = 1e-12) {
  if (size > 2) return decayByDoubling(rates, size, start, push);
  let term = add(push, apply(rates, start), -1);
  let [mean, end] = [add(start, term, 0.5), add(start, term)];
  for (let k = 3, share = -0.5, power = size * size; Math.abs(share) * power > error; k++) {
    term = apply(rates, term);
    end = add(end, term, share);
    mean = add(mean, term, share / k);
    share /= -k;
    power *= size;
  }
  return { mean, end };
}

/** For a stiff keel: solves a small part of the step, and doubles that until it is the whole.
 * @type {(rates: Matrix, size: number, start: Motion, push: Motion) => Outcome} */
function decayByDoubling(rates, size, start, push) {
  const doublings = Math.min(Math.floor(Math.log2(8 * size)) + 1, 100);
  const part = scaled(rates, -(0.5 ** doublings));
  let second = IDENTITY;
  for (let k = 10; k > 2; k--) second = plusProduct(IDENTITY, part, second, 1 / k);
  second = scaled(second, 0.5);
  let first = plusProduct(IDENTITY, part, second, 1);
  let change = plusProduct(scaled(IDENTITY, 0), part, first, 1);
  for (let i = 0; i < doublings; i++) {
    second = plusProduct(scaled(second, 0.5), first, first, 0.25);
    first = plusProduct(first, first, change, 0.5);
    change = plusProduct(scaled(change, 2), change, change, 1);
  }
  const mean = add(apply(first, start), apply(second, push));
  return { mean, end: add(add(start, apply(change, start)), apply(first, push)) };
}
