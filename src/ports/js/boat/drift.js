// A boat's step through the water.
//
// In the boat's own frame, with n its motion through the water and M its mass, M n' = F - D n - T n.
// D holds every drag, and T is the turning of the frame. Both are taken at the step's mean motion,
// and what remains is solved exactly. So it is stable for any constants and any step.

import { add, dot, motion, rotate, scale, times } from "../maths.js";
import { apply, decay, matrix } from "./decay.js";

/** @import { Motion, Outcome } from "../maths.js" */
/** @import { Matrix } from "./decay.js" */
/** @import { Load } from "./load.js" */
/** @typedef {(speed: number) => number} Waves The drag of a hull's own waves, in N s/m. */

const GENTLE = 0.25; // the size of a step in which one straight guess predicts the mean
const GENTLE_WAVES = 0.02; // their drag x dt / mass, up to which that guess is good enough

/** How many times its plain drag a hull's own waves add.
 * @type {(speed: number, hullSpeed: number) => number} */
export const waveShare = (speed, hullSpeed) =>
  hullSpeed > 0 ? Math.min(Math.abs(speed) / hullSpeed, 1e9) ** 8 : 0;

/** This drag grows so steeply that a long step takes it at the speed with which the step ends, which
 * is found by halving. Without it the speed ahead would follow u' = push - rate u.
 * @type {(waves: Waves, start: number, push: number, rate: number, ease: number, guess: number) => number} */
function waveDrag(waves, start, push, rate, ease, guess) {
  const fastest = Math.max(Math.abs(start), Math.abs(2 * guess - start));
  if (ease * waves(fastest) < GENTLE_WAVES) return waves(guess);
  let [slow, fast] = [0, Math.abs(start) + Math.abs(push)];
  for (let i = 0; i < 200 && fast - slow > 1e-12 * fast; i++) {
    const speed = (slow + fast) / 2;
    const all = rate + ease * waves(speed);
    const end = start * Math.exp(-all) + push * (all > 0 ? -Math.expm1(-all) / all : 1);
    if (Math.abs(end) > speed) slow = speed;
    else fast = speed;
  }
  return waves(fast);
}

/**
 * One step in the boat's own frame. `force` is from outside, in the frame that the step starts in.
 * @type {(mass: Motion, start: Motion, force: Motion, dt: number, loadAt: (n: Motion, ease: Motion) => Load, waves: Waves | null) => Outcome & {turn: number}}
 */
export function drift(mass, start, force, dt, loadAt, waves) {
  const ease = motion(dt / mass.x, dt / mass.y, dt / mass.spin);
  /** @type {(load: Load, n: Motion, turn: number) => {rates: Matrix, push: Motion, stiffness: number, size: number}} */
  function linearised(load, n, turn) {
    const [spin, munk] = [mass.x * n.spin, (mass.y - mass.x) * n.y];
    const frame = { x: motion(0, -spin, -munk), y: motion(spin, 0), spin: motion(munk, 0) };
    const rates = matrix((i) => scale(add(load.drag[i], frame[i]), ease[i]));
    const stiffness = rates.x.x + rates.y.y + rates.spin.spin;
    const turning = Math.abs(n.spin) * dt + Math.abs(munk) * Math.sqrt(ease.x * ease.spin);
    const push = times(add(rotate(force, -turn / 2), load.force), ease);
    return { rates, push, stiffness, size: stiffness + turning };
  }
  let lastTurn = 0;
  /** @type {(n: Motion, turn: number) => ReturnType<typeof linearised>} */
  function about(n, turn) {
    const load = loadAt(n, ease);
    if (waves) {
      const { rates, push } = linearised(load, n, lastTurn);
      const ahead = push.x - rates.x.y * n.y - rates.x.spin * n.spin;
      load.addAhead(waveDrag(waves, start.x, ahead, rates.x.x, ease.x, n.x));
    }
    lastTurn = turn;
    return linearised(load, n, turn);
  }

  let step = about(start, 0);
  let guess =
    step.size < GENTLE
      ? add(start, add(step.push, apply(step.rates, start), -1), 0.5)
      : decay(step.rates, step.size, start, step.push).mean;
  for (let round = 1; ; round++) {
    const before = step.stiffness;
    step = about(guess, guess.spin * dt);
    const { rates, size, push, stiffness } = step;
    const error = size < GENTLE ? 1e-3 * (size - stiffness) * stiffness ** 2 : 0;
    const { mean, end } = decay(rates, size, start, push, 1e-12 + error);
    const unsettled =
      Math.abs(stiffness - before) / (1 + stiffness) + Math.abs(mean.spin - guess.spin) * dt;
    if (size >= GENTLE && unsettled > 1e-4 && round < 40) {
      guess = scale(add(guess, mean), 0.5); // too slow a guess gives too fast a mean, and so on
      continue;
    }
    // The water only takes energy. This takes back what rounding has given.
    const most = dot(add(times(start, start), times(push, mean), 2), mass);
    const now = dot(times(end, end), mass);
    const kept = ease.spin > 0 && now > most ? Math.sqrt(Math.max(most, 0) / now) : 1;
    return { mean, end: scale(end, kept), turn: guess.spin * dt };
  }
}
