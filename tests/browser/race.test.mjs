// The river's race as a player meets it: the count, the calls, the finish card and the ghosts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ownDisplay, show } from "./display.mjs";
import {
  call,
  centreOf,
  fingers,
  near,
  notice,
  open,
  PHONE,
  picture,
  site,
  state,
  violations,
  visit,
} from "./harness.mjs";
import { go, openTab } from "./work.mjs";

const SMALL = {
  viewport: { width: 640, height: 480 },
  permissions: ["clipboard-read", "clipboard-write"],
};
const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const SHORT = "points=0,0,0;20,0,0;40,4,0";

const text = (page, selector) => page.locator(selector).textContent();
const clock = async (page) => (await state(page)).readouts.race_time;
const click = (page, name) =>
  page.getByRole("button", { name, exact: true }).dispatchEvent("click");
const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? null), `leeway.${name}`);

/** Rows a whole race, after drifting for so long, and gives its time. */
async function row(page, late = 0) {
  await page.evaluate((seconds) => {
    leeway.drive(null);
    leeway.reset();
    leeway.step(seconds);
    leeway.drive({ y: 1 });
    for (let i = 0; i < 20 && leeway.state().readouts.progress < 1; i++) leeway.step(20);
  }, late);
  return clock(page);
}

async function challenge(page) {
  await click(page, "Challenge a friend");
  await page.getByText("Link copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a reader's start has a count, through which pads are held, and a script's has none", async () => {
  const page = await visit("?scene=river", NARROW, ownDisplay);
  await show(page, 5, 10);
  assert.equal(await text(page, "#call"), "");
  assert.ok((await clock(page)) > 0, "it drifts by itself, with no count");

  // The first stroke starts the race afresh.
  const hand = await fingers(page);
  await hand.press(await centreOf(page.locator("#pads").getByText("Left")), 0);
  await hand.press(await centreOf(page.locator("#pads").getByText("Right")), 1);
  const calls = new Set();
  for (let i = 0; i < 13; i++) {
    await show(page, 2, 10);
    const said = await text(page, "#call");
    if (/\d/.test(said)) assert.equal(await clock(page), 0);
    if (said) calls.add(said);
  }
  assert.deepEqual([...calls], ["3", "2", "1", "Go"]);
  await call(page, "step", 60);
  const counted = await clock(page);
  await hand.cancel();
  near(counted, await row(page), 0.05, "the time with pads held through the count");

  const starts = ["Row again", "Restart", "Reset"].map((name) => () => click(page, name));
  for (const start of [...starts, () => page.locator("[name=course]").selectOption("falls")]) {
    await start();
    await show(page, 3, 10);
    assert.deepEqual([await text(page, "#call"), await clock(page)], ["3", 0]);
    await call(page, "act", "restart");
    await show(page, 3, 10);
    assert.ok((await clock(page)) > 0);
  }
});

test("a fault is called at once, and shows on the clock, the bar and the card", async () => {
  const page = await open("?scene=river&course=slalom&paused=1", SMALL, ownDisplay);
  const penalty = await page.evaluate(() => {
    leeway.drive({ y: 1 });
    for (let i = 0; i < 300 && !leeway.state().readouts.penalty; i++) leeway.step(0.2);
    return leeway.state().readouts.penalty;
  });
  const said = await text(page, "#call[aria-live=assertive]");
  assert.match(said, RegExp(`^(Touched|Missed) \\+${penalty} s$`));
  assert.equal(await text(page, "#race em"), `incl. +${penalty}`);
  assert.equal(await page.locator("#race :is(.touched, .missed)").count(), 1);
  await call(page, "step", 200);
  const total = (await state(page)).readouts.penalty;
  assert.match(
    await text(page, "#finish p"),
    RegExp(`Finish in [\\d.]+ s for bronze.*With ${total} s of penalties`),
  );

  assert.equal(await text(page, ":focus"), "Row again");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await call(page, "get", "course"), "gorge");
  assert.equal(await page.locator("canvas:focus").count(), 1);
});

