// The river's and the car's texts for Godot and Unity, and the defaults that they rely on.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pageCode } from "./ports/page.mjs";
import { root } from "./source.mjs";

const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
const listOf = (count, row) => Array.from({ length: count }, (_, i) => row(i));

/** The numbers of one of a text's lists. */
function listIn(text, name) {
  const [, body] = new RegExp(`^ *${name} = .*\n([^]*?)^ *[\\]}]`, "m").exec(text);
  return (body.match(/(?<!\w)-?[\d.]+/g) ?? []).map(Number);
}

test("the longest course fits in 80 lines, whole, with y up and its left on the left", async () => {
  const points = listOf(200, (i) => [20.25 * i - 1000, 100.25 + (i % 2), 250 - i]);
  const widths = listOf(200, (i) => 10.5 + (i % 3));
  const rocks = listOf(24, (i) => [100.5 * (i + 1), -0.25, 0.75]);
  const gates = listOf(24, (i) => [150.5 * (i + 1), 0.25, 4.5]);
  const lists = Object.entries({ points, widths, rocks, gates });
  const params = Object.fromEntries(lists.map(([name, rows]) => [name, rows.join(";")]));
  assert.ok((await pageCode("river", "c", params)).trimEnd().split("\n").length <= 80, "c");
  for (const [language, north] of Object.entries({ godot: -1, unity: 1 })) {
    const text = await pageCode("river", language, params);
    assert.ok(text.trimEnd().split("\n").length <= 80, language);
    assert.deepEqual(
      listIn(text, "points"),
      points.flatMap(([x, y, z]) => [x, z, north * y]),
    );
    for (const [name, rows] of lists.slice(1)) assert.deepEqual(listIn(text, name), rows.flat());
    assert.equal(listIn(text, "eddies").length, 5 * rocks.length);
  }
});

test("a built-in course keeps to 100 columns, and lists nothing that it lacks", async () => {
  for (const language of ["godot", "unity"]) {
    const gorge = await pageCode("river", language, { course: "gorge" });
    assert.deepEqual(
      gorge.split("\n").filter((line) => line.length > 100),
      [],
    );
    const bends = await pageCode("river", language);
    for (const name of ["widths", "rocks", "gates", "eddies"])
      assert.deepEqual(listIn(bends, name), []);
  }
});

test("the packages' defaults are the library's", () => {
  const { course, voyage, chassis } = JSON.parse(read("build/wasm/tables.json"));
  const theGames = /^(length|beam|damping|units_per_metre|\w+_stiffness)$/;
  const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  for (const [rows, godot, unity] of [
    [[...course, ...voyage], "river", "River3D"],
    [chassis, "car_weight", "CarWeight3D"],
  ])
    for (const { name, default: usual } of rows.filter((row) => !theGames.test(row.name))) {
      const inGodot = new RegExp(`var ${name} := (.+)`).exec(
        read(`src/ports/godot/addons/leeway/3d/${godot}.gd`),
      );
      const inUnity = new RegExp(`float ${camel(name)} = ([\\d.]+)`).exec(
        read(`src/ports/unity/package/Runtime/3D/${unity}.cs`),
      );
      assert.deepEqual([Number(inGodot?.[1]), Number(inUnity?.[1])], [usual, usual], name);
    }
});
