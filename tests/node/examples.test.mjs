// Each program in docs/examples/ runs under the sanitizers, and prints what can be worked out.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { root, run } from "./source.mjs";

const EXPECTED = {
  keel: `It goes at ${(200 / 50).toFixed(1)} m/s, and slides at 0.0 m/s.`, // thrust over drag
  lifetime: "20 boats have sunk.", // all that were launched
  pixels: `It floats ${((300 / 1000) * 50).toFixed(1)} px deep.`, // its density's share of its height
};

for (const file of fs.readdirSync(`${root}/docs/examples`)) {
  test(file, () => {
    const name = file.replace(/\.c$/, "");
    assert.equal(run(`${root}/build/native/tests/example_${name}`, []).trim(), EXPECTED[name]);
    assert.ok(fs.readFileSync(`${root}/docs/library.md`, "utf8").includes(`(examples/${file})`));
  });
}
