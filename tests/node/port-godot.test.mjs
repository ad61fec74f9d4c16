// The add-on and the page's texts, in Godot 4 itself.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { attempt, drive, save, skip } from "./ports/godot/project.mjs";
import { pageSource } from "./ports/page.mjs";
import { runSituations } from "./ports/situations.mjs";
import { checkBar } from "./ports/trials.mjs";
import * as vectors from "./ports/vectors.mjs";
import { root } from "./source.mjs";

let pastes = 0;
const keep = ({ file, text }) => save(`paste_${pastes++}/${file}`, text);
const paste = (scene, params) => keep(pageSource(scene, "godot", params));
const tug = pageSource("harbour", "godot");

const scripts = {
  keel: paste("pond", { k_forward: 50, damping: 0 }),
  boat: keep(tug),
  misspelt: keep({ ...tug, text: tug.text.replace("motor_thrust", "motor_trust") }),
  sail: paste("sail"),
  floater: paste("tank", { shape: "box", density: 0.25, waves: 0 }),
  half: paste("tank", { shape: "box", density: 0.5, waves: 0 }),
  waves: paste("tank", { shape: "box", density: 0.5, waves: 0.5 }),
  drifters: [paste("pond", { k_forward: 50, current: 1 }), paste("harbour", { current: 1 })],
};
const habit = (name) => drive("habits", { ...scripts, habit: name });
const [X, Y, ANGLE, VX, VY] = [0, 1, 2, 3, 4];

function near(got, expected, tolerance, what = "") {
  assert.ok(Math.abs(got - expected) <= tolerance, `${what} ${got} is not ${expected}`);
}
function alike(got, expected, tolerance) {
  for (const [i, value] of got.entries())
    near(value, expected[i], tolerance, `${got}: number ${i},`);
}

/** A constant's name in the library, as in a tuning. */
const keyOf = (name) =>
  name
    .replace(/s\[(\d)\]/, (_, index) => Number(index) + 1)
    .replace(/\.foil|_mass/, "")
    .replaceAll(".", "_");

// This is the linter too: the project makes an error of every warning, and of a missing type.
test("the add-on and the keel compile with no warning", { skip }, () => {
  const names = fs.readdirSync(path.join(root, "src/ports/godot/addons"), { recursive: true });
  const files = names.filter((name) => name.endsWith(".gd")).map((name) => `res://addons/${name}`);
  drive("compile", [...files, scripts.keel]);
  const untyped = save("addons/leeway/untyped.gd", "extends Node\nvar speed = 1\n");
  assert.match(attempt("compile", [untyped]).errors[0], /no static type/);
});

test("the inspector has the library's constants, defaults, units and ranges", { skip }, () => {
  const tables = JSON.parse(fs.readFileSync(path.join(root, "build/wasm/tables.json")));
  const files = ["boat", "floater"].map((name) => `res://addons/leeway/${name}_tuning.gd`);
  const [boat, floater] = drive("compile", files);
  const rows = [
    ...tables.boat.map((row) => [row, boat[keyOf(row.name)]]),
    ...tables.oars.map((row) => [row, boat[`oars_${keyOf(row.name)}`]]),
    ...tables.floater.map((row) => [row, floater[keyOf(row.name)]]),
  ];
  // The hull gives the scale, and a tuning always states its mass.
  const tuned = rows.filter(([{ name }]) => !["units_per_metre", "mass"].includes(name));
  for (const [{ name, unit, min, max, default: usual }, { hint, value }] of tuned) {
    const [least, most] = hint.split(",").map(Number);
    near(value, Math.min(usual, 1e300), 1e-9, name);
    const suffix = /suffix:(.*)/.exec(hint)?.[1].replaceAll("²", "^2").replace("³", "^3");
    assert.equal(suffix ?? "", name === "pace" ? "×" : unit, name);
    assert.equal(hint.includes("or_less"), min <= -1e3, name);
    assert.equal(hint.includes("or_greater"), max >= 1e3, name);
    if (min > -1e3) near(least, min, 0.001, name);
    assert.equal(least > 0, min > 0, name);
    if (max < 1e3) near(most, max, 0.001, name);
  }
});

