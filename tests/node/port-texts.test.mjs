// What holds for every engine's tunings.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { catalogue, pageSource } from "./ports/page.mjs";
import { root, sheets } from "./source.mjs";

/** Those in which a boat stays in the plane. */
const FLAT = ["pond", "harbour", "sail", "tank", "oars", "arrows", "fleet"];

/** A scene's text for an engine, as it starts and under each of its presets. */
function sourcesOf({ name, params, presets = [] }, language) {
  // A preset gives a choice by its number.
  const choicesOf = (param) => params.find((each) => each.name === param).choices;
  const pairOf = ({ param, value }) => [param, choicesOf(param)?.[value].name ?? value];
  return [{ settings: [] }, ...presets].map(({ settings }) =>
    pageSource(name, language, Object.fromEntries(settings.map(pairOf))),
  );
}

for (const { name: language, label } of catalogue.engines) {
  const offered = sheets.filter(({ name }) => language in catalogue.scenes[name].languages);
  const sources = offered.flatMap((sheet) => sourcesOf(sheet, language));

  test(`${label} has every scene that lies in the plane`, () => {
    const names = offered.map(({ name }) => name);
    assert.deepEqual(
      FLAT.filter((name) => !names.includes(name)),
      [],
    );
  });

  test(`a tuning for ${label} has at most 80 lines, and no mark left in it`, () => {
    for (const { scene, text } of sources) {
      const { length } = text.trimEnd().split("\n");
      assert.ok(length <= 80, `${scene} has ${length} lines`);
      assert.doesNotMatch(text, /\{\{=?[a-z]|undefined\.0|NaN\.0|Infinity\.0/, scene);
    }
  });

  test(`a tuning for ${label} opens with the panel's steps, of which there are three at most`, () => {
    for (const { scene, text, steps = [] } of sources) {
      assert.ok(steps.length >= 1 && steps.length <= 3, `${scene} has ${steps.length}`);
      const words = text.replace(/\n\S+ +/g, " ");
      for (const [i, step] of steps.entries()) assert.ok(words.includes(`${i + 1}. ${step}`), step);
    }
  });

  test(`a tuning for ${label} has one comment with a link that gives the same text`, () => {
    for (const { scene, text } of sources) {
      const [[, comment, query, rest], ...others] = text.matchAll(
        /^(\S+) Tuned in Leeway with (\S+)(.*)/gm,
      );
      assert.deepEqual([comment, others], [text.split(" ")[0], []], scene);
      const params = Object.fromEntries(new URLSearchParams(query));
      if (!rest) assert.equal(pageSource(params.scene, language, params).text, text);
    }
  });

  test(`the site has what a tuning for ${label} needs, and the keel needs nothing`, () => {
    for (const { scene, needs = [], examples = [] } of sources) {
      for (const file of needs.concat(examples))
        assert.ok(fs.existsSync(`${root}/dist/engines/${file}`), file);
      assert.equal(
        needs.length === 0,
        language === "c" || ["pond", "fleet"].includes(scene),
        scene,
      );
    }
  });
}

test("a tuning's link has what was changed, but no caption and no list", () => {
  const linkIn = (scene, params) =>
    /Tuned in Leeway with (.*)/.exec(pageSource(scene, "c", params).text)[1];
  assert.equal(linkIn("harbour", { top_speed: 9, caption: "Mine" }), "?scene=harbour&top_speed=9");
  assert.match(
    linkIn("river", { points: "0,0,9;50,0,8;99,9,7" }),
    /^[^,]* \(its lists are left out\)$/,
  );
});

test("the tank's tuning carries an outline that holds the tuned hull's mass", () => {
  for (const shape of ["boat", "box", "plank", "circle", "catamaran"]) {
    const { text } = pageSource("tank", "godot", { shape, density: 0.5 });
    const corners = [...text.matchAll(/Vector2\((\S+), (\S+)\)/g)].map(([, x, y]) => [x, y]);
    const twice = corners.map(([x, y], i) => x * corners.at(i - 1)[1] - y * corners.at(i - 1)[0]);
    const area = twice.reduce((sum, each) => sum + each) / 2;
    // A circle is given as the polygon of 24 sides that fits inside it.
    const share = shape === "circle" ? Math.sin(Math.PI / 12) / (Math.PI / 12) : 1;
    const mass = /hull_mass = (\S+)/.exec(text)[1];
    assert.ok(
      Math.abs((500 * area) / (share * mass) - 1) < 1e-3,
      `${shape}: ${area} m², ${mass} kg`,
    );
  }
});
