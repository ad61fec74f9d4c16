// The load: all that water and air do to a boat, added up in its own frame and in SI units.

import { add, dot, motion, rotate, STILL } from "../maths.js";
import { matrix } from "./decay.js";

/** @import { Motion } from "../maths.js" */
/** @import { Foil, Keel } from "./constants.js" */

const RIGID = 1e9; // drag x dt / mass, beyond which more would only cost digits
const EDGE_ON = 1e-12; // the sine of an angle of attack that is only rounding

/** @type {(foil: Foil) => number} */
export const liftSlope = ({ aspect }) => (2 * Math.PI * aspect) / (2 + Math.hypot(aspect, 2));

/** Lift and drag, for an attack of 0 to 90°: Helmbold's slope, then Viterna and Corrigan's stall.
 * @type {(foil: Foil, attack: number) => {lift: number, drag: number}} */
function coefficients(foil, attack) {
  const lift = Math.min(attack, foil.stall) * liftSlope(foil);
  const drag = foil.drag + (lift * lift) / (Math.PI * foil.aspect);
  if (attack <= foil.stall) return { lift, drag };
  const plate = 1.11 + 0.018 * Math.min(foil.aspect, 50);
  const [cos, sin] = [Math.cos(attack), Math.sin(attack)];
  const [cosStall, sinStall] = [Math.cos(foil.stall), Math.sin(foil.stall)];
  const p = ((lift - plate * sinStall * cosStall) * sinStall) / cosStall ** 2;
  const q = (drag - plate * sinStall ** 2) / cosStall;
  return { lift: cos * (plate * sin + (p * cos) / sin), drag: plate * sin * sin + q * cos };
}

/** How a foil moves through its stream, on a boat that moves at n.
 * @type {(foil: Foil, stream: Motion, n: Motion) => Motion} */
export const throughStream = (foil, stream, n) =>
  motion(n.x - stream.x, n.y - foil.offset * n.spin - stream.y);

/** The force on a boat that moves at n is `force - drag n`. */
export class Load {
  /** @param {Motion} ease dt / M */
  constructor(ease) {
    this.ease = ease;
    this.force = STILL;
    this.drag = matrix(() => motion(0, 0));
  }

  /** A point on the centre line that resists motion through a stream, in one direction.
   * @type {(direction: Motion, offset: number, strength: number, stream?: Motion) => void} */
  addDamper({ x, y }, offset, strength, stream = STILL) {
    const line = motion(x, y, -offset * y);
    const held = Math.min(strength, RIGID / (this.ease.y + line.spin ** 2 * this.ease.spin));
    this.drag = matrix((i) => add(this.drag[i], line, held * line[i]));
    this.force = add(this.force, line, held * dot(line, stream));
  }

  /** The drag along the hull. @param {number} strength N s/m */
  addAhead(strength) {
    this.drag.x.x += Math.min(strength, RIGID / this.ease.x);
  }

  /** A keel at the end of its grip is a weaker one, which gives just that force at this slide.
   * @type {(keel: Keel, n: Motion) => void} */
  addKeel({ linear, quadratic, perSpeed, offset, angle, grip }, n) {
    if (linear + quadratic + perSpeed === 0) return;
    const across = rotate({ x: 0, y: 1 }, angle);
    const slide = Math.abs(across.x * n.x + across.y * (n.y - offset * n.spin));
    const strength = linear + quadratic * slide + perSpeed * Math.abs(n.x);
    this.addDamper(across, offset, grip > 0 ? Math.min(strength, grip / slide) : strength);
  }

  /** A foil is too stiff to be a known force, so it enters as dampers that give its force at n.
   * @type {(foil: Foil, density: number, angle: number, stream: Motion, n: Motion) => void} */
  addFoil(foil, density, angle, stream, n) {
    const velocity = rotate(throughStream(foil, stream, n), -angle);
    const speed = Math.hypot(velocity.x, velocity.y);
    if (!(foil.area * speed > 0)) return;
    const [cos, sin] = [Math.abs(velocity.x) / speed, Math.abs(velocity.y) / speed];
    const { lift, drag } = coefficients(foil, Math.atan2(sin, cos));
    const [along, across] = [drag * cos - lift * sin, drag * sin + lift * cos];
    /** @type {(x: number, y: number, strength: number) => void} */
    const resist = (x, y, strength) => {
      const pressure = 0.5 * density * foil.area * speed;
      this.addDamper(rotate(motion(x, y), angle), foil.offset, pressure * strength, stream);
    };
    if (along < 0 && drag > 0 && sin > EDGE_ON) {
      // It is pulled towards its leading edge, so one damper along the whole force stands for both.
      const size = Math.hypot(along, across);
      resist(along / size, (Math.sign(velocity.x * velocity.y) * across) / size, size ** 2 / drag);
    } else {
      resist(0, 1, sin > 0 ? across / sin : liftSlope(foil) + drag);
      resist(1, 0, cos > 0 ? Math.max(along, 0) / cos : 0);
    }
  }
}
