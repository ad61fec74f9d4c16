// Leeway's floater, seen from the side: lift from the true wet area, and drag on the wet edges.
//
// With d the depth of an outline under the surface, Green's theorem gives the wet area as the
// integral of d dx round it. All the drag sums to one damper, which is solved for, so it can never
// push. A step that is too long for what happens at the surface is taken as several short ones.

/** @typedef {{x: number, y: number}} Vector */
/** @typedef {{x: number, y: number, spin: number}} Motion */
/** @typedef {Vector[] | Vector & {radius: number}} Shape A polygon's corners, or a circle. */

/**
 * @typedef {object} Pool In the world's units. It lies on the side of its surface that gravity points to.
 * @property {number} level the y of the surface
 * @property {number} [left] with no edges, the water goes on for ever
 * @property {number} [right]
 * @property {number} [bottom] a y
 * @property {number} [density] as a share of water's
 * @property {Vector} [current] the water's velocity at the body
 * @property {(x: number) => number} [surface] what is added to the level at x
 * @property {number} [spacing] the surface is straight between the multiples of this
 */

/**
 * @typedef {object} FloaterConstants
 * @property {number} density as a share of water's. It decides the draft, whatever the body's mass
 * @property {number} ballast how far its weight hangs below its centre, as a share of its height
 * @property {number} linearDrag 1/s, times the mass that it displaces
 * @property {number} dragCoefficient on the wet frontal area
 * @property {number} angularDrag 1/s, when wholly wet
 * @property {number} surf 0 to 1: the share that it feels of the push down the face of a wave
 * @property {boolean} byBounds the tutorials' way: by the wet share of its box, so nothing rights it
 */

/**
 * @typedef {object} FloatingBody
 * @property {Vector} centre of mass, in the world
 * @property {number} angle rad
 * @property {Motion} velocity
 * @property {number} gyration its moment of inertia over its mass; Infinity if it cannot turn
 * @property {number} gravity along y. It is positive in a world with y down
 */

/** @type {FloaterConstants} */
// biome-ignore format: one line
const DEFAULTS = { density: 0.5, ballast: 0, linearDrag: 1.2, dragCoefficient: 1, angularDrag: 2.5, surf: 1, byBounds: false };

const MAX_TRAVEL = 1 / 16; // of the body's height, in a step across the surface
const MAX_PHASE = 0.5; // rad of its bob, in a step
const MAX_PARTS = 256;
const SETTLED = 2e-4; // of its height, or in rad: what a body at rest may move in half a second
const UNBALANCED = 0.01; // of its weight: lift that is further off shows that something holds it
const MAX_CHORD = Math.PI / 12; // a circle meets drag as chords of this angle

/** @type {(x: number, y: number, spin?: number) => Motion} */
const motion = (x, y, spin = 0) => ({ x, y, spin });
/** @type {(a: Motion, b: Motion, times?: number) => Motion} */
const add = (a, b, times = 1) =>
  motion(a.x + b.x * times, a.y + b.y * times, a.spin + b.spin * times);
/** @type {(a: Vector, b: Vector, share: number) => Vector} */
const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Vector, b: Vector) => number} */
const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const STILL = motion(0, 0);

/** @typedef {Vector & {radius: number}} Circle */
/** @typedef {{edges: [Vector, Vector][], circles: Circle[], area: number}} Outline */

/** Edges run counter-clockwise. One that two polygons share meets no water, so it is left out.
 * @type {(shapes: Shape[]) => Outline} */
function outlineOf(shapes) {
  /** @type {Outline} */
  const outline = { edges: [], circles: [], area: 0 };
  for (const shape of shapes) {
    if (!Array.isArray(shape)) {
      outline.circles.push(shape);
      outline.area += Math.PI * shape.radius ** 2;
      continue;
    }
    /** @type {[Vector, Vector][]} */
    const edges = shape.map((b, i) => [shape.at(i - 1) ?? b, b]);
    const area = edges.reduce((sum, [a, b]) => sum + cross(a, b) / 2, 0);
    /** @type {(a: Vector, b: Vector) => boolean} */
    const meet = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < 1e-10 * Math.abs(area);
    outline.area += Math.abs(area);
    for (const edge of edges) {
      if (area < 0) edge.reverse();
      const twin = outline.edges.findIndex(([a, b]) => meet(a, edge[1]) && meet(b, edge[0]));
      if (twin < 0) outline.edges.push(edge);
      else outline.edges.splice(twin, 1);
    }
  }
  if (outline.area > 0 && outline.area < Infinity) return outline;
  throw new RangeError("leeway: a floater needs a polygon or a circle that has an area");
}