/** The vectors' nested constants, under a tuning's names. */
const flat = (constants, prefix = "") =>
  Object.entries(constants).flatMap(([key, value]) => {
    const name = prefix + key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    if (key === "keels") return value.flatMap((keel, i) => flat(keel, `keel${i + 1}_`));
    return typeof value === "object" ? flat(value, `${keyOf(name)}_`) : [[name, value]];
  });

// Godot's Vector2, Vector3 and Basis hold 32-bit floats, as its bodies do.
test("the laws' steps are the library's, to single precision", { skip }, (t) => {
  const tuned = (cases, entries) =>
    cases.map((c) => ({ ...c, tuning: Object.fromEntries(entries(c)) }));
  const { boats, floaters, swells, rowings } = drive("vectors", {
    boats: tuned(vectors.boats, (c) => flat(c.constants)),
    floaters: tuned(vectors.floaters, (c) => flat(c.constants)),
    rowings: tuned(vectors.rowings, (c) => [
      ...flat(c.hull),
      ...flat({ ...c.constants, fitted: true }, "oars_"),
    ]),
  });
  t.diagnostic(`boat: worst error ${vectors.checkBoats(boats, 1e-6)}`);
  t.diagnostic(`floater: worst error ${vectors.checkFloaters(floaters, 1e-6)}`);
  t.diagnostic(`96 steps of rowing: worst error ${vectors.checkRowings(rowings, 1e-5)}`);
  // The water's own swell is a moving sine, which the library knows only by chords and samples.
  // Those cut up to 3% off these waves.
  const moving = swells.map((result, i) =>
    vectors.floaters[i].pool.frequency ? result : floaters[i],
  );
  t.diagnostic(`own swell: worst error ${vectors.checkFloaters(moving, 0.03)}`);
});

/** Godot has one rate of steps for all its worlds, so each rate is a run. */
function driveSituations(jobs) {
  const results = [];
  const all = jobs.map(({ texts, ...job }, index) => ({ ...job, index, files: texts.map(keep) }));
  for (const rate of new Set(jobs.map((job) => job.rate))) {
    const some = all.filter((job) => job.rate === rate);
    const { result, errors } = attempt("situations", some, rate);
    const strays = errors.filter((error) => !/^WARNING: leeway: \/root\/Job\d/.test(error));
    assert.deepEqual(strays.slice(0, 10), []);
    for (const [i, { index }] of some.entries())
      results[index] = {
        ...result[i],
        warnings: errors.filter((e) => e.includes(`/Job${index}/`)),
      };
  }
  return results;
}

runSituations("godot", driveSituations, { skip });

test("the current and the wind may vary by place", { skip }, () => {
  const [keelAbove, boatAbove, becalmed, keel, boat, sailing, inSteadyWind] = habit("flows");
  for (const each of [keelAbove, boatAbove]) near(each[VX], -30, 1.5);
  for (const each of [keel, boat]) near(each[VX], 50, 2.5);
  alike(becalmed, [0, -300, 0, 0, 0, 0], 1e-3); // gravity is taken back in 32-bit floats
  assert.ok(Math.hypot(sailing[X], sailing[Y] - 500) > 100);
  alike(sailing, inSteadyWind, 0);
});

test("boats of 4, 12 and 20 m drift alike in the tuned current", { skip }, () => {
  // The page shows the tug at three times real time, and so its current too.
  for (const [i, each] of habit("drifting").entries())
    alike(each.slice(VX), [i % 2 ? 48 : 16, 0, 0], i % 2 ? 2.4 : 0.8);
});

