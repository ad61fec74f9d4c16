// What the reader does is what happens: swipes, typing, arrow keys, pauses and notices.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  fingers,
  frames,
  inPond,
  near,
  notice,
  open,
  PHONE,
  playFor,
  press,
  site,
  state,
  typeInto,
  visit,
} from "./harness.mjs";

async function onTrack(page, name, share) {
  const { x, y, width, height } = await page.locator(`[name=${name}]`).boundingBox();
  return { x: x + share * width, y: y + height / 2 };
}

test("a swipe that starts on a slider only scrolls; a tap or a sideways drag tunes", async () => {
  const page = await open("?paused=1", PHONE);
  const hand = await fingers(page);
  const thumb = () => page.locator("[name=k]").inputValue();
  const start = await thumb();
  // On the track, on the thumb, slanted, and downwards where there is nothing to scroll to.
  for (const [share, dx, dy] of [
    [0.75, 0, -120],
    [0.38, 0, -120],
    [0.2, 45, -110],
    [0.9, -5, 90],
  ]) {
    await page.evaluate(() => scrollTo(0, 0));
    await hand.swipe(await onTrack(page, "k", share), dx, dy);
    if (dy < 0) await page.waitForFunction(() => scrollY > 40);
    assert.deepEqual([await call(page, "get", "k"), await thumb()], [400, start]);
  }
  await page.evaluate(() => scrollTo(0, 0));
  await hand.swipe(await onTrack(page, "k", 0.38), 60, 8);
  assert.ok((await call(page, "get", "k")) > 1500);
  const low = await onTrack(page, "k", 0.2);
  await page.touchscreen.tap(low.x, low.y);
  await page.waitForFunction(() => leeway.get("k") < 200);
});

test("after a typed value and Enter the keys steer; Escape takes the typing back", async () => {
  const page = await open("?paused=1");
  await typeInto(page, /Keel drag/, "1000");
  await page.keyboard.press("Enter");
  await page.keyboard.down("w");
  await call(page, "step", 0.3);
  await page.keyboard.up("w");
  assert.ok((await body(page, "circle")).vy > 1);
  await typeInto(page, /Keel drag/, "7");
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("textbox", { name: /Keel drag/ }).inputValue(), "1000");
  assert.equal(await call(page, "get", "k"), 1000);
});

test("typing replaces a box's number, steering ends it, and an emptied box is put back", async () => {
  const page = await open("?paused=1");
  const box = page.getByRole("textbox", { name: /Keel drag/ });
  await box.click();
  await page.keyboard.type("900");
  await page.keyboard.down("w");
  await call(page, "step", 0.3);
  assert.deepEqual([await box.inputValue(), await call(page, "get", "k")], ["900", 900]);
  assert.ok((await body(page, "circle")).vy > 1);
  await box.fill("");
  await page.keyboard.press("Tab");
  assert.deepEqual([await box.inputValue(), await notice(page)], ["900", ""]);
});

test("the arrows steer after a slider was dragged, and tune one that was reached by Tab", async () => {
  const page = await open("?paused=1");
  const at = await onTrack(page, "k", 0.7);
  await page.mouse.click(at.x, at.y);
  const k = await call(page, "get", "k");
  await page.keyboard.down("ArrowLeft");
  await call(page, "step", 0.3);
  await page.keyboard.up("ArrowLeft");
  assert.ok((await body(page, "circle")).vx < -1);
  assert.equal(await call(page, "get", "k"), k);
  for (const key of ["Tab", "Shift+Tab", "ArrowLeft"]) await page.keyboard.press(key);
  assert.ok((await call(page, "get", "k")) < k);
});

test("every arrow key changes a curved slider's value, also at its low end", async () => {
  for (const [query, name] of [
    ["scene=fleet&count=1", "count"],
    ["scene=river&buoyancy=15", "buoyancy"],
  ]) {
    const page = await open(`?paused=1&${query}`);
    await page.locator("#more").evaluate((more) => more.setAttribute("open", ""));
    const values = [await call(page, "get", name)];
    for (let i = 0; i < 6; i++) {
      await page.locator(`[name=${name}]`).press("ArrowRight");
      values.push(await call(page, "get", name));
      assert.ok(values.at(-1) > values.at(-2), `${values}`);
    }
    for (let last = values.at(-1), i = 0; last > values[0]; i++) {
      await page.keyboard.press("ArrowLeft");
      const value = await call(page, "get", name);
      assert.ok(value < last && i < 10, `${name} is ${value} after ${last}`);
      last = value;
    }
  }
});

