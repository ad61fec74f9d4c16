// The car and the arrows, by keys and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  findColor,
  fingers,
  near,
  onCanvas,
  open,
  PHONE,
  picture,
  state,
} from "./harness.mjs";

test("keys drive the car, which squats, leans and dives", async () => {
  const page = await open("?scene=car&paused=1");
  const hold = async (keys, seconds) => {
    for (const key of keys) await page.keyboard.down(key);
    await call(page, "step", seconds);
    for (const key of keys) await page.keyboard.up(key);
    return body(page, "car");
  };
  assert.ok((await hold("w", 2)).pitch > 0.01);
  const turning = await hold("wa", 1.5);
  assert.ok(turning.roll > 0.08 && turning.angle > 0.3);
  const shot = await picture(page);
  assert.ok(findColor(shot, 0x3ecf6e).count > 3000 && findColor(shot, 0xffdd55, 4).count > 100);
  assert.ok((await hold("s", 0.8)).pitch < -0.02);
  const { load_fl, load_fr, load_rl, load_rr } = (await state(page)).readouts;
  near(load_fl + load_fr + load_rl + load_rr, turning.mass * 9.81, 0.01);
});

test("the car drives towards a held finger", async () => {
  const page = await open("?scene=car&paused=1", PHONE);
  const hand = await fingers(page);
  // Straight up the picture is 1.05 rad in the world.
  await hand.press(await onCanvas(page, 0.5, 0.08));
  await call(page, "step", 3);
  const { vx, vy } = await body(page, "car");
  assert.ok(Math.hypot(vx, vy) > 8);
  near(Math.atan2(vy, vx), 1.05, 0.1);
});

test("a finger aims and shoots when it is lifted; keys do too", async () => {
  const page = await open("?scene=arrows&paused=1", PHONE);
  const hand = await fingers(page);
  await hand.press(await onCanvas(page, 0.2, 0.7));
  await hand.move(await onCanvas(page, 0.8, 0.6));
  await call(page, "step", 0.5);
  const aimed = await body(page, "fletched");
  assert.ok(aimed.x === 0 && aimed.angle > 0.1 && aimed.angle < 0.5);
  await hand.lift();
  await call(page, "step", 0.3);
  const { fletched, plain } = (await state(page)).bodies;
  assert.ok(fletched.vx > 15 && fletched.angle < aimed.angle);
  near(plain.angle, aimed.angle, 1e-9);

  for (const key of "wd") {
    await page.keyboard.down(key);
    await call(page, "step", 0.5);
    await page.keyboard.up(key);
  }
  await call(page, "step", 0.1);
  near((await body(page, "plain")).angle, aimed.angle + 0.35, 1e-6);
  assert.ok((await body(page, "plain")).x < 3);
});