test("a body at rest sleeps, and wakes for its throttle, a current or a tide", { skip }, () => {
  const { asleep, before, after } = habit("sleep");
  assert.deepEqual(asleep, [true, true, true]);
  near(Math.hypot(...after[0].slice(VX, VY + 1)), (200 / 50) * (1 - Math.exp(-5)) * 20, 1);
  assert.ok(after[1][Y] - before[1][Y] > 5, `${after[1]}`);
  near(after[2][Y], 324 - 50 - 10, 0.1);
});

test("a locked body does not turn, and a frozen one does not move", { skip }, () => {
  const [locked, frozen] = habit("held");
  for (const each of [...locked, ...frozen]) near(each[ANGLE], 0.3, 1e-5);
  near(Math.atan2(locked[0][VY], locked[0][VX]), 0.3, 1e-4, "the keel's course:");
  near(locked[2][VY], 0, 2, "afloat,");
  for (const each of frozen) alike(each.slice(0, 2), [0, 0], 0);
});

test("slow motion leaves the path as it was", { skip }, () => {
  const [usual, slow] = habit("slow_motion");
  for (const [i, [x, y]] of usual.entries())
    alike(slow[i].slice(0, 2), [x, y], Math.hypot(x, y) / 100);
});

test("a second boat takes over a body, and the first resumes when it goes", { skip }, () => {
  const { result, errors } = attempt("habits", { ...scripts, habit: "second_node" });
  alike(result.second, result.alone, 1e-3);
  assert.ok(result.masses[0] < 1000 && result.masses[1] === 20000, `${result.masses}`);
  assert.ok(Math.abs(result.after[VY]) < 60, "the boat holds it up");
  assert.match(errors.join(), /^[^\n]*another of its kind\n[^\n]*$/);
});

test("a boat feels gravity zones, damping and its gravity scale, but not the world's", {
  skip,
}, () => {
  const { before, after, scaled, outside } = habit("zones");
  const gain = (from, to, i) => [VX, VY].map((v) => (to[i][v] - from[i][v]) * 4);
  for (const [i, pull] of [
    [0, 0],
    [100, 0],
    [100, 0],
    [0, 980],
  ].entries()) {
    alike(gain(before, after, i), pull, 0.5);
    alike(gain(after, scaled, i), [2 * pull[0], 2 * pull[1]], 0.04 * Math.hypot(...pull) + 0.01);
  }
  for (const each of outside.slice(0, 3)) near(each[VY], 0, 0.01, "beyond the zone,");
  // Godot's steps and the law's each add about half of 2 / 60 to the rate.
  near(4 * Math.log(before[4][VX] / after[4][VX]), 2 * (1 + 2 / 60), 0.01);
});

test("a boat has its tuned mass and top speed, and each change acts at once", { skip }, () => {
  const { top_speed: top, mass, speed, kept, upgraded, slowed, hindered } = habit("retuning");
  near(top, (5 * 3 * 80) / 12, 0.01);
  assert.equal(mass, 20000);
  alike([speed, ...kept, upgraded, slowed], [top, 3, top, 2 * top, top / 2], 0.1);
  assert.deepEqual(hindered, [false, true]);
});

test("a square bar sleeps only at its draft, and stays there when woken", { skip }, () => {
  const { asleep, rest, woken } = habit("settling");
  assert.ok(asleep);
  checkBar(-rest[Y] / 400, rest[ANGLE]);
  assert.equal(woken[0][0], false);
  for (const [, y] of woken) near(y / 400, rest[Y] / 400, 1e-4, "woken,");
});

test("a node that moves to another body suits it, and leaves the first as it was", { skip }, () => {
  for (const [left, untouched, moved, fresh] of habit("moving_house")) {
    alike(left, untouched, 1e-3);
    alike(moved, fresh, 0.01);
  }
});

