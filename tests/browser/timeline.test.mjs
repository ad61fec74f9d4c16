// The timeline and the keel's point, as a reader meets them. tests/node/seek.test.mjs has the sums.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  frames,
  near,
  open,
  PHONE,
  press,
  sheets,
  state,
  violations,
  visit,
} from "./harness.mjs";
import { ask, frameOf, openPost, SCRIPT } from "./post.mjs";

const timeline = (page) => page.getByRole("slider", { name: "Time" });
const plotted = (page) => page.locator("#plot-lines path").last().getAttribute("d");

/** Where the green boat is this long after a shove from the start, by playing there. */
async function played(query, seconds) {
  const page = await open(`?${query}&paused=1`);
  await call(page, "reset");
  await call(page, "act", "shove");
  await call(page, "step", seconds);
  return { green: await body(page, "green"), plot: await plotted(page) };
}

test("the fleet still says what a step takes after a jump to its start", async () => {
  const page = await open("?scene=fleet&paused=1");
  await call(page, "step", 1);
  await call(page, "seek", 0);
  const { name } = sheets.at(-1).readouts.find(({ unit }) => unit === "ms");
  assert.ok((await state(page)).readouts[name] > 0);
});

test("a pause shows the timeline, which drags the shove and its plot back and forth", async () => {
  const page = await open("", PHONE);
  assert.equal(await timeline(page).count(), 0, "the first screen has none");
  await press(page, "Pause");
  for (const notch of ["600", "200"]) {
    await timeline(page).fill(notch);
    await frames(page, 6);
  }
  const { time, bodies } = await state(page);
  assert.ok(time > 1 && time < 3);
  assert.deepEqual({ green: bodies.green, plot: await plotted(page) }, await played("k=400", time));
  assert.deepEqual(await violations(page), []);

  await page.getByRole("slider", { name: /Force offset/ }).fill("-1");
  await frames(page, 6);
  assert.deepEqual(await body(page, "green"), (await played("offset=-1", time)).green);

  await press(page, "Play");
  await page.waitForFunction((from) => leeway.state().time > from + 0.2, time);
});

test("with a recording, it covers that, and seek checks its argument", async () => {
  const page = await open("?paused=1");
  await page.evaluate(() => {
    leeway.record();
    leeway.drive({ x: -1 });
    leeway.step(3);
    leeway.drive(null);
    leeway.replay();
    leeway.reset();
  });
  await timeline(page).press("End");
  await page.waitForFunction(() => leeway.state().time === 3);
  assert.ok((await body(page, "circle")).x < 4);
  await call(page, "seek", 0);
  assert.equal((await body(page, "circle")).x, 6.5);
  assert.equal(await timeline(page).getAttribute("aria-valuetext"), "0.0 s of 3.0 s");
  await assert.rejects(call(page, "seek", -1), /seek takes 0 to 3600 seconds/);
});

test("while the pond is paused, the keel's point can be dragged along the hull", async () => {
  const page = await open("?paused=1");
  await frames(page);
  const { x, y } = await centreOf(page.locator("#keel-point"));
  const metre = (await page.locator("#canvas").boundingBox()).width / 21.1;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - metre, y + 30, { steps: 4 });
  await page.mouse.up();
  near(await call(page, "get", "offset"), 1.3, 0.02);
  assert.equal((await state(page)).paused, true);
  await frames(page);
  near((await centreOf(page.locator("#keel-point"))).x, x - metre, 1.5);
  await press(page, "Play");
  await page.locator("#keel-point").waitFor({ state: "hidden" });
});

test("a sought moment shows what new constants make of it, whoever sets them", async () => {
  const page = await open("?paused=1");
  await call(page, "seek", 2);
  await call(page, "set", "k", 50);
  assert.deepEqual(await body(page, "green"), (await played("k=50", 2)).green);
  await page.bringToFront();
  await frames(page);
  const { x, y } = await centreOf(page.locator("#keel-point"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 30, y + 10, { steps: 4 });
  await page.mouse.up();
  await frames(page, 6);
  const offset = await call(page, "get", "offset");
  assert.notEqual(offset, 0.3);
  assert.deepEqual(await body(page, "green"), (await played(`k=50&offset=${offset}`, 2)).green);
});

test("a race starts from a pause, and has no timeline that could undo it", async () => {
  const page = await visit("?scene=sail&paused=1");
  await timeline(page).waitFor();
  await press(page, "Race");
  await page.getByText(/Rival/).first().waitFor();
  await press(page, "Pause");
  await frames(page);
  assert.equal(await timeline(page).count(), 0);
});

test("a figure with a timeline and no buttons has room for it, can be played, and can seek", async () => {
  const page = await openPost(
    `${SCRIPT}<leeway-demo id="demo" timeline buttons="0" controls="none" legend="0"></leeway-demo>`,
  );
  await ask(page, "seek", 2);
  const frame = await frameOf(page);
  assert.equal((await ask(page, "state")).time, 2);
  const [row, whole] = await Promise.all(
    [frame.locator("#timeline"), page.locator("leeway-demo")].map((one) => one.boundingBox()),
  );
  assert.ok(row.height >= 44 && row.y + row.height <= whole.y + whole.height + 0.5);
  await frame.locator("#timeline").getByRole("button", { name: "Play" }).click();
  assert.equal((await ask(page, "state")).paused, false);
});
