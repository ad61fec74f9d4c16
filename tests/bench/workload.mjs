// The fleet's work, for other engines: the hulls, eddies and keel of src/scenes/fleet/.
//
// A peer gets every short cut that we could think of. The exponentials are worked out once, nothing
// is allocated here, and it takes the drag in one first-order pass. Its solver makes as many passes
// in a second as its defaults come to at 60 Hz, rounded down. Sleeping and continuous collision are
// off, since no boat ever rests or moves a tenth of its beam in a step.

export const STEP = 1 / 120;
export const HULL = [
  { x: 2, y: 0 },
  { x: 0.3, y: 0.7 },
  { x: -2, y: 0.5 },
  { x: -2, y: -0.5 },
  { x: 0.3, y: -0.7 },
];
export const MASS = 100;
export const MOMENT = 120;
export const FRICTION = 0.3 * 0.3; // of a pair: Chipmunk multiplies the two shapes' values
export const K = 400;
export const OFFSET = 0.3;
export const CURRENT = 3.5;

const MARGIN = 2.1;
const GIVE = 1 / MASS + OFFSET ** 2 / MOMENT;
const IMPULSE = Math.expm1(-K * GIVE * STEP) / GIVE; // for each m/s of slide
const KEPT = Math.exp(-0.4 * STEP);
const SPIN_KEPT = Math.exp(-0.8 * STEP);

const phase = (x) => x - 2 * Math.floor(x / 2 + 0.5);
const height = (t) => t * (1 - Math.abs(t));
const slope = (t) => 1 - 2 * Math.abs(t);

/** Holds one boat's state at a time: an engine fills it in, calls `drag` and copies it back. */
export class Water {
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  spin = 0.5;

  constructor({ right, top }) {
    this.right = right;
    this.top = top;
    this.cellsX = Math.ceil(right / 21) / (2 * right);
    this.cellsY = Math.ceil(top / 21) / (2 * top);
    this.steady = (4 * CURRENT) / this.cellsX;
    this.passing = 0.5;
    this.steps = 0;
  }

  beginStep() {
    this.passing = 0.6 * this.steady * Math.sin(0.3 * this.steps++ * STEP);
  }

  /** Takes the heading's cosine and sine. Returns whether the shore has moved the boat. */
  drag(cos, sin) {
    const { x, y, steady, passing } = this;
    this.x = Math.min(Math.max(x, MARGIN - this.right), this.right - MARGIN);
    this.y = Math.min(Math.max(y, MARGIN - this.top), this.top - MARGIN);
    if ((x - this.x) * this.vx > 0) this.vx = 0;
    if ((y - this.y) * this.vy > 0) this.vy = 0;

    const u = (this.x + this.right) * this.cellsX;
    const v = (this.y + this.top) * this.cellsY;
    const a = phase(u);
    const b = phase(v);
    const c = phase(2 * u);
    const d = phase(2 * v);
    const flowX = (steady * height(a) * slope(b) + passing * height(c) * slope(d)) * this.cellsY;
    const flowY = -(steady * slope(a) * height(b) + passing * slope(c) * height(d)) * this.cellsX;

    const ux = (this.vx - flowX) * KEPT;
    const uy = (this.vy - flowY) * KEPT;
    const spin = this.spin * SPIN_KEPT;
    const impulse = (uy * cos - ux * sin - spin * OFFSET) * IMPULSE;
    this.vx = flowX + ux - (impulse * sin) / MASS;
    this.vy = flowY + uy + (impulse * cos) / MASS;
    this.spin = spin - (impulse * OFFSET) / MOMENT;
    return x !== this.x || y !== this.y;
  }
}

export function meanSpeed(velocities) {
  return velocities.reduce((sum, { x, y }) => sum + Math.hypot(x, y), 0) / velocities.length;
}
