// Seeking and the path ahead, in the wasm that the site ships.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openScene, SCRIPT } from "./pins/runs.mjs";
import { sheets } from "./source.mjs";

const queryOf = ({ name }) => `scene=${name}${name === "fleet" ? "&count=100" : ""}`;
const draw = (engine) => engine._app_draw(800, 600, 1, false, false);
const numbersOf = (engine, count) =>
  engine.HEAPF64.slice(engine._app_numbers() / 8).slice(0, count);
const TIMES = [2.5, 0.25, 6, 0, 3.75, 6, 1];

/** The state at each of the times, by playing straight through. */
function playedStates({ engine, state }) {
  const states = new Map();
  let now = 0;
  for (const time of TIMES.toSorted((a, b) => a - b)) {
    engine._app_step(time - now);
    now = time;
    states.set(time, state());
  }
  return states;
}

function assertSeeks({ engine, state }, states) {
  for (const time of TIMES) {
    assert.ok(engine._app_seek(time, Infinity));
    draw(engine);
    assert.deepEqual(state(), states.get(time), `at ${time} s`);
  }
}

/** Records the pinned script, and leaves it playing. */
function record({ engine }, sheet) {
  engine._app_record(4000);
  draw(engine);
  for (const part of Object.values(SCRIPT)) part(engine, (seconds) => engine._app_step(seconds));
  engine._app_stop_replay();
  engine._app_read_replay();
  assert.ok(engine._app_play(numbersOf(engine, 2)[1], sheet.actions.length));
}

for (const sheet of sheets) {
  test(`${sheet.name}: seeking back and forth gives the played state, to the bit`, async () => {
    const scene = await openScene(queryOf(sheet));
    scene.engine._app_act(0);
    assertSeeks(scene, playedStates(scene));
    record(scene, sheet);
    assertSeeks(scene, playedStates(scene));
  });
}

test("a seek that runs out of patience goes on where it stopped, and plays on from there", async () => {
  const { engine, state } = await openScene("scene=pond");
  engine._app_act(0);
  engine._app_step(200);
  const played = state();
  let calls = 1;
  while (!engine._app_seek(199, 0)) calls++;
  assert.ok(calls > 1000 && calls < 199 * 120, `${calls} calls`);
  engine._app_step(1);
  assert.deepEqual(state(), played);

  // With no patience, a call takes 7 steps. So this counts the steps back from a keyframe.
  for (const time of [150.3, 20.7, 99.9]) {
    for (calls = 1; !engine._app_seek(time, 0); ) calls++;
    assert.ok(calls * 7 < 8 * 120, `${calls} calls for ${time} s`);
  }
});

test("other constants make another run", async () => {
  const [scene, fresh] = await Promise.all(["scene=pond", "scene=pond&k=50"].map(openScene));
  scene.engine._app_seek(3, Infinity);
  scene.tune("scene=pond&k=50");
  scene.engine._app_seek(2, Infinity);
  fresh.engine._app_act(0);
  fresh.engine._app_step(2);
  assert.deepEqual(scene.state(), fresh.state());
});

/** Each point of a body's path ahead, as its time, x and y. */
function pathOf(engine, body) {
  do draw(engine);
  while (engine._app_is_unfinished());
  const count = engine._app_read_path(body);
  const flat = numbersOf(engine, 3 * count);
  return Array.from({ length: count }, (_, i) => flat.slice(3 * i, 3 * i + 3));
}

for (const [name, tuning, body, recorded] of [
  ["pond", "k=55&offset=1.2", 3],
  ["pond", "k=55&offset=1.2", 3, true],
  ["harbour", "turning=2&top_speed=9", 0],
  ["arrows", "k=0.3&speed=30", 0],
]) {
  test(`${name}: the ${recorded ? "recording" : "main action"} takes the path that is shown`, async () => {
    const scene = await openScene(`scene=${name}`);
    const { engine, state, tune } = scene;
    const sheet = sheets.find((one) => one.name === name);
    if (recorded) record(scene, sheet);
    else engine._app_act(0);
    engine._app_step(1.5);
    assert.equal(pathOf(engine, body).length, 0, "there is none until a constant changes");
    tune(`scene=${name}&${tuning}`);
    const before = state();
    const path = pathOf(engine, body);
    assert.deepEqual(state(), before, "looking ahead moves nothing");
    assert.ok(path.length > 100);

    if (recorded) engine._app_cue();
    else engine._app_act(0);
    const start = state()[0];
    for (const [time, x, y] of path) {
      while (state()[0] - start < time - 1e-6) engine._app_advance(1 / 120);
      const now = state()[1][body];
      assert.ok(Math.hypot(now.x - x, now.y - y) < 1e-9, `at ${time} s`);
    }
    draw(engine);
    assert.equal(pathOf(engine, body).length, 0, "it goes once it has been played");
  });
}
