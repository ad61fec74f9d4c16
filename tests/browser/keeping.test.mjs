// What is on the screen outlasts a switch of scene, a reload, Back and a new visit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call, LAPTOP, notice, open, press, reload, typeInto } from "./harness.mjs";
import { get, go, more, openItem, paste } from "./work.mjs";

const COURSE = "0,0,2;40,5,1;80,0,0";
const untilScene = (page, name) =>
  page.waitForFunction((title) => document.title.startsWith(title), name);

test("each scene's tuning outlasts a switch, a reload and a new visit", async () => {
  const page = await open("?paused=1");
  await page.locator("[name=k]").press("End");
  await press(page, "Tank");
  await page.locator("[name=shape]").selectOption("plank");
  await reload(page); // before the address has followed
  assert.deepEqual(await get(page, "shape"), ["plank"]);
  await press(page, "Pond");
  assert.deepEqual(await get(page, "k"), [5000]);
  await go(page, "?scene=tank");
  assert.deepEqual(await get(page, "shape"), ["plank"]);
});

test("a reload that loses the history's state still opens the newest tuning", async () => {
  const page = await open("?paused=1&k=5");
  await page.evaluate(() => {
    history.replaceState(null, "");
    history.replaceState = () => {}; // the address never follows
    leeway.set("k", 77);
  });
  await reload(page);
  assert.deepEqual(await get(page, "k"), [77]);
});

test("a value that is typed just before leaving is kept", async () => {
  const page = await open("?paused=1&k=5");
  await typeInto(page, /Keel drag/, "1234");
  await page.getByRole("link", { name: "Guide" }).click();
  await page.waitForURL(/guide/);
  await page.goBack();
  await page.evaluate(() => leeway.ready);
  assert.deepEqual(await get(page, "k"), [1234]);
  await typeInto(page, /Force offset/, "1");
  await reload(page);
  assert.deepEqual(await get(page, "k", "offset"), [1234, 1]);
});

test("Back and Forward go through the scenes, each with its newest values", async () => {
  const page = await open("?paused=1&k=5");
  for (const title of ["Tank", "Pond"]) await press(page, title);
  await page.locator("[name=k]").press("End");
  await page.goBack();
  await untilScene(page, "Tank");
  await reload(page);
  await page.goBack();
  await untilScene(page, "Pond");
  assert.deepEqual(await get(page, "k"), [5000]);
  assert.equal(page.url(), await call(page, "link"));
  await page.goForward();
  await untilScene(page, "Tank");
});

test("a link that names a parameter is taken alone, and replaces nothing", async () => {
  const page = await open("?scene=river&paused=1");
  await paste(page, COURSE);
  await page.locator("[name=flow]").press("End");
  await go(page, "?scene=river&shear=0&paused=1");
  assert.deepEqual(await get(page, "course", "flow", "shear"), ["bends", 2.4, 0]);
  await page.locator("[name=course]").selectOption("custom");
  assert.deepEqual(await get(page, "points"), [COURSE]);

  await go(page, "?scene=river&paused=1&points=0,0,0;99,0,0");
  await page.locator("[name=flow]").press("Home");
  await openItem(page, "Course 1");
  assert.deepEqual(await get(page, "points", "flow"), [COURSE, 0]);
});

test("a preset keeps the current, and the reader's tuning can be had back", async () => {
  const page = await open("?paused=1");
  await more(page);
  for (const name of ["k", "current"]) await page.locator(`[name=${name}]`).press("End");
  await press(page, "Canoe");
  assert.deepEqual(await get(page, "k", "current"), [120, 2]);
  await press(page, "Restore defaults");
  await reload(page);
  assert.deepEqual(await get(page, "k", "current"), [400, 0]);
  await openItem(page, "Pond tuning 1");
  assert.deepEqual(await get(page, "k", "current"), [5000, 2]);
});

test("a course outlasts Restore defaults, and a reload from another scene", async () => {
  const page = await open("?scene=river&paused=1");
  await paste(page, "x\ty\tz\r\n0\t0\t2\r\n40\t5\t1\r\n80\t0\t0\r\n");
  await press(page, "Restore defaults");
  await press(page, "Car");
  await reload(page);
  await press(page, "River");
  assert.deepEqual(await get(page, "course", "points"), ["bends", COURSE]);
});

test("a course that is refused stays in its box and in the address, to be mended", async () => {
  for (const bad of ["0,0,3;30,0,3;60,15,2;90,15,1;91,20,0;60,40,0", "0,0,3;30,0;60,15,2"]) {
    const page = await open(`?scene=river&points=${bad}`);
    for (let i = 0; i < 2; i++) {
      await page.waitForTimeout(500);
      assert.match(await notice(page), /point \d/);
      assert.ok(page.url().endsWith(bad));
      assert.equal(await page.locator("[name=points]:visible").inputValue(), bad);
      await reload(page);
    }
    await page.locator("[name=flow]").press("End");
    await reload(page);
    assert.equal(await page.locator("[name=points]").inputValue(), bad);
    await paste(page, COURSE);
    assert.deepEqual(
      [await notice(page), await get(page, "course", "points")],
      ["", ["custom", COURSE]],
    );
    await page.close();
  }
});

test("an embed stores nothing, and does not take the reader's tuning", async () => {
  const page = await open("?scene=river&embed=1&paused=1");
  await page.locator("[name=course]").selectOption("falls");
  await call(page, "drive", { y: 1 });
  await call(page, "step", 60);
  await page.getByText(/Finished/).waitFor();
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);

  const own = await open("?paused=1");
  await own.locator("[name=k]").press("End");
  await go(own, "?embed=1");
  assert.deepEqual(await get(own, "k"), [400]);
});

test("tuning works where storage is damaged or a later release's, which is left alone", async () => {
  for (const stored of ["{oops", '{"version":1,"last":{"pond":7}}', '{"version":2,"all":[]}']) {
    const page = await open("?paused=1", LAPTOP, (p) =>
      p.addInitScript((text) => {
        localStorage["leeway.tuning"] ??= text;
      }, stored),
    );
    await page.locator("[name=k]").press("End");
    await reload(page);
    assert.deepEqual(await get(page, "k"), [5000]);
    const kept = await page.evaluate(() => localStorage["leeway.tuning"]);
    assert.equal(kept === stored, stored.includes(":2"));
  }
});