/** The water under one straight piece of a surface, y = height + slope x.
 * @typedef {{left: number, right: number, height: number, slope: number}} Column */

/** An outline at one pose, and what of it is wet. Points are from its centre of mass, with y up. */
class Survey {
  area = 0;
  /** The wet area times its centroid. */
  moment = { x: 0, y: 0 };
  /** The wet area, and its moment in y, each times the slope above it. */
  sloped = { x: 0, y: 0 };
  /** The area that the wet edges sweep in a second, and its moments. */
  swept = { sum: 0, x: 0, y: 0, second: 0 };
  low = { x: Infinity, y: Infinity };
  high = { x: -Infinity, y: -Infinity };
  trough = Infinity;
  crest = -Infinity;
  /** How far it is beside the pool or under it; negative if it is neither. */
  gap = 0;
  #sign = 1;

  /** @param {Outline} outline
   * @param {number} angle
   * @param {Motion} velocity through the water */
  constructor(outline, angle, velocity) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    /** @type {(p: Vector, radius?: number) => Circle} */
    const place = (p, radius = 0) => {
      const [x, y] = [p.x * cos - p.y * sin, p.x * sin + p.y * cos];
      this.low = { x: Math.min(this.low.x, x - radius), y: Math.min(this.low.y, y - radius) };
      this.high = { x: Math.max(this.high.x, x + radius), y: Math.max(this.high.y, y + radius) };
      return { x, y, radius };
    };
    this.edges = outline.edges.map(([a, b]) => /** @type {const} */ ([place(a), place(b)]));
    this.circles = outline.circles.map((circle) => place(circle, circle.radius));
    this.size = { x: this.high.x - this.low.x, y: this.high.y - this.low.y };
    this.velocity = velocity;
  }

  /** Adds what is in a column; or, with a sign of -1, takes it off.
   * @type {(water: Column, sign?: number) => void} */
  addColumn(water, sign = 1) {
    this.#sign = sign;
    for (const [a, b] of this.edges) this.#addEdge(water, a, b);
    const length = Math.hypot(1, water.slope);
    const sides = [
      { x: -water.slope / length, y: 1 / length, offset: water.height / length },
      { x: -1, y: 0, offset: -water.left },
      { x: 1, y: 0, offset: water.right },
    ];
    for (const circle of this.circles) {
      let arcs = [{ from: -1.5 * Math.PI, to: 0.5 * Math.PI }];
      for (const side of sides) {
        const room = (side.offset - dot(circle, side)) / circle.radius;
        if (room >= 1) continue;
        const [gap, out] = [Math.acos(Math.max(room, -1)), Math.atan2(side.y, side.x)];
        arcs = arcs.flatMap(({ from, to }) =>
          [-4, -2, 0, 2].map((turn) => ({
            from: Math.max(from, out + Math.PI * turn + gap),
            to: Math.min(to, out + Math.PI * (turn + 2) - gap),
          })),
        );
        arcs = arcs.filter(({ from, to }) => room > -1 && from < to);
      }
      for (const { from, to } of arcs) this.#addArc(water, circle, from, to);
    }
  }

  /** @type {(water: Column, a: Vector, b: Vector) => void} */
  #addEdge(water, a, b) {
    if (Math.max(a.x, b.x) < water.left || Math.min(a.x, b.x) >= water.right) return;
    let [from, to] = [0, 1];
    /** Keeps the part of the edge on which this is positive. @type {(of: (p: Vector) => number) => void} */
    const keep = (of) => {
      const [atA, atB] = [of(a), of(b)];
      if (atA < 0) from = atB < 0 ? 1 : Math.max(from, atA / (atA - atB));
      else if (atB < 0) to = Math.min(to, atA / (atA - atB));
    };
    keep((p) => p.x - water.left);
    keep((p) => water.right - p.x);
    keep((p) => water.height + water.slope * p.x - p.y);
    if (from >= to) return;
    this.#addPatch(water, between(a, b, from), between(a, b, to));

    keep((p) => this.#sweep(p, a, b)); // only an edge that leads meets drag
    if (from >= to) return;
    for (const node of [0.5 - Math.sqrt(1 / 12), 0.5 + Math.sqrt(1 / 12)]) {
      const p = between(a, b, from + (to - from) * node); // Gauss's two points are exact here
      this.#addSwept(p, (this.#sweep(p, a, b) * (to - from)) / 2);
    }
  }

  /** An arc is its chord and a circular segment.
   * @type {(water: Column, circle: Circle, from: number, to: number) => void} */
  #addArc(water, { x, y, radius }, from, to) {
    /** @type {(angle: number) => Vector} */
    const at = (angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
    const [a, b, angle] = [at(from), at(to), to - from];
    this.#addPatch(water, a, b);
    const segment = (radius ** 2 * (angle - Math.sin(angle))) / 2;
    const reach = ((b.x - a.x) ** 2 + (b.y - a.y) ** 2) / 12;
    this.#addArea(
      water,
      segment,
      x * segment + (b.y - a.y) * reach,
      y * segment - (b.x - a.x) * reach,
    );

    const chords = 1 + Math.floor((angle / MAX_CHORD) * (1 - 1e-6));
    for (let i = 0; i < chords; i++) {
      const [p, q] = [at(from + (angle * i) / chords), at(from + (angle * (i + 1)) / chords)];
      const middle = between(p, q, 0.5);
      this.#addSwept(middle, Math.max(this.#sweep(middle, p, q), 0));
    }
  }

  /** The water over a straight piece of the outline.
   * @type {(water: Column, a: Vector, b: Vector) => void} */
  #addPatch(water, a, b) {
    const deepA = water.height + water.slope * a.x - a.y;
    const deepB = water.height + water.slope * b.x - b.y;
    const ofA = ((b.x - a.x) * (2 * deepA + deepB)) / 6;
    const ofB = ((b.x - a.x) * (deepA + 2 * deepB)) / 6;
    const y = ofA * (a.y + deepA / 2) + ofB * (b.y + deepB / 2);
    this.#addArea(water, ofA + ofB, ofA * a.x + ofB * b.x, y);
  }

  /** @type {(water: Column, area: number, x: number, y: number) => void} */
  #addArea({ slope }, area, x, y) {
    this.area += this.#sign * area;
    this.moment = { x: this.moment.x + this.#sign * x, y: this.moment.y + this.#sign * y };
    this.sloped = { x: this.sloped.x + slope * area, y: this.sloped.y + slope * y };
  }

  /** The area that the edge from a to b would sweep in a second, at the speed of the point p.
   * @type {(p: Vector, a: Vector, b: Vector) => number} */
  #sweep(p, a, b) {
    const { x, y, spin } = this.velocity;
    return (x - spin * p.y) * (b.y - a.y) - (y + spin * p.x) * (b.x - a.x);
  }

  /** @type {(p: Vector, area: number) => void} */
  #addSwept(p, area) {
    const [{ sum, x, y, second }, more] = [this.swept, this.#sign * area];
    this.swept = {
      sum: sum + more,
      x: x + more * p.x,
      y: y + more * p.y,
      second: second + more * dot(p, p),
    };
  }
}

