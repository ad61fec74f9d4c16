// A body's shapes, and what is measured of them.

import { cross } from "../maths.js";

/** @import { Vector } from "../maths.js" */
/** @typedef {Vector[] | Circle} Shape A polygon's corners, or a circle. */
/** @typedef {Vector & {radius: number}} Circle */
/** @typedef {{edges: [Vector, Vector][], circles: Circle[], area: number}} Outline */

/** Edges run counter-clockwise. One that two polygons share meets no water, so it is left out.
 * @type {(shapes: Shape[]) => Outline} */
export function outlineOf(shapes) {
  /** @type {Outline} */
  const outline = { edges: [], circles: [], area: 0 };
  for (const shape of shapes) {
    if (!Array.isArray(shape)) {
      outline.circles.push(shape);
      outline.area += Math.PI * shape.radius ** 2;
      continue;
    }
    /** @type {[Vector, Vector][]} */
    const edges = shape.map((b, i) => [shape.at(i - 1) ?? b, b]);
    const area = edges.reduce((sum, [a, b]) => sum + cross(a, b) / 2, 0);
    /** @type {(a: Vector, b: Vector) => boolean} */
    const meet = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < 1e-10 * Math.abs(area);
    outline.area += Math.abs(area);
    for (const edge of edges) {
      if (area < 0) edge.reverse();
      const twin = outline.edges.findIndex(([a, b]) => meet(a, edge[1]) && meet(b, edge[0]));
      if (twin < 0) outline.edges.push(edge);
      else outline.edges.splice(twin, 1);
    }
  }
  if (outline.area > 0 && outline.area < Infinity) return outline;
  throw new RangeError("leeway: a floater needs a polygon or a circle that has an area");
}

/** The box round some shapes, their area, and their moment of inertia for each unit of mass.
 * @typedef {{low: Vector, high: Vector, area: number, gyration: number}} Measures */

/** @type {(shapes: Shape[]) => Measures} */
export function measure(shapes) {
  const low = { x: Infinity, y: Infinity };
  const high = { x: -Infinity, y: -Infinity };
  let [area, moment] = [0, 0];
  for (const shape of shapes) {
    let [own, second, radius] = [0, 0, 0];
    if (Array.isArray(shape)) {
      shape.forEach((b, i) => {
        const a = shape.at(i - 1) ?? b;
        const wedge = cross(a, b) / 2;
        own += wedge;
        second += (wedge * (a.x * (a.x + b.x) + a.y * (a.y + b.y) + b.x ** 2 + b.y ** 2)) / 6;
      });
    } else {
      radius = shape.radius;
      own = Math.PI * radius ** 2;
      second = own * (radius ** 2 / 2 + shape.x ** 2 + shape.y ** 2);
    }
    area += Math.abs(own);
    moment += Math.abs(second);
    for (const { x, y } of [shape].flat()) {
      [low.x, low.y] = [Math.min(low.x, x - radius), Math.min(low.y, y - radius)];
      [high.x, high.y] = [Math.max(high.x, x + radius), Math.max(high.y, y + radius)];
    }
  }
  return { low, high, area, gyration: moment / area };
}
