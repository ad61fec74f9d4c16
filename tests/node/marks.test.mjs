// From marks in a port's comments to the text on the page, and the numbers that they can name.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gatherCode, toTemplate } from "../../scripts/site/ports.mjs";
import { catalogue, fillIn } from "./ports/page.mjs";
import { root, runC } from "./source.mjs";

/** A port's source as the page would give it. */
function written(scene, source, params) {
  const { derived } = catalogue.scenes[scene];
  const paragraphs = [toTemplate(source, (name) => (derived.includes(name) ? `=${name}` : name))];
  const scenes = { [scene]: { derived, languages: { own: { paragraphs: [0] } } } };
  return fillIn({ paragraphs, scenes, engines: [] }, scene, "own", params);
}

function derived(scene, params) {
  const names = catalogue.scenes[scene].derived.filter((name) => !name.endsWith("[]"));
  const text = written(scene, names.map((name) => `0 // {{${name}}}`).join("\n"), params);
  return Object.fromEntries(text.split("\n").map((value, i) => [names[i], Number(value)]));
}

test("marks replace the last literals before their comment, and leave it", () => {
  const params = { k: 12, offset: -0.25, k2: 1e-7 };
  for (const [source, text] of [
    ["const K = 400.0; // {{k}} N s/m", "const K = 12.0; // N s/m"],
    ["keel1 = Vec2(3, -4.0f, 1e9f); // {{k}} {{offset}}", "keel1 = Vec2(3, 12.0f, -0.25f);"],
    ["#define K2 .5 // {{k2}}", "#define K2 1e-7"],
    ["@export var k := 1.0 ## Drag, {{k}} in N s/m", "@export var k := 12.0 ## Drag, in N s/m"],
    ["n = #list, 0.0, false -- {{thrust}} {{k}}", "n = #list, 200.0, true"],
    ["a\nb = 1.0 # {{current?}}\nc = 1.0 # {{k?}}", "a\nc = 12.0"],
    ["/** @type {{x: number}} */ int a[1][1] = {{0}};"],
  ])
    assert.equal(written("pond", source, params), text ?? source);
});

test("a mark with no literal, or with an unknown name, fails the build", async () => {
  for (const line of ["// {{k}}", "a = b; // {{k}}", "a = 1; // {{k}} {{k2}}", "a = {{k}}; // 1"])
    assert.throws(() => toTemplate(line, String), /each mark must be in a comment/, line);
  const sheets = JSON.parse(fs.readFileSync(`${root}/build/wasm/described.json`));
  sheets[0].params.shift();
  await assert.rejects(gatherCode(sheets), /pond's code for c: unknown mark \{\{k\}\}/);
});

test("the harbour's numbers are those of the library's design, to 7 digits", () => {
  const fields = {
    moment: "moment",
    keel2_per_speed: "def.keels[1].per_speed",
    keel1_offset: "def.keels[0].offset",
    added_lateral: "def.added_mass.lateral",
    motor_thrust: "def.motor.thrust",
    rudder_area: "def.rudder.foil.area",
    rudder_wash: "def.rudder.wash",
  };
  const designed = runC(`#include "leeway/leeway.h"
    #include <stdio.h>
    int main(void) {
      lw_design d = lw_design_boat((lw_handling){30, 2e5, 5, 3, 15 * CP_PI / 180, 3});
      ${Object.values(fields)
        .map((field) => `printf("%.7g ", d.${field});`)
        .join("\n")}
    }`);
  const given = derived("harbour", { length: 30, mass: 2e5, current: 1.5 });
  assert.deepEqual(
    Object.keys(fields).map((name) => given[name]),
    designed,
  );
  assert.deepEqual([given.length, given.mass, given.current, given.wind], [30, 2e5, 1.5, 0]);
  assert.ok(Object.values(given).every(Number.isFinite));
});

test("the dinghy's numbers follow its trim and its surface", () => {
  assert.equal(derived("sail").sheet, -1);
  const ice = derived("sail", { surface: "ice", trim: "manual", boom: 45, wind: 9 });
  assert.deepEqual(
    [ice.sheet, ice.wind, ice.board_aspect, ice.forward_quadratic, ice.mass, ice.motor_thrust],
    [Number((Math.PI / 4).toPrecision(7)), 9, 20, 1, 180, 0],
  );
});

test("the tank's ballast is a share of its hull's height", () => {
  for (const [shape, height] of Object.entries({
    boat: 1.6,
    box: 1,
    plank: 0.3,
    catamaran: 1.35,
  })) {
    const given = derived("tank", { shape, ballast: 0.2 * height, method: "bounds" });
    assert.deepEqual([given.ballast, given.by_bounds], [0.2, 1]);
  }
});
