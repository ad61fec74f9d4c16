// Every bit of drag resists the velocity of one point along one line, so all of it sums to one
// symmetric 3 x 3 matrix. That is solved for, so it can never push.

import { cross, motion } from "../maths.js";

/** @import { Motion, Vector } from "../maths.js" */

/** It turns a motion into a force and a torque. `a` is the angular row or column. */
export class Damper {
  xx = 0;
  xy = 0;
  yy = 0;
  xa = 0;
  ya = 0;
  aa = 0;

  /** @type {(point: Vector, direction: Vector, strength: number) => void} */
  resist(point, direction, strength) {
    const { x, y } = direction;
    const arm = cross(point, direction);
    this.xx += strength * x * x;
    this.xy += strength * x * y;
    this.yy += strength * y * y;
    this.xa += strength * x * arm;
    this.ya += strength * y * arm;
    this.aa += strength * arm * arm;
  }

  /** @type {(other: Damper, times: number) => Damper} */
  add(other, times) {
    this.xx += other.xx * times;
    this.xy += other.xy * times;
    this.yy += other.yy * times;
    this.xa += other.xa * times;
    this.ya += other.ya * times;
    this.aa += other.aa * times;
    return this;
  }

  /** @type {(u: Motion) => Motion} */
  against({ x, y, spin }) {
    const { xx, xy, yy, xa, ya, aa } = this;
    return motion(
      xx * x + xy * y + xa * spin,
      xy * x + yy * y + ya * spin,
      xa * x + ya * y + aa * spin,
    );
  }

  /** Rounding could turn a very strong damper into one that pushes along a line that it should leave
   * free. A trace of its strength along every line outweighs that.
   * @param {number} gyration */
  outweighRounding(gyration) {
    const rate = 1e-13 * (this.xx + this.yy + this.aa / gyration);
    this.xx += rate;
    this.yy += rate;
    if (gyration < Infinity) this.aa += rate * gyration;
  }

  /** Solves (M + this) u = impulse, for a body of unit mass.
   * @type {(impulse: Motion, gyration: number) => Motion} */
  yieldTo(impulse, gyration) {
    const perX = 1 / (1 + this.xx);
    const [yByX, aByX] = [this.xy * perX, this.xa * perX];
    const perY = 1 / (1 + this.yy - yByX * this.xy);
    const ya = this.ya - yByX * this.xa;
    const aByY = ya * perY;
    const rest = impulse.y - yByX * impulse.x;
    const turning = gyration + this.aa - aByX * this.xa - aByY * ya;
    const spin = (impulse.spin - aByX * impulse.x - aByY * rest) / turning;
    const y = rest * perY - aByY * spin;
    return motion(impulse.x * perX - yByX * y - aByX * spin, y, spin);
  }
}
