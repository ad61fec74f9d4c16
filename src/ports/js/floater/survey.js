// The wet part of a body, exactly. With d the depth of its outline under the surface, Green's
// theorem gives the wet area as the integral of d dx round it.

import { between, clamp, cross, inner, motion, STILL } from "../maths.js";
import { Damper } from "./damper.js";

/** @import { Vector } from "../maths.js" */
/** @import { Circle, Outline } from "./outline.js" */

const MAX_CHORD = Math.PI / 12; // a circle meets drag as chords of this angle

/** The water under one straight piece of a surface, y = height + slope x.
 * @typedef {{left: number, right: number, height: number, slope: number}} Column */

/** An outline at one pose, and what of it is wet. Points are from its centre of mass, with y up. */
export class Survey {
  area = 0;
  /** The wet area times its centroid. */
  moment = { x: 0, y: 0 };
  /** The wet area, and its moment in y, each times the slope above it. */
  sloped = { x: 0, y: 0 };
  /** The wet edges' resistance to motion, in water of unit density. */
  pressure = new Damper();
  low = { x: Infinity, y: Infinity };
  high = { x: -Infinity, y: -Infinity };
  trough = Infinity;
  crest = -Infinity;
  /** From 1 at a surface with waves, to 0 at the depth of its own width. */
  exposure = 0;
  /** Through the water. */
  velocity = STILL;
  /** Those that stand in its box. @type {Column[]} */
  columns = [];
  #sign = 1;

