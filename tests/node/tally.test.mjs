// The last line of scripts/test.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { root, scratch } from "./source.mjs";

const { NODE_TEST_CONTEXT: _, ...env } = process.env;

function sumUp(notes) {
  const script = `source scripts/setup/tally.sh; : >"$TALLY"; ${notes}; sum_up`;
  const options = { cwd: root, encoding: "utf8", env: { ...env, TALLY: `${scratch}/tally` } };
  const { status, stdout } = spawnSync("bash", ["-c", script], options);
  return [status, stdout];
}

test("it counts what passed, and names what was skipped and what failed", () => {
  const passes = "note passed linters; note passed 'C programs' 7; note passed linters";
  assert.deepEqual(sumUp(passes), [0, "Passed: 2 linters, 7 C programs. Skipped: none.\n"]);
  const skips = "note skipped 'no Hugo'; note skipped 'no Godot'; note skipped 'no Godot'";
  assert.deepEqual(sumUp(skips), [0, "Passed: none. Skipped: no Hugo; no Godot (2 tests).\n"]);
  assert.deepEqual(sumUp("note failed c"), [1, "FAILED: c. Passed: none. Skipped: none.\n"]);
});

test("a skipped test is not counted as passed, and a failed one is not counted", () => {
  const file = `${scratch}/some.test.mjs`;
  fs.writeFileSync(
    file,
    `import { test } from "node:test";
    test("runs", () => {});
    test("needs Hugo", { skip: true }, () => {});
    test("looks first", (t) => t.skip("no encoder"));
    test("breaks", () => { throw new Error(); });`,
  );
  const args = ["--test", `--test-reporter=${root}/tests/tally.mjs`, file];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8", env });
  assert.equal(stdout, "passed\nskipped\tneeds Hugo\nskipped\tno encoder\n");
});
