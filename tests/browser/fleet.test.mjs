// The fleet by keys and by touch, and what the page costs in draw calls and memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  call,
  countDraws,
  findColor,
  fingers,
  frames,
  LAPTOP,
  onCanvas,
  open,
  PHONE,
  picture,
  playFor,
  sheets,
  state,
  watchMemory,
} from "./harness.mjs";

const watched = (page) => Promise.all([countDraws, watchMemory].map((s) => page.addInitScript(s)));
const bytes = (page) => page.evaluate(() => memory.buffer.byteLength);
const moving = async (page) =>
  Object.values((await state(page)).bodies).filter(({ vx, vy }) => Math.hypot(vx, vy) > 0.5);

test("a finger stirs the boats near it, and so do the keys", async () => {
  const page = await open("?scene=fleet&paused=1&current=0", PHONE);
  await call(page, "step", 4);
  assert.equal((await moving(page)).length, 0);
  const hand = await fingers(page);
  await hand.press(await onCanvas(page, 0.2, 0.25));
  await call(page, "step", 1);
  await hand.lift();
  const stirred = await moving(page);
  assert.ok(stirred.length > 10 && stirred.every(({ x, y }) => x < 0 && y > 0));

  await call(page, "reset");
  await call(page, "step", 4);
  await page.keyboard.down("d");
  await call(page, "step", 1.2);
  const swept = await moving(page);
  assert.ok(swept.filter(({ x }) => x > 0).length > 0.7 * swept.length && swept.length > 10);
});

test("1,000 boats are one draw call, with both times shown; paused, nothing is drawn", async () => {
  const page = await open("?scene=fleet&count=1000", LAPTOP, watched);
  await playFor(page, 0.3);
  const { step_time, draw_time } = (await state(page)).readouts;
  assert.ok(step_time > 0 && draw_time > 0);
  await call(page, "pause");
  await frames(page);
  const before = await page.evaluate(() => draws);
  await frames(page, 30);
  assert.equal(await page.evaluate(() => draws), before);
  await call(page, "step", 3);
  assert.equal(await page.evaluate(() => draws), before + 1);
  assert.ok(findColor(await picture(page), 0x3ecf6e, 30).count > 10000);
});

test("10,000 boats fit in 64 MB, and in 10 times the memory of 1,000", async () => {
  const page = await open("?scene=fleet&count=1000&paused=1", LAPTOP, watched);
  await call(page, "step", 3);
  const small = await bytes(page);
  await call(page, "set", "count", 10000);
  await call(page, "act", "scatter");
  await call(page, "step", 3);
  assert.ok((await bytes(page)) <= Math.min(64e6, 10 * small), `${await bytes(page)} bytes`);
});

test("where steps are slow, a frame takes fewer and time slows", async () => {
  // A device on which whatever is timed takes 200 ms, with a frame every 50.
  const page = await open("?scene=fleet&count=20", LAPTOP, (p) =>
    p.addInitScript(() => {
      let clock = 0;
      performance.now = () => {
        clock += 200;
        return clock;
      };
      window.pending = [];
      window.requestAnimationFrame = (callback) => pending.push(callback);
    }),
  );
  const steps = await page.evaluate(() => {
    let now = 0;
    const run = (count) => {
      for (let i = 0; i < count; i++, now += 50)
        for (const callback of pending.splice(0)) callback(now);
      return leeway.state().time * 120;
    };
    const settled = run(10);
    return Math.round(run(20) - settled);
  });
  assert.equal(steps, 20); // of the 120 that were due
});

test("neither memory nor the page grows over 1,000 switches of scene", async () => {
  const small = { viewport: { width: 320, height: 400 } };
  const page = await open("?scene=fleet&count=20&paused=1", small, watched);
  const switches = (count) =>
    page.evaluate((last) => {
      const names = leeway.scenes().map(({ name }) => name);
      const nodes = [];
      for (let i = 0; i <= last; i++) {
        leeway.load(names[i % names.length]);
        if (i % names.length === 0) nodes.push(document.querySelectorAll("*").length);
      }
      return new Set(nodes).size;
    }, count);
  await switches(sheets.length);
  const before = await bytes(page);
  assert.equal(await switches(1001), 1);
  assert.equal(await bytes(page), before);
});
