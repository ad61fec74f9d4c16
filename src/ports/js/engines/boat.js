// A tuned boat on a body. The law sees every world with y up, and every bow along +x.

import { Boat } from "../boat/boat.js";
import { boatConstants } from "../boat/constants.js";
import { Powering } from "../boat/habits.js";
import { Helmsman } from "../boat/helmsman.js";
import { Oars } from "../boat/oars.js";
import { add, lengthOf, linear, motion, rotate, STILL } from "../maths.js";
import { checkBow, checkOptions, checkPositive, flowAt, given, overlaid } from "./hull.js";

/** @import { BoatConstants, BoatOptions } from "../boat/constants.js" */
/** @import { OarsConstants } from "../boat/oars.js" */
/** @import { Answer, Flow, Motion, State, Vector } from "./hull.js" */
/** @import { Part, Vessel } from "./vessel.js" */

/** @typedef {"right" | "up" | "left" | "down"} Bow */

/**
 * @typedef {object} Orders
 * @property {number} throttle -1 to 1: from full astern to full ahead
 * @property {number} helm -1 to 1: a positive helm turns right on the screen
 * @property {number} sheet rad that the boom may swing out. Below 0, the sail trims itself
 * @property {number} port the left oar's effort: 1 rows ahead, and -1 backs water
 * @property {number} starboard the right oar's
 * @property {Flow} current
 * @property {Flow} wind where it blows to
 * @property {Bow} bow where the bow points on the screen at angle 0
 * @property {number} topSpeed of a motorboat, in units a second
 * @property {number} pace at 2, the boat takes the same path twice as fast
 * @property {boolean} keepMass the body keeps the mass that the game gave it
 */

/**
 * @typedef {object} Fitting
 * @property {number} [length] the hull's in the world's units, in place of measuring it
 * @property {number} [pixelsPerMetre] sizes the tuned current and wind
 * @property {boolean} [yDown] y grows down the screen
 * @property {BoatOptions} [constants] any that differ for this one boat
 */

/** @typedef {Partial<Orders> & Fitting} BoatSettings */

/**
 * @typedef {object} BoatDesign
 * @property {number} tunedLength m
 * @property {number} [tunedCurrent] m/s to the right, at a pace of 1
 * @property {number} [tunedWind] m/s down the screen
 * @property {boolean} [rowed] it has oars
 * @property {boolean} [falls] it is seen from the side, as an arrow is, and keeps its gravity
 * @property {(boat: BoatConstants & {keels: [Keel, Keel, Keel, Keel]}, oars: OarsConstants) => void} tune sets its constants
 */

/** @typedef {import("../boat/constants.js").Keel} Keel */
/** @typedef {BoatDesign & BoatSettings} BoatTuning */

/**
 * @typedef {object} DrawnOar
 * @property {Vector} pin in the world
 * @property {Vector} blade
 * @property {number} angle rad: 0 is straight out, and it grows aft
 * @property {boolean} wet
 */

/**
 * @typedef {object} BoatMembers
 * @property {BoatConstants} constants yours to change
 * @property {number} rudderAngle for drawing, in rad from the hull
 * @property {number} boom
 * @property {DrawnOar[]} oars port and then starboard, or none
 * @property {(point: Vector | null) => void} goTo has a helmsman take it there; null gives the controls back
 * @property {boolean} arrived
 * @property {string | null} cannot why the helmsman cannot get there
 * @property {() => void} reset stops it, and centres all its controls, for a respawn
 * @property {() => void} rest forgets the last step alone
 * @property {() => void} remove gives the body back its mass, damping and gravity
 */

/** @typedef {Orders & BoatMembers} BoatControls */

const OPTIONS =
  `length pixelsPerMetre yDown constants throttle helm sheet port starboard current wind
  bow topSpeed pace keepMass`.split(/\s+/);
const BOWS = ["right", "up", "left", "down"];
const KG = 0.01; // in the engine's units, in which a body of a usual size weighs about 1
const ADRIFT = 0.0025; // lengths a second: an engine's own threshold for sleep can stop a faster boat

/** @implements {Part} */
class Skipper {
  /** @type {{helmsman: Helmsman, point: Vector} | null} */
  errand = null;
  /** A top speed that the game has set, which a new size of hull keeps. */
  topSpeed = 0;
  length = 0;
  /** Where the last step was to take it, and at what spin. @type {Motion | null} */
  #due = null;

