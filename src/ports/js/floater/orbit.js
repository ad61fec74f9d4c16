// Water under a wave goes round in orbits, which are worked out here from how the surface moves.
//
// The water rises at the surface's own rate, and sways at the rate that the surface has a quarter of
// a wavelength further on. Samples at a distance s to each side give the wavenumber k, since
// rate(x + s) + rate(x - s) = 2 cos(k s) rate(x). The terms of second order give Stokes's drift.

import { clamp, motion, STILL } from "../maths.js";

/** @import { Motion } from "../maths.js" */
/** @import { Water } from "./flight.js" */
/** @import { Survey } from "./survey.js" */
/** @typedef {{height: number, rate: number, acceleration: number}} Sample Of the surface. */
/** `slopeFelt` is the share of the surface's slope that the pressure has at the body's depth.
 * @typedef {{velocity: Motion, acceleration: Motion, slopeFelt: number}} Orbit */

/** @type {Orbit} */
export const CALM = { velocity: STILL, acceleration: STILL, slopeFelt: 1 };

const INSTANT = 1 / 32; // s, for differences in time
const MOST_SAMPLES = 3; // to each side of a body's middle
const MOST_TRIES = 4; // at the wavelength
const MOST_GROWTH = 16; // of the distance from one try to the next

/** Both the rate and the acceleration count, since they are never 0 together.
 * @type {(a: Sample, b: Sample) => number} */
const likeness = (a, b) => a.rate * b.rate + 0.25 * a.acceleration * b.acceleration;

/** Waves reflect at the ends of the water, so what lies beyond one is a mirror image.
 * @type {(water: Water, x: number, time: number) => Sample} */
function sampleAt({ left, right, surface = () => 0 }, x, time) {
  let at = x < left ? 2 * left - x : x;
  at = clamp(at > right ? 2 * right - at : at, left, right);
  const before = surface(at, time - INSTANT);
  const height = surface(at, time);
  const after = surface(at, time + INSTANT);
  const acceleration = (after - 2 * height + before) / INSTANT ** 2;
  return { height, rate: (after - before) / (2 * INSTANT), acceleration };
}

/** Finds k by least squares, with the surface a quarter of a wavelength to each side. Near the node
 * of a standing wave the surface hardly moves, so there the rule is applied at each side as well.
 * @type {(water: Water, sample: (by: number) => Sample, here: Sample) => {k: number, behind: Sample, ahead: Sample}} */
function findWave({ left, right, spacing }, sample, here) {
  const furthest = (right - left) / 2;
  let apart = Math.min(4 * spacing, furthest);
  for (let tries = 1; ; tries++) {
    const [behind, ahead] = [sample(-apart), sample(apart)];
    let sum = likeness(here, behind) + likeness(here, ahead);
    let weight = likeness(here, here);
    const beside = likeness(behind, behind) + likeness(ahead, ahead);
    if (beside > 8 * weight) {
      sum += sum + likeness(behind, sample(-2 * apart)) + likeness(ahead, sample(2 * apart));
      weight += beside;
    }
    const quarter = (apart * (Math.PI / 2)) / Math.acos(clamp(sum / (2 * weight), -1, 1));
    const next = Math.min(quarter, MOST_GROWTH * apart, furthest);
    if (tries === MOST_TRIES || !(Math.abs(next - apart) > 0.05 * apart))
      return { k: Math.PI / 2 / next, behind, ahead };
    apart = next;
  }
}

/** The motion of the water that a body at x displaces. One that does not `surf` is not swayed.
 * @type {(water: Water, survey: Survey, x: number, time: number, surf: number) => Orbit} */
export function orbitAt(water, survey, x, time, surf) {
  const { low, high, size } = survey;
  const middle = (low.x + high.x) / 2;
  const sample = (/** @type {number} */ by) => sampleAt(water, x + middle + by, time);
  const here = sample(0);
  if (!(likeness(here, here) > 0)) return CALM;
  const { k, behind, ahead } = findWave(water, sample, here);

  // The mean over the body's width, so that waves which are shorter than it cancel out.
  const count = Math.floor(Math.min(size.x / (4 * water.spacing) + 0.5, MOST_SAMPLES));
  const share = 1 / (2 * count + 1);
  let [rate, acceleration] = [0, 0];
  for (let i = -count; i <= count; i++) {
    const there = i ? sample(i * share * size.x) : here;
    rate += share * there.rate;
    acceleration += share * there.acceleration;
  }

  // Over a bottom at the depth H, e^(-k d) becomes cosh or sinh of k (H - d), over those of k H.
  const [surface, floor] = [survey.surfaceAt(middle), water.level - water.bottom];
  const depth = clamp(surface - (low.y + Math.min(high.y, surface)) / 2, 0, floor);
  const decay = Math.exp(-k * depth);
  const below = Math.exp(-2 * k * (floor - depth));
  const whole = below * decay * decay;
  const upright = (decay * (1 - below)) / (1 - whole);
  const half = (k * size.x) / 2;
  const sideways = (((decay * (1 + below)) / (1 - whole)) * Math.sin(half)) / half;

  const sway = (ahead.rate - behind.rate) / 2;
  const surge = (ahead.acceleration - behind.acceleration) / 2;
  const slope = (k * (ahead.height - behind.height)) / 2;
  const crest = k * (here.height - (behind.height + ahead.height) / 2);
  const across = sideways * sway * (1 + clamp(crest, -0.5, 0.5));
  // Water that sways along a sloping surface climbs it.
  const rise = upright * (rate + across * slope);
  const heave = upright * (acceleration + 2 * across * k * sway + surge * slope);
  if (!Number.isFinite(across + rise + heave)) return CALM;
  return {
    velocity: motion(surf * across, rise),
    acceleration: motion(surf * sideways * surge, heave),
    slopeFelt: (decay * (1 + below)) / (1 + whole),
  };
}
