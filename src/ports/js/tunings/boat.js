import { tunedBoat } from "./leeway-{{engine}}.js";

export const addBoat = tunedBoat({
  // What a game most often changes. Each is also an option and a member.
  bow: "right", // or "up", "left" or "down": where the sprite points at angle 0
  pace: 1.0, // {{pace}} times real time, as on the page. Or give a topSpeed, in units/s
  keepMass: false, // true leaves the body the mass that you gave it

  // What you tuned, in SI units. A body of any other size gets the same feel.
  tunedLength: 4.0, // {{length}} m
  tunedCurrent: 0.0, // {{current}} m/s to the right
  tune(boat) {
    boat.moment = 120.0; // {{moment}} kg m^2
    // {{each}} boat.PATH = VALUE; // UNIT
  },
});
