// Leeway's boat, seen from above: keels, added mass, a motor, a rudder, a centreboard and a sail.
//
// In the boat's own frame, with n its motion through the water and M its mass, M n' = F - D n - T n.
// D holds every drag, and T is the turning of the frame. Both are taken at the step's mean motion,
// and what remains is solved exactly. So it is stable for any constants and any step.

/** @typedef {{x: number, y: number}} Vector */
/** @typedef {{x: number, y: number, spin: number}} Motion A velocity, or a force and a torque. */
/** @typedef {{x: Motion, y: Motion, spin: Motion}} Matrix By rows. */
/** @typedef {{mean: Motion, end: Motion}} Outcome The velocity over a step, and at its end. */

/**
 * @typedef {object} Keel It resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|) s.
 * @property {number} linear N s/m
 * @property {number} quadratic N s²/m²
 * @property {number} perSpeed N s²/m²
 * @property {number} offset m aft of the centre of mass
 */

/**
 * @typedef {object} Foil
 * @property {number} area m², or 0 if the boat has none
 * @property {number} aspect its span over its chord
 * @property {number} stall rad
 * @property {number} drag its coefficient, edge on
 * @property {number} offset m aft of the centre of mass
 */

/**
 * @typedef {object} BoatConstants In SI units, whatever the units of the world.
 * @property {number} mass kg
 * @property {number} moment kg m²
 * @property {{linear: number, quadratic: number}} forward the drag along the hull
 * @property {number} damping 1/s, in every direction
 * @property {number} spinDamping 1/s
 * @property {{forward: number, lateral: number, moment: number}} addedMass the water that it drags along
 * @property {Keel[]} keels
 * @property {{thrust: number, freeSpeed: number, astern: number, diameter: number}} motor
 * @property {Foil & {maxAngle: number, rate: number, wash: number}} rudder
 * @property {Foil} board
 * @property {Foil & {rate: number}} sail
 * @property {number} waterDensity kg/m³
 * @property {number} airDensity kg/m³
 */

/** @typedef {{[K in keyof BoatConstants]?: K extends "keels" ? Partial<Keel>[] : Partial<BoatConstants[K]>}} BoatOptions */

/** @type {BoatConstants} */
const DEFAULTS = {
  mass: 100,
  moment: 120,
  forward: { linear: 0, quadratic: 0 },
  damping: 0,
  spinDamping: 0,
  addedMass: { forward: 0, lateral: 0, moment: 0 },
  keels: [{ linear: 0, quadratic: 0, perSpeed: 0, offset: 0 }],
  motor: { thrust: 0, freeSpeed: 10, astern: 0.6, diameter: 0.2 },
  // biome-ignore format: a line for each part
  rudder: { area: 0, aspect: 1.5, stall: 0.6, drag: 0.01, offset: 1.8, maxAngle: 0.6, rate: 2, wash: 0.2 },
  board: { area: 0, aspect: 4, stall: Math.PI / 12, drag: 0.01, offset: 0 },
  sail: { area: 0, aspect: 4, stall: Math.PI / 9, drag: 0.1, offset: 0, rate: 4 },
  waterDensity: 1025,
  airDensity: 1.225,
};

const RIGID = 1e9; // drag x dt / mass, beyond which more would only cost digits
const GENTLE = 0.25; // the size of a step in which one straight guess predicts the mean
const BY_THE_LEE = Math.PI / 12; // how far a following wind may cross the stern before a gybe

/**
 * Fills in the defaults, and names the first constant that is unknown or out of range.
 * @template T
 * @param {T} usual
 * @param {unknown} given
 * @param {string} name
 * @returns {T}
 */
