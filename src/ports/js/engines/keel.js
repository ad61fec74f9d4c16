// The pond's keel, which is short enough to need no law file.

import { checkPositive, flowAt, isMoving, turned } from "./hull.js";

/** @import { Answer, Flow, Pilot, State } from "./hull.js" */
/** @typedef {{throttle: number, helm: number, current: Flow}} KeelControls */

// These are for the demo's 100 kg, 4 m boat. Working in its mass and size gives a body of any
// other the same feel.
const KEEL = {
  k: 400.0, // {{k}} N s/m, across the hull
  k2: 0.0, // {{k2}} N s^2/m^2
  kForward: 0.0, // {{k_forward}} N s/m
  offset: 0.3, // {{offset}} m aft of the centre of mass
  damping: 0.4, // {{damping}} 1/s
  spinDamping: 0.8, // {{spin_damping}} 1/s
  current: 0.0, // {{current}} m/s along +x
  thrust: 200.0, // {{thrust}} N, at full throttle
  torque: 180.0, // {{torque}} N m, at full helm
  mass: 100.0, // kg
  moment: 120.0, // kg m^2
};

/** `length` is in the world's units, and `down` is the sign of y that points down the screen.
 * @type {(length: number, pixelsPerMetre: number, down: number) => Pilot<KeelControls>} */
export function keelPilot(length, pixelsPerMetre, down) {
  checkPositive({ length, pixelsPerMetre });
  const { k, k2, kForward, offset, damping, spinDamping, thrust, torque, mass, moment } = KEEL;
  const size = length / 4;
  /** @type {KeelControls} */
  const controls = { throttle: 0, helm: 0, current: { x: KEEL.current * pixelsPerMetre, y: 0 } };

  /** @type {(state: State, dt: number) => Answer | null} */
  function step({ centre, angle, velocity, asleep, fixedRotation }, dt) {
    const flow = flowAt(controls.current, centre);
    const ease = fixedRotation ? 0 : 1 / moment;
    const push = (Math.max(-1, Math.min(controls.throttle, 1)) * thrust * dt) / (2 * mass);
    const turn = (Math.max(-1, Math.min(controls.helm, 1)) * down * torque * ease * dt) / 2;
    if (Number.isNaN(push + turn))
      throw new RangeError("leeway: throttle, helm or dt is no number");
    const driven = Boolean(push || turn || flow.x || flow.y);
    if (asleep && !driven) return null;

    // The velocity through the water, along and across the hull.
    const way = turned(
      { x: (velocity.x - flow.x) / size, y: (velocity.y - flow.y) / size },
      -angle,
    );
    const along = (way.x + push) * Math.exp(-(damping + kForward / mass) * dt) + push;
    const across = way.y * Math.exp(-damping * dt);
    const spin = (velocity.spin + turn) * (fixedRotation ? 1 : Math.exp(-spinDamping * dt));

    // F = -(k + k2 |slide|) slide at the keel, solved exactly: stable for any k.
    const slide = across - spin * offset;
    const squared = k2 * Math.abs(slide);
    const w = 1 / mass + offset ** 2 * ease;
    const p = k > 0 ? -Math.expm1(-k * w * dt) / (k * w) : dt;
    const j = (-slide * p * (k + squared)) / (1 + squared * w * p);

    const { x, y } = turned({ x: along * size, y: (across + j / mass) * size }, angle);
    const next = { x: x + flow.x, y: y + flow.y, spin: spin - j * offset * ease + turn };
    return { velocity: next, awake: driven || isMoving(next, length) };
  }
  return { controls, step, halves: true };
}
