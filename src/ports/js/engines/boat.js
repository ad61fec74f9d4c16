// The tuned boat of the harbour or the sailing scene, sized to a body.

import { Boat } from "../boat.js";
import { checkOptions, checkPositive, flowAt, isMoving, lengthOf } from "./hull.js";

/** @import { BoatOptions } from "../boat.js" */
/** @import { Answer, Flow, Pilot, Shape, State } from "./hull.js" */
/** @typedef {{throttle: number, helm: number, sheet: number, current: Flow, wind: Flow}} Orders */
/** @typedef {Partial<Orders> & {length?: number, pixelsPerMetre?: number, constants?: BoatOptions}} BoatSettings */
/** @typedef {Orders & {rudderAngle: number, boom: number, rest(): void} & Pick<Boat, "constants">} BoatControls */

// In SI units, for the boat that you tuned. A body of any other mass or size gets the same feel.
// biome-ignore format: a mark fills the literals on its own line
const BOAT = {
  length: 12.0, // {{length}} m
  current: 0.0, // {{current}} m/s along +x
  wind: 0.0, // {{wind}} m/s, blowing down the screen
  sheet: -1.0, // {{sheet}} rad that the boom may swing out, or -1 to trim itself
  mass: 20000.0, // {{mass}} kg
  moment: 180000.0, // {{moment}} kg m^2
  forward: { linear: 928.2, quadratic: 742.6 }, // {{forward_linear}} {{forward_quadratic}}
  damping: 0.0, // {{damping}} 1/s
  spinDamping: 0.0, // {{spin_damping}} 1/s
  addedMass: { forward: 1000.0, lateral: 8727.407, moment: 64800.0 }, // {{added_forward}} {{added_lateral}} {{added_moment}}
  keels: [
    { linear: 1294.182, quadratic: 1294.182, perSpeed: 2329.527, offset: 4.8 }, // {{keel1_linear}} {{keel1_quadratic}} {{keel1_per_speed}} {{keel1_offset}}
    { linear: 1491.359, quadratic: 1491.359, perSpeed: 2684.447, offset: -2.859 }, // {{keel2_linear}} {{keel2_quadratic}} {{keel2_per_speed}} {{keel2_offset}}
  ],
  motor: { thrust: 34807.66, freeSpeed: 15.0, astern: 0.6, diameter: 0.48 }, // {{motor_thrust}} {{motor_free_speed}} {{motor_astern}} {{motor_diameter}}
  rudder: {
    area: 0.6148, // {{rudder_area}} m^2
    aspect: 1.5, // {{rudder_aspect}}
    stall: 0.6109, // {{rudder_stall}} rad
    drag: 0.0, // {{rudder_drag}}
    offset: 6.0, // {{rudder_offset}} m aft of the centre of mass
    maxAngle: 0.6109, // {{rudder_max_angle}} rad
    rate: 0.5091, // {{rudder_rate}} rad/s
    wash: 0.1717, // {{rudder_wash}} its share of the propeller's stream
  },
  board: { area: 0.0, aspect: 4.0, stall: 0.2618, drag: 0.01, offset: 0.0 }, // {{board_area}} {{board_aspect}} {{board_stall}} {{board_drag}} {{board_offset}}
  sail: { area: 0.0, aspect: 4.0, stall: 0.3491, drag: 0.1, offset: 0.0, rate: 4.0 }, // {{sail_area}} {{sail_aspect}} {{sail_stall}} {{sail_drag}} {{sail_offset}} {{sail_rate}}
};

/** `down` is the sign of y that points down the screen. `metre` is the world's, if it has one.
 * @type {(shapes: () => Shape[], options: BoatSettings, down: number, metre?: number) => Pilot<BoatControls>} */
export function boatPilot(shapes, options, down, metre) {
  checkOptions(
    options,
    "length pixelsPerMetre throttle helm sheet current wind constants".split(" "),
  );
  const { length: tunedLength, current, wind, sheet, ...constants } = BOAT;
  const length = options.length ?? lengthOf(shapes());
  const pixelsPerMetre = options.pixelsPerMetre ?? metre ?? length / tunedLength;
  checkPositive({ length, pixelsPerMetre });
  const law = new Boat(overlaid(constants, options.constants));
  law.unitsPerMetre = length / tunedLength;
  /** @type {BoatControls} */
  const controls = {
    throttle: options.throttle ?? 0,
    helm: options.helm ?? 0,
    sheet: options.sheet ?? sheet,
    current: options.current ?? { x: current * pixelsPerMetre, y: 0 },
    wind: options.wind ?? { x: 0, y: down * wind * pixelsPerMetre },
    rudderAngle: 0,
    boom: 0,
    constants: law.constants,
    rest: () => law.rest(),
  };

  /** @type {(state: State, dt: number) => Answer | null} */
  function step(state, dt) {
    law.constants = controls.constants;
    law.throttle = controls.throttle;
    law.helm = -down * controls.helm;
    law.sheet = controls.sheet;
    law.current = flowAt(controls.current, state.centre);
    law.wind = flowAt(controls.wind, state.centre);
    if (state.asleep) law.rest();
    if (state.asleep && !law.isDriven) return null;
    const velocity = law.step(state, dt);
    controls.rudderAngle = law.rudderAngle;
    controls.boom = law.boom;
    return { velocity, awake: law.isDriven || isMoving(velocity, length) };
  }
  return { controls, step };
}

/** The tuned constants, with those that are given in their place, however deep they lie.
 * @type {(tuned: object, given?: object) => object} */
function overlaid(tuned, given) {
  if (typeof tuned !== "object" || !given || typeof given !== "object") return given ?? tuned;
  if (Array.isArray(given)) return given.map((item, i) => overlaid(Object(tuned)[i], item));
  const parts = Object.entries(given).map(([key, it]) => [key, overlaid(Object(tuned)[key], it)]);
  return { ...tuned, ...Object.fromEntries(parts) };
}
