// Gates, rocks and widths on a course of the reader's own: in the editor, in links and in storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  body,
  call,
  centreOf,
  fingers,
  LAPTOP,
  near,
  notice,
  open,
  PHONE,
  press,
  reload,
  state,
  typeInto,
  violations,
} from "./harness.mjs";
import { openItem } from "./work.mjs";

const STRAIGHT = "0,0,0;40,0,0;80,0,0;120,0,0";
const river = (query, ...how) => open(`?scene=river&paused=1&${query}`, ...how);
const rows = async (page, name) =>
  (await call(page, "get", name))
    .split(";")
    .filter(Boolean)
    .map((row) => row.split(",").map(Number));
const lists = (page) =>
  page.evaluate(() => ["points", "widths", "gates", "rocks"].map((name) => leeway.get(name)));
const handle = (page, name) => page.getByRole("button", { name, exact: true });
async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

/** Types into a list's box, and waits until the text has been taken or refused. */
async function paste(page, name, text) {
  const box = page.locator(`[name=${name}]`);
  await box.evaluate((element) => {
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(element);
    element.removeAttribute("aria-invalid");
  });
  await box.fill(text);
  await page.keyboard.press("Tab");
  await page.locator(`[name=${name}][aria-invalid]`).waitFor();
}

test("a finger places, moves, sizes and removes a gate on a small phone", async () => {
  const page = await river(`points=${STRAIGHT}`, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await pressAll(page, "Edit course", "Gates");
  const middle = await centreOf(page.locator("#editor")); // 20 m down, at 5 px to a metre
  await page.touchscreen.tap(middle.x, middle.y);
  const hand = await fingers(page);
  await hand.press(await centreOf(handle(page, "Gate 1")));
  await hand.move({ x: middle.x + 50, y: middle.y - 10 });
  await hand.lift();
  await press(page, "Wider");
  const [[distance, side, width]] = await rows(page, "gates");
  near(distance, 30, 0.3);
  near(side, 0.4, 0.05);
  assert.equal(width, 4.5);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await press(page, "Remove");
  assert.deepEqual(await rows(page, "gates"), []);
  await pressAll(page, "Undo", "Undo");
  assert.deepEqual(await rows(page, "gates"), [[distance, side, 4]]);
});

test("keys do the same for rocks, and set a width, which the map shows", async () => {
  const page = await river(`points=${STRAIGHT}`);
  await pressAll(page, "Edit course", "Point 2");
  await typeInto(page, "Width of the point", "20");
  await pressAll(page, "Rocks", "Add", "Add");
  assert.deepEqual(await violations(page), []);
  const banks = await page.$eval("#editor .water", (p) => p.getBBox().height / p.getBBox().width);
  near(banks, 20 / 120, 0.002);
  await handle(page, "Rock 2").focus();
  for (const key of ["ArrowRight", "+", "Shift+Tab", "Delete"]) await page.keyboard.press(key);
  assert.deepEqual(await lists(page), [STRAIGHT, "10;20", "", "41,-0.3,1.2"]);
});

test("gates and rocks stay where they lie when points come, go and move", async () => {
  const page = await river(
    `points=${STRAIGHT}&gates=20,0.2,4;110,0,4&rocks=60,-0.4,1&widths=10;10;10;7`,
  );
  await pressAll(page, "Edit course", "Point 1");
  for (let i = 0; i < 5; i++) await page.keyboard.press("ArrowLeft");
  await press(page, "Add");
  assert.deepEqual((await lists(page)).slice(1), [
    "10;10;10;10;7",
    "25,0.2,4;115,0,4",
    "65,-0.4,1",
  ]);
  await pressAll(page, "Point 5", "Remove");
  assert.deepEqual((await lists(page)).slice(1), ["", "25,0.2,4", "65,-0.4,1"]);
  assert.match(await notice(page), /no place for gate 2/);
  await press(page, "Undo");
  assert.equal((await rows(page, "gates")).length, 2);
});

test("an edited slalom or gorge keeps all that it had, in its link and among the reader's courses", async () => {
  const page = await river("");
  await press(page, "Edit course");
  const shapes = () => page.$$eval("#editor path", (all) => all.map((p) => p.getAttribute("d")));
  for (const course of ["rapids", "slalom", "gorge"]) {
    await call(page, "set", "course", course);
    const before = await shapes();
    await press(page, "Raise");
    assert.deepEqual([await notice(page), await call(page, "get", "course")], ["", "custom"]);
    assert.deepEqual(await shapes(), before, course);
  }
  const gorge = await lists(page);
  assert.ok(gorge.every(Boolean));
  await call(page, "set", "points", STRAIGHT);
  assert.deepEqual(await lists(page), [STRAIGHT, "", "", ""]);
  await reload(page);
  await press(page, "Edit course");
  await openItem(page, "Course 3");
  assert.deepEqual(await lists(page), gorge);
  const link = await call(page, "link");
  await page.close();
  assert.deepEqual(await lists(await open(link)), gorge);
});

test("a bad item is named, and its text waits in its box", async () => {
  const page = await river(`points=${STRAIGHT}&rocks=60,0.5,1&gates=20,0,4;130,0,4`);
  assert.match(await notice(page), /gate 2 lies beyond the finish/);
  assert.deepEqual(await lists(page), [STRAIGHT, "", "", "60,0.5,1"]);
  assert.equal(await page.locator("[name=gates]:visible").inputValue(), "20,0,4;130,0,4");
  const longer = `${STRAIGHT};160,0,0`;
  await paste(page, "points", longer);
  assert.deepEqual([await notice(page), await call(page, "get", "gates")], ["", "20,0,4;130,0,4"]);
  await paste(page, "gates", "");
  assert.equal(await call(page, "get", "gates"), "");
  for (const [name, text, message] of [
    ["rocks", "60,0,3", /rock 1 dams/],
    ["rocks", "1,0,1", /rock 1 sits on the start/],
    ["widths", "9;9;9;9;9;9", /width 6 has no point/],
  ])
    await assert.rejects(call(page, "set", name, text), message);
});

test("a course of points alone runs as it did, and the first form of storage opens whole", async () => {
  const points = "0,0,6;30,0,5;50,12,5;50,12,2;58,40,0;58,70,0";
  const store = (page) =>
    page.addInitScript((points) => {
      localStorage["leeway.courses"] ??= JSON.stringify({ version: 1, points: [points] });
    }, points);
  const page = await river("", LAPTOP, store);
  await page.getByText("More", { exact: true }).click();
  assert.equal(await page.locator("#rest textarea:visible").count(), 1);
  await call(page, "set", "course", "custom");
  assert.deepEqual(await lists(page), [points, "", "", ""]);
  assert.doesNotMatch(await call(page, "link"), /gates|rocks|widths/);
  await call(page, "reset");
  await call(page, "drive", { y: 1 });
  await call(page, "step", 20);
  const { x, y } = await body(page, "boat");
  near(x, 62.5654914, 1e-6); // from a build whose only list was `points`
  near(y, 42.1603551, 1e-6);

  await call(page, "set", "gates", "20,0,4");
  assert.equal((await state(page)).readouts.race_time, 0, "other gates make another race");
});

test("an edit in the points box keeps widths, gates and rocks, and other points start bare", async () => {
  const marks = ["20,0.2,4;110,0,4", "60,-0.4,1"];
  const page = await river(
    `points=${STRAIGHT}&widths=12;6;0;14&gates=${marks[0]}&rocks=${marks[1]}`,
  );
  for (const points of ["0,0,1;40,0,0;80,0,0;120,0,0", "0,0,1;40,0,0;80,0,0;125,0,0"]) {
    await paste(page, "points", points);
    assert.deepEqual(await lists(page), [points, "12;6;0;14", ...marks]);
  }
  await page.locator("[name=course]").selectOption("gorge");
  await paste(page, "points", "-10,0,1;0,0,1;40,0,0;80,0,0;125,0,0");
  assert.deepEqual((await lists(page)).slice(1), ["12;12;6;0;14", "30,0.2,4;120,0,4", "70,-0.4,1"]);
  const before = await lists(page);
  await paste(page, "points", "0,0,1;40,0,0;80,0,0");
  assert.deepEqual((await lists(page)).slice(1), ["12;6", "20,0.2,4", "60,-0.4,1"]);
  assert.match(await notice(page), /no place for gate 2/);
  await press(page, "Undo");
  assert.deepEqual([await lists(page), await notice(page)], [before, ""]);
  await paste(page, "points", "0,0,2;50,9,1;99,0,0");
  assert.deepEqual(await lists(page), ["0,0,2;50,9,1;99,0,0", "", "", ""]);
});

test("the box says how it read the axes and the columns, and only its last error", async () => {
  const page = await river("");
  await paste(page, "points", "0,0,0;50,0,0;0,1,0");
  await paste(page, "points", "0,0,0;50,o,0");
  assert.doesNotMatch(await notice(page), /too tight/);
  await paste(page, "points", "0,0,0;50,0,0;0,1,0");
  assert.match(await notice(page), /^[^“]*too tight[^“]*$/);

  await paste(page, "points", "(0,0,0)\n(30,0,10)\n(60,0,40)\n(90,0,30)");
  assert.equal(await call(page, "get", "points"), "0,0,0;30,10,0;60,40,0;90,30,0");
  assert.match(await notice(page), /^Your own course: read with y as the height/);
  await press(page, "Use z as the height");
  assert.equal(await call(page, "get", "points"), "0,0,0;30,0,10;60,0,40;90,0,30");

  await paste(page, "points", "id,x,y,z,width\n1,0,0,1,12\n2,70,0,0,8");
  assert.deepEqual(await lists(page), ["0,0,1;70,0,0", "12;8", "", ""]);
  assert.match(await notice(page), /^Your own course: read without “id”\.\W*$/);
});

test("an uphill course opens as it is, and can be reversed with all that lies in it", async () => {
  const points = "0,0,0;40,0,20;80,0,20";
  const page = await river(`points=${points}&widths=12;8&gates=20,0.3,4&rocks=50,-0.4,1`);
  assert.deepEqual(await lists(page), [points, "12;8", "20,0.3,4", "50,-0.4,1"]);
  assert.match(await notice(page), /runs uphill: it climbs 20 m/);
  await pressAll(page, "Edit course", "Point 3", "Raise");
  assert.equal(await notice(page), "");
  await pressAll(page, "Done", "Reverse it");
  assert.deepEqual(
    [await lists(page), await notice(page)],
    [["80,0,20.5;40,0,20;0,0,0", "0;8;12", "60,-0.3,4", "30,0.4,1"], ""],
  );
});

test("Add keeps rocks out of gates, and gates off rocks", async () => {
  const page = await river(`points=${STRAIGHT}&gates=20,0.3,4;40,-0.3,4&rocks=60,0.3,1`);
  await pressAll(page, "Edit course", "Gates", "Add", "Add", "Add");
  await pressAll(page, "Rocks", "Add", "Add", "Add", "Add");
  const [gates, rocks] = [await rows(page, "gates"), await rows(page, "rocks")];
  assert.deepEqual([gates.length, rocks.length], [5, 5]);
  for (const [gate] of gates)
    for (const [rock] of rocks) assert.ok(Math.abs(gate - rock) > 5, `${gate} and ${rock}`);
});
