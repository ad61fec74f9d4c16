// The reference vectors: seeded cases of one step, with what the C library made of each.
// tests/c/ports/vectors.c prints them, and port-laws.test.mjs shows how a port takes them.

import assert from "node:assert/strict";
import path from "node:path";
import { root, run } from "../source.mjs";

const printed = run(path.join(root, "build/native/tests/port_vectors"), [], { maxBuffer: 1e8 });
/** The library's name for a constant as the ports' keys: rudder.foil.area is rudder, area. */
export const keysOf = (name) =>
  name
    .replace(/_(.)/g, (_, letter) => letter.toUpperCase())
    .match(/\w+/g)
    .filter((key) => key !== "foil");

function nested(flat) {
  const whole = {};
  for (const [name, value] of Object.entries(flat)) {
    const keys = keysOf(name);
    let owner = whole;
    for (const key of keys.slice(0, -1)) {
      owner[key] ??= key === "keels" ? [] : {};
      owner = owner[key];
    }
    owner[keys.at(-1)] = value;
  }
  return whole;
}

export const { boats, floaters, rowings } = JSON.parse(printed, (key, value) =>
  key === "constants" || key === "hull" ? nested(value) : value,
);

const listed = ({ x, y, spin }) => [x, y, spin];

/** Velocities are compared with the fastest in the case, and spins with that over the body's size. */
function worstError(cases, results, extras, sizeOf) {
  assert.equal(results.length, cases.length, "a result for each case");
  const errors = cases.map((c, index) => {
    const expected = [...listed(c.mean), ...listed(c.end), ...extras(c)];
    assert.equal(results[index].length, expected.length, `the numbers of case ${index}`);
    const size = sizeOf(c);
    const lengths = ({ x, y, spin }) => Math.hypot(x, y, spin * size);
    const speed = Math.max(size, ...[c.velocity, c.mean, c.end].map(lengths));
    const units = [speed, speed, speed / size, speed, speed, speed / size, 1, 1];
    const off = expected.map((value, i) => Math.abs(results[index][i] - value) / units[i]);
    return { index, error: Math.max(...off), expected, got: results[index] };
  });
  return (
    errors.find(({ error }) => Number.isNaN(error)) ?? errors.sort((a, b) => b.error - a.error)[0]
  );
}

function hold({ index, error, expected, got }, tolerance) {
  assert.ok(error <= tolerance, `case ${index} is off by ${error}:\n${got}\nnot\n${expected}`);
  return error;
}

/** Each result is mean x, y, spin; end x, y, spin; the rudder's angle; the boom's. Gives the worst error. */
export function checkBoats(results, tolerance) {
  const extras = (c) => [c.rudderAngleAfter, c.boomAfter];
  return hold(
    worstError(boats, results, extras, (c) => c.unitsPerMetre),
    tolerance,
  );
}

/** Each result is mean x, y, spin; end x, y, spin; the wet share. Gives the worst error. */
export function checkFloaters(results, tolerance) {
  const size = (c) => Math.abs(c.gravity) / 9.75;
  return hold(
    worstError(floaters, results, (c) => [c.wet], size),
    tolerance,
  );
}

/** Each result is of the last step: mean x, y, spin; end x, y, spin; the port oar's angle; the other's. */
export function checkRowings(results, tolerance) {
  const extras = (c) => [c.portAngle, c.starboardAngle];
  return hold(
    worstError(rowings, results, extras, (c) => c.unitsPerMetre),
    tolerance,
  );
}
