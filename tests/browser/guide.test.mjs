// The guide, read from top to bottom on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, newPage, open, PHONE, picture, playFor, site, violations } from "./harness.mjs";
import { frameOf } from "./post.mjs";

async function openGuide(device) {
  const page = await newPage(device);
  await page.goto(`${site}/guide.html`);
  return page;
}

/** Calls a member of the element. */
const ask = (demo, method, ...args) =>
  demo.evaluate((element, [name, list]) => element[name](...list), [method, args]);

/** Where the bodies end up when, from these values, this is done half a second in. */
async function outcome(demo, values, deed) {
  for (const { name, value } of values) if (name !== "points") await ask(demo, "set", name, value);
  await ask(demo, "reset");
  await ask(demo, "step", 0.5);
  await deed();
  await ask(demo, "step", 1);
  return { link: await ask(demo, "link"), bodies: (await ask(demo, "state")).bodies };
}

test("the page links to the guide, and the guide back", async () => {
  const page = await open("", PHONE);
  await page.getByRole("link", { name: "Guide" }).tap();
  await page.getByRole("heading", { name: "feels like a puck" }).waitFor();
  await page.getByRole("link", { name: "a fleet" }).tap();
  await page.waitForFunction(() => document.querySelector("[name=count]"));
});

test("every figure runs as it is reached, and every link in the text acts", async () => {
  const page = await openGuide(PHONE);
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const heightAtFirst = await height();
  const ids = await page.$$eval("figure[id]", (figures) => figures.map(({ id }) => id));
  assert.equal(ids.length, 10);
  let pressed = 0;
  for (const id of ids) {
    const demo = page.locator(`#${id} leeway-demo`);
    await demo.evaluate((element) => element.scrollIntoView());
    const frame = await frameOf(page, `#${id} iframe`);
    const first = await picture(frame);
    await playFor(frame, 0.5);
    assert.ok(!first.data.equals((await picture(frame)).data), `${id} moves`);
    assert.match(`${await frame.locator("input[type=range]:visible").count()}`, /^[12]$/, id);

    await ask(demo, "pause");
    const values = await ask(demo, "params");
    const untouched = await outcome(demo, values, () => {});
    for (const link of await page.locator(`[data-leeway-for=${id}]`).all()) {
      const { leewaySet, leewayAct } = await link.evaluate((element) => ({ ...element.dataset }));
      const byScript = await outcome(demo, values, async () => {
        for (const [name, text] of leewaySet.split(" ").map((pair) => pair.split("=")))
          await ask(demo, "set", name, Number.isNaN(Number(text)) ? text : Number(text));
        await ask(demo, "act", leewayAct);
      });
      const byFinger = await outcome(demo, values, () => link.tap());
      assert.deepEqual(byFinger, byScript, `${id}: ${leewaySet}`);
      assert.notDeepEqual(byFinger.bodies, untouched.bodies, `${id}: ${leewaySet}`);
      pressed++;
    }
    assert.equal(await frame.locator("#notice-text").textContent(), "", id);
  }
  assert.equal(pressed, await page.locator("[data-leeway-for]").count());
  assert.equal(await height(), heightAtFirst);
});

for (const [colorScheme, device] of Object.entries({ light: PHONE, dark: LAPTOP })) {
  test(`axe-core finds nothing in the guide, in ${colorScheme}, and it fits 320 px`, async () => {
    const page = await openGuide({ ...device, colorScheme, reducedMotion: "reduce" });
    await page.$$eval("leeway-demo", (demos) => Promise.all(demos.map((demo) => demo.ready)));
    assert.deepEqual(await violations(page), []);
    await page.setViewportSize({ width: 320, height: 600 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test("on a low laptop, a figure and its caption fit together, and a press moves nothing", async () => {
  const page = await openGuide({ viewport: { width: 1366, height: 650 }, reducedMotion: "reduce" });
  for (const figure of await page.locator("figure[id]").all()) {
    await figure.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const before = await figure.boundingBox();
    assert.ok(before.y >= 0, `${before.height} px tall`);
    await figure.locator("figcaption button").last().click();
    assert.deepEqual(await figure.boundingBox(), before);
  }
});
