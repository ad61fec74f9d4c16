// The reference vectors as lines of numbers, in the order in which vectors.c reads them.

import fs from "node:fs";
import { root } from "../../source.mjs";
import { boats, floaters, keysOf, rowings } from "../vectors.mjs";

const tables = JSON.parse(fs.readFileSync(`${root}/build/wasm/tables.json`));
const xy = ({ x, y }) => [x, y];
const moving = (c) => [c.angle, ...xy(c.velocity), c.velocity.spin, +c.fixedRotation];

/** A value for each row of a table: the case's own, or else the default. */
const rowsOf = (table, constants, { unitsPerMetre }) =>
  tables[table].map(
    ({ name, default: usual }) =>
      keysOf(name).reduce((owner, key) => owner?.[key], { unitsPerMetre, ...constants }) ??
      usual ??
      Infinity,
  );
const hullOf = (c, hull) => [rowsOf("boat", hull, c), hull.moment, xy(c.current), moving(c)];

const LINES = {
  boats: boats.map((c) => [
    [hullOf(c, c.constants), c.throttle, c.helm, c.sheet, xy(c.wind), c.rudderAngle, c.boom],
    [xy(c.acceleration), c.acceleration.spin, c.dt],
  ]),
  rowings: rowings.map((c) => [
    [hullOf(c, c.hull), rowsOf("oars", c.constants, c), c.port, c.starboard, c.dt, c.steps],
  ]),
  floaters: floaters.map(({ constants: k, pool, shapes, ...c }) => [
    shapes.length,
    shapes.map((s) => (Array.isArray(s) ? [s.length, s.map(xy)] : [1, xy(s), s.radius])),
    [rowsOf("floater", k, pool), k.density, c.throttle, +k.byBounds],
    [c.gravity, pool.level, pool.left ?? -Infinity, pool.right ?? Infinity],
    [pool.bottom ?? Infinity, xy(pool.current), pool.spacing ?? 0],
    [pool.waveHeight ?? 0, pool.wavenumber ?? 0, pool.frequency ?? 0],
    [(pool.time ?? 0) + c.dt, pool.unitsPerMetre],
    [c.gyration, xy(c.centre), moving(c), c.torque, c.dt],
  ]),
};

/** Gives one kind of case to `drive(input, kind)`, and returns the numbers of each line it prints. */
export const solveWith = (drive, kind) =>
  drive(`${LINES[kind].map((line) => line.flat(9).join(" ")).join("\n")}\n`, kind)
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
