// Figures that show one idea: chosen subjects, a camera that follows, and a post's own colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  findColor,
  near,
  notice,
  onCanvas,
  open,
  picture,
  sheets,
  violations,
} from "./harness.mjs";
import { ask, frameOf, openPost, SCRIPT } from "./post.mjs";

const [GREEN, GRAY, YELLOW] = [0x3ecf6e, 0xb4b9be, 0xffdd55];

/** How many pixels of the scene have just this colour. */
async function pixelsOf(page, hex) {
  await call(page, "step", 0);
  return findColor(await picture(page), hex, 1).count;
}

async function shoved(query) {
  const page = await open(`?paused=1&${query}`);
  await call(page, "act", "shove");
  await call(page, "step", 0.2);
  return page;
}

test("each legend entry has a name of its own, and there are bits for all", () => {
  for (const { legend, bodies } of sheets) {
    const names = legend.map(({ name }) => name);
    assert.ok(names.every((name) => /^[a-z_]+$/.test(name)));
    assert.equal(new Set(names).size, names.length);
    assert.ok(names.length <= 16 && bodies.length < 16);
  }
});

test("only what show names is there, and a highlight fades the rest", async () => {
  const page = await shoved("show=green,keel_force,velocty");
  assert.match(await notice(page), /velocty.*nearest is velocity/);
  assert.deepEqual(await page.locator("#legend li").allInnerTexts(), ["Keel", "Keel force"]);
  assert.doesNotMatch(await page.locator("#readouts").innerText(), /Gray/);
  assert.ok((await pixelsOf(page, GRAY)) < 20);
  assert.ok((await pixelsOf(page, GREEN)) > 200);
  await call(page, "highlight", "keel_force");
  assert.equal(await pixelsOf(page, GREEN), 0);
  assert.ok((await pixelsOf(page, YELLOW)) > 50);
  const terms = await call(page, "terms");
  assert.equal(terms.find(({ name }) => name === "keel_force").color, "#ffdd55");

  // Through the square's place, the boat slows by the damping alone.
  await call(page, "place", "square", { x: 0, y: 0 });
  await call(page, "place", "green", { x: -3, y: 0, angle: 0, vx: 4, vy: 0, spin: 0 });
  await call(page, "step", 1);
  near((await body(page, "green")).vx, 4 * Math.exp(-0.4), 1e-6);
});

test("the camera keeps a body in the middle, and a tap lands where it shows", async () => {
  const page = await open("?paused=1&follow=square&zoom=3");
  await call(page, "place", "square", { x: 2, y: 1 });
  await call(page, "step", 0);
  const middle = findColor(await picture(page), 0xff9a33);
  near(middle.x, 0.5, 0.01);
  near(middle.y, 0.5, 0.01);
  // The whole pond is 21.1 by 16.1 m with its shore.
  const { width, height } = await page.locator("#canvas").boundingBox();
  const metres = width / (3 * Math.min(width / 21.1, height / 16.1));
  const { x, y } = await onCanvas(page, 0.75, 0.5);
  await page.mouse.click(x, y);
  await call(page, "step", 4);
  near((await body(page, "circle")).x, 2 + metres / 4, 0.06);
});

test("a figure that is only its picture keeps its height, and a keyboard can pause it", async () => {
  const page = await openPost(
    `${SCRIPT}<div style="height:3000px"></div><leeway-demo id="demo" buttons="0" controls="none" legend="0" style="width:480px"></leeway-demo>`,
  );
  const demo = page.locator("leeway-demo");
  assert.equal((await demo.boundingBox()).height, 360);
  await demo.scrollIntoViewIfNeeded();
  await ask(page, "state");
  const frame = await frameOf(page);
  assert.equal((await demo.boundingBox()).height, 360);
  assert.equal((await frame.locator("#canvas").boundingBox()).height, 360);
  for (const id of ["canvas", "pause"]) {
    await page.keyboard.press("Tab");
    await frame.waitForFunction((wanted) => document.activeElement.id === wanted, id);
  }
  await page.keyboard.press("Space");
  await frame.waitForFunction(() => leeway.state().paused);
});

test("a figure follows its post's colours and font", async () => {
  const page = await openPost(
    `${SCRIPT}<leeway-demo id="demo" paused style="--leeway-background:#fffff8;--leeway-font:'Book Antiqua',serif"></leeway-demo>`,
  );
  await ask(page, "state");
  const frame = await frameOf(page);
  const font = await frame.evaluate(() => getComputedStyle(document.body).fontFamily);
  assert.match(font, /^"book antiqua", serif/i);
  await page
    .locator("leeway-demo")
    .evaluate((demo) => demo.style.setProperty("--leeway-background", "navy"));
  await frame.waitForFunction(
    () => getComputedStyle(document.body).backgroundColor === "rgb(0, 0, 128)",
  );
});

test("text is readable on a middling background, and a value that is no colour is refused", async () => {
  const page = await open("?embed=1&paused=1&background=777&accent=888&caption=Words");
  assert.deepEqual(await violations(page), []);
  assert.match(await notice(await open("?paused=1&accent=red;top:0")), /is not a colour/);
});
