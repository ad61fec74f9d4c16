// The files of src/scenes depend on each other one way only, so each can be read before its users.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { root, run } from "./source.mjs";

const OBJECTS = `${root}/build/native/CMakeFiles/leeway_scenes.dir/src/scenes`;

test("no file of a scene uses a file that uses it, however indirectly", () => {
  const files = fs
    .readdirSync(`${root}/src/scenes`, { recursive: true })
    .filter((file) => file.endsWith(".c"));
  const symbols = (file, which) =>
    run("nm", ["-gj", which, `${OBJECTS}/${file}.o`]).match(/\S+/g) ?? [];
  const owners = new Map(
    files.flatMap((file) => symbols(file, "--defined-only").map((name) => [name, file])),
  );
  assert.ok([...owners.values()].includes("pond/pond.c"), "no symbols were read");

  const cleared = new Set();
  const follow = (file, trail) => {
    assert.ok(!trail.includes(file), `a circle: ${trail.join(" ")} ${file}`);
    if (cleared.has(file)) return;
    for (const name of symbols(file, "--undefined-only"))
      if (owners.has(name)) follow(owners.get(name), [...trail, file, `-(${name})->`]);
    cleared.add(file);
  };
  for (const file of files) follow(file, []);
});
