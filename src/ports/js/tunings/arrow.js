import { tunedBoat } from "./leeway-{{engine}}.js";

export const addArrow = tunedBoat({
  // What a game most often changes. Each is also an option and a member.
  bow: "right", // or "up", "left" or "down": where the sprite points at angle 0
  keepMass: true, // false gives the body the tuned mass

  // What you tuned, in SI units. A body of any other size gets the same feel.
  tunedLength: 4.0, // {{length}} m
  falls: true,
  tune(boat) {
    boat.moment = 120.0; // {{moment}} kg m^2
    // {{each}} boat.PATH = VALUE; // UNIT
  },
});
