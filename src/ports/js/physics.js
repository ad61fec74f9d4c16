// leeway/physics: the library's laws for any JavaScript engine, or for none.

export { Boat } from "./boat.js";
export { Floater } from "./floater.js";
