// The tank by mouse, keys and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  findColor,
  fingers,
  near,
  open,
  PHONE,
  picture,
  state,
} from "./harness.mjs";

/** The tank and 0.25 m round it fit the canvas. */
async function inTank(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  const scale = Math.min(box.width / 12.5, box.height / 9);
  return { x: box.x + box.width / 2 + x * scale, y: box.y + box.height / 2 - (y + 0.25) * scale };
}

test("the mouse dunks the hull and throws it", async () => {
  const page = await open("?scene=tank&shape=box&paused=1");
  const moveTo = async (x, y, seconds) => {
    const at = await inTank(page, x, y);
    await page.mouse.move(at.x, at.y);
    await call(page, "step", seconds);
  };
  await moveTo(0, 0.1, 0);
  await page.mouse.down();
  await call(page, "step", 0.1);
  await moveTo(0, -3, 2);
  near((await body(page, "hull")).y, -3, 0.1);
  assert.equal((await state(page)).readouts.wet_fraction.toFixed(6), "1.000000");
  await moveTo(-3, 2, 2);
  await moveTo(3, 3, 0.25);
  await page.mouse.up();
  await call(page, "step", 0.1);
  const thrown = await body(page, "hull");
  await call(page, "step", 0.1);
  assert.ok(thrown.vx > 5);
  near((await body(page, "hull")).vy, thrown.vy - 0.981, 1e-9, "in free flight, vy");
});

test("two fingers lift two crates at once; a pad and a key run the motor", async () => {
  const page = await open("?scene=tank&crates=2&paused=1", PHONE);
  const hand = await fingers(page);
  for (const id of [0, 1]) {
    const { x, y } = await body(page, `crate${id}`);
    await hand.press(await inTank(page, x, y), id);
  }
  await call(page, "step", 0.1);
  await hand.move(await inTank(page, 4, 3), 0);
  await hand.move(await inTank(page, -4, 2), 1);
  await call(page, "step", 1.5);
  near((await body(page, "crate0")).y, 3, 0.15);
  near((await body(page, "crate1")).y, 2, 0.15);
  await hand.cancel();

  await call(page, "set", "crates", 0);
  assert.deepEqual(Object.keys((await state(page)).bodies), ["hull"]);
  await hand.press(await centreOf(page.getByText("Ahead")));
  await call(page, "step", 1);
  await hand.lift();
  assert.ok((await body(page, "hull")).vx > 1);
  await page.keyboard.down("a");
  await call(page, "step", 2);
  assert.ok((await body(page, "hull")).vx < -1);
});

test("the dry part is drawn dry, and the readouts and the curve follow", async () => {
  const page = await open("?scene=tank&shape=plank&crates=0&vectors=0&paused=1&density=0.25");
  const dry = async () => findColor(await picture(page), 0x3ecf6e, 4).count;
  await call(page, "step", 1);
  assert.match(await page.locator("#readouts").innerText(), /0\.075 m.*0\.0°.*25\.0%/s);
  const floating = await dry();
  await call(page, "place", "hull", { y: 2, angle: 0 });
  near(floating / (await dry()), 0.75, 0.06);
  await call(page, "place", "hull", { angle: Math.PI / 2 });
  await call(page, "step", 0);
  near(await page.$eval("#plot-lines .dot", (dot) => dot.getPointAtLength(0).x), 0.75, 0.002);
});
