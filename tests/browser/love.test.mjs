// Each LÖVE project, downloaded from the page and played in LÖVE. With LEEWAY_SHOTS set to a folder,
// a picture of each is saved there.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { catalogue } from "../node/ports/page.mjs";
import { call, open } from "./harness.mjs";
import { downloadProject } from "./project.mjs";

const missing = ["love", "xvfb-run"].find((program) => spawnSync(program, ["--version"]).error);
const scenes = Object.keys(catalogue.scenes).filter((s) => catalogue.scenes[s].languages.love);

function play(scene, folder) {
  const main = path.join(folder, "main.lua");
  fs.copyFileSync(new URL("../node/ports/lua/probe.lua", import.meta.url), `${folder}/probe.lua`);
  fs.writeFileSync(main, `require("probe") ${fs.readFileSync(main, "utf8")}`);
  const env = { ...process.env, XDG_DATA_HOME: folder, ALSOFT_DRIVERS: "null" };
  if (env.LEEWAY_SHOTS) env.LEEWAY_SHOT = path.join(env.LEEWAY_SHOTS, `love-${scene}.png`);
  const options = { env: { XDG_RUNTIME_DIR: folder, ...env }, encoding: "utf8", timeout: 120_000 };
  return spawnSync("xvfb-run", ["-a", "love", folder], options);
}

test("LÖVE's projects run", { skip: missing && `${missing} is not installed` }, async (t) => {
  const page = await open("?paused=1");
  const folders = {};
  for (const scene of scenes) {
    await call(page, "load", scene);
    folders[scene] = await downloadProject(page, "love");
  }
  for (const scene of scenes)
    await t.test(`in the ${scene}, the keys move it and nothing is logged`, () => {
      const { status, stdout, stderr } = play(scene, folders[scene]);
      assert.deepEqual([status, stderr], [0, ""]);
      assert.match(stdout, /^[\d.e\n-]+$/);
      assert.ok(Number.parseFloat(stdout) > 15, `the first body went ${stdout} px`);
    });
});
