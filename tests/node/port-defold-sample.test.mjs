// Defold's sample, from the built library: its files fit together, and it plays on the stand-in.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { here, needing, runLua, unpack } from "./ports/lua/engines.mjs";
import { pageCode } from "./ports/page.mjs";

const folder = unpack("defold");
const read = (file) => fs.readFileSync(path.join(folder, file), "utf8");
const setting = (name) => new RegExp(`^${name} = (.*)$`, "m").exec(read("game.project"))[1];

/** Protobuf's text format, in which Defold keeps its files. Each field is a list of its values. */
function parse(text) {
  const open = [{}];
  const FIELD = /\s*(?:(\w+) \{|\}|(\w+): ((?:"(?:\\.|[^"\\])*"\s*)+|\S+))\s*/y;
  const put = (name, value) =>
    Object.assign(open[0], { [name]: [...(open[0][name] ?? []), value] });
  while (FIELD.lastIndex < text.length) {
    const [, group, name, value] = FIELD.exec(text);
    const strings = value?.match(/"(?:\\.|[^"\\])*"/g)?.map((part) => JSON.parse(part));
    if (name) put(name, strings?.join("") ?? value);
    else if (group) open.unshift(put(group, {})[group].at(-1));
    else open.shift();
  }
  assert.equal(open.length, 1, "every brace is closed");
  return open[0];
}

function prototypeOf(file) {
  const { components = [], embedded_components: embedded = [] } = parse(read(file));
  const ofType = (wanted) => embedded.filter(({ type }) => type[0] === wanted);
  const [shape] = ofType("collisionobject").map((c) => parse(c.data[0]).embedded_collision_shape);
  return {
    box: shape && [0, 0, ...shape[0].data.map(Number)],
    scripts: components
      .map(({ id, component }) => ({ id: id[0], file: component[0] }))
      .filter((script) => script.file.endsWith(".script")),
    factories: Object.fromEntries(
      ofType("factory").map(({ id, data }) => [id[0], parse(data[0]).prototype[0]]),
    ),
  };
}

const files = fs.readdirSync(path.join(folder, "sample")).map((name) => `/sample/${name}`);

test("the library shares only its own folder, and every file that the sample names is there", () => {
  assert.equal(setting("include_dirs"), "leeway");
  for (const file of files.filter((name) => !/\.(png|script)$/.test(name))) {
    for (const [named] of read(file).matchAll(/\/sample\/[\w.]+/g))
      assert.ok(files.includes(named));
    for (const [, image] of read(file).matchAll(/default_animation: \\?"(\w+)/g))
      assert.match(read("sample/art.atlas"), new RegExp(`/${image}.png`));
  }
});

test("the sample's tunings are the page's own texts", async () => {
  assert.equal(read("sample/rowboat.script"), await pageCode("oars", "defold"));
  assert.equal(read("sample/arrow.script"), await pageCode("arrows", "defold"));
});

test("the sample rows and shoots", needing("luajit"), () => {
  const { instances } = parse(read(setting("main_collection").replace(/c$/, "")));
  const objects = files.filter((file) => file.endsWith(".go"));
  const { log, boat, view, sweep, arrow, arrowIsGone } = runLua(
    ...["luajit", [`${here}/sample.lua`], folder],
    {
      setup: { scale: +setting("scale"), gravity: +setting("gravity_y"), box2d: 2, fixed: true },
      instances: instances.map(({ id, prototype }) => ({ id: id[0], prototype: prototype[0] })),
      prototypes: Object.fromEntries(objects.map((file) => [file, prototypeOf(file)])),
    },
  );
  assert.deepEqual(log, []);
  assert.ok(boat > 400 && Math.abs(view - boat) < 5, `the boat is at ${boat}, the view at ${view}`);
  assert.ok(Math.abs(sweep - (0.65 + 0.85)) < 0.01, "an oar swings from its catch to its finish");
  assert.ok(arrow > 3 * 500 && arrowIsGone);
});
