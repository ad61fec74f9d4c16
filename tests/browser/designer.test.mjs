// The share panel's designer of figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { call, open, press, violations } from "./harness.mjs";
import { frameOf, openPost } from "./post.mjs";

test("what is ticked shows in the preview and in the pasted line, and not on the page", async () => {
  const page = await open("?k=123&paused=1");
  const before = await call(page, "link");
  await page.getByRole("button", { name: "Share" }).click();
  await press(page, "Design figure…");
  const designer = page.locator("#designer");
  const preview = await frameOf(page);
  for (const name of ["Timeline", "Plot", "Keel drag K"])
    await designer.getByRole("checkbox", { name, exact: true }).click();
  await designer.getByLabel("Theme").selectOption("Dark");
  await designer.getByLabel("Id, for").fill("my boat");
  await designer.getByLabel("On a phone").check();
  await preview.waitForFunction(() => innerWidth === 358 && /theme=dark/.test(leeway.link()));
  const keysOf = async (frame) => new URL(await call(frame, "link")).search;
  const seen = await keysOf(preview);
  assert.match(seen, /k=123&.*controls=offset.*&plot=1&timeline=1&theme=dark/);
  assert.deepEqual(await violations(page), []);
  await press(page, "Done");
  assert.equal(await call(page, "link"), before);
  const post = await openPost(await page.inputValue("#share-element"));
  assert.equal(await keysOf(await frameOf(post, "#my-boat iframe")), seen);

  const line = await page.inputValue("#share-element");
  await page.reload();
  await page.getByRole("button", { name: "Share" }).click();
  assert.equal(await page.inputValue("#share-element"), line, "a second visit has the design");
  await press(page, "Design figure…");
  await call(await frameOf(page), "set", "offset", 1.5);
  await press(page, "Done");
  await page.waitForFunction(() => leeway.get("offset") === 1.5);
  assert.match(await page.inputValue("#share-element"), /k="123" offset="1.5"/);
});