/** A pool with y up, and nothing left out.
 * @typedef {Required<Omit<Pool, "surface">> & {surface?: (x: number) => number}} Water */

/** The columns of water that stand in a survey's box, seen from its centre.
 * @type {(water: Water, at: Vector, survey: Survey) => Column[]} */
function columnsOf({ level, surface, spacing, ...water }, at, survey) {
  const [left, right] = [water.left - at.x, water.right - at.x];
  const { low, high } = survey;
  survey.gap = Math.max(low.x - right, left - high.x, water.bottom - at.y - high.y);
  if (survey.gap >= 0) return [];
  /** @type {(post: number) => number} */
  const heightAt = (post) => {
    const height = level + (surface?.(post * spacing) ?? 0) - at.y;
    if (!Number.isFinite(height)) throw new RangeError("leeway: the pool's surface is not finite");
    survey.trough = Math.min(survey.trough, height);
    survey.crest = Math.max(survey.crest, height);
    return height;
  };
  if (!surface) return [{ left, right, height: heightAt(0), slope: 0 }];
  const first = Math.floor((at.x + Math.max(low.x, left)) / spacing);
  const last = Math.floor((at.x + Math.min(high.x, right)) / spacing);
  if (!(last - first < 1e4)) throw new RangeError("leeway: the pool's spacing is too small");
  const columns = [];
  for (let post = first, behind = heightAt(first); post <= last; post++) {
    const [x, ahead] = [post * spacing - at.x, heightAt(post + 1)];
    const slope = (ahead - behind) / spacing;
    const end = post === last ? right : (post + 1) * spacing - at.x;
    columns.push({
      left: post === first ? left : x,
      right: end,
      height: behind - slope * x,
      slope,
    });
    behind = ahead;
  }
  return columns;
}

