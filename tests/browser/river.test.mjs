// The oars and the river: rowing by keys and thumbs, and the race.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  findColor,
  fingers,
  frames,
  LAPTOP,
  near,
  notice,
  open,
  PHONE,
  picture,
  state,
} from "./harness.mjs";

test("W rows, A turns left, and each pad turns the way that it says", async () => {
  const page = await open("?scene=oars&paused=1", PHONE);
  await page.keyboard.down("w");
  await call(page, "step", 4.3);
  assert.ok((await body(page, "boat")).x > 5);
  assert.ok(findColor(await picture(page), 0xffdd55).count > 20, "the blades' forces show");
  await page.keyboard.down("a");
  await call(page, "step", 3);
  assert.ok((await body(page, "boat")).angle > 0.3);

  const thumbs = await open("?scene=oars&paused=1", PHONE);
  const hand = await fingers(thumbs);
  for (const [label, sign] of [
    ["Left", 1],
    ["Right", -1],
  ]) {
    await call(thumbs, "reset");
    await hand.press(await centreOf(thumbs.locator("#pads").getByText(label)));
    await call(thumbs, "step", 3);
    await hand.lift();
    assert.ok(sign * (await body(thumbs, "boat")).angle > 0.3, label);
  }
});

test("a craft sets its constants, except those that the same link gives", async () => {
  const page = await open("?scene=oars&k=10&rate=fast&craft=scull&paused=1");
  const values = () => page.evaluate(() => ["k", "offset", "rate"].map(leeway.get));
  assert.deepEqual(await values(), [10, 0.8, 29.4]);
  assert.equal((await body(page, "boat")).mass, 107);
  await page.locator("[name=craft]").selectOption("rowboat");
  assert.deepEqual(await values(), [700, 0.4, 44]);
});

test("two thumbs row to the finish, and the best time is kept", async () => {
  const page = await open("?scene=river&paused=1", PHONE);
  const hand = await fingers(page);
  await hand.press(await centreOf(page.locator("#pads").getByText("Left")), 0);
  await hand.press(await centreOf(page.locator("#pads").getByText("Right")), 1);
  await call(page, "step", 20);
  near(await page.$eval("progress", (bar) => bar.value), 0.5, 0.2);
  await call(page, "step", 35);
  const { progress, race_time: time } = (await state(page)).readouts;
  assert.equal(progress, 1);
  await page.getByText(`Finished in ${time.toFixed(2)} s: a new best!`).waitFor();
  await hand.cancel();
  const stored = () => page.evaluate(() => JSON.parse(localStorage["leeway.best-times"]));
  assert.deepEqual(await stored(), { version: 1, seconds: { bends: time } });

  // Neither a faster river nor a boat put by the finish counts.
  const cheats = [
    () => call(page, "set", "flow", 8),
    () => call(page, "place", "boat", { x: 160, y: 6 }),
  ];
  for (const cheat of cheats) {
    await call(page, "set", "flow", 2.4);
    await page.getByRole("button", { name: "Row again" }).tap();
    await frames(page);
    await cheat();
    await call(page, "step", 60);
    await page.getByText("Best times count at the default constants.").first().waitFor();
    assert.ok((await state(page)).readouts.race_time < time);
    assert.deepEqual(await stored(), { version: 1, seconds: { bends: time } });
  }
  await page.reload();
  await page.getByText(`Best ${time.toFixed(2)} s`).waitFor();
});

test("single steps, or never touching an oar, set no best time", async () => {
  const page = await open("?scene=river&paused=1");
  await call(page, "step", 100);
  await page.getByText("Row to set a best time.").waitFor();
  await call(page, "act", "restart");
  await call(page, "drive", { y: 1 });
  await page.getByRole("button", { name: "Single step" }).click();
  await call(page, "step", 60);
  await page.getByText("single steps sets no best time").waitFor();
  assert.equal(await page.evaluate(() => localStorage["leeway.best-times"]), undefined);
  await call(page, "act", "restart");
  await frames(page);
  await call(page, "step", 60);
  await page.getByText(/a new best/).waitFor();
});

test("it plays where storage is refused, damaged or from a later release", async () => {
  const later = '{"version":2,"runs":[]}';
  const setUps = [
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } })`,
    `localStorage["leeway.best-times"] = "{oops"`,
    `localStorage["leeway.best-times"] = '${later}'`,
  ];
  let page;
  for (const setUp of setUps) {
    page = await open("?scene=river&paused=1", LAPTOP, (p) => p.addInitScript(setUp));
    await call(page, "drive", { y: 1 });
    await call(page, "step", 200);
    await page.getByText(/a new best/).waitFor();
    await page.getByText(/^Best \d/).waitFor();
  }
  assert.equal(await page.evaluate(() => localStorage["leeway.best-times"]), later);
});

test("a bad course gets a message naming the point, and the last good one stays", async () => {
  const bend = "0,0,0;30,0,0;42,4,0;46,16,0;46,46,0";
  const page = await open(`?scene=river&paused=1&river_width=6&points=${bend}`);
  assert.equal(await call(page, "get", "course"), "custom");
  const before = await state(page);
  const many = Array.from({ length: 201 }, (_, i) => `${10 * i},0,0`).join(";");
  const mistakes = [
    [/point 201/, "points", many],
    [/point 2\b/, "points", "0,0,0;NaN,0,0;9,9,9"],
    [/point 2\b/, "points", "0,0,0;50,0,0;0,1,0"],
    [/two points/, "points", "0,0,0;0,0,5"],
    [/point \d.*16 m/, "river_width", 16],
  ];
  await call(page, "set", "points", "0,0,0;30,0,0;36,2,0;38,8,0;38,38,0");
  for (const [message, name, value] of mistakes)
    await assert.rejects(call(page, "set", name, value), message);
  assert.match(await notice(page), /too tight/);
  await page.getByText("More", { exact: true }).click();
  await page.locator("[name=river_width]").press("End");
  assert.equal(await page.locator("[name=river_width]").inputValue(), "6");
  await call(page, "set", "points", bend);
  assert.deepEqual(await state(page), before);

  const link = await open("?scene=river&paused=1&flow=1&course=custom&points=0,0,0;50,0,0;0,1,0");
  assert.match(await notice(link), /point 2 is too tight/);
  assert.equal(await call(link, "get", "flow"), 1);
  await call(link, "step", 5);
  assert.ok((await state(link)).readouts.progress > 0);
});
