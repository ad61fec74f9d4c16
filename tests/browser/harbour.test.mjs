// The harbour on the page: its sliders, levers, trial, notices and berth, by keys and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  fingers,
  near,
  notice,
  open,
  PHONE,
  playFor,
  press,
  state,
  visit,
} from "./harness.mjs";

const step = (page, seconds) => call(page, "step", seconds);
const numbersIn = async (page, id) =>
  (await page.locator(id).innerText()).match(/\d+(\.\d+)?/g).map(Number);
const levers = (page) =>
  page.$$eval("#levers i", (bars) => bars.map((bar) => Number(bar.style.getPropertyValue("--at"))));

test("keys work the throttle and the helm, and the levers show it", async () => {
  const page = await open("?scene=harbour&paused=1");
  await page.keyboard.down("w");
  await step(page, 10);
  await page.keyboard.down("d");
  await step(page, 6);
  assert.deepEqual(await levers(page), [1, 1]);
  assert.ok((await body(page, "boat")).spin < -0.05);
  for (const key of "wd") await page.keyboard.up(key);
  await step(page, 6);
  assert.deepEqual((await levers(page)).map(Math.abs), [0, 0]);
});

test("a sea trial labels what it measured, clear of each other and of the pads", async () => {
  const page = await open(
    "?scene=harbour&paused=1&length=20&top_speed=7&turning=4&drift=9&coast=5",
    PHONE,
  );
  await call(page, "act", "trial");
  await step(page, 300);
  const [lengths, metres, drift] = await numbersIn(page, "#circle");
  near(lengths, 4, 0.08, "circle");
  near(metres, 80, 1.6, "circle");
  near(drift, 9, 1, "drift");
  near((await numbersIn(page, "#top-speed"))[0], 7, 0.14, "top speed");
  near((await numbersIn(page, "#coast"))[1], 100, 2, "coast");

  const boxes = await page.$$eval("#circle, #top-speed, #coast, #levers, #pads div", (all) =>
    all.map((element) => element.getBoundingClientRect().toJSON()),
  );
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const a of boxes) assert.equal(boxes.filter((b) => meet(a, b)).length, 1);

  await call(page, "set", "turning", 5);
  await page.locator("#circle").waitFor({ state: "hidden" });
});

test("left alone it runs the trial, in faster time that the page names", async () => {
  const page = await visit("?scene=harbour&length=320&mass=3e8&top_speed=8");
  await playFor(page, 200);
  assert.match(await page.locator("#haste").innerText(), /^Time ×\d+$/);
  assert.ok((await body(page, "boat")).x > 320);
});

test("wide sliders are logarithmic, and K follows them", async () => {
  const page = await open("?scene=harbour&paused=1");
  await page.getByText("More", { exact: true }).click();
  const before = (await state(page)).readouts.k;
  await page.locator("#param-mass").evaluate((range) => {
    range.value = (Number(range.min) + Number(range.max)) / 2;
    range.dispatchEvent(new Event("input"));
  });
  assert.equal(await call(page, "get", "mass"), Math.sqrt(20 * 5e8));
  near((await state(page)).readouts.k / before, 1e5 / 2e4, 1e-6, "K's growth");
});

test("handling that cannot be promised gives a notice, and no preset does", async () => {
  const page = await open("?scene=harbour&paused=1&turning=12&drift=40");
  assert.match(await notice(page), /nearest one’s (turning circle|drift angle) is [\d.]+/);
  for (const preset of ["Dinghy", "Speedboat", "Ferry", "Tanker", "Tug"]) {
    await press(page, preset);
    assert.equal(await notice(page), "");
  }
  await call(page, "set", "coast", 15);
  assert.match(await notice(page), /coast/);
});

for (const query of ["", "&embed=1"]) {
  test(`one thumb berths the boat and backs it out${query && ", in an embed"}`, async () => {
    const page = await open(`?scene=harbour&paused=1${query}`, PHONE);
    await call(page, "place", "boat", { x: 12, angle: Math.PI });
    await call(page, "step", 0);
    // The picture then holds x from -4 to 4.4 lengths and y from -2.6 to 2.6.
    const box = await page.locator("canvas").boundingBox();
    const scale = Math.min(box.width / 8.4, box.height / 5.2);
    const middle = await centreOf(page.locator("canvas"));
    await page.touchscreen.tap(middle.x - 3 * scale + 9, middle.y - 1.16 * scale + 7);
    await step(page, 90);
    assert.match(await page.locator("#verdict").innerText(), /★★. Berthed.*\n.*contact/i);

    const hand = await fingers(page);
    await hand.press(await centreOf(page.getByText("Astern", { exact: true })));
    await step(page, 4);
    assert.ok((await body(page, "boat")).vx > 0.5);
    assert.ok(await page.locator("#verdict").isHidden());
  });
}