/** What keeps a linear drag exact at any step: the share of it that is taken at the step's start.
 * @type {(z: number) => number} */
const earlyShare = (z) => (z > 0.01 ? 1 / z - 1 / Math.expm1(z) : 0.5 - z / 12 + z ** 3 / 720);

/** A body that floats. Give each body one of its own. */
export class Floater {
  /** The share of the body that was under water after the last step. */
  wet = 0;
  /** What the law's velocity is ahead of the body's. */
  #lead = STILL;
  /** The lead of a body that the water holds still. */
  #held = STILL;
  #outline;
  #height;
  #lastWater = "";
  /** Where the body has stayed, and for how many seconds. */
  #stay = STILL;
  #stayed = 0;

  /**
   * @param {Shape[]} shapes in the body's own axes, from its centre of mass
   * @param {Partial<FloaterConstants>} constants
   */
  constructor(shapes, constants = {}) {
    /** Yours to change between steps. @type {FloaterConstants} */
    this.constants = { ...DEFAULTS, ...constants };
    for (const [name, value] of Object.entries(this.constants)) {
      if (!(name in DEFAULTS)) throw new RangeError(`leeway: a floater has no constant ${name}`);
      const least = name === "ballast" ? -Infinity : name === "density" ? Number.MIN_VALUE : 0;
      if (!(+value >= least && Number.isFinite(+value)))
        throw new RangeError(`leeway: floater.${name} cannot be ${value}`);
    }
    this.#outline = outlineOf(shapes);
    this.#height = new Survey(this.#outline, 0, STILL).size.y;
  }

  /** Is its water moving, or other than when this was last asked? If so, wake the body. So too
   * if it has yet to settle, because an engine would put it to sleep in the middle of a slow roll,
   * or if a load holds it off its draft, because not every engine wakes it when the load goes.
   * @param {Pool} pool */
  isStirred({ level, left, right, bottom, density, current, surface }) {
    const before = this.#lastWater;
    this.#lastWater = `${[level, left, right, bottom, density, Object.values(this.constants)]}`;
    const draft = this.constants.density / (density ?? 1);
    const isLoaded = draft < 1 && Math.abs(this.wet - draft) > UNBALANCED * draft;
    const restless = isLoaded || this.#stayed < 0.5 || !!(surface || current?.x || current?.y);
    return before !== this.#lastWater || (this.wet > 0 && restless);
  }

  /** Forgets the last step. Call it while the body sleeps, and when you have moved or stopped it. */
  rest() {
    this.#lead = this.wet > 0 ? this.#held : STILL;
  }

