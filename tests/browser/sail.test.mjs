// The sail scene on the page: its opening, polar, course and advice, by keys and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  call,
  centreOf,
  findColor,
  fingers,
  near,
  onCanvas,
  open,
  PHONE,
  picture,
  playFor,
  press,
  state,
  visit,
} from "./harness.mjs";

const step = (page, seconds) => call(page, "step", seconds);
const words = (page, id) => page.locator(id).innerText();

/** The plot's lines, as points from its middle in rims, with y upwind. */
const polar = async (page) =>
  (await page.$$eval("#plot-lines path", (all) => all.map((path) => path.getAttribute("d"))))
    .slice(1)
    .map((d) => [...d.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [2 * x - 1, 1 - 2 * y]));
const highest = (line) => Math.max(...line.map(([, y]) => y));

test("left alone it beats upwind, and the gray boat is blown away", async () => {
  const page = await visit("?scene=sail", PHONE);
  await playFor(page, 7);
  await call(page, "pause");
  const { green, gray } = (await state(page)).bodies;
  assert.ok(green.y > 7 && gray.y < -7, `${green.y} and ${gray.y}`);
  const [, speed] = /^(\S+) m\/s · Gray is \d\d m downwind$/.exec(await words(page, "#progress"));
  near(Number(speed), Math.hypot(green.vx, green.vy), 0.05);
});

test("the polar follows the constants, and a steady boat's dot lies on it", async () => {
  const page = await open("?scene=sail&paused=1");
  await step(page, 30);
  const [zone, gray, green, [dot]] = await polar(page);
  const { speed } = (await state(page)).readouts;
  const rim = Number((await words(page, "#plot-span")).match(/\d+/));
  near(Math.hypot(...dot) * rim, speed, 0.02, "the dot's speed");
  assert.ok(green.some(([x, y]) => Math.hypot(x - dot[0], y - dot[1]) < 0.06));
  assert.ok(highest(green) * rim > 1 && highest(gray) <= 0);
  assert.ok(zone.every(([, y]) => y >= 0));

  await press(page, "No keel");
  await step(page, 0);
  const [wider, , keelless] = await polar(page);
  assert.deepEqual(keelless, (await polar(page))[1]);
  assert.ok(wider.some(([, y]) => y < 0));
  assert.match(await words(page, "#advice"), /No way upwind/);
  assert.match(await words(page, "#legend"), /Keel removed\s+No keel/);
  assert.match(await words(page, "#summary"), /Both boats are blown away/);
});

test("the ice boat outruns the wind, and the dinghy comes back whole", async () => {
  const page = await open("?scene=sail&paused=1");
  await press(page, "Ice boat");
  await step(page, 30);
  assert.ok((await state(page)).readouts.speed > 12);
  await press(page, "Dinghy");
  await step(page, 30);
  assert.ok((await state(page)).readouts.speed < 6);
});

test("in irons, the note says what to do, and doing it works", async () => {
  const page = await open("?scene=sail&paused=1");
  await call(page, "place", "green", { angle: Math.PI / 2 });
  await step(page, 2);
  assert.match(await words(page, "#advice"), /In irons.*\n.*Hold A or D/);
  await page.keyboard.down("d");
  for (let i = 0; i < 20 && (await page.locator("#advice").isVisible()); i++) await step(page, 1);
  await page.keyboard.up("d");
  await step(page, 8);
  assert.ok((await state(page)).readouts.speed > 1.5);
  assert.ok(await page.locator("#advice").isHidden());
});

for (const query of ["", "&embed=1"]) {
  test(`one thumb on the orange mark sails the course${query && ", in an embed"}`, async () => {
    const page = await open(`?scene=sail&paused=1&vectors=0${query}`, PHONE);
    for (const mark of [1, 2, 3]) {
      await step(page, 0);
      assert.match(await words(page, "#progress"), new RegExp(`Mark ${mark}/3`));
      const orange = findColor(await picture(page), 0xff9a33);
      const { x, y } = await onCanvas(page, orange.x, orange.y);
      await page.touchscreen.tap(x + 7, y - 5);
      for (let i = 0; i < 20 && (await words(page, "#progress")).includes(`${mark}/3`); i++)
        await step(page, 3);
    }
    assert.match(await words(page, "#advice"), /Finished in \d:\d\d\n\d+ tacks/);
  });
}

