// What is in dist/. tests/browser/loading.test.mjs weighs the first load.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFiles } from "../../scripts/site/server.mjs";
import { root } from "./source.mjs";

const read = (name) => fs.readFileSync(`${root}/dist/${name}`);
const gzipped = (name) => gzipSync(read(name), { level: 9 }).length;

test("embed.js is at most 3.5 KB gzip", (t) => {
  t.diagnostic(`${gzipped("embed.js")} bytes`);
  assert.ok(gzipped("embed.js") <= 3500);
});

test("the notices travel with the site and inside the single file", () => {
  for (const name of ["THIRD-PARTY-NOTICES.txt", "leeway.html"])
    for (const holder of [
      /Scott Lembcke/,
      /Sam Lantinga/,
      /Emscripten authors/,
      /Rich Felker/,
      /Arjun Barrett/,
      /Vanilagy\/mediabunny.*\s=+\s+Mozilla Public License/,
    ])
      assert.match(`${read(name)}`, holder);
});

test("no file tells where it was built", () => {
  for (const name of siteFiles(`${root}/dist`)) assert.ok(!read(name).includes(root), name);
});