  /** @param {Vessel} vessel
   * @param {BoatTuning} settings */
  constructor(vessel, settings) {
    const { tunedLength, tunedCurrent = 0, tunedWind = 0, rowed, tune } = settings;
    const { customs } = vessel.sea;
    const [constants, oars] = [boatConstants({ keels: [{}, {}, {}, {}] }), new Oars().constants];
    tune(Object(constants), oars);
    constants.pace = settings.pace ?? constants.pace;
    this.vessel = vessel;
    this.settings = settings;
    this.falls = settings.falls ?? false;
    this.up = (settings.yDown ?? customs.yDown()) ? -1 : 1;
    this.law = new Boat(overlaid(constants, settings.constants));
    this.law.oars = rowed ? new Oars(oars) : null;
    this.bow = settings.bow ?? "right";
    this.refit();

    const pixelsPerMetre = settings.pixelsPerMetre ?? customs.metre() ?? this.length / tunedLength;
    checkPositive({ pixelsPerMetre });
    const speed = pixelsPerMetre * this.law.constants.pace;
    const {
      throttle = 0,
      helm = 0,
      sheet = -1,
      port = 0,
      starboard = 0,
      keepMass = false,
    } = settings;
    const { current = { x: tunedCurrent * speed, y: 0 } } = settings;
    const { wind = { x: 0, y: -this.up * tunedWind * speed } } = settings;
    this.orders = { throttle, helm, sheet, port, starboard, keepMass, current, wind };
    if (settings.topSpeed !== undefined) this.setTopSpeed(settings.topSpeed);
  }

  /** The top speed at a pace of 1. */
  cruise() {
    return new Powering(this.law.constants).topSpeed() * this.law.unitsPerMetre;
  }

  /** @param {number} topSpeed */
  setTopSpeed(topSpeed) {
    checkPositive({ topSpeed });
    const cruise = this.cruise();
    if (!cruise)
      throw new RangeError("leeway: only a motorboat has a topSpeed. Set this one's pace");
    [this.topSpeed, this.law.constants.pace] = [topSpeed, topSpeed / cruise];
  }

  refit() {
    checkBow(this.bow, BOWS);
    const { low, high } = this.vessel.measures;
    const [wide, tall] = [high.x - low.x, high.y - low.y];
    const [along, across] = BOWS.indexOf(this.bow) % 2 ? [tall, wide] : [wide, tall];
    const { length = along, tunedLength } = this.settings;
    checkPositive({ length });
    this.isWide = this.settings.length === undefined && across > 1.1 * along;
    [this.length, this.law.unitsPerMetre] = [length, length / tunedLength];
    if (this.topSpeed) this.setTopSpeed(this.topSpeed);
  }

  mass() {
    return this.orders.keepMass ? null : this.law.constants.mass * KG;
  }

  forget() {
    this.law.reset();
    this.errand = null;
    Object.assign(this.orders, { throttle: 0, helm: 0, port: 0, starboard: 0 });
  }

