// Small screens, large fonts and older browsers.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { call, dist, open, PHONE, sheets } from "./harness.mjs";

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [667, 331],
  [768, 1024],
  [844, 390],
  [1280, 800],
];

const outside = (page, selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const cut = element.scrollWidth > element.clientWidth + 1;
        return (
          left < 0 ||
          right > innerWidth + 0.5 ||
          bottom > innerHeight ||
          cut ||
          !element.contains(hit)
        );
      })
      .map((element) => element.textContent || element.id),
  );

test("nine scenes all show, from 320 px to a laptop, upright and sideways", async () => {
  const page = await open("?paused=1", PHONE);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(
      await outside(page, "#tabs button, #guide, #share-open, #legend"),
      [],
      `${width}`,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    if (height < width)
      assert.ok((await page.locator("#legend").boundingBox()).height < 40, `${width}`);
  }
});

test("no button or value is cut off at 288 px", async () => {
  const page = await open("?paused=1&k=1234.57", {
    ...PHONE,
    viewport: { width: 288, height: 1100 },
  });
  for (const { name } of sheets) {
    await call(page, "load", name);
    assert.deepEqual(
      await outside(page, "#buttons button:not(#fullscreen), #first .value"),
      [],
      name,
    );
  }
});

test("the small buttons stay in one row, whether or not the action fits beside them", async () => {
  const page = await open("?paused=1", PHONE);
  for (const width of [320, 360, 1024, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    for (const { name } of sheets) {
      await call(page, "load", name);
      const [first, last] = await Promise.all(
        ["#pause", "#record"].map((id) => page.locator(id).boundingBox()),
      );
      assert.equal(first.y, last.y, `${name} at ${width} px`);
    }
  }
});

test("the browser's font size takes effect, and the page still fits", async () => {
  const page = await open("?paused=1", PHONE);
  const sizes = () =>
    page.$$eval("#hint, #first label, #legend, #tabs button", (all) =>
      all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    );
  const before = await sizes();
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await page.reload();
  for (const [i, size] of (await sizes()).entries()) assert.ok(size >= 1.5 * before[i]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

/** Focuses each control in turn, and names those that are then cut off, off the screen or covered. */
const outOfReach = (page) =>
  page.evaluate(() => {
    const faults = [];
    const controls = ":is(header, #panel) :is(button, a, input, select, textarea, summary)";
    const all = [...document.querySelectorAll(`${controls}, #pads div`)];
    // Backwards too, since only a control that is reached from below comes to lie under the scene.
    for (const control of [...all, ...all.toReversed()]) {
      if (!control.checkVisibility() || control.disabled) continue;
      if (control.matches("#pads div")) control.scrollIntoView({ block: "nearest" });
      else control.focus();
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const cut = control.matches("button") && control.scrollWidth > control.clientWidth + 1;
      if (cut || left < 0 || right > document.body.clientWidth + 0.5 || !control.contains(hit))
        faults.push(control.id || control.ariaLabel || control.textContent);
    }
    if (document.documentElement.scrollWidth > document.body.clientWidth) faults.push("the page");
    return [...new Set(faults)];
  });

for (const percent of [100, 150, 200])
  test(`with text at ${percent}%, all is in reach on small screens`, async () => {
    const page = await open("?paused=1", PHONE, async (p) => {
      const session = await p.context().newCDPSession(p);
      await session.send("Page.setFontSizes", { fontSizes: { standard: 0.16 * percent } });
    });
    const faults = [];
    async function check(what) {
      for (const [width, height] of SIZES.slice(0, 4)) {
        await page.setViewportSize({ width, height });
        const names = await outOfReach(page);
        if (names.length) faults.push(`${what} at ${width} px: ${names.join(", ")}`);
      }
    }
    for (const { name } of sheets) {
      await call(page, "load", name);
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll("#panel details")) fold.open = true;
        leeway.record();
        leeway.step(0.1);
        leeway.replay();
      });
      await check(name);
    }
    await call(page, "load", "river");
    await page.locator("#edit").click();
    await page.locator("#editor-tools").waitFor();
    await check("the editor");
    assert.deepEqual(faults, []);
  });

test("a phone on its side shows all of the editor's buttons at once", async () => {
  const page = await open("?scene=river&paused=1", {
    ...PHONE,
    viewport: { width: 667, height: 331 },
  });
  await page.locator("#edit").click();
  await page.locator("#editor-tools").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await outside(page, "#editor-tools button"), []);
});

test("nothing that ships needs more than Safari 16.4, Chrome 111 or Firefox 115", () => {
  const newer = {
    css: /light-dark\(|:has\(|&|@starting-style|@scope|field-sizing/,
    js: /\b(aria[A-Z]\w+|checkVisibility|withResolvers|groupBy|canParse|showPopover|fromAsync)\b/,
  };
  for (const name of fs.readdirSync(dist)) {
    const pattern = newer[name.split(".").at(-1)];
    if (pattern)
      assert.equal(pattern.exec(fs.readFileSync(`${dist}/${name}`, "utf8"))?.[0], undefined, name);
  }
});