test("the best run is drawn, gives the gap at each quarter and changes nothing, in an embed too", async () => {
  const page = await open(`?scene=river&embed=1&paused=1&${SHORT}`, SMALL);
  const driftFor = async (seconds) => {
    await call(page, "drive", null);
    await call(page, "reset");
    await call(page, "step", seconds);
    const { data, width, height } = await picture(page);
    return [await state(page), data.subarray(4 * width * 45, 4 * width * (height - 45))];
  };
  const [alone, before] = await driftFor(2);
  const time = await row(page);
  const [haunted, after] = await driftFor(2);
  assert.deepEqual(haunted, alone);
  assert.ok(after.filter((value, i) => value > before[i] + 25).length > 600, "a pale boat shows");
  await call(page, "step", 5);
  assert.match(await text(page, "#call"), /^\d\.\d\d s behind$/);
  assert.match(await text(page, "#race"), RegExp(`Best ${time.toFixed(2)} s`));
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a challenge goes where the site is hosted, waits for the reader and says who won", async () => {
  const page = await open(`?scene=river&paused=1&flow=3&${SHORT}`, SMALL, ownDisplay);
  const time = await row(page, 2);
  const link = await challenge(page);
  await click(page, "Share / code");
  await page.getByLabel("Hosted at").fill("example.com/boats");
  await page.keyboard.press("Escape");
  await row(page, 2);
  assert.equal(await challenge(page), `https://example.com/boats/index.html#${link.split("?")[1]}`);

  await page.goto(link);
  await page.evaluate(() => leeway.ready);
  await show(page, 30, 10);
  assert.match(await text(page, "#call"), RegExp(`^Beat your friend’s ${time.toFixed(2)} s`));
  assert.equal(await clock(page), 0);
  await page.keyboard.press("w");
  await show(page, 2);
  assert.equal(await text(page, "#call"), "3");
  assert.match(await text(page, "#race"), RegExp(`Friend ${time.toFixed(2)} s`));
  const lead = time.toFixed(2) - (await row(page)).toFixed(2);
  assert.equal(await text(page, "#finish strong"), `You beat your friend by ${lead.toFixed(2)} s.`);
  await row(page, 5);
  assert.match(await text(page, "#finish strong"), /^Your friend wins by/);
  await call(page, "set", "flow", 8);
  await row(page);
  assert.match(await text(page, "#finish strong"), /^No contest/);
  await click(page, "Next: Gentle bends");
  assert.doesNotMatch(await call(page, "link"), /ghost/);
  assert.equal(await notice(page), "");

  for (const [bad, cause] of [
    [link.slice(0, -9), /ghost was cut short/],
    [link.replace("40,4,0", "40,5,0"), /ghost was rowed on another course/],
    [link.replace(/ghost=.*/, "ghost=<b>x</b>"), /ghost is damaged, so you race without it/],
  ]) {
    await page.goto(bad);
    await page.evaluate(() => leeway.ready);
    assert.match(await notice(page), cause);
    await row(page);
    assert.doesNotMatch(await text(page, "#view"), /Friend|your friend/);
  }
});

