import { tunedFloater, tunedWater } from "./leeway-{{engine}}.js";

/** @type {Parameters<typeof tunedFloater>[0]} */
const tuning = {
  // What a game most often changes. Each is also an option.
  density: 0.4, // {{density}} as a share of water's
  densityFromBody: false, // true lets the body's own mass decide how it floats
  keepMass: false, // true leaves the body the mass that you gave it
  waves: 0.0, // {{waves}} m from crest to trough, for addWater
  bow: "right", // or "left": the way that its motor drives it

  // The rest of what you tuned, in SI units.
  tune(floater) {
    floater.ballast = 0.0; // {{ballast}} heights that its weight hangs below its centre
    floater.byBounds = false; // {{by_bounds}} lift by its box's wet share, so nothing rights it
    floater.mass = 100.0; // {{hull_mass}} kg, for which any motor's thrust is stated
    // {{each}} floater.PATH = VALUE; // UNIT
  },
};

// The corners in m of the shape that you tuned, with y down, if you want it for your body.
export const outline = [
  { x: 0, y: 0 }, // {{corner_right}} {{corner_down}}
];

export const addFloater = tunedFloater(tuning);
export const addWater = tunedWater(tuning);
