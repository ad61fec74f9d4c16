import { tunedBoat } from "./leeway-{{engine}}.js";

export const addSailboat = tunedBoat({
  // What a game most often changes. Each is also an option and a member.
  bow: "right", // or "up", "left" or "down": where the sprite points at angle 0
  pace: 1.0, // {{pace}} times real time
  sheet: -1.0, // {{sheet}} rad that the boom may swing out. Below 0, it trims itself
  keepMass: false, // true leaves the body the mass that you gave it

  // What you tuned, in SI units. A body of any other size gets the same feel.
  tunedLength: 4.0, // {{length}} m
  tunedWind: 5.0, // {{wind}} m/s, blowing down the screen
  tune(boat) {
    boat.moment = 120.0; // {{moment}} kg m^2
    // {{each}} boat.PATH = VALUE; // UNIT
  },
});
