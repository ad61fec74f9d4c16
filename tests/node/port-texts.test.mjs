// What holds for the page's texts in every language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue, pageCode } from "./ports/page.mjs";

const LANGUAGES = "box2d c defold godot love matter phaser plain planck rapier unity".split(" ");

test("the pond, the harbour, the sailing scene and the tank offer all eleven languages", () => {
  for (const scene of ["pond", "harbour", "sail", "tank"])
    assert.deepEqual(Object.keys(catalogue.scenes[scene].languages).sort(), LANGUAGES, scene);
});

test("the pond's text can be read in one go", async () => {
  const scripts = { godot: 82, unity: 82 }; // these also declare what the editor shows
  for (const language of LANGUAGES) {
    const { length } = (await pageCode("pond", language)).trimEnd().split("\n");
    assert.ok(length <= (scripts[language] ?? 75), `${language} has ${length} lines`);
  }
});

test("the sailboat has a file and steps of its own, and each boat says how to keep two", async () => {
  for (const language of LANGUAGES.filter((name) => name !== "c")) {
    const { file } = catalogue.scenes.sail.languages[language];
    assert.match(file, /sailboat/i);
    assert.doesNotMatch(catalogue.scenes.harbour.languages[language].file, /sail/i);
    const [motor, sail] = await Promise.all(
      ["harbour", "sail"].map(async (scene) => {
        const text = await pageCode(scene, language);
        return /^(?:extends Node\n)?(?:(?:\/\/|##|--).*\n)+/.exec(text)[0];
      }),
    );
    assert.match(motor, /throttle/, language);
    assert.doesNotMatch(sail, /throttle/, language);
    for (const word of [/wind/, /sheet/i, /two tunings/]) assert.match(sail, word, language);
    assert.match(motor, /two tunings/, language);
    if (sail.includes("Save this")) assert.ok(sail.includes(file), language);
  }
});