function completed(usual, given, name) {
  const value = given ?? usual;
  if (typeof usual === "number") {
    const positive = /\.(mass|aspect|stall|freeSpeed|diameter|rate)$|Density$|^boat\.moment$/;
    const least = name.endsWith("offset") ? -Infinity : positive.test(name) ? Number.MIN_VALUE : 0;
    const bounded = Number.isFinite(value) || /(freeSpeed|rate)$/.test(name);
    if (typeof value === "number" && value >= least && bounded) return /** @type {T} */ (value);
    throw new RangeError(`leeway: ${name} cannot be ${value}`);
  }
  if (typeof value !== "object" || Array.isArray(value) !== Array.isArray(usual))
    throw new TypeError(`leeway: ${name} must be like ${JSON.stringify(usual)}`);
  if (Array.isArray(usual) && Array.isArray(value))
    return /** @type {T} */ (value.map((item, i) => completed(usual[0], item, `${name}[${i}]`)));
  const [known, parts] = [Object(usual), Object(value)];
  const stranger = Object.keys(parts).find((key) => !(key in known));
  if (stranger) throw new RangeError(`leeway: ${name} has ${Object.keys(known)}, not ${stranger}`);
  const pairs = Object.keys(known).map((k) => [k, completed(known[k], parts[k], `${name}.${k}`)]);
  return Object.fromEntries(pairs);
}

// ---- Vectors ----

/** @type {(x: number, y: number, spin?: number) => Motion} */
const motion = (x, y, spin = 0) => ({ x, y, spin });
/** @type {(a: Motion, b: Motion, times?: number) => Motion} */
const add = (a, b, times = 1) =>
  motion(a.x + b.x * times, a.y + b.y * times, a.spin + b.spin * times);
/** @type {(a: Motion, by: number) => Motion} */
const scale = (a, by) => motion(a.x * by, a.y * by, a.spin * by);
/** @type {(a: Motion, b: Motion) => Motion} */
const times = (a, b) => motion(a.x * b.x, a.y * b.y, a.spin * b.spin);
/** @type {(a: Motion, b: Motion) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y + a.spin * b.spin;
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const STILL = motion(0, 0);

/** @type {(a: Motion, angle: number) => Motion} */
function rotate({ x, y, spin }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return motion(x * cos - y * sin, x * sin + y * cos, spin);
}

/** @type {(m: Matrix, a: Motion) => Motion} */
const apply = (m, a) => motion(dot(m.x, a), dot(m.y, a), dot(m.spin, a));
/** @type {(row: (axis: keyof Motion) => Motion) => Matrix} */
const matrix = (row) => ({ x: row("x"), y: row("y"), spin: row("spin") });
/** @type {(m: Matrix, by: number) => Matrix} */
const scaled = (m, by) => matrix((i) => scale(m[i], by));
/** a + b c by
 * @type {(a: Matrix, b: Matrix, c: Matrix, by: number) => Matrix} */
const plusProduct = (a, b, c, by) =>
  matrix((i) => add(add(add(a[i], c.x, b[i].x * by), c.y, b[i].y * by), c.spin, b[i].spin * by));
const IDENTITY = matrix((i) => ({ ...STILL, [i]: 1 }));

// ---- The exact solution of n' = push - rates n over one unit of time ----

/** `size` is at least the fastest of the rates.
 * @type {(rates: Matrix, size: number, start: Motion, push: Motion, error?: number) => Outcome} */
