import { tunedBoat } from "./leeway-{{engine}}.js";

export const addRowboat = tunedBoat({
  // What a game most often changes. Each is also an option and a member.
  bow: "right", // or "up", "left" or "down": where the sprite points at angle 0
  pace: 1.0, // {{pace}} times real time
  keepMass: false, // true leaves the body the mass that you gave it

  // What you tuned, in SI units. A body of any other size gets the same feel.
  tunedLength: 4.0, // {{length}} m
  rowed: true,
  tune(boat, oars) {
    boat.moment = 120.0; // {{moment}} kg m^2
    // {{each}} boat.PATH = VALUE; // UNIT
    oars.rate = 44.0; // {{oars_rate}} strokes a minute
    // {{each oars}} oars.PATH = VALUE; // UNIT
  },
});