  /** @param {Outline} outline
   * @param {number} angle
   * @param {number} along the share of their drag that edges have which face along its +x */
  constructor(outline, angle, along) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    /** @type {(p: Vector, radius?: number) => Circle} */
    const place = (p, radius = 0) => {
      const [x, y] = [p.x * cos - p.y * sin, p.x * sin + p.y * cos];
      this.low = { x: Math.min(this.low.x, x - radius), y: Math.min(this.low.y, y - radius) };
      this.high = { x: Math.max(this.high.x, x + radius), y: Math.max(this.high.y, y + radius) };
      return { x, y, radius };
    };
    this.edges = outline.edges.map(([a, b]) => /** @type {const} */ ([place(a), place(b)]));
    this.circles = outline.circles.map((circle) => place(circle, circle.radius));
    this.size = { x: this.high.x - this.low.x, y: this.high.y - this.low.y };
    this.heading = motion(cos, sin);
    this.along = along;
  }

  /** The height of the surface. @param {number} x */
  surfaceAt(x) {
    const { columns } = this;
    const column = columns.find(({ right }) => x <= right) ?? columns.at(-1);
    return column ? column.height + column.slope * clamp(x, column.left, column.right) : -Infinity;
  }

  /** Adds what is in a column; or, with a sign of -1, takes it off.
   * @type {(water: Column, sign?: number) => void} */
  addColumn(water, sign = 1) {
    this.#sign = sign;
    for (const [a, b] of this.edges) this.#addEdge(water, a, b);
    const length = Math.hypot(1, water.slope);
    const sides = [
      { x: -water.slope / length, y: 1 / length, offset: water.height / length },
      { x: -1, y: 0, offset: -water.left },
      { x: 1, y: 0, offset: water.right },
    ];
    for (const circle of this.circles) {
      let arcs = [{ from: -1.5 * Math.PI, to: 0.5 * Math.PI }];
      for (const side of sides) {
        const room = (side.offset - inner(circle, side)) / circle.radius;
        if (room >= 1) continue;
        const [gap, out] = [Math.acos(Math.max(room, -1)), Math.atan2(side.y, side.x)];
        arcs = arcs.flatMap(({ from, to }) =>
          [-4, -2, 0, 2].map((turn) => ({
            from: Math.max(from, out + Math.PI * turn + gap),
            to: Math.min(to, out + Math.PI * (turn + 2) - gap),
          })),
        );
        arcs = arcs.filter(({ from, to }) => room > -1 && from < to);
      }
      for (const { from, to } of arcs) this.#addArc(water, circle, from, to);
    }
  }

  /** @type {(water: Column, a: Vector, b: Vector) => void} */
  #addEdge(water, a, b) {
    if (Math.max(a.x, b.x) < water.left || Math.min(a.x, b.x) >= water.right) return;
    let [from, to] = [0, 1];
    /** Keeps the part of the edge on which this is positive. @type {(of: (p: Vector) => number) => void} */
    const keep = (of) => {
      const [atA, atB] = [of(a), of(b)];
      if (atA < 0) from = atB < 0 ? 1 : Math.max(from, atA / (atA - atB));
      else if (atB < 0) to = Math.min(to, atA / (atA - atB));
    };
    keep((p) => p.x - water.left);
    keep((p) => water.right - p.x);
    keep((p) => water.height + water.slope * p.x - p.y);
    if (from >= to) return;
    this.#addPatch(water, between(a, b, from), between(a, b, to));

    const piece = { x: b.x - a.x, y: b.y - a.y };
    keep((p) => cross(this.#velocityAt(p), piece)); // only an edge that leads meets drag
    if (from >= to) return;
    for (const node of [0.5 - Math.sqrt(1 / 12), 0.5 + Math.sqrt(1 / 12)]) {
      const p = between(a, b, from + (to - from) * node); // Gauss's two points are exact here
      this.#addPressure(p, piece, (to - from) / 2);
    }
  }

  /** An arc is its chord and a circular segment.
   * @type {(water: Column, circle: Circle, from: number, to: number) => void} */
  #addArc(water, { x, y, radius }, from, to) {
    /** @type {(angle: number) => Vector} */
    const at = (angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
    const [a, b, angle] = [at(from), at(to), to - from];
    this.#addPatch(water, a, b);
    const segment = (radius ** 2 * (angle - Math.sin(angle))) / 2;
    const reach = ((b.x - a.x) ** 2 + (b.y - a.y) ** 2) / 12;
    this.#addArea(
      water,
      segment,
      x * segment + (b.y - a.y) * reach,
      y * segment - (b.x - a.x) * reach,
    );

    const chords = 1 + Math.floor((angle / MAX_CHORD) * (1 - 1e-6));
    for (let i = 0; i < chords; i++) {
      const [p, q] = [at(from + (angle * i) / chords), at(from + (angle * (i + 1)) / chords)];
      this.#addPressure(between(p, q, 0.5), { x: q.x - p.x, y: q.y - p.y }, 1);
    }
  }

  /** The water over a straight piece of the outline.
   * @type {(water: Column, a: Vector, b: Vector) => void} */
  #addPatch(water, a, b) {
    const deepA = water.height + water.slope * a.x - a.y;
    const deepB = water.height + water.slope * b.x - b.y;
    const ofA = ((b.x - a.x) * (2 * deepA + deepB)) / 6;
    const ofB = ((b.x - a.x) * (deepA + 2 * deepB)) / 6;
    const y = ofA * (a.y + deepA / 2) + ofB * (b.y + deepB / 2);
    this.#addArea(water, ofA + ofB, ofA * a.x + ofB * b.x, y);
  }

  /** @type {(water: Column, area: number, x: number, y: number) => void} */
  #addArea({ slope }, area, x, y) {
    this.area += this.#sign * area;
    this.moment = { x: this.moment.x + this.#sign * x, y: this.moment.y + this.#sign * y };
    this.sloped = { x: this.sloped.x + slope * area, y: this.sloped.y + slope * y };
  }

  /** @type {(p: Vector) => Vector} */
  #velocityAt(p) {
    const { x, y, spin } = this.velocity;
    return { x: x - spin * p.y, y: y + spin * p.x };
  }

  /** Water presses square on an edge that leads, so a raked bow is lifted. With v the edge's speed
   * along its normal and s its speed along itself, the pressure is density Cd (v + |s|) v / 2.
   * @type {(p: Vector, piece: Vector, share: number) => void} */
  #addPressure(p, piece, share) {
    const velocity = this.#velocityAt(p);
    const squareOn = cross(velocity, piece);
    if (!(squareOn > 0)) return;
    const squared = inner(piece, piece);
    const shaped = 1 - ((1 - this.along) * cross(this.heading, piece) ** 2) / squared;
    const strength = ((squareOn + Math.abs(inner(velocity, piece))) / squared) * shaped * share;
    this.pressure.resist(p, { x: -piece.y, y: piece.x }, this.#sign * strength);
  }
}