function decay(rates, size, start, push, error = 1e-12) {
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

// ---- The water's load ----

/** @type {(foil: Foil) => number} */
const liftSlope = ({ aspect }) => (2 * Math.PI * aspect) / (2 + Math.hypot(aspect, 2));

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
const throughStream = (foil, stream, n) =>
  motion(n.x - stream.x, n.y - foil.offset * n.spin - stream.y);

/** The force on a boat that moves at n is `force - drag n`. */
class Load {
  /** @param {Motion} ease dt / M */
  constructor(ease) {
    this.ease = ease;
    this.force = STILL;
    this.drag = scaled(IDENTITY, 0);
  }

  /** A point on the centre line that resists motion through a stream, in one direction.
   * @type {(direction: Motion, offset: number, strength: number, stream?: Motion) => void} */
  addDamper({ x, y }, offset, strength, stream = STILL) {
    const line = motion(x, y, -offset * y);
    const held = Math.min(strength, RIGID / (this.ease.y + line.spin ** 2 * this.ease.spin));
    this.drag = matrix((i) => add(this.drag[i], line, held * line[i]));
    this.force = add(this.force, line, held * dot(line, stream));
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
    if (along < 0 && drag > 0) {
      // It is pulled towards its leading edge, so one damper along the whole force stands for both.
      const size = Math.hypot(along, across);
      resist(along / size, (Math.sign(velocity.x * velocity.y) * across) / size, size ** 2 / drag);
    } else {
      resist(0, 1, sin > 0 ? across / sin : liftSlope(foil) + drag);
      resist(1, 0, cos > 0 ? Math.max(along, 0) / cos : 0);
    }
  }
}

/**
 * One step in the boat's own frame. `force` is from outside, in the frame that the step starts in.
 * @type {(mass: Motion, start: Motion, force: Motion, dt: number, loadAt: (n: Motion, ease: Motion) => Load) => Outcome & {turn: number}}
 */
function drift(mass, start, force, dt, loadAt) {
  const ease = motion(dt / mass.x, dt / mass.y, dt / mass.spin);
  /** @type {(n: Motion, turn: number) => {load: Load, rates: Matrix, push: Motion, stiffness: number, size: number}} */
  const about = (n, turn) => {
    const load = loadAt(n, ease);
    const [spin, munk] = [mass.x * n.spin, (mass.y - mass.x) * n.y];
    const frame = { x: motion(0, -spin, -munk), y: motion(spin, 0), spin: motion(munk, 0) };
    const rates = matrix((i) => scale(add(load.drag[i], frame[i]), ease[i]));
    const stiffness = rates.x.x + rates.y.y + rates.spin.spin;
    const turning = Math.abs(n.spin) * dt + Math.abs(munk) * Math.sqrt(ease.x * ease.spin);
    const push = times(add(rotate(force, -turn / 2), load.force), ease);
    return { load, rates, push, stiffness, size: stiffness + turning };
  };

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

/** What two numbers agree on: the smaller if they have one sign, and otherwise nothing.
 * @type {(a: number, b: number) => number} */
const agreed = (a, b) => (a * b > 0 ? (Math.abs(a) < Math.abs(b) ? a : b) : 0);

/** A boat whose bow is along its body's +x. Give each body one of its own. */
export class Boat {
  /** -1 to 1: from full astern to full ahead. */
  throttle = 0;
  /** -1 to 1: going ahead, 1 turns the bow towards the body's -y, which is right with y up. */
  helm = 0;
  /** How far out the boom may swing, in rad. Below 0, the sail trims itself. */
  sheet = -1;
  /** The water's velocity here, in the world's units. @type {Vector} */
  current = { x: 0, y: 0 };
  /** The air's velocity here, in the world's units: where it blows to. @type {Vector} */
  wind = { x: 0, y: 0 };
  /** How long one of the constants' metres is in the world. */
  unitsPerMetre = 1;
  /** For drawing, in rad: the rudder and the boom are both turned by this much from the hull. */
  rudderAngle = 0;
  boom = 0;
  /** @type {{given: Motion, end: Motion, felt: Motion, expected: Motion, dt: number} | null} */
  #last = null;

  /** @param {BoatOptions} constants what is left out is not there, or is a dinghy's */
  constructor(constants = {}) {
    /** Yours to change between steps. */
    this.constants = completed(DEFAULTS, constants, "boat");
  }

  /** Would it move from rest? If so, its body must be kept awake. */
  get isDriven() {
    const { motor, sail } = this.constants;
    const windy = sail.area > 0 && (this.wind.x || this.wind.y);
    return Boolean(this.throttle * motor.thrust || this.current.x || this.current.y || windy);
  }

  /** Forgets the last step. Call it while the body sleeps, and when you have moved or stopped it. */
  rest() {
    this.#last = null;
  }

  /**
   * Call this before each step of your engine, and give the body the velocity that it returns.
   * That is the mean over the step, so the engine moves the body just as far as the law does.
   * @param {{angle: number, velocity: Motion, fixedRotation?: boolean}} body in rad and seconds
   * @param {number} dt s
   * @returns {Motion}
   */
  step({ angle, velocity, fixedRotation = false }, dt) {
    if (dt === 0) return velocity;
    // What the engine has done to the body since. A push that came twice, such as a tow line's, is
    // expected again, so that the drag is worked out for the right motion. A blow is not.
    const last = this.#last ?? { given: velocity, end: velocity, felt: STILL, expected: STILL, dt };
    const felt = scale(add(velocity, last.given, -1), 1 / last.dt);
    const start = add(last.end, add(felt, last.expected, -1), last.dt);
    const { x, y, spin } = last.felt;
    const expected = motion(agreed(felt.x, x), agreed(felt.y, y), agreed(felt.spin, spin));
    if (fixedRotation) [start.spin, expected.spin] = [velocity.spin, 0];

    const { mean, end } = this.solve({ angle, velocity: start, fixedRotation }, dt, expected);
    const given = add(mean, expected, -dt);
    this.#last = { given, end, felt, expected, dt };
    return given;
  }

  /**
   * The law alone, for a game with no engine: move the body by `mean` times dt, and keep `end`.
   * @param {{angle: number, velocity: Motion, fixedRotation?: boolean}} body
   * @param {number} dt s
   * @param {Motion} acceleration what other forces would give the body out of the water
   * @returns {Outcome}
   */
  solve({ angle, velocity, fixedRotation = false }, dt, acceleration = STILL) {
    const { mass, moment, addedMass: added } = this.constants;
    const { current, wind, unitsPerMetre: metre } = this;
    const inputs = { angle, dt, throttle: this.throttle, helm: this.helm, sheet: this.sheet };
    const sums = { velocity: dot(velocity, velocity), current: current.x + current.y };
    const all = { ...inputs, ...sums, wind: wind.x + wind.y, unitsPerMetre: metre + 1 / metre };
    for (const [name, value] of Object.entries(all))
      if (!Number.isFinite(value)) throw new RangeError(`leeway: the boat's ${name} is not finite`);

    const flow = motion(current.x, current.y);
    /** @type {(world: Motion, heading: number) => Motion} */
    const inward = (world, heading) =>
      times(rotate(world, -heading), motion(1 / metre, 1 / metre, 1));
    /** @type {(own: Motion, heading: number) => Motion} */
    const outward = (own, heading) =>
      add(rotate(times(own, motion(metre, metre, 1)), heading), flow);

    const way = add(velocity, flow, -1);
    const midway = angle + (velocity.spin * dt) / 2;
    const air = inward(add(motion(wind.x, wind.y), flow, -1), midway);
    const rudder = this.#moveRudder(dt / 2);
    this.rudderAngle = this.#moveRudder(dt);
    const side = this.#swingBoom(throughStream(this.constants.sail, air, inward(way, midway)), dt);

    const start = inward(way, angle);
    const turning = fixedRotation ? Infinity : moment + added.moment;
    const { mean, end, turn } = drift(
      motion(mass + added.forward, mass + added.lateral, turning),
      start,
      times(inward(acceleration, angle), motion(mass, mass, moment)),
      dt,
      (n, ease) => this.#loadAt(n, ease, rudder, air, side),
    );
    // The frame turns during the step, which shortens what is steady in it and turns what changes.
    const bend = clamp(turn, -1, 1);
    const [kept, swung] = [1 - (bend * bend) / 24, bend / 12];
    const change = add(end, start, -1);
    const chord = motion(
      mean.x * kept - change.y * swung,
      mean.y * kept + change.x * swung,
      mean.spin,
    );
    return { mean: outward(chord, angle + turn / 2), end: outward(end, angle + turn) };
  }

  /** Where the rudder will be after this long.
   * @param {number} dt */
  #moveRudder(dt) {
    const { area, maxAngle, rate } = this.constants.rudder;
    const wanted = clamp(this.helm, -1, 1) * maxAngle;
    return area > 0 ? clamp(wanted, this.rudderAngle - rate * dt, this.rudderAngle + rate * dt) : 0;
  }

  /** The wind swings the boom out. Returns the side on which the sheet holds it, or 0.
   * @param {Motion} intoWind
   * @param {number} dt */
  #swingBoom(intoWind, dt) {
    const { sail } = this.constants;
    if (sail.area === 0) return 0;
    let side = intoWind.y < 0 ? -1 : 1;
    let off = Math.atan2(Math.abs(intoWind.y), intoWind.x);
    if (Math.PI - off < Math.min(-side * this.boom, BY_THE_LEE))
      [side, off] = [-side, 2 * Math.PI - off];
    // The attack that gives the most drive, unless the sail stalls first.
    const best =
      off < Math.PI / 2
        ? (Math.PI * sail.aspect * Math.tan(off)) / (2 * liftSlope(sail))
        : Infinity;
    const sheet = this.sheet < 0 ? off - Math.min(best, sail.stall) : this.sheet;
    const out = clamp(Math.min(sheet, off), 0, Math.PI / 2);
    this.boom = clamp(side * out, this.boom - sail.rate * dt, this.boom + sail.rate * dt);
    return side * this.boom >= out && out < off ? side : 0;
  }

  /** All that water and air do to the boat when it moves at n.
   * @type {(n: Motion, ease: Motion, rudderAngle: number, air: Motion, side: number) => Load} */
  #loadAt(n, ease, rudderAngle, air, side) {
    const { mass, moment, forward, damping, spinDamping, keels } = this.constants;
    const { motor, rudder, board, sail, waterDensity, airDensity } = this.constants;
    const load = new Load(ease);
    const push =
      motor.thrust * clamp(this.throttle, -1, 1) * (this.throttle < 0 ? motor.astern : 1);
    const slack = Math.abs(push) / motor.freeSpeed;
    const ahead = Math.min(forward.linear + forward.quadratic * Math.abs(n.x), RIGID / ease.x);
    load.force = motion(push, 0);
    load.drag.x.x = mass * damping + ahead + slack;
    load.drag.y.y = mass * damping;
    load.drag.spin.spin = moment * spinDamping;
    for (const { linear, quadratic, perSpeed, offset } of keels) {
      const slide = Math.abs(n.y - offset * n.spin);
      load.addDamper(motion(0, 1), offset, linear + quadratic * slide + perSpeed * Math.abs(n.x));
    }

    // By momentum theory, the propeller's thrust adds to the square of the speed behind it.
    const thrust = push > 0 ? Math.max(push - slack * n.x, 0) : 0;
    const disc = (Math.PI / 4) * motor.diameter ** 2;
    const squared = n.x * Math.abs(n.x) + (rudder.wash * 2 * thrust) / (waterDensity * disc);
    const wash = thrust > 0 ? Math.sign(squared) * Math.sqrt(Math.abs(squared)) - n.x : 0;
    load.addFoil(rudder, waterDensity, rudderAngle, motion(-wash, 0), n);
    load.addFoil(board, waterDensity, 0, STILL, n);

    // A sail that its sheet does not hold streams with the wind.
    const intoWind = throughStream(sail, air, n);
    const draws = side * rotate(intoWind, -this.boom).y > 0;
    load.addFoil(sail, airDensity, draws ? this.boom : Math.atan2(intoWind.y, intoWind.x), air, n);
    return load;
  }
}