test("a paused page says so, and steering or the main action resumes it", async () => {
  const page = await visit("?paused=1", PHONE);
  const ways = [
    () => page.keyboard.press("w"),
    () => page.locator("canvas").tap(),
    () => press(page, "Shove"),
  ];
  for (const resume of ways) {
    await page.getByText("Paused", { exact: true }).waitFor();
    await resume();
    await playFor(page, 0.1);
    assert.equal(await page.getByText("Paused", { exact: true }).count(), 0);
    await press(page, "Pause");
  }
  await call(page, "pause");
  for (const resume of ways) await resume();
  assert.equal((await state(page)).paused, true, "a script's pause holds");
});

test("a touch draws no focus frame round the scene, and Tab does", async () => {
  const page = await open("?paused=1", PHONE);
  const outline = () => page.$eval("canvas", (canvas) => getComputedStyle(canvas).outlineStyle);
  const at = await inPond(page, 0, 0);
  await page.touchscreen.tap(at.x, at.y);
  assert.equal(await outline(), "none");
  for (const key of ["Tab", "Shift+Tab"]) await page.keyboard.press(key);
  assert.equal(await outline(), "solid");
});

test("a notice uses the screen's labels, keeps off the clock, and goes with its cause", async () => {
  const page = await open("?scene=river&paused=1&flow=99&weathervane=much");
  assert.match(await notice(page), /Flow.*out of range.*Weathervane.*not a number/s);
  const [clock, box] = [
    await page.locator("#race").boundingBox(),
    await page.locator("#notice").boundingBox(),
  ];
  assert.ok(box.y >= clock.y + clock.height);
  await page.locator("[name=flow]").press("ArrowLeft");
  assert.match(await notice(page), /^Weathervane[^\n]*$/);
  await press(page, "Pond");
  assert.equal(await notice(page), "");

  await page.goto(
    `${site}/?scene=river&paused=1&river_width=6&points=0,0,0;30,0,0;36,2,0;38,8,0;38,38,0`,
  );
  await page.getByText("More", { exact: true }).click();
  await page.locator("[name=river_width]").press("End");
  assert.match(await notice(page), /too tight for a width of 16 m/);
  await page.locator("[name=course]").selectOption("bends");
  assert.equal(await notice(page), "");
});

test("the legend and the plot name no keel where there is none", async () => {
  const page = await open("?paused=1&k=0");
  const words = async () => (await page.locator("#legend, #plot-title").allInnerTexts()).join();
  assert.doesNotMatch(await words(), /Keel/);
  await call(page, "set", "k2", 10);
  assert.match(await words(), /Keel force/);
});

test("an iframe's thumb and number agree after Back", async () => {
  const page = await open("?embed=1&paused=1");
  await page.locator("[name=offset]").press("End");
  await page.goto(`${site}/guide.html`);
  await page.goBack();
  await page.evaluate(() => leeway.ready);
  await frames(page);
  assert.equal(
    Number(await page.locator("[name=offset]").inputValue()),
    await call(page, "get", "offset"),
  );
});

test("steps shorter than 1/120 s add up, and place refuses a mass", async () => {
  const page = await open("?paused=1");
  await page.evaluate(() => Array.from({ length: 250 }, () => leeway.step(1 / 250)));
  near((await state(page)).time, 1, 1e-12);
  await assert.rejects(call(page, "place", "green", { x: 1, mass: 9000 }), /cannot set mass/);
  await call(page, "place", "green", { ...(await body(page, "green")), x: 2 });
  assert.equal((await body(page, "green")).x, 2);
  await assert.rejects(call(page, "set", "ofset", 1), /Did you mean "offset"/);
});

test("a mistaken key in the address is named in the console", async () => {
  const warnings = [];
  await visit("?sceen=tank&utm_source=feed", undefined, (page) =>
    page.on("console", (line) => line.text().startsWith("leeway") && warnings.push(line.text())),
  );
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /"sceen".*"scene"/);
});
