// leeway/physics: the library's laws for any JavaScript engine, or for none.

export * from "./boat.js";
export * from "./floater.js";

// Both modules have these types, so one of each is chosen.
/** @typedef {import("./boat.js").Vector} Vector */
/** @typedef {import("./boat.js").Motion} Motion */
