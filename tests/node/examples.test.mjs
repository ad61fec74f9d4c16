// Each program in docs/examples/ runs under the sanitizers, and prints what can be worked out.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PRINTED } from "./printed.mjs";
import { root, run } from "./source.mjs";

// header.test.mjs builds and runs alone.c.
for (const file of fs.readdirSync(`${root}/docs/examples`).filter((name) => name !== "alone.c")) {
  test(file, () => {
    const name = file.replace(/\.c$/, "");
    assert.equal(run(`${root}/build/native/tests/example_${name}`, []).trim(), PRINTED[name]);
    assert.ok(fs.readFileSync(`${root}/docs/library.md`, "utf8").includes(`(examples/${file})`));
  });
}