  /**
   * Call this before each step of your engine, and give the body the velocity that it returns. The
   * engine goes on adding gravity. A body that is dry gets its own velocity back.
   * @param {FloatingBody} body
   * @param {Pool} pool
   * @param {number} dt s
   * @param {number} subSteps into which the engine cuts its step, as Box2D 3 and Rapier do
   * @returns {Motion}
   */
  step(body, pool, dt, subSteps = 1) {
    if (dt === 0) return body.velocity;
    const fall = motion(0, body.gravity * dt);
    const share = (subSteps + 1) / (2 * subSteps); // of that, which the engine moves the body by
    const velocity = add(add(body.velocity, this.#lead), fall, share);
    const turns = body.gyration < Infinity;
    if (!turns) velocity.spin = body.velocity.spin;
    const hang = this.wet > 0 ? this.constants.ballast * this.#height : 0;
    const torque = -hang * Math.abs(body.gravity) * Math.sin(body.angle + velocity.spin * dt);
    const { mean, end } = this.solve({ ...body, velocity }, pool, dt, torque);
    this.#lead = add(add(end, mean, -1), fall, -1);
    this.#held = add(STILL, fall, -share);
    const pose = motion(body.centre.x / this.#height, body.centre.y / this.#height, body.angle);
    const { x, y, spin } = add(pose, this.#stay, -1);
    if (Math.hypot(x, y, spin) > SETTLED) [this.#stay, this.#stayed] = [pose, 0];
    else this.#stayed += dt;
    return add(mean, fall, -share);
  }

  /**
   * The law alone, gravity included, for a game with no engine: move the body by `mean` times dt,
   * and keep `end` as its velocity.
   * @param {FloatingBody} body
   * @param {Pool} pool
   * @param {number} dt s
   * @param {number} torque from outside, over the body's mass
   * @returns {{mean: Motion, end: Motion}}
   */
  solve({ centre, angle, velocity, gyration, gravity }, pool, dt, torque = 0) {
    const { level, left = -Infinity, right = Infinity, current = STILL, surface } = pool;
    const sums = { centre: centre.x + centre.y, velocity: velocity.x + velocity.y + velocity.spin };
    const all = { ...sums, angle, gravity, dt, level, current: current.x + current.y };
    for (const [name, value] of Object.entries({ ...all, gyration: 1 / gyration }))
      if (!Number.isFinite(value))
        throw new RangeError(`leeway: the floater's ${name} is not finite`);

    // With y down, the whole world is turned over.
    const up = gravity > 0 ? -1 : 1;
    /** @type {(a: Vector, spin?: number) => Motion} */
    const turned = ({ x, y }, spin) => motion(up * x, up * y, spin);
    /** @type {Water} */
    const water = {
      level: up * level,
      left: up > 0 ? left : -right,
      right: up > 0 ? right : -left,
      bottom: up * (pool.bottom ?? -up * Infinity),
      density: (pool.density ?? 1) / (this.constants.density * this.#outline.area),
      current: turned(current),
      spacing: pool.spacing ?? Math.sqrt(this.#outline.area) / 4,
      ...(surface && { surface: (x) => up * surface(up * x) }),
    };
    const pose = turned(centre, up > 0 ? angle : angle + Math.PI);
    const pull = motion(0, -Math.abs(gravity), torque / gyration);
    const { mean, end } = this.#fly(
      pose,
      turned(velocity, velocity.spin),
      pull,
      gyration,
      water,
      dt,
    );
    return { mean: turned(mean, mean.spin), end: turned(end, end.spin) };
  }

  /** A step moves the body, and then changes its velocity by what acts where it has got to.
   * @type {(pose: Motion, start: Motion, pull: Motion, gyration: number, water: Water, dt: number) => {mean: Motion, end: Motion}} */
  #fly(pose, start, pull, gyration, water, dt) {
    const whole = this.#look(add(pose, start, dt), start, water);
    const parts = this.#partsNeeded(whole, start, pull, gyration, water, dt);
    if (parts > 1) {
      // In free flight, the velocity that moves a body is the one that it has half a step later.
      const lead = (dt - dt / parts) / 2;
      let seen = this.#look(pose, start, water);
      let touched = seen.area > 0;
      let [mean, end] = [STILL, add(start, pull, touched ? 0 : -lead)];
      for (let i = 0; i < parts; i++) {
        mean = add(mean, end, 1 / parts);
        seen = this.#look(add(pose, mean, dt), end, water);
        end = this.#push(seen, end, pull, gyration, water, dt / parts);
        touched ||= seen.area > 0;
      }
      if (touched) return { mean, end: add(end, pull, seen.area > 0 ? 0 : lead) };
    }
    return { mean: start, end: this.#push(whole, start, pull, gyration, water, dt) };
  }

  /** @type {(pose: Motion, velocity: Motion, water: Water) => Survey} */
  #look(pose, velocity, water) {
    const way = motion(velocity.x - water.current.x, velocity.y - water.current.y, velocity.spin);
    const survey = new Survey(this.#outline, pose.spin, way);
    const columns = columnsOf(water, pose, survey);
    const { low, high, size } = survey;
    const [left, right, bottom] = [
      water.left - pose.x,
      water.right - pose.x,
      water.bottom - pose.y,
    ];
    if (survey.crest <= low.y) return survey;
    if (this.constants.byBounds) {
      const x = clamp(clamp(0, low.x, high.x), left, right);
      const { height = 0, slope = 0 } = columns.find((column) => x <= column.right) ?? {};
      const deep = Math.min(height + slope * x, high.y) - Math.max(bottom, low.y);
      const wet =
        (Math.max(deep, 0) * (Math.min(high.x, right) - Math.max(low.x, left))) / (size.x * size.y);
      survey.area = wet * this.#outline.area;
      survey.swept.sum = wet * (size.y * Math.abs(way.x) + size.x * Math.abs(way.y));
      return survey;
    }
    // Deeper than it is wide, a body does not feel the waves.
    const exposure = clamp(1 - (survey.trough - high.y) / size.x, 0, 1) ** 2;
    if (exposure > 0) for (const column of columns) survey.addColumn(column);
    else survey.addColumn({ left, right, height: high.y + size.y, slope: 0 });
    const above = survey.area;
    if (low.y < bottom && above > 0)
      survey.addColumn({ left, right, height: bottom, slope: 0 }, -1);
    if (survey.area <= 1e-13 * this.#outline.area) survey.area = 0;
    survey.sloped = between(STILL, survey.sloped, survey.area && (exposure * survey.area) / above);
    return survey;
  }

  /** @type {(seen: Survey, velocity: Motion, pull: Motion, gyration: number, water: Water, dt: number) => number} */
  #partsNeeded({ low, high, size, area, trough, crest, gap }, velocity, pull, gyration, water, dt) {
    const reach = Math.max(-low.x, high.x);
    const rise = velocity.y * dt;
    const unbalanced = area > 0 ? Math.abs(pull.y * (1 - water.density * area)) : 0;
    const stray = Math.abs(velocity.spin * dt) * reach + unbalanced * dt * dt;
    const crosses =
      gap >= 0
        ? gap < Math.hypot(velocity.x, velocity.y) * dt + stray
        : low.y - Math.max(rise, 0) - stray < crest && high.y - Math.min(rise, 0) + stray > trough;
    if (!crosses) return 1;
    const travel = (Math.abs(rise) + stray) / (MAX_TRAVEL * size.y);
    const stiffness = -water.density * pull.y * size.x * Math.max(1, reach ** 2 / (3 * gyration));
    const phase = (Math.sqrt(stiffness) * dt) / MAX_PHASE;
    return Math.max(travel, phase) <= 1
      ? 1
      : Math.min(1 + Math.floor(Math.max(2 * travel, phase)), MAX_PARTS);
  }

  /** The velocity after all that acts in this long. Forces here are for each unit of mass.
   * @type {(seen: Survey, velocity: Motion, pull: Motion, gyration: number, water: Water, dt: number) => Motion} */
  #push({ area, moment, sloped, swept }, velocity, pull, gyration, water, dt) {
    this.wet = Math.min(area / this.#outline.area, 1);
    if (area === 0) return add(velocity, pull, dt);
    const { linearDrag, dragCoefficient, angularDrag, surf } = this.constants;
    const flow = motion(water.current.x, water.current.y);
    const way = add(velocity, flow, -1);
    const arm = between(STILL, moment, 1 / area);
    const lift = motion(-surf * sloped.x, area, (moment.x + surf * sloped.y) / gyration);
    let next = add(add(way, pull, dt), lift, -pull.y * water.density * dt);

    // Linear drag resists the velocity of the wet centroid, and spin besides.
    let linear = linearDrag * water.density * area * dt;
    let spin = gyration < Infinity ? angularDrag * this.wet * gyration * dt : 0;
    const early = earlyShare(linear + (spin + linear * dot(arm, arm)) / gyration);
    const drag = { x: linear * (way.x - arm.y * way.spin), y: linear * (way.y + arm.x * way.spin) };
    next = add(
      next,
      motion(drag.x, drag.y, (cross(arm, drag) + spin * way.spin) / gyration),
      -early,
    );
    linear *= 1 - early;
    spin *= 1 - early;

    // The rest of it and the squared drag are one damper, at one point.
    const squared = swept.sum > 0 ? (dragCoefficient * water.density * dt) / 2 : 0;
    const strength = linear + squared * swept.sum;
    const first = { x: linear * arm.x + squared * swept.x, y: linear * arm.y + squared * swept.y };
    const point = between(STILL, first, strength > 0 ? 1 / strength : 0);
    const second = squared && Math.max(swept.second, dot(swept, swept) / swept.sum);
    spin += Math.max(linear * dot(arm, arm) + squared * second - dot(first, point), 0);
    const felt = strength / (1 + strength);
    const turn =
      (next.spin - (felt * cross(point, next)) / gyration) /
      (1 + (spin + felt * dot(point, point)) / gyration);
    const slowed = motion(
      next.x / (1 + strength) + point.y * turn * felt,
      next.y / (1 + strength) - point.x * turn * felt,
      turn,
    );
    return add(slowed, flow);
  }
}
