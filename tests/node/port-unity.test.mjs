// Unity's 2D package, its sample and the page's texts, on a stand-in for Unity 2022 and Unity 6.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pageSource } from "./ports/page.mjs";
import { runSituations } from "./ports/situations.mjs";
import { buildGame, skip, sourcesAt, unpacked, VERSIONS } from "./ports/unity/project.mjs";
import * as vectors from "./ports/vectors.mjs";
import { root, sheets } from "./source.mjs";

const here = path.join(root, "tests/node/ports/unity");
const sample = path.join(unpacked, "Samples~/Harbour");
const harbour = sheets.find(({ name }) => name === "harbour");

function preset(label) {
  const { settings = [] } = harbour.presets.find((one) => one.label === label);
  const params = Object.fromEntries(settings.map(({ param, value }) => [param, value]));
  return pageSource("harbour", "unity", params);
}

/** The texts that game2d/Habits.cs names, and the fleet's, which has the pond's file. */
const NAMED = {
  Keel: pageSource("pond", "unity"),
  Fleet: pageSource("fleet", "unity"),
  Tug: preset("Tug"),
  Speedboat: preset("Speedboat"),
  Sailboat: pageSource("sail", "unity"),
  Rowboat: pageSource("oars", "unity"),
  Wood: pageSource("tank", "unity", { shape: "plank", density: 0.4 }),
  Swell: pageSource("tank", "unity", { waves: 0.2 }),
};
const OFFERED = ["pond", "harbour", "sail", "tank", "oars", "arrows"].map((scene) =>
  pageSource(scene, "unity"),
);

/** Each of `named` is saved as its opening says: under another name, which its class takes too. */
function gameWith(named, defines) {
  const renamed = Object.entries(named).map(([name, { file, text }]) => [
    `${name}.cs`,
    text.replace(`class ${path.parse(file).name} `, `class ${name} `),
  ]);
  const run = buildGame({
    standIn: sourcesAt(here, "standin2d"),
    runtime: sourcesAt(unpacked, "Runtime/2D"),
    game: [...sourcesAt(here, "game2d"), ...sourcesAt(sample)],
    texts: Object.fromEntries([...renamed, ...OFFERED.map(({ file, text }) => [file, text])]),
    defines,
  });
  /** A value as the words that game2d/Program.cs reads. */
  const wordsOf = (value, key) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([name, v]) => wordsOf(v, key ? `${key}.${name}` : name))
      : [`${key}=${typeof value === "boolean" ? Number(value) : value}`];
  return (part, records = []) =>
    run([part], records.map((record) => `${wordsOf(record).join(" ")}\n`).join(""))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
}

const games = {};
function game(version) {
  games[version] ??= gameWith(NAMED, [...VERSIONS[version], "ENABLE_LEGACY_INPUT_MANAGER"]);
  return games[version];
}

// The game of Unity 6 is built with the situations' texts in it, and has the newer Input System.
function drive(jobs) {
  const texts = new Map(jobs.flatMap((job) => job.texts).map((source) => [source.text, source]));
  const nameOf = ({ text }) => `Tuning${[...texts.keys()].indexOf(text)}`;
  const named = Object.fromEntries([...texts.values()].map((source) => [nameOf(source), source]));
  games[6] = gameWith({ ...NAMED, ...named }, VERSIONS[6]);
  const records = jobs.map((job) => ({ ...job, texts: job.texts.map(nameOf) }));
  const results = games[6]("situations", records);
  return results.map(([paths, warnings, splashes]) => ({ paths, warnings, splashes }));
}

runSituations("unity", drive, {
  skip,
  lacks: {
    contacts: "the stand-in has none",
    "named options": "a misspelt member does not compile",
  },
});

test("its laws are the library's", { skip }, (t) => {
  const { boats, floaters, rowings, checkBoats, checkFloaters, checkRowings } = vectors;
  t.diagnostic(`oars: ${checkRowings(game(6)("rowings", rowings), 1e-13)}`);
  t.diagnostic(`floater: ${checkFloaters(game(6)("floaters", floaters), 2.2e-14)}`);
  t.diagnostic(`boat: ${checkBoats(game(6)("boats", boats), 2.2e-14)}`);
});

for (const version of Object.keys(VERSIONS))
  test(`as Unity ${version}`, { skip }, async (t) => {
    const checks = game(version)("habits");
    assert.ok(checks.length);
    for (const [name, fault] of checks)
      await t.test(name.replace(/\B[A-Z]/g, " $&").toLowerCase(), () => assert.equal(fault, ""));
  });

test("the inspector has each constant's default, range and unit", { skip }, () => {
  const shown = new Map(game(6)("inspector").map(([name, ...row]) => [name, row]));
  const tables = JSON.parse(fs.readFileSync(path.join(root, "build/wasm/tables.json")));
  const printed = (number) => Number(number).toPrecision(15);
  const prefixes = { boat: "boat.", oars: "boat.oars.", floater: "floater." };
  for (const [table, prefix] of Object.entries(prefixes))
    for (const row of tables[table].filter(({ name }) => name !== "units_per_metre")) {
      const name = `${prefix}${row.name}`
        .replace(/\[(\d)\]/, ".$1")
        .replace(".foil", "")
        .replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      assert.ok(shown.has(name), name);
      const [usual, least, most, tip] = shown.get(name);
      // The library's mass of 0 means the body's own. A tuning always states one.
      if (name !== "boat.mass") assert.equal(printed(usual), printed(row.default), name);
      if (Math.abs(row.min) < 10) assert.ok(least && Math.abs(least - row.min) < 1e-6, name);
      if (row.max < 10) assert.ok(Math.abs(most - row.max) < 1e-6, name);
      assert.ok(tip?.startsWith(row.unit.replaceAll("^2", "²").replace("^3", "³")), name);
    }
});

test("the sample's scene refers to its script", () => {
  const read = (name) => fs.readFileSync(path.join(sample, name), "utf8");
  assert.ok(read("Harbour.unity").includes(/guid: \w+/.exec(read("Harbour.cs.meta"))[0]));
});
