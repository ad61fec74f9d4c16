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
