// The page's GDScript, in Godot 4 itself.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { attempt, drive, save, skip } from "./ports/godot/project.mjs";
import { pageCode } from "./ports/page.mjs";
import { checkBar, checkRaft, checkTrial, LOADS, TRIALS } from "./ports/trials.mjs";
import { boats, checkBoats, checkFloaters, floaters } from "./ports/vectors.mjs";
import { root } from "./source.mjs";

let pastes = 0;
const paste = async (scene, params) =>
  save(`paste_${pastes++}.gd`, await pageCode(scene, "godot", params));

const scripts = {
  keel: await paste("pond", { k_forward: 50, damping: 0 }),
  boat: await paste("harbour"),
  sail: await paste("sail"),
  floater: await paste("tank", { density: 0.25, waves: 0 }),
  waves: await paste("tank", { density: 0.5, waves: 0.5 }),
  drifters: [
    await paste("pond", { k_forward: 50, current: 1 }),
    await paste("harbour", { current: 1 }),
  ],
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

test("the sources and the pastes compile side by side, with no warning", { skip }, () => {
  const folder = path.join(root, "src/ports/godot");
  const copy = (name) => save(`source/${name}`, fs.readFileSync(path.join(folder, name)));
  const files = [...fs.readdirSync(folder).map(copy), ...Object.values(scripts).flat()];
  assert.ok(drive("compile", files).every(Boolean));
  const { errors } = attempt("compile", [save("untyped.gd", "extends Node\nvar speed = 1\n")]);
  assert.match(errors[0], /no static type/);
});

// Godot's Vector2, Vector3 and Basis hold 32-bit floats, as its bodies do.
test("the laws' steps are the library's, to single precision", { skip }, (t) => {
  const results = drive("vectors", { ...scripts, boats, floaters });
  t.diagnostic(`boat: worst error ${checkBoats(results.boats, 1e-6)}`);
  t.diagnostic(`floater: worst error ${checkFloaters(results.floaters, 1e-6)}`);
});

test("the page's text makes every trial, at two masses and two scales", { skip }, async (t) => {
  const runs = [];
  for (const trial of TRIALS) {
    const file = await paste(trial.scene, trial.params);
    for (const mass of [1, 750])
      for (const size of [24, 100]) runs.push({ ...trial, file, mass, size });
  }
  const worst = {};
  for (const [i, path] of drive("trials", runs).entries()) {
    const name = `${runs[i].name}, ${runs[i].mass} kg at ${runs[i].size} px a metre`;
    for (const { what, error } of checkTrial({ ...runs[i], name }, path)) {
      const kind = `${runs[i].scene}'s ${what}`;
      worst[kind] = Math.max(worst[kind] ?? 0, error);
    }
  }
  for (const [kind, error] of Object.entries(worst)) t.diagnostic(`${kind}: worst error ${error}`);
});

test("the current and the wind may vary by place", { skip }, () => {
  const [keelAbove, boatAbove, becalmed, keel, boat, sailing, inSteadyWind] = habit("flows");
  for (const each of [keelAbove, boatAbove]) near(each[VX], -30, 1.5);
  for (const each of [keel, boat]) near(each[VX], 50, 2.5);
  alike(becalmed, [0, -300, 0, 0, 0, 0], 0);
  assert.ok(Math.hypot(sailing[X], sailing[Y] - 500) > 100);
  alike(sailing, inSteadyWind, 0);
});

test("boats of 4, 12 and 20 m drift alike in the tuned current", { skip }, () => {
  for (const each of habit("drifting")) alike(each.slice(VX), [16, 0, 0], 0.8);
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

test("a second node takes over a body, and a boat resumes when it goes", { skip }, () => {
  const pairs = habit("second_node");
  for (const { alone, second } of pairs) alike(second, alone, 0);
  for (const { after } of pairs.slice(0, 2)) assert.ok(after[VY] > 800, "it falls");
  assert.ok(Math.abs(pairs[2].after[VY]) < 60, "the boat holds it up");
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

test("a pool has edges, a bottom, a given surface, a current and a density", { skip }, () => {
  const [inside, beside, under, sloping, carried, dense] = habit("pools");
  near(inside[Y], -10, 0.1);
  for (const each of [beside, under]) near(each[VY], 9800 * (1 - Math.exp(-1.5)), 20, "falling,");
  near(sloping[Y] - 0.1 * sloping[X], 70 - 10 * Math.hypot(1, 0.1), 0.1);
  near(sloping[ANGLE], Math.atan(0.1), 0.01);
  near(carried[VX], 40, 0.1);
  near(dense[Y], -15, 0.1);
});

test("a stone sleeps on the bottom, and a boat that pushes at a quay stays there", { skip }, () => {
  const { stone, asleep, boat } = habit("aground");
  assert.ok(asleep);
  near(stone[Y], 500 - 20, 0.5);
  near(boat[Y], 500 - 40, 0.5);
});

test("a loaded raft settles at its draft, and rises when the load is freed", { skip }, (t) => {
  const heights = drive("habits", { ...scripts, habit: "rafts", loads: LOADS });
  for (const [i, load] of LOADS.entries()) {
    const ys = heights.map((all) => all[i]);
    checkRaft(t, load, ys.slice(0, 60), ys.slice(60));
  }
});

test("a chip rides the tuned waves, which are the same for a body that comes later", {
  skip,
}, () => {
  const heights = habit("waves").slice(2);
  near(Math.max(...heights.map(([, , y]) => y)), (0.25 * 980) / 9.81, 0.05);
  for (const [chip, surface, early, late] of heights) {
    near(chip, surface, 2.5);
    assert.equal(late, early);
  }
});

test("spawning and freeing 5,000 bodies leaves no object behind", { skip }, () => {
  const [[during, ...first], ...later] = habit("crowd");
  assert.ok(during >= first[0] + 3 * 250);
  assert.equal(later.length * 250, 5000);
  for (const [, ...left] of later) assert.deepEqual(left, first);
});

test("each mistake is named once, and breaks no body", { skip }, () => {
  const { result, errors } = attempt("habits", { ...scripts, habit: "mistakes" });
  const causes = [
    /parent must be a RigidBody2D/,
    /keel's body needs a shape/,
    /needs a shape, or a hull_length/,
    /needs a polygon/,
    /mass cannot be 0/,
    /current must be a finite Vector2, not \(nan/,
    /wind must be a finite Vector2, not 5/,
    /gravity_scale is 0/,
    /surface must return a finite number/,
    /helm cannot be nan/,
    /keel's throttle, helm and current must be finite/,
  ];
  assert.equal(errors.length, causes.length, errors.join("\n"));
  for (const cause of causes)
    assert.equal(errors.filter((error) => cause.test(error)).length, 1, cause);
  assert.ok(result.flat().every(Number.isFinite));
  assert.ok(result.at(-1)[VX] > 0);
});
