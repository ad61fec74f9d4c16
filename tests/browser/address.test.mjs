// One rule for a page's settings, and an address, a share panel and a challenge that say what is shown.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { show } from "./display.mjs";
import { call, dist, LAPTOP, site, state } from "./harness.mjs";
import { click, downloaded, get, go, openTab, record, runOf, tune } from "./work.mjs";

const CLIPBOARD = { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] };
const line = (page, name) => page.locator(`#share-${name}`).inputValue();

async function addressFollows(page) {
  await page.waitForFunction(() => location.href === leeway.link(), null, { polling: 50 });
}

test("keys that are not ours hide nothing, before the fragment or after it", async () => {
  const page = await openTab("?paused=1");
  for (const address of [
    "leeway-tank.html?fbclid=x#scene=tank&density=0.73",
    "leeway-tank.html?fbclid=x&density=0.73",
    "?scene=tank&density=0.73?fbclid=x",
    "leeway-pond.html#scene=tank&density=0.73?utm_source=x",
  ]) {
    await go(page, address);
    assert.deepEqual([(await state(page)).scene, await get(page, "density")], ["tank", [0.73]]);
  }
  await page.evaluate(() => {
    location.hash = "scene=tank&density=0.2";
  });
  await page.waitForFunction(() => leeway.get("density") === 0.2, null, { polling: 50 });
});

test("a downloaded page keeps its tuning under other keys, and its address can leave things out", async (t) => {
  const file = `${dist}/../build/tuned-leeway.html`;
  t.after(() => fs.rmSync(file, { force: true }));
  const saver = await openTab("?k=55&offset=1.2");
  const run = await record(saver, 5);
  await click(saver, "Share / code");
  fs.writeFileSync(
    file,
    await downloaded(saver, () => saver.locator("#save-html").dispatchEvent("click")),
  );
  for (const [keys, k] of [
    ["?utm_source=x", 55],
    ["#embed=1", 55],
    ["?k=7", 7],
  ]) {
    const page = await openTab(pathToFileURL(file) + keys);
    assert.deepEqual([await get(page, "k", "offset"), await runOf(page)], [[k, 1.2], run], keys);
    if (k === 55) continue;
    await click(page, "Discard");
    await addressFollows(page);
    assert.equal(await runOf(await openTab(page.url())), null);
  }
});

test("after a return by the plain address, the address and Share hold the tuning and the recording", async () => {
  const page = await openTab("");
  await page.waitForTimeout(500);
  assert.equal(page.url(), `${site}/`, "with nothing to say, it stays plain");
  await tune(page, "k", 55);
  const run = await record(page, 5);
  const later = await openTab("", { beside: page });
  await addressFollows(later);
  await click(later, "Share / code");
  for (const link of [later.url(), await line(later, "link")]) {
    const friend = await openTab(link);
    assert.deepEqual([await get(friend, "k"), await runOf(friend)], [[55], run]);
  }
});

test("a challenge has the constants that were raced, and a whole address", async () => {
  const page = await openTab("?scene=river&points=0,0,0;20,0,0;40,4,0&flow=8", {
    device: CLIPBOARD,
  });
  await click(page, "Share / code");
  await page.getByLabel("Hosted at").fill("/leeway/");
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    leeway.reset();
    leeway.drive({ y: 1 });
    leeway.step(20);
  });
  await show(page, 2);
  await tune(page, "flow", 2.4);
  await click(page, "Challenge a friend");
  await page.getByText("Link copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(site));
  assert.deepEqual(await get(await openTab(link), "flow"), [8]);
});

test("a pause goes into the lines as a choice that can be seen", async () => {
  const page = await openTab("");
  await click(page, "Pause");
  await click(page, "Share / code");
  const choice = page.getByLabel("Start paused");
  assert.ok(await choice.isChecked());
  assert.match(await line(page, "element"), /paused="1"/);
  await choice.dispatchEvent("click");
  assert.doesNotMatch((await line(page, "element")) + (await call(page, "link")), /paused/);
});

test("Hosted at is remembered, and the address of embed.js stands for its folder", async () => {
  const page = await openTab("");
  await click(page, "Share / code");
  await page.getByLabel("Hosted at").fill("https://blog.example/boats/embed.js?v=2");
  await go(page, "?scene=tank");
  await click(page, "Share / code");
  assert.match(
    await line(page, "element"),
    /^<script src="https:\/\/blog\.example\/boats\/embed\.js"/,
  );
  assert.match(
    await line(page, "iframe"),
    /^<iframe src="https:\/\/blog\.example\/boats\/index\.html#/,
  );
});
