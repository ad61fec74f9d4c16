// leeway/physics: the library's laws for any JavaScript engine, or for none.

export { Boat } from "./boat/boat.js";
export { Helmsman } from "./boat/helmsman.js";
export { Oars } from "./boat/oars.js";
export { Floater } from "./floater/floater.js";

/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {import("./maths.js").Motion} Motion */
/** @typedef {import("./maths.js").Outcome} Outcome */
/** @typedef {import("./boat/constants.js").Keel} Keel */
/** @typedef {import("./boat/constants.js").Foil} Foil */
/** @typedef {import("./boat/constants.js").BoatConstants} BoatConstants */
/** @typedef {import("./boat/constants.js").BoatOptions} BoatOptions */
/** @typedef {import("./boat/oars.js").OarsConstants} OarsConstants */
/** @typedef {import("./floater/outline.js").Shape} Shape */
/** @typedef {import("./floater/floater.js").Pool} Pool */
/** @typedef {import("./floater/floater.js").FloaterConstants} FloaterConstants */
/** @typedef {import("./floater/floater.js").FloatingBody} FloatingBody */
