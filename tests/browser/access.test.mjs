// axe-core on every scene, and the keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { body, call, LAPTOP, open, PHONE, playFor, sheets, violations } from "./harness.mjs";
import { frameOf, openPost, SCRIPT } from "./post.mjs";

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on the page or the embed, in ${colorScheme}`, async () => {
    const page = await open("?paused=1&k=x", { ...LAPTOP, colorScheme });
    const embed = await open("?paused=1&embed=1&plot=1", { ...PHONE, colorScheme });
    await page.getByText("More", { exact: true }).click();
    for (const { name } of sheets) {
      for (const view of [page, embed]) {
        await call(view, "load", name);
        assert.deepEqual(await violations(view), [], name);
      }
    }
    await page.getByRole("button", { name: "Share" }).click();
    assert.deepEqual(await violations(page), []);
  });
}

/** Presses Tab until the focus is on something that matches. */
async function tabTo(page, selector, frame = page) {
  for (let i = 0; i < 80; i++) {
    await page.keyboard.press("Tab");
    if (
      await frame.evaluate(
        (s) => document.hasFocus() && document.activeElement.matches(s),
        selector,
      )
    )
      return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

test("the whole page can be worked by keyboard", async () => {
  const page = await open("?paused=1");
  await tabTo(page, "#actions button");
  await page.keyboard.press("Enter");
  assert.ok((await body(page, "gray")).vx > 1);
  await tabTo(page, "#more > summary");
  await page.keyboard.press("Enter");
  for (const { name } of sheets[0].params) {
    const before = await call(page, "get", name);
    await tabTo(page, `[name=${name}]`);
    await page.keyboard.press(name === "steer" ? "ArrowDown" : "ArrowRight");
    assert.notEqual(await call(page, "get", name), before, name);
  }
  await tabTo(page, "#share-open");
  await page.keyboard.press("Enter");
  await tabTo(page, "[data-copy=code]");
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.id), "share-open");
});

test("an embed is entered with Tab, played with the arrows and left with Tab", async () => {
  const page = await openPost(`${SCRIPT}<leeway-demo></leeway-demo><a href="#" id="next">next</a>`);
  const frame = await frameOf(page);
  await tabTo(page, "canvas", frame);
  await page.keyboard.down("ArrowUp");
  await playFor(frame, 0.2);
  await page.keyboard.up("ArrowUp");
  assert.ok((await body(frame, "circle")).vy > 1);
  await tabTo(page, "#next");
  await frame.getByText(/tap to (play|join in)/i).waitFor();
});
