// What earlier releases stored and handed out opens whole. ../fixtures/make-release.mjs made each
// fixture through that release's own screens.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { show } from "./display.mjs";
import { call, notice, site, state } from "./harness.mjs";
import { frameOf, openPost } from "./post.mjs";
import {
  click,
  fillStorage,
  freeStorage,
  get,
  go,
  names,
  openItem,
  openTab,
  runOf,
} from "./work.mjs";

const LISTS = ["points", "widths", "gates", "rocks"];
const fixtureOf = (commit) =>
  JSON.parse(fs.readFileSync(new URL(`../fixtures/release-${commit}.json`, import.meta.url)));

async function assertValues(page, values, what) {
  assert.deepEqual(await get(page, ...Object.keys(values)), Object.values(values), what);
}

/** A browser in which that release was last used. */
async function upgraded(storage, before = () => {}) {
  const page = await openTab("?embed=1");
  await page.evaluate((all) => Object.assign(localStorage, all), storage);
  await before(page);
  await go(page, "");
  return page;
}

for (const commit of ["32c1ebc", "af17295", "004ee36"]) {
  const { links, storage, bestOnFalls } = fixtureOf(commit);

  test(`the links and the best time of ${commit} open whole`, async () => {
    const page = await upgraded(storage);
    for (const { query, scene, values } of links) {
      await go(page, query);
      assert.equal((await state(page)).scene, scene);
      await assertValues(page, values, query);
      assert.equal(await runOf(page), new URLSearchParams(query).get("run"));
      assert.equal(await notice(page), "", query);
    }
    await go(page, "?scene=river&course=falls");
    await show(page, 2);
    assert.match(
      await page.locator("#race").textContent(),
      RegExp(`Best ${bestOnFalls.toFixed(2)} s`),
    );
  });
}

for (const commit of ["32c1ebc", "004ee36"]) {
  test(`the iframe and element lines of ${commit} open whole`, async () => {
    for (const { scene, values, iframe, element } of fixtureOf(commit).links.slice(0, -1)) {
      for (const line of [iframe, element]) {
        const page = await openPost(line.replaceAll("https://example.com/leeway", site));
        const frame = await frameOf(page);
        assert.equal((await call(frame, "state")).scene, scene);
        await assertValues(frame, values, scene);
        assert.equal(await frame.locator("#notice-text").textContent(), "", scene);
        await page.close();
      }
    }
  });
}

for (const commit of ["af17295", "004ee36"]) {
  const { storage, tunings, lastInPond, courses, recordings } = fixtureOf(commit);

  test(`the tunings, courses and recordings of ${commit} become items, once`, async () => {
    const page = await upgraded(storage);
    await assertValues(page, lastInPond, "the pond opens as it was left");
    assert.equal(await runOf(page), recordings.pond ?? null);
    const before = await names(page);
    const titles = Object.fromEntries((await call(page, "scenes")).map((s) => [s.name, s.title]));

    // Restore defaults and later edits replaced the river's tuning in that release itself.
    for (const [scene, values] of Object.entries(tunings).filter(([name]) => name !== "river")) {
      await openItem(page, `${titles[scene]} tuning 1`);
      await assertValues(page, values, scene);
    }
    const stored = JSON.parse(storage["leeway.courses"]);
    for (const [i, course] of courses.slice(-(stored.courses ?? stored.points).length).entries()) {
      await openItem(page, `Course ${i + 1}`);
      assert.deepEqual(await get(page, "course", ...LISTS), ["custom", ...Object.values(course)]);
    }
    for (const [scene, run] of Object.entries(recordings)) {
      await openItem(page, `${titles[scene]} recording 1`);
      assert.equal(await runOf(page), run);
    }
    await go(page, "");
    assert.deepEqual(await names(page), before);
  });
}

test("the ghosts, the challenge and the choice of code of 004ee36 open whole", async () => {
  const { storage, challenge } = fixtureOf("004ee36");
  const page = await upgraded(storage);
  await click(page, "Share / code");
  assert.equal(await page.locator("#language:enabled").inputValue(), "matter");
  const time = challenge.time.toFixed(2);
  for (const [query, target] of [
    [challenge.query, `Friend ${time} s`],
    [challenge.query.replace(/&ghost=[^&]*/, ""), `Best ${time} s`],
  ]) {
    await go(page, query);
    await show(page, 2);
    assert.ok((await page.locator("#race").textContent()).endsWith(target), target);
  }
});

test("where storage is full, the old entries stay until their work has been moved", async () => {
  const { storage } = fixtureOf("004ee36");
  const all = await names(await upgraded(storage));
  const page = await upgraded(storage, fillStorage);
  assert.deepEqual(await names(page), all);
  assert.equal(
    await page.evaluate(() => localStorage["leeway.courses"]),
    storage["leeway.courses"],
  );
  await freeStorage(page);
  assert.deepEqual(await names(await openTab("", { beside: page })), all);
});