  /** From the world's axes to the law's, or back. @type {(a: Vector & {spin?: number}) => Motion} */
  #mirrored({ x, y, spin = 0 }) {
    return motion(x, this.up * y, this.up * spin);
  }

  /** @param {number} angle the body's */
  #headingAt(angle) {
    return this.up * angle + (BOWS.indexOf(this.bow) * Math.PI) / 2;
  }

  /** @returns {DrawnOar[]} */
  drawnOars() {
    const [{ oars, unitsPerMetre }, state] = [this.law, this.vessel.hull.read()];
    if (!oars || !state) return [];
    const { pin, length } = oars.constants;
    /** @type {(x: number, y: number) => Vector} */
    const placed = (x, y) => {
      const arm = this.#mirrored(rotate({ x, y }, this.#headingAt(state.angle)));
      return add(linear(state.centre), arm, unitsPerMetre);
    };
    return [oars.port, oars.starboard].map(({ angle, stroke }, i) => {
      const side = i ? -1 : 1;
      const blade = placed(
        pin.x - length * Math.sin(angle),
        side * (pin.y + length * Math.cos(angle)),
      );
      return { pin: placed(pin.x, side * pin.y), blade, angle, wet: stroke !== 0 };
    });
  }

  /** @type {(state: State, dt: number) => Answer | null} */
  step(state, dt) {
    const { law, orders, errand } = this;
    // This waits for a step, since a game may set the bow just after it has made the boat.
    if (this.isWide)
      this.vessel.sea.warn(
        `a hull is wider than it is long, with its bow pointing ${this.bow}. ` +
          'If it is drawn another way, say so: { bow: "up" }. If it is right, give its length.',
      );
    const centre = this.#mirrored(state.centre);
    const velocity = this.#mirrored(state.velocity);
    const { fixedRotation } = state;
    const body = {
      centre,
      velocity,
      fixedRotation,
      angle: this.#headingAt(state.angle),
      pull: this.#mirrored(state.pull),
    };
    const due = this.#due;
    if (state.asleep) law.rest();
    else if (
      due &&
      lengthOf(add(centre, due, -1)) > this.length / 2 + 2 * lengthOf(velocity) * dt
    ) {
      law.rest(); // the game has moved it, and perhaps stopped it
      if (Math.abs(velocity.spin) <= Math.abs(due.spin) / 2) law.rudderAngle = 0;
    }

    law.current = this.#mirrored(flowAt(orders.current, state.centre));
    law.wind = this.#mirrored(flowAt(orders.wind, state.centre));
    if (errand) {
      errand.helmsman.goTo(body, this.#mirrored(errand.point));
      [orders.throttle, orders.helm] = [law.throttle, law.helm];
    }
    [law.throttle, law.helm, law.sheet] = [orders.throttle, orders.helm, orders.sheet];
    if (law.oars)
      [law.oars.port.effort, law.oars.starboard.effort] = [orders.port, orders.starboard];
    if (state.asleep && !law.isDriven) return null;

    const next = law.step(body, dt, state.subSteps);
    this.#due = { ...add(centre, next, dt), spin: next.spin };
    const moving = lengthOf(next) / this.length + Math.abs(next.spin) / 2 > ADRIFT;
    const awake = law.isDriven || (lengthOf(state.pull) > 0 ? undefined : moving);
    return { velocity: this.#mirrored(next), awake };
  }
}

/** @type {(vessel: Vessel, tuning: BoatTuning, options?: BoatSettings) => BoatControls} */
export function attachBoat(vessel, tuning, options = {}) {
  const { tunedLength, tunedCurrent, tunedWind, rowed, falls, tune, ...usual } = tuning;
  checkOptions({ ...usual, ...options }, OPTIONS);
  vessel.needShapes();
  const skipper = new Skipper(vessel, { ...tuning, ...given(options) });
  const { law, orders } = skipper;
  const members = {
    get bow() {
      return skipper.bow;
    },
    set bow(bow) {
      checkBow(bow, BOWS);
      skipper.bow = bow;
      skipper.refit();
    },
    get topSpeed() {
      return skipper.cruise() * law.constants.pace;
    },
    set topSpeed(speed) {
      skipper.setTopSpeed(speed);
    },
    get pace() {
      return law.constants.pace;
    },
    set pace(pace) {
      checkPositive({ pace });
      [law.constants.pace, skipper.topSpeed] = [pace, 0];
    },
    get constants() {
      return law.constants;
    },
    set constants(constants) {
      law.constants = boatConstants(constants);
    },
    get rudderAngle() {
      return skipper.up * law.rudderAngle;
    },
    get boom() {
      return skipper.up * law.boom;
    },
    get oars() {
      return skipper.drawnOars();
    },
    get arrived() {
      return skipper.errand?.helmsman.arrived ?? false;
    },
    get cannot() {
      return skipper.errand?.helmsman.cannot ?? null;
    },
    goTo(/** @type {Vector | null} */ point) {
      if (point === null) {
        if (skipper.errand) orders.throttle = orders.helm = 0;
        skipper.errand = null;
        return;
      }
      if (!Number.isFinite(point?.x + point?.y))
        throw new TypeError("leeway: goTo takes a point, {x, y}, or null");
      const helmsman = skipper.errand?.helmsman ?? new Helmsman(law);
      const from = skipper.errand?.point ?? STILL;
      if (lengthOf(add(linear(point), linear(from), -1)) > skipper.length / 8)
        helmsman.arrived = false;
      skipper.errand = { helmsman, point: linear(point) };
    },
    reset: () => vessel.reset(),
    rest: () => law.rest(),
    remove: vessel.carry("boat", skipper),
  };
  return vessel.handle(orders, members);
}