test("a race counts down, says when the boat strays, and ends with a preset", async () => {
  const page = await open("?scene=sail&paused=1", PHONE);
  await call(page, "pause");
  await press(page, "Race");
  await step(page, 0.5);
  assert.match(await words(page, "#advice"), /Race starts in 3/);
  assert.match(await words(page, "#summary"), /^A race/);
  assert.equal(await words(page, "#actions .main"), "Race");
  await step(page, 10);
  assert.match(await words(page, "#advice"), /Off course\nTap the orange signpost/);
  await press(page, "No keel");
  await step(page, 0);
  assert.equal(await words(page, "#actions .main"), "Demo");
  assert.doesNotMatch(await words(page, "#progress"), /Race|Mark/);
});

test("a race has a rival, and its finish says who won", async () => {
  const page = await open("?scene=sail&paused=1");
  for (const [wait, verdict] of [
    [4, /You won/],
    [90, /The rival won by \d+\.\d s/],
  ]) {
    await call(page, "act", "race");
    await step(page, wait);
    assert.match(await words(page, "#progress"), wait > 60 ? /Rival finished/ : /Rival \d+ m/);
    for (const [x, y] of [
      [0, 36],
      [-26, 22],
      [-4, -6],
    ]) {
      await call(page, "place", "green", { x, y });
      await step(page, 0.1);
    }
    assert.ok((await state(page)).bodies.rival);
    for (const id of ["#advice", "#progress", "#summary"])
      assert.match(await words(page, id), verdict);
  }
  await call(page, "act", "beat");
  assert.deepEqual(Object.keys((await state(page)).bodies), ["green", "gray"]);
});

test("with too little keel, the show says why it does not climb", async () => {
  const page = await open("?scene=sail&paused=1&keel_area=0.02");
  await call(page, "act", "beat");
  await step(page, 2);
  assert.match(await words(page, "#advice"), /No way upwind\nIt needs more keel/);
  assert.doesNotMatch(await words(page, "#summary"), /climbs/);
});

test("the arrow gives the mark's distance, and a tap beside it sails there", async () => {
  const page = await open("?scene=sail&paused=1", PHONE);
  await step(page, 0);
  assert.equal(await words(page, "#distance"), "36 m");
  const { x, y } = await centreOf(page.locator("#distance"));
  await page.touchscreen.tap(x + 40, y + 10);
  await step(page, 40);
  assert.match(await words(page, "#progress"), /Mark 2\/3/);
});

test("the wind's arrow stays under its label, after a tap and without vectors", async () => {
  const page = await open("?scene=sail&paused=1&vectors=0", PHONE);
  const spot = await onCanvas(page, 0.15, 0.6);
  await page.touchscreen.tap(spot.x, spot.y);
  await step(page, 5);
  const { data, width, height } = await picture(page);
  const box = await page.locator("#canvas").boundingBox();
  const { x, y } = await centreOf(page.locator("#dial"));
  const column = Math.round(((x - box.x) / box.width) * width);
  const row = Math.round(((y + 44 - box.y) / box.height) * height);
  const red = (across) => data[4 * (row * width + column + across)];
  assert.ok(red(0) > 240 && red(Math.round((15 * width) / box.width)) < 20);
});

test("under manual trim, pads ease and haul", async () => {
  const page = await open("?scene=sail&paused=1&trim=manual&boom=30", PHONE);
  const { x, y } = await onCanvas(page, 0.9, 0.5);
  await page.touchscreen.tap(x, y);
  await step(page, 0.1);
  const hand = await fingers(page);
  for (const [pad, boom] of [
    ["Ease", 90],
    ["Haul", 0],
  ]) {
    await hand.press(await centreOf(page.getByText(pad, { exact: true })));
    await step(page, 3);
    await hand.lift();
    assert.match(await words(page, "#progress"), new RegExp(`Boom ${boom}°`));
  }
});

test("under manual trim, a note says when the sail is too tight or too loose", async () => {
  const page = await open("?scene=sail&paused=1&trim=manual");
  for (const [boom, note] of [
    [0, /too tight.*\n.*W/],
    [90, /too loose.*\n.*S/],
    [45, /^\s*$/],
  ]) {
    await call(page, "set", "boom", boom);
    await call(page, "place", "green", { angle: 0, vx: 3, vy: 0, spin: 0 });
    await step(page, 1.2);
    assert.match(await words(page, "#advice"), note);
  }
});
