// The form of Unity's package, as its Package Manager needs it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assetsIn } from "../../scripts/site/metas.mjs";
import { unpacked } from "./ports/unity/project.mjs";
import { root } from "./source.mjs";

const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

test("each asset has a .meta with a GUID of its own, and no .meta is left over", () => {
  const metas = fs.readdirSync(unpacked, { recursive: true }).filter((f) => f.endsWith(".meta"));
  const expected = assetsIn(unpacked).map((name) => `${name}.meta`);
  assert.deepEqual(metas.sort(), expected.sort(), "run node scripts/site/metas.mjs");
  const guids = metas.map((name) => /^guid: ([0-9a-f]{32})$/m.exec(read(unpacked, name))[1]);
  assert.equal(new Set(guids).size, metas.length);
});

test("it has the project's version and licence", () => {
  const versionIn = (folder) => JSON.parse(read(folder, "package.json")).version;
  assert.equal(versionIn(unpacked), versionIn(root));
  assert.equal(read(unpacked, "LICENSE.md"), read(root, "LICENSE"));
});
