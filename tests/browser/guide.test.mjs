// The guide, read from top to bottom on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LAPTOP,
  near,
  newPage,
  open,
  PHONE,
  picture,
  playFor,
  site,
  violations,
} from "./harness.mjs";
import { frameOf } from "./post.mjs";

async function openGuide(device) {
  const page = await newPage(device);
  await page.goto(`${site}/guide.html`);
  return page;
}

/** Calls a member of the element. */
const ask = (demo, method, ...args) =>
  demo.evaluate((element, [name, list]) => element[name](...list), [method, args]);

/** Where each figure's bodies end up when, from its `values`, this is done half a second in. */
async function outcomes(figures, deed) {
  for (const { demo, values } of figures)
    await demo.evaluate((element, all) => {
      const numbers = all.filter(({ name }) => name !== "points");
      const calls = numbers.map(({ name, value }) => element.set(name, value));
      return Promise.all([...calls, element.reset(), element.step(0.5)]);
    }, values);
  await deed();
  const ends = [];
  for (const { demo } of figures) {
    await ask(demo, "step", 1);
    ends.push({ values: await ask(demo, "params"), bodies: (await ask(demo, "state")).bodies });
  }
  return ends;
}

/** Scrolls to a figure, and gives its elements, paused by a script. */
async function reach(page, id) {
  await page.locator(`#${id}`).evaluate((element) => element.scrollIntoView());
  const demos = await page.locator(`#${id} leeway-demo`).all();
  for (const demo of demos) await ask(demo, "pause");
  return demos;
}

/** Taps these words under a figure, and gives its state so many seconds later. */
async function after(page, demo, words, seconds) {
  await page.getByRole("button", { name: words, exact: true }).tap();
  await ask(demo, "step", seconds);
  return ask(demo, "state");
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
  assert.equal(ids.length, 13);
  let pressed = 0;
  for (const id of ids) {
    await page.locator(`#${id}`).evaluate((element) => element.scrollIntoView());
    const figures = [];
    for (const demo of await page.locator(`#${id} leeway-demo`).all()) {
      const frame = await frameOf(page, `#${id} iframe >> nth=${figures.length}`);
      const first = await picture(frame);
      await playFor(frame, 0.5);
      assert.ok(!first.data.equals((await picture(frame)).data), `${id} moves`);
      assert.ok((await frame.locator("input[type=range]:visible").count()) <= 2, id);
      await ask(demo, "pause");
      figures.push({ demo, frame, values: await ask(demo, "params") });
    }

    const untouched = await outcomes(figures, () => {});
    for (const link of await page.locator(`#${id} [data-leeway-for]`).all()) {
      const { leewaySet, leewayAct } = await link.evaluate((element) => ({ ...element.dataset }));
      const { slow, ...keys } = Object.fromEntries(leewaySet.split(" ").map((k) => k.split("=")));
      const byScript = await outcomes(figures, async () => {
        for (const { demo } of figures) {
          for (const [name, text] of Object.entries(keys))
            await ask(demo, "set", name, Number.isNaN(Number(text)) ? text : Number(text));
          await ask(demo, "act", leewayAct);
        }
      });
      const byFinger = await outcomes(figures, () => link.tap());
      assert.deepEqual(byFinger, byScript, `${id}: ${leewaySet}`);
      for (const [i, { demo }] of figures.entries()) {
        assert.notDeepEqual(byFinger[i].bodies, untouched[i].bodies, `${id}: ${leewaySet}`);
        if (slow) assert.equal(/slow=(\d+)/.exec(await ask(demo, "link"))?.[1] ?? "1", slow);
      }
      pressed++;
    }
    for (const { frame } of figures)
      assert.equal(await frame.locator("#notice-text").textContent(), "", id);
  }
  assert.equal(pressed, await page.locator("[data-leeway-for]").count());
  assert.equal(await height(), heightAtFirst);
});

test("the naive boat settles, shudders and explodes, and the legend says which it is", async () => {
  const page = await openGuide({ ...PHONE, reducedMotion: "reduce" });
  const [demo] = await reach(page, "naive");
  const slide = ({ vx, vy, angle, spin }) => vy * Math.cos(angle) - vx * Math.sin(angle) - spin;
  for (const [words, k] of Object.entries({ settles: 800, shudders: 3000, explodes: 4000 })) {
    const { gray, green } = (await after(page, demo, words, 1 / 30)).bodies;
    const a = (k * (1 / 100 + 1 / 120)) / 30;
    // Damping and the bow's swing account for the rest.
    near(slide(gray) / 2.7, 1 - a, 0.15, words);
    near(slide(green) / 2.7, Math.exp(-a), 0.15, words);
  }
  await ask(demo, "step", 2);
  const { x, y, vx, vy } = (await ask(demo, "state")).bodies.gray;
  assert.deepEqual([x, y, vx, vy], [-7, -1, 0, 0], "it has been put back");
  const legend = (await frameOf(page, "#naive iframe")).locator("#legend");
  assert.match(
    await legend.innerText(),
    /^K 4000, offset 1 m, naive\s+K 4000, offset 1 m, exact\s+Heading/,
  );
});

test("what the captions say of the sail and the splash is so", async () => {
  const page = await openGuide({ ...PHONE, reducedMotion: "reduce" });
  const [sail] = await reach(page, "sail");
  assert.ok((await after(page, sail, "With a keel", 8)).readouts.vmg > 1);
  assert.ok((await after(page, sail, "Without", 8)).readouts.vmg < 0);
  assert.ok(
    (await after(page, sail, "On ice", 8)).readouts.speed > (await ask(sail, "get", "wind")),
  );

  const tanks = await reach(page, "splash");
  for (const tank of tanks) await ask(tank, "step", 30);
  await page.getByRole("button", { name: "at full speed" }).tap();
  const heaves = [];
  for (const tank of tanks) {
    const heights = [];
    for (let i = 0; i < 16; i++) {
      await ask(tank, "step", 0.25);
      heights.push((await ask(tank, "state")).bodies.crate0.y);
    }
    heaves.push(Math.max(...heights) - Math.min(...heights));
  }
  assert.ok(heaves[0] < 0.001 && heaves[1] > 0.1, `a crate heaves by ${heaves} m`);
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

for (const viewport of [
  { width: 1366, height: 650 },
  { width: 390, height: 664 },
])
  test(`at ${viewport.width} px, a figure and its caption fit together, and a press moves nothing`, async () => {
    const page = await openGuide({ viewport, reducedMotion: "reduce" });
    for (const figure of await page.locator("figure[id]").all()) {
      await figure.evaluate((element) => element.scrollIntoView({ block: "end" }));
      const before = await figure.boundingBox();
      assert.ok(before.y >= 0, `${before.height} px tall`);
      await figure.locator("figcaption button").last().click();
      assert.deepEqual(await figure.boundingBox(), before);
    }
  });
