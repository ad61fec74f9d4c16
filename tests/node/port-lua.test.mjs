// The Lua laws against the C library, and the page's texts in LÖVE and on a stand-in for Defold.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { drive, ENGINES, here, needing, runLua, unpack } from "./ports/lua/engines.mjs";
import { HABITS } from "./ports/lua/habits.mjs";
import { pageSource } from "./ports/page.mjs";
import { jobOf, runSituations } from "./ports/situations.mjs";
import * as vectors from "./ports/vectors.mjs";

for (const lua of ["luajit", "lua5.1"])
  test(`under ${lua}, a step of each law is the library's`, needing(lua), (t) => {
    const { boats, floaters, rowings } = vectors;
    const job = { boats, floaters, rowings };
    const found = runLua(lua, [`${here}/vectors.lua`], unpack("defold"), job);
    t.diagnostic(`worst error of a floater ${vectors.checkFloaters(found.floaters, 2.2e-14)}`);
    t.diagnostic(`worst error of a rowing ${vectors.checkRowings(found.rowings, 1e-13)}`);
    t.diagnostic(`worst error of a boat ${vectors.checkBoats(found.boats, 2.2e-14)}`);
  });

for (const engine of ENGINES) {
  const { name, language, lacks } = engine;
  const { skip } = needing(engine.command[0]);
  runSituations(language, (jobs) => drive(engine, jobs), { name, lacks, skip });

  function jobFor({ more, waters, ...situation }) {
    const job = { ...jobOf(situation), ...more };
    job.texts = job.texts.map(({ scene, params }) => pageSource(scene, language, params));
    job.waters = waters?.map((water) => ({ ...job.water, ...water }));
    return job;
  }
  for (const { name: what, only = language, runs, check } of HABITS)
    if (only === language)
      test(`${name}: ${what}`, { skip }, () => check(drive(engine, runs.map(jobFor))));
}

test("LÖVE: a dot in place of a colon is named, and so is the reverse", needing("love"), () => {
  const folder = unpack("love");
  for (const scene of ["pond", "harbour", "tank"]) {
    const { file, text } = pageSource(scene, "love");
    fs.writeFileSync(`${folder}/${file}`, text);
  }
  fs.copyFileSync(`${here}/conf.lua`, `${folder}/conf.lua`);
  fs.copyFileSync(`${here}/slips.lua`, `${folder}/main.lua`);
  const calls = "boat:update boat:goTo boat:reset pool:update pool:add floater:reset keel.update";
  const said = runLua("love", [folder], folder, {});
  assert.deepEqual(
    said.map((message) => /leeway: write ([\w:.]+)\(.* with a (colon|dot), not/.exec(message)?.[1]),
    calls.split(" "),
  );
});
