// The river and the car on a RigidBody3D, in Godot, from the built add-on and the page's texts.

import fs from "node:fs";
import path from "node:path";
import { attempt, drive, save, skip } from "./ports/godot/project.mjs";
import { LAP, testCar, testRiver } from "./ports/solid/situations.mjs";
import { root } from "./source.mjs";

const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
if (!skip) save("addons/drivers/solid.gd", read("tests/node/ports/solid/driver.gd"));

/** Godot has one rate for all its worlds, so it runs once for each rate. At 30 Hz it runs on Jolt,
 * which is the other of its two physics engines. */
function driveBoats(jobs) {
  const named = jobs.map((job, i) => ({
    ...job,
    name: `job${i}`,
    file: save(`river${i}.tscn`, job.text),
  }));
  const results = new Map();
  for (const rate of new Set(named.map((job) => job.rate))) {
    const some = named.filter((job) => job.rate === rate);
    save("override.cfg", rate === 30 ? '[physics]\n3d/physics_engine="Jolt Physics"\n' : "");
    const { result, errors } = attempt("solid", some, rate);
    save("override.cfg", "");
    // An error that names no job counts against them all.
    const errorsOf = ({ name }) =>
      errors.filter((e) => e.includes(`/${name}/`) || !e.includes("/job"));
    for (const [i, job] of some.entries())
      results.set(job, { samples: result[i], errors: errorsOf(job) });
  }
  return named.map((job) => results.get(job));
}

function driveCars(jobs) {
  const example = "src/ports/godot/examples/car";
  const cars = jobs.map(({ text }, i) => {
    for (const name of fs
      .readdirSync(path.join(root, example))
      .filter((f) => f !== "project.godot"))
      save(`car${i}/${name}`, read(`${example}/${name}`).replaceAll("res://", `res://car${i}/`));
    save(`car${i}/car_weight.tscn`, text);
    return { name: `car${i}`, file: `res://car${i}/main.tscn`, lap: LAP, rate: 60, seconds: 7 };
  });
  return drive("solid", cars);
}

testRiver({ language: "godot", toPage: ([x, y, z]) => [x, -z, y], drive: driveBoats }, { skip });
testCar({ language: "godot", drive: driveCars }, { skip });
