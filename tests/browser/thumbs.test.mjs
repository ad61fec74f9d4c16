// Taps and clumsy thumbs in every scene, through the browser's own input.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  findColor,
  fingers,
  inPond,
  near,
  onCanvas,
  open,
  PHONE,
  picture,
  playFor,
  state,
  watchMemory,
} from "./harness.mjs";

const step = (page, seconds) => call(page, "step", seconds);
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** A finger that slips a little. All of it is sent at once, so that a slow machine sees a tap. */
async function tap(page, at) {
  const hand = await fingers(page);
  await Promise.all([hand.press(at), hand.move({ x: at.x + 2, y: at.y - 1 }), hand.lift()]);
}

for (const current of [0, 1])
  test(`a tap sends the circle 10 m, where it stops, in a current of ${current}`, async () => {
    const page = await open(`?paused=1&current=${current}`, PHONE);
    await tap(page, await inPond(page, 0, 4));
    await step(page, 6);
    const circle = await body(page, "circle");
    near(Math.hypot(circle.x, circle.y - 4), 0, 0.3, "the distance from the tap");
    near(speedOf(circle), 0, 0.02, "its speed");
  });

test("a click sends the circle while the pond plays, and a key cancels the trip", async () => {
  const page = await open();
  const click = async (x, y) => {
    const at = await inPond(page, x, y);
    await Promise.all([page.mouse.move(at.x, at.y), page.mouse.down(), page.mouse.up()]);
  };
  await click(8.5, -5);
  await playFor(page, 3);
  near((await body(page, "circle")).x, 8.5, 0.15);

  await call(page, "pause");
  await click(8.5, 5);
  await step(page, 0.1);
  await page.keyboard.down("s");
  await step(page, 0.1);
  await page.keyboard.up("s");
  await step(page, 5);
  assert.ok((await body(page, "circle")).y < -3);
});

test("a tap sends the boats", async () => {
  const page = await open("?paused=1&steer=boats", PHONE);
  await tap(page, await inPond(page, 2, -2));
  await step(page, 20);
  const green = await body(page, "green");
  near(Math.hypot(green.x - 2, green.y + 2), 0, 0.8, "the distance from the tap");
});

for (const scene of ["oars", "river"])
  for (const lag of [0.017, 0.05, 0.1])
    test(`${scene}: thumbs ${lag} s apart go as straight as two together`, async () => {
      const page = await open(`?scene=${scene}&paused=1`, PHONE);
      const hand = await fingers(page);
      const pad = (name) => centreOf(page.locator("#pads").getByText(name));
      const row = async (apart) => {
        await call(page, "reset");
        await hand.press(await pad("Left"), 0);
        await step(page, apart);
        await hand.press(await pad("Right"), 1);
        await step(page, 1.5);
        await hand.lift(0);
        await step(page, apart);
        await hand.lift(1);
        await step(page, 1.5);
        return body(page, "boat");
      };
      const [even, uneven] = [await row(0), await row(lag)];
      assert.ok(uneven.x > 2);
      near(uneven.angle, even.angle, 0.03, "the heading");
    });

test("a dab at a pad, or a tap on the water, is a whole stroke to that side", async () => {
  const page = await open("?scene=oars&paused=1", PHONE);
  const hand = await fingers(page);
  await hand.press(await centreOf(page.locator("#pads").getByText("Left")));
  await step(page, 0.05);
  await hand.lift();
  await step(page, 3);
  const { angle } = await body(page, "boat");
  assert.ok(angle > 0.5);

  await call(page, "reset");
  await tap(page, await onCanvas(page, 0.55, 0.25));
  await step(page, 3.05);
  near((await body(page, "boat")).angle, angle, 1e-6);
});

test("the car parks on a tap, and a finger behind it backs it out of a corner", async () => {
  const page = await open("?scene=car&paused=1", PHONE);
  assert.match(await page.locator("#hint").innerText(), /brake and reverse/);
  await tap(page, await onCanvas(page, 0.5, 0.15));
  await step(page, 10);
  const parked = await body(page, "car");
  assert.ok(Math.hypot(parked.x, parked.y) > 4 && speedOf(parked) < 0.01);
  near(Math.atan2(parked.y, parked.x), 1.05, 0.15); // straight up the picture

  await call(page, "place", "car", { x: 97, y: 67, angle: 1 });
  const hand = await fingers(page);
  await hand.press(await onCanvas(page, 0.5, 0.92));
  await step(page, 2);
  const backed = await body(page, "car");
  assert.ok(backed.y < 62 && Math.abs(backed.angle - 1) < 0.3);
});

test("a tap dunks the hull, stirs the fleet and shoots the arrows", async () => {
  const tapped = async (query, x, y) => {
    const page = await open(`?paused=1&${query}`, PHONE);
    await tap(page, await onCanvas(page, x, y));
    await step(page, 0.3);
    return state(page);
  };
  assert.ok((await tapped("scene=tank", 0.5, 0.45)).bodies.hull.y < -0.4);
  assert.ok((await tapped("scene=fleet&current=0", 0.5, 0.5)).readouts.mean_speed > 0.02);
  assert.ok((await tapped("scene=arrows", 0.7, 0.6)).bodies.fletched.x > 2);
});

test("three crates on a plank are drawn as a load", async () => {
  const page = await open("?scene=tank&shape=plank&paused=1");
  const load = async () => findColor(await picture(page), 0xff9ee0).count;
  assert.equal(await load(), 0);
  for (const i of [0, 1, 2])
    await call(page, "place", `crate${i}`, { x: 0.7 * (i - 1), y: 0.5, angle: 0 });
  await step(page, 15);
  assert.ok((await load()) > 100);
  assert.match(await page.locator("#legend").innerText(), /Load/);
});

test("boats that have all but stopped have no slip angle", async () => {
  const page = await open("?paused=1");
  await call(page, "act", "shove");
  await step(page, 12);
  const { slip_gray, slip_green } = (await state(page)).readouts;
  assert.deepEqual([slip_gray, slip_green], [0, 0]);
});

test("fast arrows stay readable on a phone, and the view comes back", async () => {
  const page = await open("?scene=arrows&speed=80&vectors=0&paused=1", PHONE);
  const target = async () => findColor(await picture(page), 0xd9b96a, 4).count;
  const before = await target();
  await call(page, "act", "launch");
  for (let i = 0; i < 4; i++) {
    await step(page, 2.5);
    assert.ok(findColor(await picture(page), 0x3ecf6e, 4).count > 100);
  }
  await step(page, 8);
  near((await target()) / before, 1, 0.1, "the target's size");
});

test("a thousand boats placed on one spot take little memory", async () => {
  const page = await open("?scene=fleet&count=1000&paused=1", PHONE, (p) =>
    p.addInitScript(watchMemory),
  );
  await page.evaluate(() => {
    for (let i = 0; i < 1000; i++) leeway.place(`boat${i}`, { x: 1e6, y: 1e6 });
  });
  await step(page, 0.5);
  assert.ok((await page.evaluate(() => memory.buffer.byteLength)) < 40e6);
});
