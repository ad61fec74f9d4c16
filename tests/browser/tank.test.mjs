// The tank by mouse, keys and fingers.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  findColor,
  fingers,
  near,
  newPage,
  open,
  PHONE,
  picture,
  serve,
  site,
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

test("a press that has moved away before the next step still takes the hull", async () => {
  const page = await open("?scene=tank&shape=box&paused=1");
  const [from, to] = [await inTank(page, 0, 0.1), await inTank(page, 3, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await call(page, "step", 2);
  near((await body(page, "hull")).y, 3, 0.1);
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
  await hand.press(await centreOf(page.getByText("Ahead ▶")));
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

test("a finger in open water rocks a crate, unless there is no splash", async () => {
  for (const splash of [1, 0]) {
    const page = await open(`?scene=tank&shape=circle&crates=1&splash=${splash}&paused=1`, PHONE);
    const hand = await fingers(page);
    await hand.press(await inTank(page, 1.3, -0.1));
    await call(page, "step", 0.1);
    await hand.move(await inTank(page, 2.7, -0.1));
    const heights = [];
    for (let i = 0; i < 10; i++) {
      await call(page, "step", 0.2);
      heights.push((await body(page, "crate0")).y);
    }
    const range = Math.max(...heights) - Math.min(...heights);
    assert.ok(splash ? range > 0.05 : range < 0.001, `it moved by ${range} m`);
  }
});

test("the tank fills a frame of any shape", async () => {
  for (const [width, height] of [
    [1200, 500],
    [320, 900],
  ]) {
    const page = await open("?scene=tank&embed=1&paused=1", { viewport: { width, height } });
    const { data, width: across, height: down } = await picture(page);
    const at = (x, y) => data.readUInt32BE(4 * (y * across + x));
    const colors = (count, pixel) =>
      new Set(Array.from({ length: count }, (_, i) => pixel(i))).size;
    assert.ok(colors(down - 40, (y) => at(20, y + 20)) > 20, "the side is a plain band");
    assert.ok(colors(across - 40, (x) => at(x + 20, down - 6)) > 2, "the foot is a plain band");
  }
});

test("the released embed lines show the released tank", async () => {
  const lines = JSON.parse(
    fs.readFileSync(new URL("../fixtures/embed-lines-0.1.0.json", import.meta.url)),
  );
  const { iframe, element } = Object.values(lines).find(({ scene }) => scene === "tank");
  for (const line of [iframe, element]) {
    const html = line.replaceAll("https://example.com/leeway", site);
    const page = await newPage();
    const host = await serve((_, reply) => reply.setHeader("content-type", "text/html").end(html));
    await page.goto(host);
    const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    await frame.waitForFunction(() => window.leeway?.ready.then(() => true));
    assert.equal(await call(frame, "get", "splash"), 0);
  }
});