test("the first release's times earn medals, open beside ghosts and outlast full storage", async () => {
  const released = { version: 1, seconds: { bends: 20.5, rapids: 300.25, falls: 400 } };
  const page = await open("?scene=river&paused=1", SMALL, ownDisplay);
  const reopen = async (course) => {
    await page.goto(`${site}/?scene=river&paused=1&course=${course}`);
    await page.evaluate(() => leeway.ready);
    await call(page, "drive", { y: 1 });
    await call(page, "step", 15);
  };
  await page.evaluate(
    (form) => localStorage.setItem("leeway.best-times", JSON.stringify(form)),
    released,
  );
  await reopen("rapids");
  const names = await page.locator("[name=course] option").allTextContents();
  assert.deepEqual(names.slice(0, 2), ["Gentle bends ★ Gold", "Rapids"]);
  assert.match(await text(page, "#race"), /Best 300.25 s/);
  assert.equal(await text(page, "#call"), "", "there is no ghost to give a gap");
  released.seconds.rapids = await row(page);
  await reopen("rapids");
  assert.equal(await text(page, "#call"), "Level");
  assert.deepEqual(await stored(page, "best-times"), released);

  // Room is left for a longer time, and not for a ghost.
  await page.evaluate(() => {
    localStorage.spare = "x".repeat(40);
    for (let size = 2 ** 22, i = 0; size >= 1; i++) {
      try {
        localStorage[i] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
    localStorage.removeItem("spare");
  });
  await page.goto(`${site}/?scene=river&paused=1&course=falls`);
  await page.evaluate(() => leeway.ready);
  released.seconds.falls = await row(page);
  assert.deepEqual(await stored(page, "best-times"), released);
  assert.deepEqual(Object.keys((await stored(page, "ghosts")).courses), ["rapids"]);
  assert.match(await text(page, "#finish p"), /could not store the ghost/);
});

test("a race may be interrupted twice, and the card names the reader's own aid as theirs", async () => {
  const page = await openTab(`?scene=river&${SHORT}`, { device: SMALL });
  async function race(...presses) {
    await call(page, "reset");
    await call(page, "drive", { y: 1 });
    for (const name of [...presses, null]) {
      await show(page, 3);
      if (name) await click(page, name);
    }
    await call(page, "step", 60);
    return text(page, "#finish p");
  }
  const pauses = (count) => Array(count).fill(["Pause", "Play"]).flat();
  assert.match(await race(...pauses(3)), /more than 2 pauses sets no best time/);
  assert.match(await race(...pauses(2)), /a new best/);
  await go(page, await challenge(page));
  const card = await race("Single step", "Play");
  assert.match(card, /A race with single steps is no contest/);
  assert.doesNotMatch(card, /friend/);
});

test("an upright phone has a tall picture, its first controls and a bar that no call covers", async () => {
  const page = await open("?scene=river&paused=1&course=slalom", PHONE);
  const box = (selector) => page.locator(selector).boundingBox();
  assert.ok((await box("#view")).height > 440);
  for (const selector of ["#hint", "[name=course]", "[name=flow]"]) {
    const { y, height } = await box(selector);
    assert.ok(y + height <= 844, selector);
  }
  assert.match(await text(page, "#race"), /Bronze [\d.]+ s/);
  await page.evaluate(() => {
    for (let i = 0; i < 300 && !leeway.state().readouts.penalty; i++) leeway.step(0.5);
  });
  const [bar, said, pads] = [await box("#race"), await box("#call"), await box("#pads")];
  assert.ok(said.y > bar.y + bar.height && said.y + said.height < pads.y);
});

test("a course of the reader's own has the gates' hint and legend while it has gates", async () => {
  const page = await open(`?scene=river&paused=1&${SHORT}`, SMALL);
  const told = async () => [
    /poles/.test(await text(page, "#hint")),
    /Next gate/.test(await text(page, "#legend")),
  ];
  assert.deepEqual(await told(), [false, false]);
  await call(page, "set", "gates", "20,0,4");
  assert.deepEqual(await told(), [true, true]);
  await call(page, "set", "course", "bends");
  assert.deepEqual(await told(), [false, false]);
});

test("the finish card fits a narrow phone, one held sideways and an embed", async () => {
  const page = await open("?scene=river&paused=1&course=slalom", NARROW);
  for (const [width, height, query] of [
    [320, 568],
    [568, 320],
    [320, 480, "&embed=1"],
  ]) {
    await page.setViewportSize({ width, height });
    if (query) await page.goto(`${site}/?scene=river&paused=1&course=slalom${query}`);
    await page.evaluate(() => leeway.ready);
    await row(page);
    const view = await page.locator("#view").boundingBox();
    for (const part of await page.locator("#finish button, #finish p, #race > :visible").all()) {
      const box = await part.boundingBox();
      const inside = box.x >= view.x && box.x + box.width <= view.x + view.width;
      assert.ok(inside && box.y + box.height <= view.y + view.height, await part.textContent());
    }
  }
  assert.deepEqual(await violations(page), []);
});
