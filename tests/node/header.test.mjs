// The core as one header, used as a game would: by itself, as C and as C++, among the game's own names.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PRINTED } from "./printed.mjs";
import { root, run, scratch } from "./source.mjs";

fs.copyFileSync(`${root}/dist/engines/leeway_core.h`, `${scratch}/leeway_core.h`);
const STRICT = "-Wall -Wextra -Wpedantic -Wshadow -Werror".split(" ");
const WHOLE = '#define LEEWAY_IMPLEMENTATION\n#include "leeway_core.h"\n';

/** Compiles one text, and gives the file that was written. */
function compile(language, input, ...flags) {
  const output = path.join(fs.mkdtempSync(`${scratch}/out `), "out");
  const [kind] = language.split(/\d/);
  const how = ["-x", kind, `-std=${language}`, ...STRICT, `-I${scratch}`, "-", "-x", "none"];
  run(kind === "c" ? "cc" : "c++", [...how, ...flags, "-o", output], { input });
  return output;
}

for (const language of ["c99", "c++20"]) {
  test(`alone.c needs only the header and libm, as ${language}`, () => {
    const example = fs.readFileSync(`${root}/docs/examples/alone.c`, "utf8");
    const program = compile(language, example, "-fsanitize=address,undefined", "-lm");
    assert.equal(run(program, []).trim(), PRINTED.alone);
  });
}

test("a game's own names are neither used nor changed by it", () => {
  const game = `#define PI 3
    #define clamp(x) (x)
    typedef struct { int x; } vec;
    static int survey(vec v) { return v.x; }
    ${WHOLE}
    static int lesser(void) { vec v = {clamp(PI)}; return survey(v); }
    int main(void) { return lesser() - 3; }\n`;
  for (const language of ["c99", "c++11"]) run(compile(language, game, "-lm"), []);
});

test("one file holds its code, a C++ file can call that, and every symbol starts with lw_", () => {
  const code = compile("c99", WHOLE, "-c");
  const symbols = run("nm", ["-gP", code]).match(/^\S+(?= [TDBR] )/gm);
  assert.ok(symbols.length > 30);
  for (const name of symbols) assert.match(name, /^_?lw_/);
  const game = `#include "leeway_core.h"
    int main() { return lw_default_water().density == 1000.0 ? 0 : 1; }\n`;
  run(compile("c++11", game, code, "-lm"), []);
});
