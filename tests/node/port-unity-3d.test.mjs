// The river and the car on a 3D Rigidbody, from Unity's built package and the page's texts. They run
// on a stand-in: the river as Unity 6, and the car as Unity 2022.

import assert from "node:assert/strict";
import path from "node:path";
import { testCar, testRiver } from "./ports/solid/situations.mjs";
import { buildGame, skip, sourcesAt, unpacked, VERSIONS } from "./ports/unity/project.mjs";
import { root } from "./source.mjs";

const here = path.join(root, "tests/node/ports/unity");
/** What the oars need of the 2D laws. */
const SHARED = ["Laws/Rowing.cs", "Laws/Twist.cs", "BoatTuning.cs", "Tuning.cs"];

const vectors = (rows) => `new Vector3[] { ${rows.map((row) => `new(${row.join("f, ")}f)`)} }`;

/** `callOf` gives the C# that runs a job, from the name of its tuning's class. */
function run(jobs, callOf, defines) {
  const renamed = ({ text }, i) => [`T${i}.cs`, text.replace(/class Leeway\w+/, `class T${i}`)];
  const calls = jobs.map((job, i) => `Program.${callOf(job, `T${i}`)};`).join("\n");
  const game = buildGame({
    standIn: sourcesAt(here, "standin3d"),
    runtime: [
      ...sourcesAt(unpacked, "Runtime/3D"),
      ...SHARED.map((file) => path.join(unpacked, "Runtime/2D", file)),
    ],
    game: sourcesAt(here, "game3d"),
    texts: {
      ...Object.fromEntries(jobs.map(renamed)),
      "Jobs.cs": `using UnityEngine; static class Jobs { public static void Run() { ${calls} } }`,
    },
    defines,
  });
  return game()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function boatCall({ seconds, rate, size, turned, bow, river, path = [], orders }, tuned) {
  const type = { none: "null", empty: "typeof(Leeway.River3D)" }[river] ?? `typeof(${tuned})`;
  const box = vectors(size.length ? [turned ? size.toReversed() : size] : []);
  const listed = orders.map(([time, name, a, b]) => `(${time}f, "${name}", ${a}f, ${b}f)`);
  return `Boat(${type}, ${seconds}f, ${rate}, ${box}, ${bow}, ${vectors(path)}, new[] { ${listed} })`;
}

function carCall({ track }, tuned) {
  const steps = vectors(track.map(({ vx, vy, spin }) => [vx, vy, spin]));
  return `Car(typeof(${tuned}), ${tuned}.Mass, ${tuned}.PitchStiffness, ${tuned}.RollStiffness, ${steps})`;
}

function driveCars(jobs) {
  const results = run(jobs, carCall, VERSIONS[2022]);
  assert.deepEqual(
    results.flatMap(({ errors }) => errors),
    [],
  );
  return results.map(({ samples }) => samples);
}

const driveBoats = (jobs) => run(jobs, boatCall, VERSIONS[6]);
testRiver({ language: "unity", toPage: ([x, y, z]) => [x, z, y], drive: driveBoats }, { skip });
testCar({ language: "unity", drive: driveCars }, { skip });