test("every kind of shape is measured where it is, but no sensor or disabled one", { skip }, () => {
  const { keels, boats, floaters } = habit("shapes");
  const speed = ((200 / 50) * (1 - Math.exp(-7.5))) / 4; // in lengths a second
  // Half of the notched hull's 14,000 px² is its two legs, 35 px deep.
  const heights = [
    -25,
    -(9 * Math.sin(floaters[1][ANGLE]) + 7 * Math.cos(floaters[1][ANGLE])),
    0,
    -10,
    0,
  ];
  for (const [i, length] of [300, 100, 200, 200, 200].entries()) {
    // A keel goes by bounding boxes, and that of the turned circle is wider than the circle.
    const bounds = i === 1 ? length * (Math.cos(0.7) + Math.sin(0.7)) : length;
    near(keels[i][VX] / bounds, speed, 1e-3, `keel ${i}:`);
    near(boats[i][VX] / length, boats[4][VX] / 200, 1e-4, `boat ${i}:`);
    near(floaters[i][Y], heights[i], 0.1, `floater ${i}:`);
  }
});

test("water has edges, a bottom, a given surface, a current, a density and no seams", {
  skip,
}, () => {
  const [inside, beside, under, sloping, carried, dense, onSeam] = habit("pools");
  near(inside[Y], -10, 0.1);
  for (const each of [beside, under]) near(each[VY], 9800 * (1 - Math.exp(-1.5)), 20, "falling,");
  near(sloping[Y] - 0.1 * sloping[X], 70 - 10 * Math.hypot(1, 0.1), 0.1);
  near(sloping[ANGLE], Math.atan(0.1), 0.01);
  near(carried[VX], 40, 0.1);
  near(dense[Y], -15, 0.1);
  alike(onSeam.slice(0, 3), [480, -10, 0], 0.1);
});

test("a stone sleeps on the bottom, and a boat that pushes at a quay stays there", { skip }, () => {
  const { stone, asleep, boat } = habit("aground");
  assert.ok(asleep);
  near(stone[Y], 500 - 20, 0.5);
  near(boat[Y], 500 - 40, 0.5);
});

test("a plain body splashes, has the tuned mass while afloat, and is left as it was", {
  skip,
}, () => {
  const { splashes, masses, afloat, after, children } = habit("guests");
  alike(splashes[0], [30, 0, Math.sqrt(2 * 980 * 500)], 980 / 60);
  alike(masses, [3, 250 * (981 / 980) ** 2, 3], 0.01);
  near(afloat[VY], 0, 2);
  near(after[VY], 980 / 2, 2 * (980 / 60));
  assert.equal(children, 1);
});

test("a chip rides the tuned waves, where they are drawn", { skip }, () => {
  const heights = habit("waves");
  near(Math.max(...heights.map(([, , y]) => y)), (0.25 * 980) / 9.81, 0.05);
  for (const [chip, surface] of heights) near(chip, surface, 1);
});

test("spawning and freeing 1,000 bodies leaves no object behind", { skip }, () => {
  const [[during, ...first], ...later] = habit("crowd");
  assert.ok(during >= first[0] + 3 * 250);
  assert.equal(later.length * 250, 1000);
  for (const [, ...left] of later) assert.deepEqual(left, first);
});

test("each mistake is named once, and breaks no body", { skip }, () => {
  const { result, errors } = attempt("habits", { ...scripts, habit: "mistakes" });
  const causes = [
    /parent must be a RigidBody2D/,
    /no LeewayWater/,
    /surface must take an x and a time, and return a finite number/,
    /is rotated/,
    /no value named motor_trust/,
    /keel's body needs a shape/,
    /Set the keel's bow/,
    /needs a shape, or it needs a hull_length/,
    /needs a polygon/,
    /needs a tuning/,
    /bow must be .* not "north"/,
    /mass cannot be 0/,
    /current must be a finite Vector2/,
    /wind must be a finite Vector2/,
    /top_speed .* needs a motor/,
    /go_to needs a boat with a motor/,
    /its controls .* must be finite/,
    /keel's inputs must be finite/,
  ];
  assert.equal(errors.length, causes.length, errors.join("\n"));
  for (const cause of causes)
    assert.equal(errors.filter((error) => cause.test(error)).length, 1, cause);
  assert.ok(result.flat().every(Number.isFinite));
  assert.ok(result.at(-1)[VX] > 0);
});
