// The guide in a browser. tests/node/guide.test.mjs checks what it says of its figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centreOf,
  countDraws,
  fingers,
  LAPTOP,
  newPage,
  open,
  PHONE,
  PRINTER,
  sheets,
  site,
  violations,
} from "./harness.mjs";
import { colours, difference, print } from "./paper.mjs";
import { frameOf } from "./post.mjs";

async function openGuide(device, prepare = () => {}) {
  const page = await newPage(device);
  await prepare(page);
  await page.goto(`${site}/guide.html`);
  return page;
}

/** Where each figure starts, down the page. */
const placesOf = (page) =>
  page.$$eval("figure[id]", (figures) => figures.map(({ offsetTop }) => offsetTop));

test("the page links to the guide, and the guide back", async () => {
  const page = await open("", PHONE);
  await page.getByRole("link", { name: "Guide" }).tap();
  await page.getByRole("heading", { name: "Why boats move" }).waitFor();
  await page.getByRole("link", { name: "a fleet" }).tap();
  await page.waitForFunction(() => document.querySelector("[name=count]"));
});

test("on a phone, figures run only on screen, let a swipe through and move no text", async () => {
  const warnings = [];
  const page = await openGuide(PHONE, (fresh) => {
    fresh.on("console", (line) => /leeway/i.test(line.text()) && warnings.push(line.text()));
    return fresh.addInitScript(countDraws);
  });
  const places = await placesOf(page);
  const hand = await fingers(page);
  const passed = [];
  const swiped = new Set();
  for (const id of await page.$$eval("figure[id]", (all) => all.map((figure) => figure.id))) {
    const demo = page.locator(`#${id} leeway-demo`);
    await demo.evaluate((element) => element.scrollIntoView({ block: "center" }));
    // Not `frameOf`: reading `ready` would make each figure fetch every scene.
    const frame = await (await demo.locator("iframe").elementHandle()).contentFrame();
    await frame.waitForFunction(() => window.draws > 1 && leeway.state().time > 0);
    assert.equal(await frame.locator("#notice-text").textContent(), "", id);
    passed.push(frame);

    // Swipes are slow to test, and what a scene does with one is the same in all its figures.
    const scene = await demo.getAttribute("scene");
    if (swiped.has(scene)) continue;
    swiped.add(scene);
    const before = await page.evaluate(() => scrollY);
    await hand.swipe(await centreOf(demo), 0, -120);
    await page.waitForFunction((top) => scrollY > top + 60, before);
  }
  assert.ok(passed.length > 20);
  assert.deepEqual(warnings, []);
  assert.deepEqual(await placesOf(page), places);

  const drawn = () => Promise.all(passed.map((frame) => frame.evaluate(() => draws)));
  const earlier = await drawn();
  await passed.at(-1).waitForFunction((count) => draws > count + 5, earlier.at(-1));
  assert.deepEqual((await drawn()).slice(0, -2), earlier.slice(0, -2), "those off screen rest");
  assert.deepEqual(await violations(page), []);
});

test("its words drive a figure and follow it, and every button names a parameter", async () => {
  const page = await openGuide({ ...LAPTOP, colorScheme: "dark", reducedMotion: "reduce" });
  await page.locator("#keel").evaluate((element) => element.scrollIntoView());
  const drag = page.locator("#keel [role=slider]");
  await drag.press("PageUp");
  await drag.filter({ hasNotText: /^150$/ }).waitFor();
  const halfLife = (Math.LN2 * 100) / Number(await drag.getAttribute("aria-valuenow"));
  await page.locator("#keel [data-leeway-read]", { hasText: halfLife.toFixed(2) }).waitFor();
  await page.getByRole("button", { name: "run on rails" }).click();
  await (await frameOf(page, "#paths iframe")).waitForFunction(() => leeway.get("k") === 4000);
  assert.deepEqual(await violations(page), []);

  const presses = await page.$$eval("[data-leeway-set]", (buttons) =>
    buttons.map(({ dataset }) => ({
      scene: document.querySelector(`#${dataset.leewayFor} leeway-demo`).getAttribute("scene"),
      keys: [...dataset.leewaySet.matchAll(/(\w+)=/g)].map(([, key]) => key),
    })),
  );
  for (const { scene, keys } of presses) {
    const known = sheets.find(({ name }) => name === scene).params.map(({ name }) => name);
    for (const key of keys) assert.ok(known.includes(key), `${key} in ${scene}`);
  }

  for (const [width, height] of [
    [1366, 650],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    const tall = await page.$$eval("figure[id]", (all) =>
      all.filter((figure) => figure.offsetHeight > innerHeight).map(({ id }) => id),
    );
    assert.deepEqual(tall, [], `each fits ${width} px with its caption`);
  }
  await page.setViewportSize({ width: 320, height: 600 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("printed without scrolling, it has each figure's own picture", async () => {
  const page = await openGuide({ ...PRINTER, reducedMotion: "reduce" });
  const count = await page.locator("leeway-demo").count();
  const last = page.locator("leeway-demo .drawn").nth(count - 1);
  await last.waitFor({ timeout: 180000 });
  const { pictures } = await print(page);
  assert.equal(pictures.length, count, "a figure on two pages would count twice");
  for (const [i, picture] of pictures.entries()) {
    assert.ok(colours(picture) > 100, `figure ${i}`);
    // Neighbours often share a scene, so a stock picture of it would make them alike.
    if (i) assert.ok(difference(picture, pictures[i - 1]).worst > 5, `figure ${i}`);
  }
});

test("without scripts, each figure is a link to itself and no picture of another", async () => {
  const page = await openGuide({ ...LAPTOP, javaScriptEnabled: false });
  assert.equal(await page.locator("img").count(), 0);
  assert.match(await page.locator("#keel a").getAttribute("href"), /pond\.html#.*&k=150&/);
});
