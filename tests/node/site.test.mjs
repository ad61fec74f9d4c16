// What is in dist/, and how big it is.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "./source.mjs";

const read = (name) => fs.readFileSync(`${root}/dist/${name}`);
const gzipped = (name) => gzipSync(read(name), { level: 9 }).length;

test("the first load is at most 210 KB gzip", (t) => {
  const linked = `${read("index.html")}`.matchAll(/<(?:link|script)[^>]* (?:href|src)="([^"?]+)/g);
  const files = ["index.html", "leeway.wasm", ...[...linked].map((match) => match[1])];
  const total = files.reduce((sum, name) => sum + gzipped(name), 0);
  t.diagnostic(`${total} bytes: ${files.map((name) => `${name} ${gzipped(name)}`).join(", ")}`);
  assert.ok(files.length >= 4 && total <= 210000, `${total} bytes`);
});

test("embed.js is at most 3 KB gzip", (t) => {
  t.diagnostic(`${gzipped("embed.js")} bytes`);
  assert.ok(gzipped("embed.js") <= 3000);
});

test("the notices travel with the site and inside the single file", () => {
  for (const name of ["THIRD-PARTY-NOTICES.txt", "leeway.html"])
    for (const holder of [/Scott Lembcke/, /Sam Lantinga/, /Emscripten authors/, /Rich Felker/])
      assert.match(`${read(name)}`, holder);
});

test("no file tells where it was built", () => {
  for (const name of fs.readdirSync(`${root}/dist`)) assert.ok(!read(name).includes(root), name);
});
