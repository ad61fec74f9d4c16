// A seeded random walk over the whole page, by someone who does anything in any order.
//
// It keeps its own note of each scene's values: only a deed that is meant to tune may change them.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  call,
  centreOf,
  fingers,
  onCanvas,
  PHONE,
  press,
  reload,
  sheets,
  visit,
} from "./harness.mjs";
import { inList, openItem } from "./work.mjs";

const DEEDS = 140;
const numbers = fc.sample(fc.noBias(fc.nat(999999)), { seed: 11, numRuns: 5000 });
const random = () => numbers.pop() / 1e6;
const pick = (list) => list[Math.floor(random() * list.length)];

/** The values by the API, by the link and by the controls. */
const views = (page) =>
  page.evaluate(() => {
    const link = new URL(leeway.link()).searchParams;
    const params = leeway.params();
    const table = (read) => Object.fromEntries(params.map((p) => [p.name, read(p)]));
    const typed = (p, text) => (typeof p.value === "number" ? Number(text) : text);
    const control = ({ name }) => document.querySelector(`[name=${name}]`);
    return {
      scene: leeway.state().scene,
      api: table((p) => p.value),
      link: table((p) => typed(p, link.get(p.name))),
      controls: table((p) =>
        typed(p, (control(p).parentElement.querySelector(".value") ?? control(p)).value),
      ),
    };
  });

test("no error; controls, state and link agree; nothing that was made is lost", async () => {
  const page = await visit("?scene=fleet&count=30", PHONE);
  const hand = await fingers(page);
  const made = {};
  const trail = ["fleet"]; // the scenes in the history, up to the present one
  const sheet = () => sheets.find(({ name }) => name === trail.at(-1));
  const sliders = () =>
    sheet().params.filter((p) => p.kind === "number" && p.first && p.name !== "count");
  const tuned = async () => {
    made[trail.at(-1)] = (await views(page)).api;
  };
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  const deeds = {
    tapScene: async () => tap(await onCanvas(page, 0.1 + 0.8 * random(), 0.45 + 0.2 * random())),
    async keys() {
      await page.keyboard.type(pick(["w", "wasd", "ad", "s"]), { delay: 30 });
      await page.waitForTimeout(300); // in some scenes they move a parameter, until the press is over
      await tuned();
    },
    button: () =>
      page
        .locator(pick(["#actions button", "#pause", "#step", "#reset", "#vectors"]))
        .first()
        .tap(),
    async swipeOverSlider() {
      const at = await centreOf(page.locator(`[name=${pick(sliders()).name}]`));
      await hand.swipe({ x: at.x + 80 * random() - 40, y: at.y }, 30 * random() - 15, -90);
    },
    async dragSlider() {
      const at = await centreOf(page.locator(`[name=${pick(sliders()).name}]`));
      await hand.swipe(at, pick([-45, 45]), 6);
      await tuned();
    },
    async typeThenAnything() {
      const { name, min, max, whole } = pick(sliders());
      const value = Number((min + (max - min) * random()).toPrecision(3));
      await page.locator(`[name=${name}] + .value`).fill(`${value}`);
      made[trail.at(-1)] = { ...made[trail.at(-1)], [name]: whole ? Math.round(value) : value };
      await pick([
        () => page.keyboard.press("Enter"),
        deeds.tapScene,
        deeds.switchScene,
        deeds.reload,
      ])();
    },
    async presetAndBack() {
      const { presets } = sheet();
      if (!presets.length) return;
      await page.locator(`[name=${pick(sliders()).name}]`).press(pick(["ArrowLeft", "ArrowRight"]));
      await page.locator(`[name=${sliders()[0].name}] + .value`).fill(`${sliders()[0].max}`);
      await page.keyboard.press("Enter");
      await tuned();
      const name = await inList(page, (list) =>
        list
          .locator("li:has(em) b")
          .getByText(/tuning/)
          .innerText(),
      );
      await press(page, pick(presets).label);
      await openItem(page, name);
    },
    async switchScene() {
      const { name, title } = pick(sheets.filter((other) => other !== sheet()));
      await press(page, title);
      trail.push(name);
    },
    async back() {
      if (trail.length < 2) return;
      trail.pop();
      await page.goBack();
      await page.waitForFunction((title) => document.title.startsWith(title), sheet().title);
      await page.evaluate(() => leeway.ready);
    },
    reload: () => reload(page),
  };

  const done = [];
  for (let i = 0; i < DEEDS; i++) {
    const { scene, api, link, controls } = await views(page);
    const after = `after ${done.slice(-4)}`;
    assert.equal(scene, trail.at(-1), after);
    made[scene] ??= api;
    assert.deepEqual(
      { api, link, controls },
      { api: made[scene], link: made[scene], controls: made[scene] },
      after,
    );
    await page.evaluate(() => scrollTo(0, 0));
    done.push(pick(Object.keys(deeds)));
    await deeds[done.at(-1)]();
  }
  assert.equal(new Set(done).size, Object.keys(deeds).length);
  await page.waitForURL(await call(page, "link"));
});
