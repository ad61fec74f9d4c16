// No scene leaks: the wasm's memory is as large after an hour of play as after a minute.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openScene } from "./pins/runs.mjs";
import { sheets } from "./source.mjs";

for (const { name } of sheets) {
  test(`${name}: memory is flat over an hour of play`, async () => {
    const { engine } = await openScene(`scene=${name}${name === "fleet" ? "&count=20" : ""}`);
    function play(minutes) {
      for (let i = 0; i < 3 * minutes; i++) {
        if (i % 4 === 0) engine._app_act(0);
        engine._app_drive(...(i % 3 ? [(i % 5) / 2 - 1, 1] : [0, 0]));
        engine._app_step(20);
        engine._app_draw(320, 400, 1, true, false);
      }
      return engine.HEAPF64.byteLength;
    }
    const early = play(1);
    assert.equal(play(60), early);
  });
}
